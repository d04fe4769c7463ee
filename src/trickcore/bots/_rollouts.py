"""Public access to the kernel's rollouts, for custom searches."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TypeAlias, overload

from trickcore import Deal, View
from trickcore._cache import fingerprint
from trickcore._checks import check_kind, check_whole, tuple_of
from trickcore._engine.board import Board
from trickcore.bots._input_checks import checked_rng
from trickcore.bots._kernel.batch import roll_out
from trickcore.bots._kernel.playout import Start
from trickcore.bots._kernel.scoring import adjusted_scores
from trickcore.bots._kernel.starts import start_of_deals, start_of_view, state_before_the_play
from trickcore.bots._knowledge.lookahead import finished_board

_Scores: TypeAlias = tuple[int, ...]
_MAX_BATCH_DEALS = 2048


@overload
def rollouts(position: View | Deal, rng: Random, count: int) -> list[tuple[int, ...]]: ...
@overload
def rollouts(position: Iterable[Deal], rng: Random, count: int) -> list[list[tuple[int, ...]]]: ...
def rollouts(
    position: View | Deal | Iterable[Deal], rng: Random, count: int
) -> list[tuple[int, ...]] | list[list[tuple[int, ...]]]:
    """Play the rest of a hand ``count`` times, and return the final scores of each time.

    From a view, each rollout guesses the hidden cards again. From a deal, it uses the real cards.
    From a list of deals, it returns a list of scores for each deal, and is much faster than a
    separate call for each.

    Every seat plays by a simple strategy with some randomness. The contract must have been
    declared. If there are steps left before the play, the seats pass or discard cards when they
    must, and do not double. They say "pass" if they may. Otherwise they bid their share of the
    tricks, or choose their best suit as trumps.
    """
    check_kind("the position", position, View | Deal | Iterable, "a View or a Deal, or many deals")
    check_whole("count", count, low=0)
    if isinstance(position, Deal):
        return _from_deals([position], checked_rng(rng), count)[0]
    if not isinstance(position, View):
        deals = tuple_of("the positions", position, Deal, "a Deal")
        return _from_deals(deals, checked_rng(rng), count)
    board, rng = position._state.board, checked_rng(rng)
    if board.played_out or not count:
        return _finished_scores(board, count)
    scores = _final_scores(start_of_view(position, rng, count), board)
    rng.shuffle(scores)  # Adjacent lanes have similar deals.
    return scores


def _from_deals(deals: Sequence[Deal], rng: Random, count: int) -> list[list[_Scores]]:
    results: list[list[_Scores]] = [[] for _ in deals]
    batches: dict[Hashable, list[int]] = {}
    for number, deal in enumerate(deals):
        board = deal._state.board
        if board.played_out or not count:
            results[number] = _finished_scores(board, count)
        else:
            state = state_before_the_play(deal)
            # States that compare equal may still differ in these values.
            logged = len(board.hand_state.log)
            extra_key = (fingerprint(state.rules.contract), state.totals, state.trump, logged)
            # A batch has one trump suit, and here that depends on the leader's hand.
            hands = deal.hands if state.awaits_trump else None
            batches.setdefault((state, extra_key, hands), []).append(number)
    for batch in batches.values():
        for at in range(0, len(batch), _MAX_BATCH_DEALS):
            numbers = batch[at : at + _MAX_BATCH_DEALS]
            start = start_of_deals([deals[number] for number in numbers], rng, count)
            scores = _final_scores(start, deals[numbers[0]]._state.board)
            for place, number in enumerate(numbers):
                results[number] = scores[place :: len(numbers)]
    return results


def _finished_scores(board: Board, count: int) -> list[_Scores]:
    return [finished_board(board, board.hand_state).scores] * count if count else []


def _final_scores(start: Start, board: Board) -> list[_Scores]:
    scores = adjusted_scores(roll_out(start).scores, board.hand_state, board.hand_state.doubles)
    return list(zip(*(numbers.values(start.lanes.count) for numbers in scores), strict=True))
