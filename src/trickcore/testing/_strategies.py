"""Hypothesis strategies for cards, hands, deals and matches."""

from random import Random
from typing import TypeVar

from hypothesis import strategies as st

from trickcore import Card, CardSet, Contract, Deal, Game, Match, Suit

State = TypeVar("State", Deal, Match)

# A seed draws a whole line of play in one step, where a draw a move would be far too slow.
seeds = st.integers(0, 2**32)
#: From a fair shuffle to whole suits.
DISORDERS = (1.0, 0.3, 0.1, 0.0)


def cards() -> st.SearchStrategy[Card]:
    """Any of the 52 cards."""
    return st.sampled_from(list(CardSet.pack()))


def card_sets(min_size: int = 0, max_size: int | None = None) -> st.SearchStrategy[CardSet]:
    """Any set of cards."""
    return st.lists(cards(), min_size=min_size, max_size=max_size, unique=True).map(CardSet)


def hands(contract: Contract) -> st.SearchStrategy[tuple[CardSet, ...]]:
    """A hand for each seat. Many are lopsided: long suits and voids are where rules break."""
    return st.builds(
        lambda seed, disorder: dealt(contract, Random(seed), disorder),
        seeds,
        st.sampled_from(DISORDERS),
    )


def dealt(contract: Contract, rng: Random, disorder: float) -> tuple[CardSet, ...]:
    """Sort the pack by suit or by rank, shuffle this share of it, and cut it into hands."""
    suits = rng.sample(list(Suit), len(Suit))
    pack = sorted(contract.pack, key=lambda card: suits.index(card.suit))
    if rng.random() < 0.3:
        pack.sort(key=lambda card: card.rank)
    places = rng.sample(range(len(pack)), round(disorder * len(pack)))
    for place, card in zip(sorted(places), [pack[place] for place in places], strict=True):
        pack[place] = card
    size = contract.hand_size
    return tuple(CardSet(pack[at : at + size]) for at in range(0, len(pack), size))


def deals(contract: Contract) -> st.SearchStrategy[Deal]:
    """A deal at any point of random play, from its start to its end."""
    dealers = st.integers(0, contract.seats - 1)
    starts = st.builds(Deal.start, st.just(contract), hands(contract), dealers)
    lengths = st.integers(0, len(contract.pack) + contract.seats + 2)
    return st.builds(_played_on, starts, seeds, lengths)


def matches(game: Game, max_moves: int = 300) -> st.SearchStrategy[Match]:
    """A match after up to ``max_moves`` random moves. Its first deals may be lopsided."""
    first_deals = st.lists(hands(game.contracts[0]), max_size=3)
    starts = st.builds(
        Match.start, st.just(game), seeds, st.integers(0, game.seats - 1), first_deals
    )
    return st.builds(_played_on, starts, seeds, st.integers(0, max_moves))


def _played_on(state: State, seed: int, moves: int) -> State:
    rng = Random(seed)
    for _ in range(moves):
        if not state.is_over:
            seat = rng.choice(state.to_act)
            state = state.apply(seat, rng.choice(state.legal_moves(seat)))
    return state
