"""Cards, ranks and suits, and how each is written as text."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, IntEnum
from functools import total_ordering
from typing import Any

from attrs import field, frozen

from trickcore._errors import NotationError
from trickcore._wording import short_repr

SUIT_LENGTH = 13

# Emoji keyboards follow a suit with an invisible variation selector.
_SYMBOLS_TO_LETTERS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f")


def _normalized(text: object) -> str:
    """Return the text in its standard spelling. Anything that is not text becomes ``""``."""
    if not isinstance(text, str):
        return ""
    return text.translate(_SYMBOLS_TO_LETTERS).strip().upper().replace("10", "T")


@total_ordering
class Suit(Enum):
    """A suit. Suits sort in the order clubs, diamonds, hearts, spades."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a letter, a symbol or a name.

        >>> Suit.parse("s"), Suit.parse("♦"), Suit.parse("clubs")
        (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
        """
        plain = _normalized(text)
        for suit in cls:
            if plain in (suit.code, suit.name, suit.name[:-1]):
                return suit
        raise NotationError(f"{short_repr(text)} is not a suit: write C, D, H or S")

    @property
    def code(self) -> str:
        """The suit's letter."""
        return self.value

    __hash__ = object.__hash__  # The hash of `Enum` is slow, and suits are keys of many dicts.

    def __lt__(self, other: Suit) -> bool:
        return self.value < other.value if isinstance(other, Suit) else NotImplemented

    def __str__(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.value)]

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


class Rank(IntEnum):
    """A rank. It is an integer from 2 to 14, where the jack is 11 and the ace is 14."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a number, a letter or a name.

        >>> Rank.parse("10"), Rank.parse("q"), Rank.parse("ace")
        (Rank.TEN, Rank.QUEEN, Rank.ACE)
        """
        plain = _normalized(text)
        for rank in cls:
            if plain in (rank.code, rank.name):
                return rank
        raise NotationError(f"{short_repr(text)} is not a rank: write 2 to 10, J, Q, K or A")

    @property
    def code(self) -> str:
        """The rank's one character, with ``T`` for the ten."""
        return "23456789TJQKA"[self - 2]

    def __str__(self) -> str:
        return self.code.replace("T", "10")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Rank.{self.name}"


SUITS = tuple(Suit)
RANKS = tuple(Rank)


@frozen(repr=False, order=True)
class Card:
    """A playing card. Cards sort by suit, then by rank.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), card.code
    ('10♥', 'TH')
    """

    rank: Rank = field(eq=False, order=False)
    suit: Suit = field(eq=False, order=False)
    #: The card's position in `CARDS`.
    _index: int = field(init=False)

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.rank, Rank) or not isinstance(self.suit, Suit):
            raise NotationError(
                f"a card takes a Rank and a Suit, not {short_repr(self.rank)} and "
                f"{short_repr(self.suit)}; Card.parse reads text"
            )
        index = SUITS.index(self.suit) * SUIT_LENGTH + self.rank - 2
        object.__setattr__(self, "_index", index)

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a rank and a suit, in either order and either case.

        >>> {Card.parse(text) for text in ["QS", "qs", "Q♠", "♠Q", "SQ"]}
        {Card.parse('QS')}
        """
        card = _SPELLINGS.get(_normalized(text))
        if card is None:
            raise NotationError(
                f"{short_repr(text)} is not a card: write a rank and a suit, such as QS or 10H"
            )
        return card

    @property
    def code(self) -> str:
        """Two ASCII characters: the rank's code, then the suit's."""
        return self.rank.code + self.suit.code

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"

    def __reduce__(self) -> tuple[object, ...]:
        # Not `Card.parse`: cloudpickle sends a class method by value, without its globals.
        return as_card, (self.code,)


CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_SPELLINGS = {code: card for card in CARDS for code in (card.code, card.code[::-1])}


def as_card(card: Card | str) -> Card:
    """Return a card that was given either as a `Card` or as text."""
    return card if isinstance(card, Card) else Card.parse(card)


def as_suit(suit: Suit | str | None) -> Suit | None:
    return suit if isinstance(suit, Suit | None) else Suit.parse(suit)


def as_rank(rank: Rank | str | None) -> Rank | None:
    return rank if isinstance(rank, Rank | None) else Rank.parse(rank)


def suit_from_text(value: Suit | str | None) -> Any:
    """Like `as_suit`, but return other values as they are, for fields that allow keywords too."""
    if isinstance(value, str):
        with suppress(NotationError):
            return Suit.parse(value)
    return value


def rank_from_text(value: Rank | str | None) -> Any:
    """Like `as_rank`, but return other values as they are."""
    if isinstance(value, str):
        with suppress(NotationError):
            return Rank.parse(value)
    return value
