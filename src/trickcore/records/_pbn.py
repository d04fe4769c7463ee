"""Hands as the deal strings of Portable Bridge Notation. North is seat 0."""

import re
from collections.abc import Iterable

from trickcore import Card, CardSet, NotationError, Rank, RulesError, Suit
from trickcore._cards.cardset import from_mask
from trickcore._cards.dealing import given_hands
from trickcore._wording import shown

_COMPASS = "NESW"
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_DEAL = re.compile(r'(?:\[\s*DEAL\s+)?"?([NESW])\s*:([^"\]]*)"?\s*\]?')


def hands_to_pbn(hands: Iterable[Iterable[Card | str] | str]) -> str:
    """Four hands as a deal string.

    >>> hands_to_pbn(["AS KS 2C", "TH", "3D", ""])
    'N:AK...2 .T.. ..3. ...'
    """
    written = []
    for hand in map(from_mask, given_hands(hands, len(_COMPASS))):
        suits = (sorted(hand & CardSet.of(suit), reverse=True) for suit in _SUITS)
        written.append(".".join("".join(card.rank.code for card in cards) for cards in suits))
    return f"N:{' '.join(written)}"


def hands_from_pbn(text: str) -> tuple[CardSet, ...]:
    """The hands of seats 0 to 3, from a deal string or a whole ``[Deal "..."]`` tag.

    >>> hands_from_pbn("W:A... K... Q... J...")[0]
    CardSet.parse('KS')
    """
    found = (
        _DEAL.fullmatch(text.lstrip("\ufeff").strip().upper()) if isinstance(text, str) else None
    )
    if found is None:
        raise NotationError(f"{shown(text)} is not a PBN deal, which starts N:, E:, S: or W:")
    written = found[2].split()
    if len(written) != len(_COMPASS):
        raise NotationError(f"a PBN deal has four hands, not {len(written)}")
    first = _COMPASS.index(found[1])
    try:
        hands = [_hand(written[seat - first]) for seat in range(len(_COMPASS))]
        return tuple(map(from_mask, given_hands(hands, len(_COMPASS))))
    except RulesError as error:
        raise NotationError(str(error)) from None


def _hand(text: str) -> list[Card]:
    if text == "-":
        raise NotationError("the PBN deal leaves a hand unknown (-): all four are needed")
    holdings = text.replace("10", "T").replace("-", "").split(".")
    if len(holdings) != len(_SUITS):
        raise NotationError(f"{shown(text)} is not a hand: it needs four suits, split by dots")
    return [
        Card(Rank.parse(r), suit)
        for suit, ranks in zip(_SUITS, holdings, strict=True)
        for r in ranks
    ]
