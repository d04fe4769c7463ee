"""Who plays with whom."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias, final

from attrs import frozen

from trickcore._errors import RulesError
from trickcore._rule_object import Rule
from trickcore._wording import listed

#: The seats of each team. A seat with no partner is a team of one.
Teams: TypeAlias = tuple[tuple[int, ...], ...]


@final
@frozen
class Alone(Rule):
    """There are no partners."""


@final
@frozen
class Opposite(Rule):
    """Players who sit opposite are partners, and share their points."""


@final
@frozen
class RuledTeams(Rule):
    """The sides that a step has set for one hand."""

    teams: Teams

    def describe(self) -> str:
        return "The players of a side score together."


ALONE = Alone()


@cache
def each_alone(seats: int) -> Teams:
    return tuple((seat,) for seat in range(seats))


@cache
def opposite_pairs(seats: int) -> Teams:
    if seats % 2 or seats < 4:
        raise RulesError(f"{seats} seats cannot form partnerships")
    return tuple((seat, seat + seats // 2) for seat in range(seats // 2))


def team_of(teams: Teams, seat: int) -> tuple[int, ...]:
    """Return the seat and its partners."""
    for team in teams:  # Every score asks, and a generator would take several times as long.
        if seat in team:
            return team
    raise RulesError(f"seat {seat} is in no team")


def partners_from_left(teams: Teams, seat: int) -> tuple[int, ...]:
    """Return a seat's partners, clockwise from it."""
    team = team_of(teams, seat)
    return team[team.index(seat) + 1 :] + team[: team.index(seat)]


def plays_alone(seat: int, teams: Teams, sitting_out: Sequence[int]) -> bool:
    """Return whether a partner of this seat sits out."""
    return any(other in sitting_out for other in partners_from_left(teams, seat))


def check_partners_alike(name: str, by_seat: Sequence[int], teams: Teams) -> None:
    for team in teams:
        if by_seat and len({by_seat[seat] for seat in team}) > 1:
            raise RulesError(f"seats {listed(team)} are partners, so their {name} must be alike")
