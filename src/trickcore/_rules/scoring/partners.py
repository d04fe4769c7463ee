"""Partnerships, written as a scoring."""

from collections.abc import Iterator, Sequence
from typing import final

from attrs import field, frozen

from trickcore._checks import of_kind
from trickcore._rules.scoring.item import ScoreItem, pooled, shared
from trickcore._rules.scoring.outcome import Outcome
from trickcore._rules.scoring.scoring import (
    Scoring,
    Sum,
    Wrapper,
    checked_items,
    compile_scoring,
    needs_of,
    parts_of,
)
from trickcore._rules.scoring.tally import CompiledScoring, Tally
from trickcore._rules.teams import Alone, Opposite, RuledTeams, Teams, each_alone, opposite_pairs


@final
@frozen
class Partners(Wrapper):
    """Seats that sit opposite are partners, and both get the points that either one scores.

    This is like a contract's ``teams=Opposite()``, except that ``scoring`` treats each seat
    separately. So a `Moon` inside it must be shot by one partner alone.
    """

    scoring: Scoring = field(validator=of_kind(Scoring, "a Scoring"))

    def __attrs_post_init__(self) -> None:
        for part in parts_of(self.scoring):
            if isinstance(part, Partners):
                raise self._refuse_to_wrap(part)
        if needs := needs_of(self.scoring):
            raise self._refuse_to_wrap(needs[0][0], ": give the contract teams=Opposite()")

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        items = checked_items(self.scoring, outcome)
        return shared(items, still_to_pool(outcome.teams, outcome.seats))

    def _compile(self, tricks: int) -> CompiledScoring | None:
        inner = compile_scoring(self.scoring, tricks)
        return None if inner is None else inner.wrapped(self._points)

    def _points(self, inner: CompiledScoring, tally: Tally) -> Sequence[int]:
        return pooled(inner.points(tally), still_to_pool(tally.teams, len(tally.trick_masks)))

    def describe(self) -> str:
        return f"{self.scoring.describe()} {Opposite().describe()}"

    def _check(self, seats: int, tricks: int) -> None:
        opposite_pairs(seats)


def still_to_pool(teams: Teams, seats: int) -> Teams:
    """Return the teams that `Partners` must pool. The engine pools a contract's own teams."""
    return opposite_pairs(seats) if len(teams) == seats else each_alone(seats)


def is_all_partners(scoring: Scoring) -> bool:
    """Return whether partners share every point of this scoring."""
    parts = scoring.parts if isinstance(scoring, Sum) else [scoring]
    return all(isinstance(part, Partners) for part in parts)


def teams_of(rule: Alone | Opposite | RuledTeams, scoring: Scoring, seats: int) -> Teams:
    """Return who plays with whom, whether a contract says so in its teams or in its scoring."""
    if isinstance(rule, RuledTeams):
        return rule.teams
    has_partners = isinstance(rule, Opposite) or is_all_partners(scoring)
    return opposite_pairs(seats) if has_partners else each_alone(seats)


def with_scoring_added(scoring: Scoring, part: Scoring) -> Scoring:
    """Return the sum of two scorings, which does not split a partnership that the first has."""
    if not is_all_partners(scoring) or any(isinstance(p, Partners) for p in parts_of(part)):
        return scoring + part
    if isinstance(scoring, Partners):
        return Partners(scoring.scoring + part)
    return scoring + Partners(part)
