"""Searching for a `Call`, such as a bid or a trump suit."""

from collections.abc import Sequence
from random import Random
from typing import cast

from trickcore import Call, View
from trickcore._cards.order import order_table
from trickcore._engine.procedure import after_move
from trickcore._moves.moves import PASS
from trickcore.bots._knowledge.call_model import counted_tricks
from trickcore.bots._knowledge.stakes import stakes_of
from trickcore.bots._knowledge.trick_count import sure_tricks
from trickcore.bots._search.call_search import CallSearch, is_bidding
from trickcore.bots._search.evaluation import Evaluation
from trickcore.bots._search.passing import evaluate_pass
from trickcore.rules import Tricks

# An auction with more bids open than this is searched only at its lowest.
_MAX_BIDS = 14
# Bids that are this far above the count of a hand's tricks share one playout, to save time.
_FAR_ABOVE = 2
# A partner relies on a bid, which rollouts cannot show. So each sure trick that is left out of a
# bid costs this share of `Stakes.scale`.
_UNBID_TRICK = 0.25


def likely_calls(calls: Sequence[Call]) -> list[Call]:
    """Return a shortlist of the calls."""
    bids = [call for call in calls if isinstance(call.value, int)]
    is_long_auction = PASS in calls and len(bids) > _MAX_BIDS
    return [call for call in calls if not is_long_auction or call not in bids[1:]]


def search_calls(
    view: View, seat: int, moves: Sequence[Call], worlds: int, rng: Random
) -> list[Evaluation]:
    """Evaluate each call, followed by the others' likely moves and the seat's best later calls."""
    search, state = CallSearch(view, seat, worlds, len(moves), rng), view._state.hand_state
    if isinstance(play := state.rules.contract.play, Tricks) and is_bidding(view):
        return _evaluate_bids(search, play, moves)
    evaluations = []
    for move in moves:
        after = after_move(state, seat, move)
        if move == PASS and after.declarer is None:
            evaluations.append(evaluate_pass(search, after))
        else:
            evaluations.append(search.evaluate(search.with_best_calls(after)))
    return evaluations


def _evaluate_bids(search: CallSearch, play: Tricks, moves: Sequence[Call]) -> list[Evaluation]:
    view, state, found = search.view, search.view._state.hand_state, {}
    hand, far = view.hand._mask, counted_tricks(view, play) + _FAR_ABOVE
    sure = sure_tricks(order_table(play.order, view.trump), hand, state.rules.pack & ~hand)
    played_as = None
    for bid, move in sorted(((cast(int, move.value), move) for move in moves), key=lambda b: b[0]):
        after = search.with_best_calls(after_move(state, search.seat, move))
        cost = _UNBID_TRICK * (sure - bid) * stakes_of(after).scale if 0 < bid < sure else 0
        found[move] = search.evaluate(after, played_as).plus(-cost)
        if played_as is None and bid >= far:
            played_as = after
    return [found[move] for move in moves]
