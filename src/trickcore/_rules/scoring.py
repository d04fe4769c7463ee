"""The `Scoring` abstraction, and how scorings add."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import final

from attrs import field, frozen

from trickcore._cards.card import Card
from trickcore._checks import is_seat, tuple_of
from trickcore._errors import RulesError
from trickcore._rules.outcome import Outcome, ScoreItem, add_up
from trickcore._rules.rule import Rule
from trickcore._table.trick import Trick
from trickcore._wording import shown


class Scoring(Rule, ABC):
    """Turns what was won in a hand into points. Scorings add with ``+``, and need no `Deal`.

    >>> from trickcore.rules import PerCard, PerTrick
    >>> scoring = PerTrick(-2) + PerCard("QS", -6)
    >>> scoring.score([Trick(0, "2S AS QS 3S"), Trick(1, "4D 5D 2D 3D")])
    (0, -8, -2, 0)

    To write your own, subclass it and define `itemise`.
    """

    __slots__ = ()

    @abstractmethod
    def itemise(self, outcome: Outcome) -> Iterable[ScoreItem]:
        """Each thing that scores. The answer must depend on ``outcome`` alone."""

    def score(self, outcome: Outcome | Iterable[Trick]) -> tuple[int, ...]:
        """Each seat's points, for an outcome or for the tricks of a finished hand."""
        if not isinstance(outcome, Outcome):
            outcome = Outcome(outcome)
        return add_up(checked_items(self, outcome), outcome.seats)

    def __add__(self, other: Scoring) -> Scoring:
        return Sum([self, other]) if isinstance(other, Scoring) else NotImplemented

    def _inner(self) -> tuple[Scoring, ...]:
        """The scorings that this one is made of, where the engine can see them."""
        return ()

    def _with_inner(self, inner: list[Scoring]) -> Scoring:
        """This scoring around other parts, of which there is at least one."""
        return self

    def _check(self, seats: int, tricks: int) -> None:
        """Refuse a hand that this cannot score. ``tricks`` is 0 in dominoes."""

    def _may_ask(self) -> bool:
        """Whether a seat may have a choice to make after the play. A user's scoring might."""
        return not self._inner() or any(inner._may_ask() for inner in self._inner())

    def _may_be_positive(self) -> bool:
        """False only if it is certain that no seat can score above 0."""
        return True


def checked_items(scoring: Scoring, outcome: Outcome) -> tuple[ScoreItem, ...]:
    """A scoring's items, which may come from a user's code."""
    answer = scoring.itemise(outcome)
    items = tuple(answer) if isinstance(answer, Iterable) else (answer,)
    for item in items:
        if not (
            isinstance(item, ScoreItem)
            and is_seat(item.seat, outcome.seats)
            and type(item.points) is int
        ):
            raise RulesError(
                f"{type(scoring).__name__}.itemise must give ScoreItems of whole points "
                f"for seats 0 to {outcome.seats - 1}, not {shown(item)}"
            )
        if not (
            isinstance(item.reason, str)
            and isinstance(item.kind, str)
            and (item.card is None or type(item.card) is Card)
            and (item.trick is None or type(item.trick) is int)
        ):
            raise RulesError(
                f"in the items of {type(scoring).__name__}.itemise, reason and kind must be text, "
                "card a Card or None, and trick a trick's number or None"
            )
    return items


def parts_of(scoring: Scoring) -> Iterator[Scoring]:
    """A scoring and everything inside it."""
    yield scoring
    for inner in scoring._inner():
        yield from parts_of(inner)


def rewritten(scoring: Scoring, change: Callable[[Scoring], Scoring | None]) -> Scoring | None:
    """A scoring with each part put through ``change``, where `None` drops the part."""
    changed = change(scoring)
    if changed is not scoring or not scoring._inner():
        return changed
    inner = [new for old in scoring._inner() if (new := rewritten(old, change)) is not None]
    return scoring._with_inner(inner) if inner else None


def _flattened(parts: Iterable[Scoring]) -> tuple[Scoring, ...]:
    scorings = tuple_of("Sum.parts", parts, Scoring, "a Scoring")
    if not scorings:
        raise RulesError("a Sum needs at least one scoring")
    return tuple(p for part in scorings for p in (part.parts if type(part) is Sum else [part]))


@final
@frozen(repr=False)
class Sum(Scoring):
    """Several scorings at once. ``a + b`` makes one."""

    parts: tuple[Scoring, ...] = field(converter=_flattened)

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for part in self.parts:
            yield from checked_items(part, outcome)

    def describe(self) -> str:
        return " ".join(part.describe() for part in self.parts)

    def _inner(self) -> tuple[Scoring, ...]:
        return self.parts

    def _with_inner(self, inner: list[Scoring]) -> Scoring:
        return inner[0] if len(inner) == 1 else Sum(inner)

    def _may_be_positive(self) -> bool:
        return any(part._may_be_positive() for part in self.parts)

    def __repr__(self) -> str:
        return " + ".join(map(repr, self.parts))
