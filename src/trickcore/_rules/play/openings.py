"""Who leads to the first trick. If that seat sits out, the next one does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, final

from attrs import field, frozen

from trickcore._cards.card import Card, as_card
from trickcore._cards.cardset import CardSet
from trickcore._cards.masks import bit_of
from trickcore._cards.naming import kind_of
from trickcore._checks import is_seat, tuple_of
from trickcore._errors import RulesError
from trickcore._rule_object import Rule
from trickcore._rules.play.rules import nonempty_cards
from trickcore._rules.teams import plays_alone
from trickcore._table.seating import clockwise
from trickcore._wording import short_repr

if TYPE_CHECKING:
    from trickcore._rules.steps.facts import Facts


class Opening(Rule):
    """Says who leads to the first trick. If that seat sits out, the next seat leads.

    Define `leader` if public information decides it. Define `deciding_cards` if it depends on who
    holds a card.
    """

    __slots__ = ()

    def leader(self, facts: Facts) -> int:
        """Return the seat that leads if nobody holds a deciding card. By default, it is the
        dealer.
        """
        return facts.dealer

    def deciding_cards(self, facts: Facts) -> Sequence[Card]:
        """Return a list of cards. The first of them that any seat holds makes that seat the
        leader.
        """
        return ()


@final
@frozen
class DealerLeads(Opening):
    """The dealer plays first."""


@final
@frozen
class DealersLeftLeads(Opening):
    """The player on the dealer's left plays first."""

    def leader(self, facts: Facts) -> int:
        return (facts.dealer + 1) % facts.seats


@final
@frozen
class DeclarerLeads(Opening):
    """The declarer plays first.

    If no step has found one, the dealer does.
    """

    def leader(self, facts: Facts) -> int:
        return facts.dealer if facts.declarer is None else facts.declarer


@final
@frozen
class LonersLeftLeads(Opening):
    """If the declarer plays alone, the player on their left plays first. Otherwise the player on
    the dealer's left does.
    """

    def leader(self, facts: Facts) -> int:
        seat = facts.declarer
        if seat is None or not plays_alone(seat, facts.teams, facts.sitting_out):
            seat = facts.dealer
        return (seat + 1) % facts.seats


@final
@frozen
class HolderLeads(Opening):
    """Whoever holds ``card`` after the passing plays first.

    They may lead any card, unless you add the rule `FirstLead`.
    """

    card: Card = field(converter=as_card)

    def deciding_cards(self, facts: Facts) -> Sequence[Card]:
        return (self.card,)

    def describe(self) -> str:
        return f"Whoever holds {self.card} plays first."


@final
@frozen
class HolderOfLowestLeads(Opening):
    """Of the ``cards`` that were dealt, whoever holds the lowest plays first.

    If none of them was dealt, the dealer plays first. The leader may lead any card, unless you add
    the rule `LeadLowest`.
    """

    cards: CardSet = field(converter=nonempty_cards)

    def deciding_cards(self, facts: Facts) -> Sequence[Card]:
        return tuple(self.cards)

    def describe(self) -> str:
        return f"Whoever holds the lowest {kind_of(self.cards)} plays first."


def check_opening(opening: Opening, pack: CardSet, all_dealt: bool) -> None:
    if isinstance(opening, HolderLeads) and opening.card not in pack:
        raise RulesError(f"nobody can hold {opening.card}: it is not in the pack")
    if isinstance(opening, HolderLeads) and not all_dealt:
        raise RulesError(
            f"{opening.card} may not be dealt, so its holder cannot lead: use HolderOfLowestLeads"
        )


class OpeningLead(NamedTuple):
    """Who plays first in one hand. Every opening is compiled to this table."""

    #: The mask of each deciding card, in order.
    cards: tuple[int, ...]
    #: The leader if seat 0 holds the deciding card, if seat 1 does, and so on. Last is the leader
    #: if no seat holds any.
    leaders: tuple[int, ...]

    def leader(self, hands: Sequence[int]) -> int:
        for card in self.cards:
            for seat, hand in enumerate(hands):
                if hand & card:
                    return self.leaders[seat]
        return self.leaders[-1]

    def first_offered(self, first_player: int) -> int:
        """Return the leader, given who played first. They differ if the leader was skipped."""
        return first_player if self.cards else self.leaders[0]

    def cases(self, leader: int, possible: Sequence[int]) -> Iterator[list[int]]:
        """Yield ``possible``, narrowed to each way in which this seat could be the leader.

        ``possible`` has the cards that each seat could have begun the play with, and last those
        that could be in no hand. No deal fits two of the cases.
        """
        *hands, elsewhere = possible
        holders = [seat for seat in range(len(hands)) if self.leaders[seat] == leader]
        for card in self.cards:
            if any(hands[seat] & card for seat in holders):
                narrowed = [hand if s in holders else hand & ~card for s, hand in enumerate(hands)]
                yield [*narrowed, elsewhere & ~card]
            if card & ~elsewhere and any(hand & card for hand in hands):
                return
            hands = [hand & ~card for hand in hands]
        if not self.cards or self.leaders[-1] == leader:
            yield [*hands, elsewhere]


def opening_lead(opening: Opening, facts: Facts) -> OpeningLead:
    """Return what an opening says in this hand, or raise if its answers are not valid."""
    seat, cards, seats = opening.leader(facts), opening.deciding_cards(facts), facts.seats
    if not is_seat(seat, seats):
        wanted = f"a seat from 0 to {seats - 1}"
        raise RulesError(
            f"{type(opening).__name__}.leader must return {wanted}, not {short_repr(seat)}"
        )
    if cards != ():
        cards = tuple_of(f"{type(opening).__name__}.deciding_cards", cards, Card, "a Card")
    return lead_table(tuple(map(bit_of, cards)), seat, seats, facts.sitting_out)


@lru_cache(maxsize=1024)
def lead_table(
    cards: tuple[int, ...], seat: int, seats: int, sitting_out: tuple[int, ...]
) -> OpeningLead:
    wanted = [*range(seats), seat] if cards else [seat] * (seats + 1)
    return OpeningLead(cards, tuple([clockwise(each, seats, sitting_out)[0] for each in wanted]))
