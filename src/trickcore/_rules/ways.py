"""The two ways to play a hand: in tricks, or as dominoes."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, final

from attrs import field, frozen

from trickcore._cards.card import SUITS, Rank, Suit
from trickcore._cards.cardset import CardSet, as_cardset
from trickcore._cards.naming import each_of, noun
from trickcore._checks import a, check_kind, one_of, tuple_of
from trickcore._errors import RulesError
from trickcore._rules.clause import Clause
from trickcore._rules.openings import DealerLeads, HolderLeads, Opening
from trickcore._rules.play_rules import FollowSuit, PlayRule, clause_of
from trickcore._rules.rule import Rule
from trickcore._table.layout import rank_order


def _play_rules(rules: Iterable[PlayRule]) -> tuple[PlayRule, ...]:
    return tuple_of("Tricks.rules", rules, PlayRule, "a PlayRule")


@final
@frozen
class Tricks(Rule):
    """Play in tricks. The highest trump wins, or else the highest card of the suit led."""

    #: They narrow the hand in this order. See `PlayRule`.
    rules: tuple[PlayRule, ...] = field(default=(FollowSuit(),), converter=_play_rules)
    #: Who leads to the first trick.
    opening: Opening = field(
        default=DealerLeads(), validator=a(Opening, "an opening, such as DealerLeads()")
    )
    #: A fixed suit, ``"declared"`` for the declarer's choice, or `None`.
    trump: Suit | Literal["declared"] | None = None
    #: The hand ends with the trick that takes the last of these. With none, it is played out.
    stop_after: CardSet = field(default=CardSet(), converter=as_cardset)

    def __attrs_post_init__(self) -> None:
        if self.trump != "declared":
            check_kind("Tricks.trump", self.trump, Suit | None, "a Suit, 'declared' or None")
        for rule in self.rules:
            clause = clause_of(rule)
            if self.trump is None and clause is not None and clause.trumps != "none":
                raise RulesError(f"{rule!r} needs a trump suit: set Tricks.trump")

    def describe(self) -> str:
        if self.trump is None:
            trumps = "There are no trumps."
        elif isinstance(self.trump, Suit):
            trumps = f"{self.trump.name.title()} are trumps."
        else:
            trumps = "The declarer names the trump suit."
        sentences = [trumps, self.opening.describe(), *(rule.describe() for rule in self.rules)]
        if self.stop_after:
            sentences.append(f"The hand ends once {each_of(self.stop_after)} has been taken.")
        return " ".join(sentences)

    @cached_property
    def _clauses(self) -> tuple[Clause, ...] | None:
        """The rules as clauses; `None` if one of them is a user's."""
        clauses = tuple(clause for clause in map(clause_of, self.rules) if clause is not None)
        return clauses if len(clauses) == len(self.rules) else None

    def _check(self, pack: CardSet) -> None:
        if isinstance(self.opening, HolderLeads) and self.opening.card not in pack:
            raise RulesError(f"nobody can hold {self.opening.card}: it is not in the pack")
        if self.stop_after and not self.stop_after & pack:
            raise RulesError("the hand would stop at once: no card of stop_after is in the pack")


@final
@frozen
class Dominoes(Rule):
    """Lay the cards out in a row for each suit, from a base rank outwards.

    The dealer starts. A seat that can play must, and one that cannot is skipped. The hand ends
    when all seats but one are out.
    """

    #: Which end of a row the ace lies at. The ends do not touch.
    ace: Literal["low", "high"] = field(default="low", validator=one_of(["low", "high"]))
    #: Whether the first card sets the base, or the declarer names it and need not hold it.
    base: Literal["first_card", "declared"] = field(
        default="first_card", validator=one_of(["first_card", "declared"])
    )

    def describe(self) -> str:
        start = (
            "The dealer plays any card, and its rank is the base."
            if self.base == "first_card"
            else "The declarer names the base rank and plays first."
        )
        return (
            f"{start} A card fits if it has the base rank, or is next to a card of its suit on "
            f"the table; the ace is {self.ace}. A seat that can play must, and one that cannot is "
            "skipped. The hand ends when all seats but one are out."
        )

    def _ranks(self, pack: CardSet) -> list[Rank]:
        return [rank for rank in rank_order(self.ace) if CardSet.of(rank) & pack]

    def _check(self, pack: CardSet) -> None:
        order, ranks = rank_order(self.ace), self._ranks(pack)
        run = CardSet.of(*order[order.index(ranks[0]) : order.index(ranks[-1]) + 1])
        for suit in SUITS:
            row = run & CardSet.of(suit)
            if row & pack and (gaps := row - pack):
                raise RulesError(
                    f"dominoes could get stuck on a pack with gaps: the {noun(suit)}s lack {gaps}"
                )
