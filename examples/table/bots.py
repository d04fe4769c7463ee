"""What a table asks of its computer players. Where they run is up to the table's host."""

import random
from typing import Protocol

from trickcore import Move, View, records
from trickcore.bots import LEVELS, SearchBot

from .menu import Setup
from .messages import Frame

_MOVES_PER_HINT = 3


class Bots(Protocol):
    """Runs the two functions below. A bot receives only a view, so it cannot see hidden cards."""

    async def choose(self, setup: Setup, view: View) -> Move: ...

    async def hint(self, setup: Setup, view: View) -> list[Frame]: ...


def choose_move(level: str, view: View) -> Move:
    return LEVELS[level].choose(view, random.Random())


def best_moves(view: View) -> list[Frame]:
    estimates = SearchBot().estimate(view, random.Random())[:_MOVES_PER_HINT]
    return [{"move": records.to_json(e.move), "score": e.score} for e in estimates]
