"""The kernel's one door: from a start to each seat's score in every lane."""

from trickcore import Contract
from trickcore.bots._kernel.dominoes import play_dominoes
from trickcore.bots._kernel.numbers import Numbers
from trickcore.bots._kernel.playout import Playout, Start
from trickcore.bots._kernel.scoring import is_built_in, lane_scores
from trickcore.bots._kernel.tricks import play_tricks
from trickcore.rules import Tricks


def roll_out(start: Start) -> tuple[Playout, list[Numbers]]:
    """How each lane went, and the raw scores, before any doubles."""
    contract, play = start.contract, start.contract.play
    playout = play_tricks(start, play) if isinstance(play, Tricks) else play_dominoes(start, play)
    return playout, lane_scores(contract.scoring, playout, contract.seats, start.trump)


def slowness(contract: Contract) -> int:
    """By how much to cut the number of worlds, because a user's class runs once for each lane."""
    if isinstance(contract.play, Tricks) and contract.play._clauses is None:
        return 48
    return 1 if is_built_in(contract.scoring) else 16
