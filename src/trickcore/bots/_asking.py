"""What every bot does before it thinks, and the one decision that needs no guessing."""

from random import Random

from attrs import evolve

from trickcore import ChooseMoon, IllegalMove, Refusal, View
from trickcore._checks import check_kind


def seat_to_move(view: View) -> int:
    """The view's seat, once it is sure that this seat has a move to make."""
    check_kind("what a bot is given", view, View, "a View, such as match.view(seat)")
    if view.seat is None:
        raise IllegalMove(Refusal("not_your_turn", "A bot cannot move from a spectator's view."))
    if view.seat not in view.to_act:
        code = "not_your_turn" if view.to_act else "game_over"
        raise IllegalMove(
            Refusal(code, f"Seat {view.seat} has no move to make. {view.prompt.text}")
        )
    return view.seat


def checked_rng(rng: Random) -> Random:
    check_kind("rng", rng, Random, "a random.Random")
    return rng


def scores_after(view: View, move: ChooseMoon) -> tuple[int, ...]:
    return evolve(view._board, moon=move.choice).scores


def moon_merit(view: View, move: ChooseMoon) -> int:
    """1 if the choice wins the match, -1 if it loses it, and else 0: both gain the same lead."""
    if view._standing is None:
        return 0
    result = evolve(view._board, moon=move.choice).result(view.hand_number)
    winners = view._standing.after(result).winners
    return (1 if view.seat in winners else -1) if winners else 0
