"""Rollouts from the states before the play, all in the same sampled worlds."""

from random import Random

from trickcore import View
from trickcore._engine.hand_state import HandState
from trickcore._moves.moves import bids_in
from trickcore._rules.teams import team_of
from trickcore.bots._kernel.batch import BatchResult, batch_size, roll_out
from trickcore.bots._kernel.playout import Playout
from trickcore.bots._kernel.starts import known_picks, start_from
from trickcore.bots._knowledge.call_model import likely_bid
from trickcore.bots._knowledge.lookahead import Assumptions, next_call, with_default_moves
from trickcore.bots._knowledge.opponent_model import likely_worlds
from trickcore.bots._knowledge.simulation import play_key
from trickcore.bots._knowledge.stakes import stakes_of
from trickcore.bots._lanes.sets import Lanes
from trickcore.bots._search.evaluation import Evaluation, evaluate
from trickcore.prompts import ToCall
from trickcore.rules import Tricks


def is_bidding(view: View) -> bool:
    """Return whether the seat must bid a number of tricks."""
    prompt = view.prompt
    return isinstance(prompt, ToCall) and all(isinstance(call.value, int) for call in prompt.calls)


class CallSearch:
    def __init__(self, view: View, seat: int, worlds: int, candidates: int, rng: Random) -> None:
        self.view, self.seat, self._board = view, seat, view._state.board
        state = self._board.hand_state
        if state.rules.contract.scoring.bot_goal is not None:
            candidates = 3  # Each needs enough real scores to find a threshold.
        self.worlds, self._stride = batch_size(state, worlds, candidates)
        self._assumptions, expected = Assumptions({seat: view.hand}), {}
        if isinstance(play := state.rules.contract.play, Tricks) and is_bidding(view):
            self._assumptions = self._assumptions._replace(share=likely_bid(view, play))
            # A partner will bid what its hand is worth, so its hands must fit its default bid.
            bids = bids_in(with_default_moves(state, self._assumptions).calls)
            expected = {s: bids[s] for s in team_of(view.teams, seat) if s in bids}
        self._samples = likely_worlds(view, rng, self.worlds, expected)
        self._seed = rng.getrandbits(64)
        self._playouts: dict[object, Playout] = {}
        self._evaluations: dict[HandState, Evaluation] = {}

    def with_best_calls(self, state: HandState) -> HandState:
        """Return the state before the play, choosing the seat's later calls one at a time."""
        while branches := next_call(state, self.seat, self._assumptions):
            state = max(branches, key=self.evaluate)
        return with_default_moves(state, self._assumptions)

    def evaluate(self, state: HandState, played_as: HandState | None = None) -> Evaluation:
        state = with_default_moves(state, self._assumptions)
        if state not in self._evaluations:
            result = self.roll_out(state, played_as)
            self._evaluations[state] = evaluate(self.view, self.seat, result)[0]
        return self._evaluations[state]

    def roll_out(self, state: HandState, played_as: HandState | None = None) -> BatchResult:
        """Roll out after the default moves. It may reuse the play of the state ``played_as``."""
        state = with_default_moves(state, self._assumptions)
        lanes = Lanes(self.worlds, 1, Random(self._seed))
        picks = known_picks(self.view, lanes)
        start = start_from(self._board, state, self._samples, lanes, picks, self._stride)
        # Many calls change neither the play nor the stakes, so their playouts are cached.
        stakes = stakes_of(played_as or state)
        key = play_key(state), state.rules, stakes.cards, stakes.tricks, stakes.eager, stakes.aims
        result = roll_out(start, self._playouts.get(key))
        self._playouts[key] = result.playout
        return result
