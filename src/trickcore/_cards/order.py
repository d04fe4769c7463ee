"""Which suit each card belongs to in a trick, and which cards beat it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, Literal, TypeAlias, final

from attrs import field, frozen

from trickcore._cache import cached_by_value
from trickcore._cards.card import CARDS, RANKS, SUITS, Card, Rank, Suit
from trickcore._cards.masks import BITS, mask_of
from trickcore._checks import tuple_of
from trickcore._errors import RulesError
from trickcore._rule_object import Rule
from trickcore._wording import listed, short_repr

#: What a card counts as in a trick. ``"trumps"`` is a fifth suit, which no card has printed on it.
PlaySuit: TypeAlias = Suit | Literal["trumps"]
OWN_TRUMPS: Final = "trumps"


class CardOrder(Rule, ABC):
    """Says which suit each card counts as in a trick, and how strong it is."""

    __slots__ = ()

    @abstractmethod
    def place(self, card: Card, trump: Suit | None) -> tuple[Suit | Literal["trumps"], int]:
        """Return the suit that the card counts as, and its strength in that suit.

        The stronger card wins. If two cards are equally strong, the one that was played first wins.

        Return ``"trumps"`` instead of a suit for a card that is always a trump. Such cards belong
        to the trump suit. If the hand has no trump suit, they are a fifth suit, which is trumps.
        """


@final
@frozen
class AcesHigh(CardOrder):
    """Cards rank from the two up to the ace."""

    def place(self, card: Card, trump: Suit | None) -> tuple[Suit, int]:
        return card.suit, int(card.rank)


_SAME_COLOUR = dict(zip(SUITS, reversed(SUITS), strict=True))


@final
@frozen
class Bowers(CardOrder):
    """The jack of trumps is the highest trump. The other jack of that colour is the next, and
    counts as a trump for every purpose.
    """

    def place(self, card: Card, trump: Suit | None) -> tuple[Suit, int]:
        if card.rank is Rank.JACK and trump is not None and trump is card.suit:
            return trump, Rank.ACE + 2
        if card.rank is Rank.JACK and trump is not None and trump is _SAME_COLOUR[card.suit]:
            return trump, Rank.ACE + 1
        return card.suit, int(card.rank)


def _ranks(ranks: Iterable[Rank | str] | str) -> tuple[Rank, ...]:
    named = ranks.replace(",", " ").split() if isinstance(ranks, str) else ranks
    given = tuple_of("Ranking.ranks", named, Rank | str, "a Rank")
    parsed = tuple(rank if isinstance(rank, Rank) else Rank.parse(rank) for rank in given)
    if not parsed or len(set(parsed)) < len(parsed):
        raise RulesError(f"a Ranking lists each of its ranks once, not as {short_repr(ranks)}")
    return parsed


@final
@frozen
class Ranking(CardOrder):
    """The cards of every suit rank in the order of ``ranks``, the highest first.

    Any ranks that are left out are lower than all of these.

    >>> Ranking("A 10 K Q J 9 8 7").describe()
    'Cards rank A, 10, K, Q, J, 9, 8 and 7, from the highest down.'
    """

    ranks: tuple[Rank, ...] = field(converter=_ranks)

    def place(self, card: Card, trump: Suit | None) -> tuple[Suit, int]:
        if card.rank in self.ranks:
            return card.suit, 2 * len(RANKS) + 2 - self.ranks.index(card.rank)
        return card.suit, int(card.rank)

    def describe(self) -> str:
        return f"Cards rank {listed(self.ranks)}, from the highest down."


ACES_HIGH = AcesHigh()


@frozen(eq=False)
class OrderTable:
    """A `CardOrder` under one trump suit, as tables. Each tuple has an entry for each card."""

    trump: PlaySuit | None
    suit_of: tuple[PlaySuit, ...]
    strength_of: tuple[int, ...]
    #: The mask of the cards that count as each suit.
    cards_of: dict[PlaySuit, int]
    #: For each card that is winning a trick, the mask of the cards that would beat it.
    beaters: tuple[int, ...]

    def winning_place(self, indexes: bytes | list[int]) -> int:
        """Return which of a trick's cards is winning, counting from 0."""
        beaters, best = self.beaters, indexes[0]
        for index in indexes:
            if beaters[best] & BITS[index]:
                best = index
        return indexes.index(best)


def order_table(order: CardOrder, trump: Suit | None) -> OrderTable:
    """Return the table of an order under this trump suit."""
    if type(order) in (AcesHigh, Bowers):
        # Every trick calls this. An order with no fields is identified by its class alone.
        return _table_of_class(type(order), trump)
    return _table_of_object(id(order), order, trump)


@lru_cache(maxsize=256)
def _table_of_object(identity: int, order: CardOrder, trump: Suit | None) -> OrderTable:
    """This is quicker than a fingerprint. The cache keeps the order, so its id stays in use."""
    return _build_table(order, trump)


@cache
def _table_of_class(order_class: type[CardOrder], trump: Suit | None) -> OrderTable:
    return _build_table(order_class(), trump)


@cached_by_value(64)
def _build_table(order: CardOrder, trump: Suit | None) -> OrderTable:
    suits, strengths = zip(*(_checked_place(order, card, trump) for card in CARDS), strict=True)
    all_suits: tuple[PlaySuit, ...] = (*SUITS, OWN_TRUMPS) if OWN_TRUMPS in suits else SUITS
    cards_of = {suit: mask_of(i for i, s in enumerate(suits) if s is suit) for suit in all_suits}
    trump_suit: PlaySuit | None = OWN_TRUMPS if OWN_TRUMPS in suits else trump
    trumps = 0 if trump_suit is None else cards_of[trump_suit]
    beaters = tuple(
        mask_of(i for i, other in enumerate(strengths) if other > strength) & cards_of[suit]
        | (0 if suit is trump_suit else trumps)
        for suit, strength in zip(suits, strengths, strict=True)
    )
    return OrderTable(trump_suit, suits, strengths, cards_of, beaters)


def _checked_place(order: CardOrder, card: Card, trump: Suit | None) -> tuple[PlaySuit, int]:
    match place := order.place(card, trump):
        case ("trumps", int(strength)):
            return trump or OWN_TRUMPS, strength
        case (Suit(), int()):
            return place
    method = f"{type(order).__name__}.place"
    raise RulesError(f"{method} must return a suit and a whole number, not {short_repr(place)}")
