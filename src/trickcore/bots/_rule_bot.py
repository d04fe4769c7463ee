"""The bot that plays by heuristics."""

from random import Random
from typing import final

from attrs import frozen

from trickcore import Double, Move, PassCards, Play, View, prompts
from trickcore.bots._heuristics.cards import heuristic_card
from trickcore.bots._heuristics.hands import by_liability, declaration_for, suitability
from trickcore.bots._input_checks import seat_to_move
from trickcore.bots._search_bot import SearchBot

# How good a hand must be, in standard deviations, to double another seat, or the declarer.
_TO_DOUBLE = 0.6
_TO_DOUBLE_DECLARER = 1.2
# No heuristic fits every kind of call, so the bot runs a small search instead.
_SMALL_SEARCH = SearchBot(worlds=512)


@final
@frozen
class RuleBot:
    """Plays quickly, by simple rules, as a sensible beginner would.

    It learns what to aim for from the contract's scoring, so it can play your own contracts too. To
    choose a call or a pick, it runs a small search.
    """

    def choose(self, view: View, rng: Random) -> Move:
        """Return a legal move for the view's seat. It does not use ``rng``."""
        seat, state = seat_to_move(view), view._state.hand_state
        match view.prompt:
            case prompts.ToPlay():
                return Play(heuristic_card(view, seat))
            case prompts.ToPass(size):
                return PassCards(by_liability(view.hand, state)[:size])
            case prompts.ToDeclare(contracts):
                return declaration_for(view.hand, contracts)
            case prompts.ToDouble(allowed, required):
                strength = suitability(view.hand, state)
                doublers = {other for other, seats in view.doubles if seat in seats}
                strong_seats = doublers | {view.dealer}
                return Double(
                    other
                    for other in allowed
                    if other in required
                    or strength > (_TO_DOUBLE_DECLARER if other in strong_seats else _TO_DOUBLE)
                )
        return _SMALL_SEARCH.choose(view, Random(0))
