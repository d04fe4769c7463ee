"""One line of a hand's score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve, field, frozen

from trickcore._cards.card import Card
from trickcore._checks import is_seat, namer
from trickcore._details import NO_DETAILS, as_details
from trickcore._errors import RulesError
from trickcore._rules.teams import Teams, team_of
from trickcore._wording import short_repr

_BY_PARTNER = ", by partner"
#: The kinds of the items that steps add after the scoring.
ADJUSTMENT_KINDS = ("double", "reset", "step")


@frozen
class ScoreItem:
    """One line of a hand's score: the seat, its points, and the reason for them."""

    seat: int
    points: int
    #: A few words for a scorecard, such as ``Q♠`` or ``no tricks``.
    reason: str
    #: The kind of thing that scored. See :doc:`/rules` for the built-in kinds. Your own scoring may
    #: use others.
    kind: str = field(default="bonus", kw_only=True)
    #: The card that scored, if one did.
    card: Card | None = field(default=None, kw_only=True)
    #: The number of the trick that scored, or that held the card, counting from 1.
    trick: int | None = field(default=None, kw_only=True)
    #: For a double, the other seat. Each double has two items, and the doubler's comes first. For a
    #: share of a partner's points, that partner.
    other: int | None = field(default=None, kw_only=True, eq=False)
    #: The numbers in `reason`, by name, such as ``{"place": 1}``. See :doc:`/rules`.
    details: Mapping[str, int | str] = field(
        default=NO_DETAILS, kw_only=True, eq=False, repr=False, converter=as_details
    )

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return `reason`, with the players' ``names`` instead of seat numbers."""
        if names is None or self.other is None:
            return self.reason
        name = namer(names)(self.other)
        if self.kind == "partner" and self.reason.endswith(_BY_PARTNER):
            return f"{self.reason.removesuffix(_BY_PARTNER)}, by {name}"
        return self.reason.replace(f"seat {self.other}", name)


class Award(NamedTuple):
    """The main fields of a `ScoreItem`. It is much cheaper to build when only points are read."""

    seat: int
    points: int
    reason: str
    kind: str = "bonus"
    details: Mapping[str, int] = {}


def add_up(items: Iterable[ScoreItem | Award], seats: int) -> tuple[int, ...]:
    scores = [0] * seats
    for item in items:
        scores[item.seat] += item.points
    return tuple(scores)


# These are earned by a team, and only entered under one of its seats.
_OF_A_WHOLE_TEAM = (
    "team",
    "bid",
    "bags",
    "bag_penalty",
    "made",
    "march",
    "euchre",
    "moon_penalty",
    "reset",
)


def shared(items: Iterable[ScoreItem], teams: Teams) -> Iterator[ScoreItem]:
    """Yield each item, and then the same points for its seat's partners."""
    for item in items:
        yield item
        for partner in team_of(teams, item.seat):
            if partner != item.seat:
                reason = item.reason + ("" if item.kind in _OF_A_WHOLE_TEAM else _BY_PARTNER)
                yield evolve(
                    item,
                    seat=partner,
                    reason=reason,
                    kind="partner",
                    other=item.seat,
                    details={**item.details, "kind": item.kind},
                )


def pooled(points: list[int], teams: Teams) -> list[int]:
    """Return the points with each team's sum given to all of its seats."""
    if len(teams) == len(points):
        return points
    scores = list(points)
    for team in teams:
        total = sum(map(points.__getitem__, team))
        for seat in team:
            scores[seat] = total
    return scores


def check_items(answer: object, method: str, seats: int) -> tuple[ScoreItem, ...]:
    """Return the items that a rule's ``method`` returned, or raise if they are not valid."""
    items = tuple(answer) if isinstance(answer, Iterable) else (answer,)
    for item in items:
        if not (
            isinstance(item, ScoreItem) and is_seat(item.seat, seats) and type(item.points) is int
        ):
            raise RulesError(
                f"{method} must return ScoreItems of whole points for seats 0 to {seats - 1}, "
                f"not {short_repr(item)}"
            )
        if not (
            isinstance(item.reason, str)
            and isinstance(item.kind, str)
            and (item.card is None or type(item.card) is Card)
            and (item.trick is None or type(item.trick) is int)
        ):
            raise RulesError(
                f"in the items of {method}, reason and kind must be text, card a Card or None, "
                "and trick a trick's number or None"
            )
    return items
