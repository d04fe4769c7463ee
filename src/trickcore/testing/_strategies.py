"""Hypothesis strategies for cards, hands, deals and matches."""

from random import Random
from typing import TypeVar

from trickcore import Card, CardSet, Contract, Deal, Game, Match
from trickcore._checks import check_kind, check_whole
from trickcore.testing._skewed_deals import SHUFFLE_FRACTIONS, first_deals, skewed_deal

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    error.add_note("trickcore's strategies need its extra: pip install '.[testing]'")
    raise

State = TypeVar("State", Deal, Match)

# One seed decides a whole line of play, because drawing each move would be far too slow.
seeds = st.integers(0, 2**32)


def cards() -> st.SearchStrategy[Card]:
    """Generate any of the 52 cards."""
    return st.sampled_from(list(CardSet.pack()))


def card_sets(min_size: int = 0, max_size: int | None = None) -> st.SearchStrategy[CardSet]:
    """Generate any set of cards."""
    check_whole("min_size", min_size, 0, len(CardSet.pack()))
    if max_size is not None:
        check_whole("max_size", max_size, low=min_size)
    return st.lists(cards(), min_size=min_size, max_size=max_size, unique=True).map(CardSet)


def hands(contract: Contract) -> st.SearchStrategy[tuple[CardSet, ...]]:
    """Generate the cards of each seat and any turned card, as `~trickcore.Deal.start` takes them.

    Many hands have very long or missing suits, because those often expose bugs in rules.
    """
    check_kind("the contract", contract, Contract, "a Contract")
    return st.builds(
        lambda seed, fraction: skewed_deal(contract, Random(seed), fraction),
        seeds,
        st.sampled_from(SHUFFLE_FRACTIONS),
    )


def deals(contract: Contract) -> st.SearchStrategy[Deal]:
    """Generate a deal at any point of random play, from its start to its end."""
    check_kind("the contract", contract, Contract, "a Contract (matches() takes a game)")
    dealers = st.integers(0, contract.seats - 1)
    starts = st.builds(Deal.start, st.just(contract), hands(contract), dealers)
    lengths = st.integers(0, contract.seats * (contract.hand_size + 1 + len(contract.steps)) + 2)
    return st.builds(_play_randomly, starts, seeds, lengths)


def matches(game: Game, max_moves: int = 300) -> st.SearchStrategy[Match]:
    """Generate a match after up to ``max_moves`` random moves."""
    check_kind("the game", game, Game, "a Game (deals() takes a contract)")
    check_whole("max_moves", max_moves, low=0)
    dealt = st.builds(first_deals, st.just(game), seeds.map(Random), st.integers(0, 3))
    starts = st.builds(Match.start, st.just(game), seeds, st.integers(0, game.seats - 1), dealt)
    return st.builds(_play_randomly, starts, seeds, st.integers(0, max_moves))


def _play_randomly(state: State, seed: int, moves: int) -> State:
    rng = Random(seed)
    for _ in range(moves):
        if not state.is_over:
            seat = rng.choice(state.to_act)
            state = state.apply(seat, rng.choice(state.legal_moves(seat)))
    return state
