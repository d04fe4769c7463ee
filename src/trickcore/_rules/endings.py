"""When a match ends."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, final

from attrs import field, frozen

from trickcore._checks import among, check_whole, whole
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, brief_repr
from trickcore._rules.scoring.scoring import possible_signs, signs_of
from trickcore._rules.steps.step import adjusts_scores
from trickcore._wording import counted

if TYPE_CHECKING:
    from trickcore._engine.scoresheet import Scoresheet
    from trickcore._rules.game import Game


class Ending(Rule, ABC):
    """Says when a match is over. By default, the seats with the best total then win."""

    __slots__ = ()

    @abstractmethod
    def is_over(self, sheet: Scoresheet) -> bool:
        """Return whether the last hand on this sheet ends the match."""

    def winners(self, sheet: Scoresheet) -> Sequence[int]:
        """Return the seats that have won, once `is_over` says that the match has ended."""
        return _leaders(sheet)


@final
@frozen
class AfterRounds(Ending):
    """The match lasts ``count`` rounds. In a round, each seat deals each contract once."""

    count: int = field(default=1, validator=whole(low=1))

    def describe(self) -> str:
        rounds = (
            f"{self.count} rounds, in each of which" if self.count > 1 else "one round, in which"
        )
        return f"The match lasts {rounds} everyone deals all of their contracts. A tie is shared."

    def is_over(self, sheet: Scoresheet) -> bool:
        return sheet.hands_played >= self.count * sheet.game._compiled.round_length


@final
@frozen
class AfterHands(Ending):
    """The match lasts ``count`` hands."""

    count: int = field(validator=whole(low=1))

    def describe(self) -> str:
        return f"The match lasts {counted(self.count, 'hand')}. A tie is shared."

    def is_over(self, sheet: Scoresheet) -> bool:
        return sheet.hands_played >= self.count


@final
@frozen(repr=False)
class AtTarget(Ending):
    """The match ends after a hand that leaves a total at ``points`` or more.

    If ``points`` is negative, the match ends when a total is ``points`` or less.
    """

    points: int = field(validator=whole())
    #: With ``"shared"``, tied leaders all win. With ``"play_on"``, the match goes on until one seat
    #: or team leads.
    ties: Literal["shared", "play_on"] = field(
        default="shared", validator=among(["shared", "play_on"])
    )
    #: The match also ends when a total is at this or below.
    floor: int | None = field(default=None, kw_only=True)

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        if self.points == 0:
            raise RulesError("AtTarget.points must not be 0")
        if self.floor is not None:
            check_whole("AtTarget.floor", self.floor, high=-1)
            check_whole("a target with a floor", self.points, low=1)

    def describe(self) -> str:
        high, low = target_bounds(self)
        ends = [f"{verb} {at}" for verb, at in (("reaches", high), ("falls to", low)) if at]
        tie = (
            "A tie is shared." if self.ties == "shared" else "While the lead is tied, play goes on."
        )
        return f"The match ends after the hand in which a total {' or '.join(ends)}. {tie}"

    def is_over(self, sheet: Scoresheet) -> bool:
        if not is_reached(self, sheet.totals):
            return False
        leaders, teams = set(_leaders(sheet)), sheet.game._compiled.teams
        return self.ties == "shared" or any(leaders <= set(team) for team in teams)


def target_bounds(target: AtTarget) -> tuple[int | None, int | None]:
    """Return the high total and the low total that end the match. Either may be `None`."""
    return (target.points, target.floor) if target.points > 0 else (None, target.points)


def is_reached(target: AtTarget, totals: Sequence[int]) -> bool:
    high, low = target_bounds(target)
    return (high is not None and max(totals) >= high) or (low is not None and min(totals) <= low)


def _leaders(sheet: Scoresheet) -> tuple[int, ...]:
    best = max(sheet.totals) if sheet.game.best == "high" else min(sheet.totals)
    return tuple(seat for seat, total in enumerate(sheet.totals) if total == best)


def number_of_hands(game: Game) -> int | None:
    """Return how many hands a match has, or `None` if that is not fixed."""
    if isinstance(game.ending, AfterRounds):
        return game.ending.count * game._compiled.round_length
    return game.ending.count if isinstance(game.ending, AfterHands) else None


def check_can_end(game: Game) -> None:
    """Refuse a game whose target is certainly out of reach."""
    target, reset = game.ending, game.reset
    if not isinstance(target, AtTarget):
        return
    if any(adjusts_scores(step) for contract in game.contracts for step in contract.steps):
        return
    signs = {sign for each in game.contracts for sign in possible_signs(each.scoring, each.pack)}
    if game.doubling and signs:
        signs = {1, -1}  # A double moves points from one seat to another.
    high, low = target_bounds(target)
    if (high is not None and 1 in signs) or (low is not None and -1 in signs):
        return
    if reset and signs_of(reset.at) <= signs and is_reached(target, [reset.to]):
        return
    side = "above" if target.points > 0 else "below"
    raise RulesError(f"no total can reach {target.points}: nothing scores {side} 0")
