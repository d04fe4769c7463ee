"""Every possible pass, listed lazily: there can be thousands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import overload

from attrs import frozen

from trickcore._cards.cardset import CardSet
from trickcore._play.moves import PassCards


@frozen(repr=False)
class Passes(Sequence[PassCards]):
    """The ways to pass ``size`` cards of ``hand``, in the order of `itertools.combinations`."""

    hand: CardSet
    size: int

    def __len__(self) -> int:
        return comb(len(self.hand), self.size)

    def __iter__(self) -> Iterator[PassCards]:
        return (PassCards(CardSet(cards)) for cards in combinations(self.hand, self.size))

    def __contains__(self, move: object) -> bool:
        return (
            isinstance(move, PassCards) and len(move.cards) == self.size and move.cards <= self.hand
        )

    @overload
    def __getitem__(self, index: int) -> PassCards: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[PassCards]: ...
    def __getitem__(self, index: int | slice) -> PassCards | Sequence[PassCards]:
        if isinstance(index, slice):
            return tuple(self[i] for i in range(len(self))[index])
        skip = range(len(self))[index]
        chosen, cards = CardSet(), list(self.hand)
        while len(chosen) < self.size:
            card = cards.pop(0)
            passes_with_it = comb(len(cards), self.size - len(chosen) - 1)
            if skip < passes_with_it:
                chosen |= CardSet(card)
            else:
                skip -= passes_with_it
        return PassCards(chosen)

    def __repr__(self) -> str:
        return f"<{len(self)} passes of {self.size} from {self.hand}>"
