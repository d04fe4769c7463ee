"""A trick, and who wins it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from attrs import evolve, field, frozen

from trickcore._cards.card import CARDS, Card, Suit, as_card, suit_from_text
from trickcore._cards.cardset import card_list, repeats_in_words
from trickcore._cards.order import ACES_HIGH, CardOrder, OrderTable, PlaySuit, order_table
from trickcore._checks import (
    FEWEST_SEATS,
    MOST_SEATS,
    check_in_order,
    check_kind,
    check_seat,
    check_whole,
    of_kind,
    sorted_seats,
)
from trickcore._errors import RulesError
from trickcore._table.seating import clockwise
from trickcore._unchecked import unchecked


def _cards(cards: Iterable[Card | str] | Card | str) -> tuple[Card, ...]:
    check_in_order("Trick.cards", cards)
    return card_list(cards)


@frozen(repr=False)
class Trick:
    """The cards of one trick, in the order played. You can create one without a `Deal`.

    >>> trick = Trick(leader=2, cards="AD 2S KD 3D", trump=Suit.SPADES)
    >>> trick.led_suit, trick.winner
    (Suit.DIAMONDS, 3)
    """

    #: The seat that plays first.
    leader: int
    #: The cards, with the leader's first. You may give them as text.
    cards: tuple[Card, ...] = field(default=(), converter=_cards)
    #: How many seats there are at the table.
    seats: int = 4
    #: The trump suit, if there is one.
    trump: Suit | None = field(default=None, converter=suit_from_text)
    #: How the cards rank.
    order: CardOrder = field(
        default=ACES_HIGH, kw_only=True, validator=of_kind(CardOrder, "a CardOrder")
    )
    #: The seats that play no card to it.
    sitting_out: tuple[int, ...] = field(default=(), kw_only=True, converter=sorted_seats)

    def __attrs_post_init__(self) -> None:
        check_whole("Trick.seats", self.seats, FEWEST_SEATS, MOST_SEATS)
        for seat in (self.leader, *self.sitting_out):
            check_seat(seat, self.seats)
        if self.leader in self.sitting_out:
            raise RulesError(f"seat {self.leader} sits out, so it cannot lead")
        if self.trump is not None:
            check_kind("Trick.trump", self.trump, Suit, "a Suit or None")
        if len(self.cards) > (players := len(players_of(self))):
            raise RulesError(f"{players} seats cannot play {len(self.cards)} cards to a trick")
        if twice := repeats_in_words(self.cards):
            raise RulesError(f"{twice} in the trick more than once")

    @property
    def led_suit(self) -> Suit | None:
        """The suit that the first card counts as; `None` before the lead.

        It is also `None` if that card is a trump of no suit: see `~trickcore.rules.CardOrder`.
        """
        return suit if isinstance(suit := suit_led(self), Suit) else None

    @property
    def winning_card(self) -> Card | None:
        """The highest trump so far, or else the highest card of the suit led."""
        return self.cards[self._best] if self.cards else None

    @property
    def winner(self) -> int:
        """The seat that has won the trick, or is winning it so far. With no cards, it is the
        leader.
        """
        return players_of(self)[self._best]

    @property
    def is_complete(self) -> bool:
        """Whether every seat that takes part has played a card."""
        return len(self.cards) == self.seats - len(self.sitting_out)

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(zip(players_of(self), self.cards, strict=False))

    def add(self, card: Card | str) -> Trick:
        """Return the trick with one more card. This does not check any play rule."""
        return evolve(self, cards=(*self.cards, as_card(card)))

    @cached_property
    def _best(self) -> int:
        return (
            order_of(self).winning_place([card._index for card in self.cards]) if self.cards else 0
        )

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        seats = "" if self.seats == 4 else f", seats={self.seats}"
        trump = "" if self.trump is None else f", trump={self.trump!r}"
        order = "" if self.order == ACES_HIGH else f", order={self.order!r}"
        out = f", sitting_out={self.sitting_out}" if self.sitting_out else ""
        cards = " ".join(card.code for card in self.cards)
        return f"Trick({self.leader}, {cards!r}{seats}{trump}{order}{out})"


def players_of(trick: Trick) -> tuple[int, ...]:
    """Return the seats that play to a trick, in order."""
    return clockwise(trick.leader, trick.seats, trick.sitting_out)


def order_of(trick: Trick) -> OrderTable:
    return order_table(trick.order, trick.trump)


def suit_led(trick: Trick) -> PlaySuit | None:
    return order_of(trick).suit_of[trick.cards[0]._index] if trick.cards else None


def played_trick(
    leader: int,
    cards: bytes,
    seats: int,
    trump: Suit | None,
    order: CardOrder,
    sitting_out: tuple[int, ...],
) -> Trick:
    """Return a trick without checking it, which would double the cost of a view."""
    return unchecked(
        Trick,
        leader=leader,
        cards=tuple([CARDS[index] for index in cards]),
        seats=seats,
        trump=trump,
        order=order,
        sitting_out=sitting_out,
    )
