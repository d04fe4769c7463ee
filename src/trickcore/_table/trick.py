"""A trick, and who wins it."""

from __future__ import annotations

from functools import cache

from attrs import evolve, field, frozen

from trickcore._cards.card import CARDS, Card, Suit, as_card
from trickcore._cards.cardset import in_order, repeats
from trickcore._cards.masks import OF_SUIT, above
from trickcore._checks import FEWEST_SEATS, MOST_SEATS, check_kind, check_seat, check_whole
from trickcore._errors import RulesError


@cache
def beaters(trump: Suit | None) -> tuple[int, ...]:
    """For each card that is winning a trick, the mask of the cards that would take it over."""
    trumps = 0 if trump is None else OF_SUIT[trump]
    return tuple(above(card._index) | (0 if card.suit is trump else trumps) for card in CARDS)


@frozen(repr=False)
class Trick:
    """The cards of one trick, in the order played. It needs no `Deal`.

    >>> trick = Trick(leader=2, cards="AD 2S KD 3D", trump=Suit.SPADES)
    >>> trick.led_suit, trick.winner
    (Suit.DIAMONDS, 3)
    """

    #: The seat that plays first.
    leader: int
    #: The leader's card first. Text is read as cards.
    cards: tuple[Card, ...] = field(default=(), converter=in_order)
    #: How many seats play to it.
    seats: int = 4
    #: The trump suit, if there is one.
    trump: Suit | None = None

    def __attrs_post_init__(self) -> None:
        check_whole("Trick.seats", self.seats, FEWEST_SEATS, MOST_SEATS)
        check_seat(self.leader, self.seats)
        if self.trump is not None:
            check_kind("Trick.trump", self.trump, Suit, "a Suit or None")
        if len(self.cards) > self.seats:
            raise RulesError(f"{self.seats} seats cannot play {len(self.cards)} cards to a trick")
        if twice := repeats(self.cards):
            raise RulesError(f"{twice} in the trick more than once")

    @property
    def led_suit(self) -> Suit | None:
        """The first card's suit; `None` before the lead."""
        return self.cards[0].suit if self.cards else None

    @property
    def winning_card(self) -> Card | None:
        """The highest trump so far, or else the highest card of the suit led."""
        return self.cards[self._best] if self.cards else None

    @property
    def winner(self) -> int:
        """The seat that has won the trick, or is winning it so far. The leader, until beaten."""
        return (self.leader + self._best) % self.seats

    @property
    def is_complete(self) -> bool:
        """Whether every seat has played."""
        return len(self.cards) == self.seats

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(((self.leader + i) % self.seats, card) for i, card in enumerate(self.cards))

    def add(self, card: Card | str) -> Trick:
        """The trick with the next seat's card. A trick sees no hands, so it checks no rule."""
        return evolve(self, cards=(*self.cards, as_card(card)))

    @property
    def _best(self) -> int:
        beaten_by, cards, best = beaters(self.trump), self.cards, 0
        for place in range(1, len(cards)):
            if cards[place]._bit & beaten_by[cards[best]._index]:
                best = place
        return best

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        seats = "" if self.seats == 4 else f", seats={self.seats}"
        trump = "" if self.trump is None else f", trump={self.trump!r}"
        return f"Trick({self.leader}, {' '.join(c.code for c in self.cards)!r}{seats}{trump})"


def played_trick(leader: int, cards: bytes, seats: int, trump: Suit | None) -> Trick:
    """A trick that the engine has refereed. Checking it again would double the cost of a view."""
    trick = object.__new__(Trick)
    object.__setattr__(trick, "leader", leader)
    object.__setattr__(trick, "cards", tuple([CARDS[index] for index in cards]))
    object.__setattr__(trick, "seats", seats)
    object.__setattr__(trick, "trump", trump)
    return trick
