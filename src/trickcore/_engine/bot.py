"""The interface of a computer player, and the estimate that a search returns for a move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from attrs import field, frozen

from trickcore._engine.view import View
from trickcore._moves.moves import Move

if TYPE_CHECKING:
    from random import Random


@runtime_checkable
class Bot(Protocol):
    """A computer player: any object with this method. It gets only a view, so it cannot cheat."""

    def choose(self, view: View, rng: Random) -> Move:
        """Return one of ``view.legal_moves``. Use ``rng`` for any random choice."""
        ...


@frozen
class Estimate:
    """The result that a search expects from one move."""

    move: Move
    #: The player's average final score for this hand, if they make this move.
    score: float
    #: The standard error of `score`. It measures only the noise of the sampling, and not how far
    #: the rollouts differ from real play. All moves use the same samples, so the difference between
    #: two scores is more precise than this.
    error: float
    #: How many points worse this move is than the best one. It includes the effect on the other
    #: players and on the match. It is 0 for the best move.
    cost: float = field(default=0.0, kw_only=True)
