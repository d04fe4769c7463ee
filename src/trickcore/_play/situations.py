"""A contract's clauses, worked out once for each public situation and remembered.

Asking every rule object at every card is most of the cost of a naive engine. But the built-in
rules see very little: the suit led, the winning card, whether this is the first trick, and which
bars have been lifted. That makes about a thousand situations for a contract, shared by all its
deals. Each keeps the masks that narrow a hand, and the situation that each card leads to.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from trickcore._cards.card import CARDS, Suit
from trickcore._cards.masks import PACK
from trickcore._rules.clause import Clause
from trickcore._table.trick import beaters


class _Facts(NamedTuple):
    """What tells one situation from another. Seats are counted from the leader."""

    #: How many seats on from the last player the turn has moved.
    step: int = 0
    first_trick: bool = True
    #: For each clause, whether a card has been played that makes it lapse.
    lapsed: tuple[bool, ...] = ()
    cards_down: int = 0
    led: Suit | None = None
    best_card: int = 0
    best_seat: int = 0


class _Rules(NamedTuple):
    clauses: tuple[Clause, ...]
    seats: int
    trump: Suit | None
    stop_after: int


class Situation:
    """One public situation in the play of tricks."""

    __slots__ = ("_facts", "_known", "_rules", "after", "filters", "needed", "step")

    def __init__(self, rules: _Rules, facts: _Facts, known: dict[_Facts, Situation]) -> None:
        self._rules, self._facts, self._known = rules, facts, known
        self.step = facts.step
        #: The hand goes on while any of these cards is unplayed.
        self.needed = rules.stop_after if rules.stop_after and facts.led is None else PACK
        #: The situation that each card leads to, filled in by `follow` as cards are tried.
        self.after: list[Situation | None] = [None] * len(CARDS)
        #: For each rule that bites: a seat holding one of the first cards must play of the second.
        self.filters: list[tuple[int, int]] = []
        for clause, lapsed in zip(rules.clauses, facts.lapsed, strict=True):
            played = PACK if lapsed else 0
            cards = clause.allowed(
                facts.led, facts.best_card, rules.trump, facts.first_trick, played
            )
            if cards != PACK:
                self.filters.append((cards & ~clause.spared, cards))

    def follow(self, index: int) -> Situation:
        """Work out, and remember, the situation after this card."""
        rules, card = self._rules, CARDS[index]
        _, first_trick, lapsed, cards_down, led, best_card, best_seat = self._facts
        lapsed = tuple(
            was or bool(card._bit & clause.until)
            for was, clause in zip(lapsed, rules.clauses, strict=True)
        )
        if led is None or card._bit & beaters(rules.trump)[best_card]:
            best_card, best_seat = index, cards_down
        if cards_down + 1 == rules.seats:
            facts = _Facts(best_seat + 1, False, lapsed)
        else:
            led = led or card.suit
            facts = _Facts(1, first_trick, lapsed, cards_down + 1, led, best_card, best_seat)
        if facts not in self._known:
            self._known[facts] = Situation(rules, facts, self._known)
        situation = self.after[index] = self._known[facts]
        return situation


@lru_cache(maxsize=64)
def first_situation(
    clauses: tuple[Clause, ...], seats: int, trump: Suit | None, stop_after: int
) -> Situation:
    """The situation before the first lead, from which all others are reached."""
    facts = _Facts(lapsed=(False,) * len(clauses))
    return Situation(_Rules(clauses, seats, trump, stop_after), facts, {})
