"""Determinization: sampling the hidden hands."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random

from trickcore import CardSet, RulesError, View
from trickcore._cards.card import CARDS
from trickcore._cards.cardset import from_mask
from trickcore._cards.masks import indexes
from trickcore._checks import check_kind, check_whole
from trickcore._engine.reconstruction import hidden_masks_for
from trickcore.bots._input_checks import checked_rng
from trickcore.bots._knowledge.inference import infer
from trickcore.bots._lanes.constraints import Constraints
from trickcore.bots._lanes.dealing import deal_lanes
from trickcore.bots._lanes.sets import Hands, by_bit, by_lane

_World = tuple[int, ...]

# Rejection sampling changes to a random walk if it accepts fewer than one world in this many.
_TRIES_PER_WORLD = 64
_SWAPS_PER_WORLD = 40
_MAX_REPAIRS = 200_000


def sample_hands(view: View, rng: Random, count: int) -> list[tuple[CardSet, ...]]:
    """Return ``count`` guesses at the cards that every seat holds now.

    This is also called determinization. Each guess has a set of cards for each seat, and the cards
    that it leaves out are the kitty and the hidden discards.

    Every deal that agrees with the view is equally likely, and no other deal is returned. That
    includes all that the rules reveal, such as that a seat which did not follow suit has no card of
    that suit. The guesses do not assume that the other seats play well.

    In two cases a faster method is used, and the deals are only about equally likely. One is when a
    great deal is known about many seats. The other is when a play rule of your own reads the hand,
    and allows very few deals.
    """
    check_kind("the view", view, View, "a View")
    if check_whole("count", count, low=0) == 0:
        return []
    worlds = _shuffled_worlds(sample_worlds(view, checked_rng(rng), count), count, rng)
    return [tuple(map(from_mask, world)) for world in worlds]


def sample_worlds(view: View, rng: Random, count: int) -> Hands:
    """Return the samples of `sample_hands` as lane sets."""
    constraints, exact = infer(view)
    if exact:
        return deal_lanes(constraints, count, rng)[: view.seats]
    worlds = islice(_RejectionSampler(view, constraints, rng).worlds(count), count)
    return [by_bit(hands, len(CARDS)) for hands in zip(*worlds, strict=True)][: view.seats]


def _shuffled_worlds(hands: Hands, count: int, rng: Random) -> list[_World]:
    worlds = list(zip(*(by_lane(hand, count) for hand in hands), strict=True))
    rng.shuffle(worlds)  # Adjacent lanes are similar, and a caller may use only the first few.
    return worlds


class _RejectionSampler:
    """Samples deals when the constraints are not exact, by checking each against the rules."""

    def __init__(self, view: View, constraints: Constraints, rng: Random) -> None:
        self._view, self._constraints, self._rng = view._state, constraints, rng
        self._illegal_plays = cache(view._state.board.illegal_turns)

    def worlds(self, count: int) -> Iterator[_World]:
        rng, batch, tried, found = self._rng, max(count, 256), 0, 0
        while tried <= _TRIES_PER_WORLD * (found + 8):
            for world in _shuffled_worlds(deal_lanes(self._constraints, batch, rng), batch, rng):
                tried += 1
                if not any(self._violations(world)):
                    found += 1
                    yield world
        world = self._repair(world)
        while True:
            for _ in range(_SWAPS_PER_WORLD):
                if not self._count_violations(neighbour := self._neighbour(world)):
                    world = neighbour
            yield world

    def _count_violations(self, world: _World) -> int:
        return sum(self._violations(world))

    def _violations(self, world: _World) -> Iterator[int]:
        view, hands = self._view, world[: self._view.board.seats]
        yield from (self._illegal_plays(seat, hand) for seat, hand in enumerate(hands))
        if not view.knowledge.exact:
            try:
                hidden_masks_for(view, hands)
            except RulesError:
                yield 1

    def _repair(self, world: _World) -> _World:
        for _ in range(_MAX_REPAIRS):
            if not (violations := self._count_violations(world)):
                return world
            neighbour = self._neighbour(world)
            if self._rng.random() < 0.02 ** (self._count_violations(neighbour) - violations):
                world = neighbour
        raise RulesError("no deal could be found that the contract's own rules allow here")

    def _neighbour(self, world: _World) -> _World:
        """Rotate one card each among a few seats. Return ``world`` if that breaks a constraint."""
        rng, possible = self._rng, self._constraints.possible
        free = [seat for seat, hand in enumerate(world) if hand and hand != possible[seat]]
        seats = rng.sample(free, rng.randint(2, len(free))) if len(free) > 1 else []
        cards = [1 << rng.choice(list(indexes(world[seat]))) for seat in seats]
        hands = list(world)
        for i, seat in enumerate(seats):
            hands[seat] ^= cards[i] | cards[i - 1]
        return tuple(hands) if self._constraints.allows(hands) else world
