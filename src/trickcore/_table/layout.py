"""The dominoes layout, and which cards fit it."""

from __future__ import annotations

from functools import cache
from typing import Literal

from attrs import field, frozen

from trickcore._cards.card import CARDS, RANKS, SUITS, Card, Rank, Suit, rank_from_text
from trickcore._cards.cardset import CardSet, as_cardset
from trickcore._cards.masks import OF_RANK, PACK, bit_of
from trickcore._checks import among, of_kind


def rank_order(ace: str) -> tuple[Rank, ...]:
    """Return the ranks from one end of a row to the other. The ends do not touch."""
    return RANKS if ace == "high" else (Rank.ACE, *RANKS[:-1])


@cache
def neighbours(ace: str) -> tuple[int, ...]:
    """Return for each card the mask of the cards that fit next to it."""
    place = {rank: i for i, rank in enumerate(rank_order(ace))}
    return tuple(
        sum(
            bit_of(other)
            for other in CARDS
            if other.suit is card.suit and abs(place[other.rank] - place[card.rank]) == 1
        )
        for card in CARDS
    )


def first_fits(base: Rank | None) -> int:
    """Return the cards that fit an empty table: any card, unless the base is already named."""
    return PACK if base is None else OF_RANK[base]


def fits_after(fits: int, index: int, ace: str, first: bool) -> int:
    """Return the cards that fit or have been played, after this card. The first sets the base."""
    return (OF_RANK[CARDS[index].rank] if first else fits) | neighbours(ace)[index]


@frozen
class Layout:
    """The cards on the table in a hand of dominoes: a row for each suit.

    >>> print(Layout("KS QS KD", base=Rank.KING))
    ♣
    ♦ K
    ♥
    ♠ Q K
    """

    #: The cards that have been played.
    cards: CardSet = field(converter=as_cardset)
    #: The rank that starts each row. It is `None` until the first card decides it.
    base: Rank | None = field(
        default=None, converter=rank_from_text, validator=of_kind(Rank | None, "a Rank or None")
    )
    #: Whether the ace is at the low end of a row or at the high end.
    ace: Literal["low", "high"] = field(default="low", validator=among(["low", "high"]))

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The columns of the layout, from the low end to the high."""
        return rank_order(self.ace)

    def row(self, suit: Suit) -> tuple[Card, ...]:
        """Return one suit's cards, from the low end to the high."""
        row = self.cards & CardSet.of(suit)
        return tuple(sorted(row, key=lambda card: self.ranks.index(card.rank)))

    def __str__(self) -> str:
        rows = ([suit, *(card.rank for card in self.row(suit))] for suit in SUITS)
        return "\n".join(" ".join(map(str, row)) for row in rows)
