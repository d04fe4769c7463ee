"""Every way to choose some cards of a hand, listed lazily: there can be thousands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, repeat
from math import comb
from typing import overload

from attrs import frozen

from trickcore._cards.cardset import CardSet, from_mask
from trickcore._moves.moves import PassCards, PickCards


@frozen(repr=False)
class Picks(Sequence[PassCards | PickCards]):
    """The moves of this ``kind`` that take any of these ``sizes`` from ``cards``.

    The smallest come first, and each size is in the order of `itertools.combinations`.
    """

    kind: type[PassCards | PickCards]
    cards: CardSet
    sizes: range

    def __len__(self) -> int:
        return sum(map(comb, repeat(self.cards._mask.bit_count()), self.sizes))

    # In a 32-bit Python, such as Pyodide, `len` fails above 2**31. Bots list the picks from all
    # the unseen cards, which can be more, so the other methods call `__len__` directly.
    def __bool__(self) -> bool:
        return self.__len__() > 0

    def __iter__(self) -> Iterator[PassCards | PickCards]:
        for size in self.sizes:
            yield from (self.kind(CardSet(cards)) for cards in combinations(self.cards, size))

    def __contains__(self, move: object) -> bool:
        return (
            isinstance(move, self.kind)
            and len(move.cards) in self.sizes
            and move.cards <= self.cards
        )

    @overload
    def __getitem__(self, index: int) -> PassCards | PickCards: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[PassCards | PickCards]: ...
    def __getitem__(
        self, index: int | slice
    ) -> PassCards | PickCards | Sequence[PassCards | PickCards]:
        numbers = range(self.__len__())
        if isinstance(index, slice):
            return tuple(self[i] for i in numbers[index])
        to_skip, size, count = numbers[index], self.sizes[0], len(self.cards)
        while to_skip >= comb(count, size):
            to_skip -= comb(count, size)
            size += self.sizes.step
        chosen, left = 0, self.cards._mask
        while size:
            lowest, count = left & -left, count - 1
            left ^= lowest
            if to_skip < (ways_with_it := comb(count, size - 1)):
                chosen, size = chosen | lowest, size - 1
            else:
                to_skip -= ways_with_it
        return self.kind(from_mask(chosen))

    def __repr__(self) -> str:
        noun = "passes" if self.kind is PassCards else "picks"
        sizes = (" to " if self.sizes.step == 1 else " or ").join(
            map(str, sorted({self.sizes[0], self.sizes[-1]}))
        )
        return f"<{self.__len__()} {noun} of {sizes} from {self.cards}>"
