"""What the scores of a batch of rollouts are worth to the seat that is deciding."""

from math import exp
from typing import NamedTuple

from attrs import frozen

from trickcore import Game, Move, View
from trickcore.bots._kernel.lanes import Lanes, any_of, exactly_one
from trickcore.bots._kernel.numbers import Numbers
from trickcore.bots._stakes import lead_over_others, sign, stakes_of
from trickcore.rules import AtTarget

# Winning the match rather than losing it is worth this many hands' stakes.
_MATCH = 4.0


@frozen
class Estimate:
    """What a search expects of one move."""

    move: Move
    #: The mover's final score for the hand, on average, if it makes this move.
    score: float
    #: The standard error of `score`. It covers the luck of the sampling, not the gap between
    #: rollouts and real play. Moves share their samples, so differences are surer than this.
    error: float


class Appraisal(NamedTuple):
    #: What moves are ranked by, in points, where more is better.
    merit: float
    score: float
    error: float

    def plus(self, merit: float) -> "Appraisal":
        return self._replace(merit=self.merit + merit)


def appraise(view: View, seat: int, scores: list[Numbers], lanes: Lanes) -> list[Appraisal]:
    """For each block: the seat's lead over the others, and what it does to the match."""
    good = sign(view._board.contract)
    means = zip(*(numbers.means(lanes) for numbers in scores), strict=True)
    endings = _endings(view, seat, scores, lanes)
    return [
        Appraisal(
            merit=good * lead_over_others(mean, seat) + endings[block],
            score=mean[seat],
            error=scores[seat].spread(lanes, block) / lanes.width**0.5,
        )
        for block, mean in enumerate(means)
    ]


def _endings(view: View, seat: int, scores: list[Numbers], lanes: Lanes) -> list[float]:
    """For each block, the worth of the matches that end with this hand, against playing on."""
    game, before = view.game, view.totals
    if game is None or before is None:
        return [0.0] * lanes.blocks
    totals = [numbers + total for numbers, total in zip(scores, before, strict=True)]
    over = _reaches_the_end(game, view.hand_number, totals, lanes.every)
    if not over:
        return [0.0] * lanes.blocks
    leading = [_is_leading(game, totals, s, lanes.every) for s in range(len(totals))]
    if isinstance(game.ending, AtTarget) and game.ending.ties == "play_on":
        over &= exactly_one(leading)

    good, scale = sign(view._board.contract), stakes_of(view._board.contract).scale
    odds = [exp(min(good * (total - before[seat]) / scale, 50)) for total in before]
    # However far behind, a seat that plays on has hope enough not to end the match itself.
    chance = max(1 / sum(odds), 1 / len(odds))
    counts = zip(lanes.counts(over & leading[seat]), lanes.counts(over), strict=True)
    return [_MATCH * scale * (wins - chance * ends) / lanes.width for wins, ends in counts]


def _reaches_the_end(game: Game, hand_number: int, totals: list[Numbers], every: int) -> int:
    if isinstance(game.ending, AtTarget):
        return any_of(total.at_least(game.ending.points) for total in totals)
    return every if hand_number >= game.ending._hands(game._round_length) else 0


def _is_leading(game: Game, totals: list[Numbers], seat: int, every: int) -> int:
    for other in totals:
        gap = totals[seat] - other if game.best == "high" else other - totals[seat]
        every &= gap.at_least(0)
    return every
