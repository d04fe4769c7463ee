"""What it is worth to pass, when a later seat may then name trumps."""

from math import inf
from statistics import fmean, pstdev

from trickcore._engine.hand_state import HandState
from trickcore._engine.procedure import after_move
from trickcore._engine.questions import CallQuestion
from trickcore._moves.moves import PASS
from trickcore.bots._kernel.batch import BatchResult
from trickcore.bots._knowledge.call_model import values_in
from trickcore.bots._lanes.numbers import Numbers
from trickcore.bots._search.call_search import CallSearch
from trickcore.bots._search.evaluation import Evaluation, lane_values
from trickcore.rules import Tricks

# Another seat is taken to name trumps if it counts this many times its equal share of the tricks.
_STRONG_HAND = 1.6
_EIGHTHS = 8


def evaluate_pass(search: CallSearch, state: HandState) -> Evaluation:
    """Follow the seats in turn. Each names its best suit in the worlds where that is strong.

    The worlds that are left break even, as do all in an auction, where a bid names no trumps.
    """
    count, play = search.worlds, state.rules.contract.play
    left, values, scores = set(range(count)), [0.0] * count, [0] * count
    while left and isinstance(state.question, CallQuestion) and isinstance(play, Tricks):
        seat, calls = state.question.to_act[0], state.question.ask.calls
        options = [after_move(state, seat, call) for call in calls if call != PASS]
        if not options or any(each.trump is None or each.declarer != seat for each in options):
            break
        strong = _STRONG_HAND * state.play_size / state.seats if PASS in calls else -inf
        if seat == search.seat:
            options = [max(map(search.with_best_calls, options), key=search.evaluate)]
            strong = inf if PASS in calls and search.evaluate(options[0]).utility < 0 else -inf
        results = list(map(search.roll_out, options))
        counts = [_trick_counts(seat, play, result) for result in results]
        best = list(map(max, zip(*counts, strict=True)))
        for result, tricks in zip(results, counts, strict=True):
            value = lane_values(search.view, search.seat, result)
            score = result.scores[search.seat].values(count)
            for lane in [lane for lane in left if strong <= tricks[lane] == best[lane]]:
                values[lane], scores[lane] = value[lane], score[lane]
                left.remove(lane)
        state = after_move(state, seat, PASS) if left else state
    return Evaluation(fmean(values), fmean(scores), pstdev(scores) / count**0.5)


def _trick_counts(seat: int, play: Tricks, result: BatchResult) -> list[float]:
    """Return the seat's count of its tricks in each lane."""
    state, hand, lanes = result.start.hand_state, result.start.hands[seat], result.start.lanes
    total = Numbers(lanes.all_lanes)
    for index, value in values_in(state, play, state.trump).items():
        total += Numbers.where(hand[index], round(_EIGHTHS * value), lanes.all_lanes)
    return [eighths / _EIGHTHS for eighths in total.values(lanes.count)]
