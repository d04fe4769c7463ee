"""Playing a hand as dominoes."""

from typing import Literal, final

from attrs import field, frozen
from attrs.validators import optional

from trickcore._cards.card import SUITS, Rank, rank_from_text
from trickcore._cards.cardset import CardSet
from trickcore._cards.naming import noun
from trickcore._checks import among, check_choice, whole
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, brief_repr
from trickcore._table.layout import rank_order


@final
@frozen(repr=False)
class Dominoes(Rule):
    """Play without tricks: lay the cards out in a row for each suit, starting from a base rank.

    The dealer starts. A seat that can play must do so, and a seat that cannot is skipped. By
    default, the hand ends when only one seat still has cards.
    """

    #: Whether the ace is at the low end of a row or at the high end.
    ace: Literal["low", "high"] = field(default="low", validator=among(["low", "high"]))
    #: The rank that starts each row. With ``"first_card"`` it is the rank of the first card played.
    #: With ``"declared"`` the dealer chooses it, and need not hold it.
    base: Literal["first_card", "declared"] | Rank = field(
        default="first_card", converter=rank_from_text
    )
    #: If it is set, the hand ends as soon as this many seats have no cards. A scoring can then read
    #: `Outcome.cards_left <trickcore.Outcome.cards_left>`.
    stop_after: int | None = field(default=None, kw_only=True, validator=optional(whole(low=1)))

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.base, Rank):
            check_choice("Dominoes.base", self.base, ["first_card", "declared"])

    def describe(self) -> str:
        start = {
            "first_card": "The dealer plays any card, and its rank is the base.",
            "declared": "The dealer names the base rank and plays first.",
        }.get(str(self.base), f"The base rank is {self.base}, and the dealer plays first.")
        end = {None: "all but one are", 1: "one player is"}.get(self.stop_after)
        return (
            f"{start} Each suit is laid out in a row, with the ace {self.ace}. You may lay a card "
            "of the base rank, or the next card at either end of a row. A player who can play "
            "must, and one who cannot is skipped. The hand ends when "
            f"{end or f'{self.stop_after} players are'} out."
        )


def base_ranks(play: Dominoes, pack: CardSet) -> list[Rank]:
    """Return the ranks of the pack, in the order of a row."""
    return [rank for rank in rank_order(play.ace) if CardSet.of(rank) & pack]


def check_dominoes(play: Dominoes, pack: CardSet, all_dealt: bool) -> None:
    if not all_dealt:
        raise RulesError("dominoes would get stuck unless the whole pack is dealt")
    order, ranks = rank_order(play.ace), base_ranks(play, pack)
    if isinstance(play.base, Rank) and play.base not in ranks:
        raise RulesError(f"dominoes cannot start from the {play.base}: the pack has none")
    run = CardSet.of(*order[order.index(ranks[0]) : order.index(ranks[-1]) + 1])
    for suit in SUITS:
        row = run & CardSet.of(suit)
        if row & pack and (gaps := row - pack):
            advice = '. Try ace="high"' if play.ace == "low" and Rank.TWO not in ranks else ""
            raise RulesError(
                "dominoes could get stuck on a pack with gaps: "
                f"the {noun(suit)}s lack {gaps}{advice}"
            )
