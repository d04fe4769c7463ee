"""The value of a hand's result: how it changes the seat's chance of winning the match."""

from collections.abc import Sequence
from math import exp, sqrt

from trickcore import View
from trickcore._rules.endings import is_reached, number_of_hands
from trickcore._rules.teams import team_of
from trickcore.bots._knowledge.carry import LONG_MATCH, carry_prices
from trickcore.bots._knowledge.lookahead import typical_play
from trickcore.bots._knowledge.points import checked_points, lead_over_others, score_sign
from trickcore.bots._knowledge.stakes import stakes_of
from trickcore.rules import AtTarget

# Both are shares of `Stakes.scale`: the luck of one hand, as the scale of a logistic distribution,
# and how far the total that is nearest to the target moves in one hand.
_LUCK = 0.4
_PACE = 0.35
# Doubles make the scores of a hand vary about this many times as much, as measured in play.
_SPREAD_OF_DOUBLING = 3
# Points count a little for themselves, so that a seat still plays well once the match is decided.
_POINTS_WEIGHT = 0.005
# Beyond this many hands, the length of a match makes no difference.
_MANY = 1000


class MatchValue:
    """Values are in points: a small gain is worth about the lead that it adds.

    With no match, the value is the lead over the others, with a price on what is carried.
    """

    def __init__(self, view: View, seat: int) -> None:
        state, self._game = view._state.hand_state, view.game
        contract = state.setup.contracts[0]
        self._seat, self._sign, self._carried = seat, score_sign(contract), state.carried
        self._prices = carry_prices(state.rules.contract)
        #: Whether the value is simply the `lead`, so that it can be found from mean scores.
        self.is_linear = self._game is None and state.rules.carried_name is None
        self._teams = teams = contract._compiled.teams
        self._own = teams.index(team_of(teams, seat))
        if self._game is None:
            return
        self._totals = [checked_points(total) for total in view.totals or ()]
        typical, hands = typical_play(contract), number_of_hands(self._game)
        self._scale = stakes_of(state if typical.thrown_in else typical).scale
        self._luck = _LUCK * self._scale * (_SPREAD_OF_DOUBLING if self._game.doubling else 1)
        self._later_hands = LONG_MATCH if hands is None else min(hands - view.hand_number, _MANY)
        hands_left = max(self._hands_left(self._totals) + (hands is not None), 1)
        luck = self._luck * sqrt(hands_left)
        self._before = self._chance(self._totals, self._carried, hands_left)
        self._points_weight = _POINTS_WEIGHT / luck
        self._slope = self._before * (1 - self._before) / luck + self._points_weight

    def of(self, scores: Sequence[int], carried: Sequence[int]) -> float:
        """Return the value of these scores for the hand, with these counts carried out of it."""
        if self._game is None:
            price, changes = self._prices.of, zip(scores, carried, self._carried, strict=True)
            return self.lead([score + price(new) - price(old) for score, new, old in changes])
        totals = [total + score for total, score in zip(self._totals, scores, strict=True)]
        return self.of_chance(self._chance(totals, carried, self._hands_left(totals)), scores)

    def of_chance(self, chance: float, scores: Sequence[float]) -> float:
        """Return the value of scores that leave the seat this chance of winning the match."""
        return (chance - self._before + self._points_weight * self.lead(scores)) / self._slope

    def lead(self, scores: Sequence[float]) -> float:
        return self._sign * lead_over_others(scores, self._seat)

    def _hands_left(self, totals: Sequence[int]) -> float:
        """Return about how many hands would follow this one."""
        ending = self._game and self._game.ending
        if not isinstance(ending, AtTarget):
            return self._later_hands
        if is_reached(ending, totals):
            return 1 if ending.ties == "play_on" and len(self._leaders(totals)) > 1 else 0
        nearest = max(totals) if ending.points > 0 else min(totals)
        pace = _PACE * self._scale
        return 1 + min(abs(ending.points - nearest), _MANY * pace) / pace

    def _leaders(self, totals: Sequence[int]) -> list[int]:
        standings = [self._sign * totals[team[0]] for team in self._teams]
        return [team for team, standing in enumerate(standings) if standing == max(standings)]

    def _chance(self, totals: Sequence[int], carried: Sequence[int], hands: float) -> float:
        """Return the chance of winning. A shared win is split."""
        if not hands:
            leaders = self._leaders(totals)
            return (self._own in leaders) / len(leaders)
        price, luck = self._prices.of, self._sign * self._luck * sqrt(hands)
        standings = [(totals[s] + price(carried[s], hands)) / luck for s, *_ in self._teams]
        own = standings[self._own]
        return 1 / sum([exp(min(standing - own, 50)) for standing in standings])
