"""What a computer player is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from trickcore._play.moves import Move
from trickcore._play.view import View

if TYPE_CHECKING:
    from random import Random


@runtime_checkable
class Bot(Protocol):
    """Anything that chooses a move. It is given a view, so it cannot cheat."""

    def choose(self, view: View, rng: Random) -> Move:
        """One of ``view.legal_moves``, drawing any randomness from ``rng``."""
        ...
