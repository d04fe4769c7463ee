"""How a sentence names a set of cards."""

from trickcore._cards.card import RANKS, SUITS, Rank, Suit
from trickcore._cards.cardset import CardSet
from trickcore._wording import listed

_KINDS: tuple[Suit | Rank, ...] = (*SUITS, *RANKS)


def noun(kind: Suit | Rank) -> str:
    """``club``, ``queen``."""
    name = kind.name.lower()
    return name.removesuffix("s") if isinstance(kind, Suit) else name


def _split(cards: CardSet) -> tuple[list[Suit | Rank], CardSet]:
    """The whole suits and ranks among the cards, and the cards left over."""
    kinds: list[Suit | Rank] = []
    rest = cards
    for kind in _KINDS:
        if CardSet.of(kind) <= cards and CardSet.of(kind) & rest:
            kinds.append(kind)
            rest -= CardSet.of(kind)
    return kinds, rest


def one_of(cards: CardSet) -> str:
    """``a heart or Q♠``."""
    kinds, rest = _split(cards)
    names = [f"{'an' if kind in (Rank.ACE, Rank.EIGHT) else 'a'} {noun(kind)}" for kind in kinds]
    return listed([*names, *rest], "or")


def each_of(cards: CardSet) -> str:
    """``each heart and Q♠``."""
    for suit in SUITS:
        if cards <= CardSet.of(suit) and len(missing := CardSet.of(suit) - cards) in (1, 2):
            return f"each {noun(suit)} but {listed(missing)}"
    kinds, rest = _split(cards)
    return listed([*(f"each {noun(kind)}" for kind in kinds), *rest])


def whole_suit(cards: CardSet) -> Suit | None:
    """The suit that these cards are, if they are exactly one."""
    return next((suit for suit in SUITS if cards == CardSet.of(suit)), None)
