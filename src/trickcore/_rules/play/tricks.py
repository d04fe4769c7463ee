"""Playing a hand in tricks."""

from collections.abc import Iterable
from typing import Literal, final

from attrs import field, frozen

from trickcore._cards.card import Suit, suit_from_text
from trickcore._cards.cardset import CardSet, as_cardset
from trickcore._cards.naming import each_of
from trickcore._cards.order import ACES_HIGH, CardOrder, order_table
from trickcore._checks import among, check_kind, of_kind, tuple_of
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, brief_repr
from trickcore._rules.play.openings import DealerLeads, Opening, check_opening
from trickcore._rules.play.rules import FollowSuit, PlayRule, clauses_of

_KITTY_IN_WORDS = {
    "hidden": "",
    "shown": ".",
    "first_trick": ", and count as taken by whoever won the first trick.",
    "last_trick": ", and count as taken by whoever won the last trick.",
    "declarer": ", and count as taken by the declarer.",
}


def _play_rules(rules: Iterable[PlayRule]) -> tuple[PlayRule, ...]:
    return tuple_of("Tricks.rules", rules, PlayRule, "a PlayRule")


@final
@frozen(repr=False)
class Tricks(Rule):
    """Play in tricks. The highest trump wins, or else the highest card of the suit led."""

    #: The rules that limit which card may be played, in order. See `PlayRule`.
    rules: tuple[PlayRule, ...] = field(default=(FollowSuit(),), converter=_play_rules)
    #: Who leads to the first trick.
    opening: Opening = field(
        default=DealerLeads(), validator=of_kind(Opening, "an opening, such as DealerLeads()")
    )
    #: A fixed trump suit, or `None` for no trumps. With ``"declared"`` the dealer chooses it
    #: together with the contract. With ``"by_step"`` one of the contract's steps decides it.
    trump: Suit | Literal["declared", "by_step"] | None = field(
        default=None, converter=suit_from_text
    )
    #: If there are any cards here, the hand ends as soon as all of them have been taken.
    stop_after: CardSet = field(default=CardSet(), converter=as_cardset)
    #: How the cards rank.
    order: CardOrder = field(
        default=ACES_HIGH, kw_only=True, validator=of_kind(CardOrder, "a CardOrder")
    )

    #: What happens after the play to the cards that were not dealt or were discarded. With
    #: ``"hidden"`` nobody sees them. With any other value they are shown, and a scoring can read
    #: `Outcome.kitty <trickcore.Outcome.kitty>`. With the last three values, they also count as
    #: taken by the winner of that trick or by the declarer.
    kitty: Literal["hidden", "shown", "first_trick", "last_trick", "declarer"] = field(
        default="hidden", kw_only=True, validator=among(list(_KITTY_IN_WORDS))
    )

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        if self.trump not in ("declared", "by_step"):
            wanted = "a Suit, 'declared', None, or 'by_step' for a step's Ruling to decide"
            check_kind("Tricks.trump", self.trump, Suit | None, wanted)
        for rule in self.rules:
            if any(clause.trumps != "none" for clause in clauses_of(rule)) and self._has_no_trumps:
                raise RulesError(f"{rule!r} needs a trump suit: set Tricks.trump")

    @property
    def _has_no_trumps(self) -> bool:
        return self.trump is None and order_table(self.order, None).trump is None

    def describe(self) -> str:
        sentences = [self.opening.describe(), *(rule.describe() for rule in self.rules)]
        if self.order != ACES_HIGH:
            sentences.insert(0, self.order.describe())
        if self._has_no_trumps:
            sentences.insert(0, "There are no trumps.")
        elif isinstance(self.trump, Suit):
            sentences.insert(0, f"{self.trump.name.title()} are trumps.")
        elif self.trump == "declared":
            sentences.insert(0, "The dealer names the trump suit.")
        if self.stop_after:
            cards = each_of(self.stop_after)
            verb = "have" if " and " in cards else "has"
            sentences.append(f"The hand ends once {cards} {verb} been taken.")
        if self.kitty != "hidden":
            sentences.append(
                f"The face-down cards are shown at the end{_KITTY_IN_WORDS[self.kitty]}"
            )
        return " ".join(sentences)


def check_tricks(play: Tricks, pack: CardSet, all_dealt: bool) -> None:
    check_opening(play.opening, pack, all_dealt)
    if play.stop_after and not play.stop_after & pack:
        raise RulesError("the hand would stop at once: no card of stop_after is in the pack")
    order_table(play.order, play.trump if isinstance(play.trump, Suit) else None)
