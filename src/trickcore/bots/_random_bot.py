"""The bot that moves at random."""

from random import Random
from typing import final

from attrs import frozen

from trickcore import Move, View
from trickcore.bots._input_checks import checked_rng, seat_to_move


@final
@frozen
class RandomBot:
    """Chooses a legal move at random. Every move is equally likely."""

    def choose(self, view: View, rng: Random) -> Move:
        """Return a legal move for the view's seat."""
        seat_to_move(view)
        return checked_rng(rng).choice(view.legal_moves)
