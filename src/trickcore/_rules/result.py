"""The result of one hand."""

from typing import TYPE_CHECKING

from attrs import field, frozen

from trickcore._cards.card import Rank, Suit
from trickcore._moves.moves import Call
from trickcore._rules.contract import Contract
from trickcore._rules.scoring.item import ADJUSTMENT_KINDS, ScoreItem, add_up


class _ItemsOnDemand:
    """Lets the engine leave a result's ``items`` unset until someone reads them."""

    #: An object that computes ``items`` when asked.
    __slots__ = ("_source",)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name != "items":
                raise AttributeError(
                    f"'Result' object has no attribute {name!r}", name=name, obj=self
                )
            object.__setattr__(self, "items", items := self._source.items)
            return items


@frozen(repr=False)
class Result(_ItemsOnDemand):
    """The result of one finished hand: a row of the scorecard. Every player may see all of it."""

    #: The hand's number in the match, counting from 1.
    number: int
    #: The seat that dealt.
    dealer: int
    #: The contract as it was written, without any rules that a step changed for this hand.
    contract: Contract
    #: The trump suit, if there was one.
    trump: Suit | None
    #: The base rank, in dominoes.
    base: Rank | None
    #: Each turn of the doubling: the seat, and the seats that it doubled.
    doubles: tuple[tuple[int, tuple[int, ...]], ...]
    #: The reasons for the `scores`: one item for each thing that scored.
    items: tuple[ScoreItem, ...]
    #: Each seat's points for this hand.
    scores: tuple[int, ...]
    #: The seat that chose the contract or the trumps, if one did.
    declarer: int | None = field(default=None, kw_only=True, eq=False)
    #: Each call, as ``(seat, call)``.
    calls: tuple[tuple[int, Call], ...] = field(default=(), kw_only=True)
    #: The seats that took no part in the play.
    sitting_out: tuple[int, ...] = field(default=(), kw_only=True)
    #: Whether the hand was thrown in without being played.
    thrown_in: bool = field(default=False, kw_only=True)
    #: Each seat's :term:`carried count` for the next hand. It is empty if the game has none.
    carried: tuple[int, ...] = field(default=(), kw_only=True)

    @property
    def raw_scores(self) -> tuple[int, ...]:
        """Each seat's score before any doubling, reset or other adjustment by a step."""
        raw = (item for item in self.items if item.kind not in ADJUSTMENT_KINDS)
        return add_up(raw, len(self.scores))

    def __repr__(self) -> str:
        return f"<Result of hand {self.number}, {self.contract.name}: {self.scores}>"
