"""An immutable set of cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from typing import final

from trickcore._cards.card import CARDS, Card, Rank, Suit, as_card
from trickcore._cards.masks import OF_RANK, OF_SUIT, PACK, bit_of, lister, mask_of
from trickcore._errors import NotationError
from trickcore._wording import listed, short_repr

_CARD_OR_TEXT = (Card, str)
_cards_in = lister(CARDS)


@final
class CardSet(Set[Card]):
    """An immutable set of cards. It lists them by suit, and within a suit from the lowest up.

    It has every operator of a `frozenset`. The constructor and the operators ``in``, ``&``, ``|``,
    ``-`` and ``^`` also accept cards as text.

    >>> hand = CardSet.parse("QS 10h 2C, AH")
    >>> print(hand)
    2♣ 10♥ A♥ Q♠
    >>> hand & CardSet.of(Suit.HEARTS)
    CardSet.parse('TH AH')
    """

    __slots__ = ("_mask",)
    _mask: int

    def __init__(self, cards: Iterable[Card | str] | Card | str = ()) -> None:
        if isinstance(cards, CardSet):
            self._mask = cards._mask
        elif isinstance(cards, str):
            self._mask = CardSet.parse(cards)._mask
        else:
            self._mask = mask_of(card._index for card in card_list(cards))

    @classmethod
    def parse(cls, text: str) -> CardSet:
        """Read cards that are separated by spaces or commas. A repeated card is an error."""
        if not isinstance(text, str):
            raise NotationError(f"cards are read from text, not from {short_repr(text)}")
        cards = card_list(text)
        if twice := repeats_in_words(cards):
            raise NotationError(f"{twice} named more than once")
        return cls(cards)

    @classmethod
    def of(cls, *kinds: Suit | Rank) -> CardSet:
        """Return every card of these suits and ranks.

        >>> print(CardSet.of(Rank.QUEEN))
        Q♣ Q♦ Q♥ Q♠
        """
        mask = 0
        for kind in kinds:
            if not isinstance(kind, Suit | Rank):
                raise NotationError(f"{short_repr(kind)} is neither a Suit nor a Rank")
            mask |= OF_SUIT[kind] if isinstance(kind, Suit) else OF_RANK[kind]
        return from_mask(mask)

    @classmethod
    def pack(cls) -> CardSet:
        """Return all 52 cards."""
        return from_mask(PACK)

    @property
    def code(self) -> str:
        """The cards in ASCII, as `parse` reads them."""
        return " ".join(card.code for card in self)

    def __iter__(self) -> Iterator[Card]:
        return iter(_cards_in(self._mask))

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __contains__(self, card: object) -> bool:
        return isinstance(card, _CARD_OR_TEXT) and bool(bit_of(as_card(card)) & self._mask)

    def __and__(self, other: Set[object] | str) -> CardSet:
        return from_mask(self._mask & _mask_of_cards_in(other))

    def __sub__(self, other: Set[object] | str) -> CardSet:
        return from_mask(self._mask & ~_mask_of_cards_in(other))

    def __or__(self, other: Set[Card] | Set[str] | str) -> CardSet:  # type: ignore[override]
        return from_mask(self._mask | CardSet(other)._mask)

    def __xor__(self, other: Set[Card] | Set[str] | str) -> CardSet:  # type: ignore[override]
        return from_mask(self._mask ^ CardSet(other)._mask)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._mask == other._mask
        return Set.__eq__(self, other)

    def __hash__(self) -> int:
        # It equals the frozenset of the same cards, so it must hash alike.
        return hash(frozenset(self))

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"CardSet.parse({self.code!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return CardSet, (self.code,)


_new = object.__new__


def from_mask(mask: int) -> CardSet:
    """Return the set of a mask, without the checks of ``__init__``. Every move calls this."""
    cards = _new(CardSet)
    cards._mask = mask
    return cards


def _mask_of_cards_in(things: Set[object] | str) -> int:
    if isinstance(things, CardSet):
        return things._mask
    if isinstance(things, str) or not isinstance(things, Iterable):
        return CardSet(things)._mask
    return mask_of(as_card(thing)._index for thing in things if isinstance(thing, _CARD_OR_TEXT))


def as_cardset(cards: Iterable[Card | str] | Card | str) -> CardSet:
    """Return the set of some cards that were given as cards or as text."""
    return cards if isinstance(cards, CardSet) else CardSet(cards)


def card_list(cards: Iterable[Card | str] | Card | str) -> tuple[Card, ...]:
    """Return cards that were given as cards or as text, keeping their order and any repeats."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    elif isinstance(cards, Card):
        cards = [cards]
    elif not isinstance(cards, Iterable):
        raise NotationError(f"{short_repr(cards)} is not a collection of cards")
    return tuple(map(as_card, cards))


def repeats_in_words(cards: tuple[Card, ...]) -> str:
    """Return the start of a message about repeated cards, such as ``Q♠ is``, or else ``""``."""
    if len({card._index for card in cards}) == len(cards):
        return ""
    twice = [card for card, count in Counter(cards).items() if count > 1]
    named = [*twice[:3], f"{len(twice) - 3} others"] if len(twice) > 4 else twice
    return f"{listed(named)} {'is' if len(twice) == 1 else 'are'}"
