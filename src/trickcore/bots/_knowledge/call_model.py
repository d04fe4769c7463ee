"""What the calls suggest about the hands: a seat bids, names trumps or passes for a reason."""

from collections.abc import Mapping

from trickcore import Suit, View
from trickcore._cards.card import CARDS
from trickcore._cards.masks import indexes
from trickcore._cards.order import order_table
from trickcore._engine.hand_state import HandState
from trickcore._moves.moves import PASS, bids_in, blind_bidders
from trickcore._rules.steps.alone import lone_declarer
from trickcore._rules.steps.facts import Facts
from trickcore.bots._knowledge.trick_count import card_values
from trickcore.bots._lanes.reweighting import Weights
from trickcore.rules import Tricks

# Each is the penalty for a card that is worth one trick: in the hand of a seat that bid 0, in that
# of a seat that passed, and outside that of a seat that named trumps or that plays alone.
_NIL, _PASSED, _DECLARED, _ALONE = 1.5, 0.5, 1.8, 2.5
# Where every card is dealt, the bids add up to less than the tricks, by about this much each.
_CAUTION = 0.5


def values_in(state: HandState, play: Tricks, trump: Suit | None) -> dict[int, float]:
    """Return the `card_values` of a hand under this trump suit."""
    table = order_table(play.order, trump)
    return card_values(table, state.rules.pack, state.play_size, state.seats)


def _caution(state: HandState) -> float:
    return _CAUTION if sum(state.sizes_with_played) == state.rules.pack.bit_count() else 0


def counted_tricks(view: View, play: Tricks) -> float:
    values = values_in(view._state.hand_state, play, view.trump)
    return sum(values[index] for index in indexes(view.hand._mask))


def likely_bid(view: View, play: Tricks) -> float:
    """Return what each other seat that has yet to bid is likely to bid."""
    state, bids = view._state.hand_state, bids_in(view.calls)
    own, caution = counted_tricks(view, play), _caution(state)
    left = state.play_size - own - sum(bid + caution for bid in bids.values())
    return max(left / max(view.seats - len(bids) - 1, 1) - caution, 2 * caution)


def call_weights(view: View, play: Tricks, expected_bids: Mapping[int, int]) -> Weights:
    """Return the weights of the deals, given the calls so far and the bids that are expected."""
    state = view._state.hand_state
    penalties = [[0.0] * len(CARDS) for _ in range(view.seats + 1)]

    def penalize(seat: int, trump: Suit | None, penalty: float) -> None:
        for index, value in values_in(state, play, trump).items():
            penalties[seat][index] += penalty * value

    if state.declarer is not None and state.trump is not None and state.rules.fixed_trump is None:
        is_alone = lone_declarer(Facts(state)) is not None
        penalize(state.declarer, state.trump, -_DECLARED - _ALONE * is_alone)
    for seat in {seat for seat, call in view.calls if call == PASS}:
        penalize(seat, state.turned.suit if state.turned else None, _PASSED)
    bids = {**expected_bids, **bids_in(view.calls)}
    if not bids:
        return Weights(penalties)
    if state.declarer is not None or max(bids.values()) > state.play_size:
        # A bid in an auction shows a good hand, and not the tricks that its seat will take.
        for seat in {seat for seat, call in view.calls if call != PASS} - {state.declarer}:
            penalize(seat, state.trump, -_DECLARED)
        return Weights(penalties)
    values, sums = values_in(state, play, state.trump), {}
    for seat in bids.keys() - {view.seat, *blind_bidders(view.calls)}:
        played = indexes(view._state.board.played_by[seat])
        sums[seat] = bids[seat] + _caution(state) - sum(values[index] for index in played)
        if not bids[seat]:
            penalize(seat, state.trump, _NIL)
    return Weights(penalties, values, sums)
