"""Shooting the moon."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal, final

from attrs import evolve, field, frozen

from trickcore._cards.card import SUITS
from trickcore._cards.cardset import CardSet
from trickcore._checks import a_flag, among, of_kind
from trickcore._errors import RulesError
from trickcore._moves.moves import MOON_CHOICES
from trickcore._rule_object import brief_repr
from trickcore._rules.scoring.item import ScoreItem, add_up
from trickcore._rules.scoring.outcome import Outcome
from trickcore._rules.scoring.partners import Partners
from trickcore._rules.scoring.points import ForTrick, PerCard, PerTrick
from trickcore._rules.scoring.scoring import (
    Scoring,
    Wrapper,
    checked_items,
    compile_scoring,
    inner_parts,
    needs_of,
    parts_of,
)
from trickcore._rules.scoring.tally import CompiledScoring, Tally
from trickcore._rules.teams import Teams, team_of

_Choice = Literal["add", "subtract"]
# No game is played with fewer ranks than this, so tricks with fewer are only part of a hand.
_SHORTEST_PACK = 5


@final
@frozen(repr=False)
class Moon(Wrapper):
    """Adds *shooting the moon* to a scoring.

    A seat or a team shoots the moon if nobody else takes a card or a trick that scores under
    ``scoring``. The moon is worth the points of those cards and tricks, and replaces all the points
    of ``scoring``. So put a bonus inside ``scoring`` if a moon should cancel it, and add it outside
    if not.

    In a scoring of your own, only the items that have a ``card`` or a ``trick`` count towards the
    moon.

    >>> from trickcore import Trick
    >>> from trickcore.rules import PerCard
    >>> Moon(PerCard("QS KS", 10)).score([Trick(0, "AS KS QS 2S")])
    (0, 20, 20, 20)
    """

    scoring: Scoring = field(validator=of_kind(Scoring, "a Scoring"))
    #: With ``"add"``, each opponent gets the points. With ``"subtract"``, they are subtracted from
    #: the shooter. With ``"choice"``, the shooter chooses. In a team, the partner who took the last
    #: of the points chooses.
    mode: Literal["add", "subtract", "choice"] = field(
        default="add", validator=among([*MOON_CHOICES, "choice"])
    )
    #: Whether a moon with every trick, the *sun*, is worth double.
    sun: bool = field(default=False, kw_only=True, validator=a_flag)

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        for part in parts_of(self.scoring):
            if isinstance(part, Moon | Partners):
                raise self._refuse_to_wrap(part)
        if needs := needs_of(self.scoring):
            raise self._refuse_to_wrap(needs[0][0])

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        if outcome.is_over and _may_be_partial(outcome) and _has_points_left(self, outcome):
            outcome = evolve(outcome, is_over=False)
        items = checked_items(self.scoring, outcome)
        if not outcome.is_over or (shooter := _shooter(items, outcome)) is None:
            yield from items
            return
        won = _won_in_play(items)
        choice = self._choice(team_of(outcome.teams, shooter), outcome.moons, outcome.moon)
        if choice is None:
            yield from won
            yield ScoreItem(shooter, 0, "shot the moon", kind="moon_open")
        else:
            worth = sum(item.points for item in won)
            is_sun = self._is_sun(shooter, Tally.of(outcome))
            yield from _moon_items(shooter, worth, choice, is_sun, outcome.teams)

    def _compile(self, tricks: int) -> CompiledScoring | None:
        if (inner := compile_scoring(self.scoring, tricks)) is None:
            return None
        choices = (inner,) if self.mode == "choice" else ()
        keys = (*inner.keys, self._key)
        return inner.wrapped(self._points)._replace(keys=keys, moon_choices=choices)

    def _key(self, tally: Tally, unwon: int) -> Hashable:
        return self.sun and tuple(map(bool, map(tally.tricks, tally.teams)))

    def _points(self, inner: CompiledScoring, tally: Tally) -> Sequence[int]:
        if (shooter := shooter_in(inner, tally)) is None:
            return inner.points(tally)
        won = inner.won_in_play(tally)
        choice = self._choice(team_of(tally.teams, shooter), tally.moons, None)
        if choice is None:
            return won
        return moon_points(shooter, sum(won), choice, self._is_sun(shooter, tally), tally.teams)

    def _is_sun(self, shooter: int, tally: Tally) -> bool:
        return self.sun and not any(tally.tricks(t) for t in tally.teams if shooter not in t)

    def _choice(
        self, team: tuple[int, ...], moons: Sequence[tuple[int, _Choice]], usual: _Choice | None
    ) -> _Choice | None:
        """Return how this team's moon scores; `None` while it has yet to choose."""
        if self.mode != "choice":
            return self.mode
        return next((choice for seat, choice in moons if seat in team), None) if moons else usual

    def describe(self) -> str:
        add = "the shooter scores 0 and each opponent scores all those points"
        subtract = "those points come off the shooter's total and the opponents score 0"
        effects = {
            "add": f"Then {add}.",
            "subtract": f"Then {subtract}.",
            "choice": f"The shooter chooses: either {add}, or {subtract}.",
        }
        sun = " With every trick as well, it counts double." if self.sun else ""
        return (
            f"{self.scoring.describe()} Taking all of these points is shooting the moon. "
            f"{effects[self.mode]}{sun}"
        )

    def _check(self, seats: int, tricks: int) -> None:
        if not tricks:
            raise RulesError("nobody can shoot the moon in dominoes, which has no tricks")

    def _signs(self, pack: CardSet) -> set[int]:
        signs = super()._signs(pack)
        return signs if self.mode == "add" else signs | {-sign for sign in signs}


def _moon_items(
    shooter: int, worth: int, choice: _Choice, is_sun: bool, teams: Teams
) -> Iterator[ScoreItem]:
    worth, what = (2 * worth, "shot the sun") if is_sun else (worth, "shot the moon")
    sun = {"sun": 1} if is_sun else {}
    yield ScoreItem(shooter, -worth if choice == "subtract" else 0, what, kind="moon", details=sun)
    for team in teams:
        if choice == "add" and shooter not in team:
            yield ScoreItem(team[0], worth, f"an opponent {what}", kind="moon_penalty", details=sun)


def moon_points(shooter: int, worth: int, choice: _Choice, is_sun: bool, teams: Teams) -> list[int]:
    """Return each seat's points for a moon that is worth so much, before partners pool them."""
    return list(add_up(_moon_items(shooter, worth, choice, is_sun, teams), sum(map(len, teams))))


def shooter_in(scoring: CompiledScoring, tally: Tally) -> int | None:
    """If only one team has won cards or tricks that score, return one of its seats."""
    if not tally.is_over:
        return None
    cards, tricks = scoring.cards.scoring, scoring.tricks.scoring
    first = None
    for seat, taken in enumerate(tally.card_masks):
        if taken & cards or tally.trick_masks[seat] & tricks:
            if first is None:
                first = seat
            elif seat not in team_of(tally.teams, first):
                return None
    return first


def _shooter(items: Iterable[ScoreItem], outcome: Outcome) -> int | None:
    """Return the seat that took the last of the points, if its team has taken them all so far."""
    won = _won_in_play(items)
    if len({team_of(outcome.teams, item.seat) for item in won}) != 1:
        return None
    return max(won, key=lambda item: _trick_number(item, outcome)).seat


def possible_choosers(scoring: Scoring, outcome: Outcome) -> Iterator[int | None]:
    """For each moon with a choice, yield the seat that would choose if the hand ended now."""
    for part in parts_of(scoring):
        if isinstance(part, Moon) and part.mode == "choice":
            yield _shooter(part.scoring.itemise(outcome), outcome)


def _has_points_left(scoring: Scoring, outcome: Outcome) -> bool:
    """Return whether it is clear that further tricks would have points to win."""
    match scoring:
        case PerCard(cards, points):
            played = {card for trick in outcome.tricks for card in trick.cards}
            return bool(points and cards - played)
        case PerTrick(points):
            return bool(points)
        case ForTrick(number, points):
            return bool(points) and number > len(outcome.tricks)
    return any(_has_points_left(part, outcome) for part in inner_parts(scoring))


def _won_in_play(items: Iterable[ScoreItem]) -> list[ScoreItem]:
    return [item for item in items if item.points and (item.card or item.trick)]


def _trick_number(item: ScoreItem, outcome: Outcome) -> int:
    holding = (n for n, trick in enumerate(outcome.tricks, 1) if item.card in trick.cards)
    return item.trick or next(holding, 0)


def _may_be_partial(outcome: Outcome) -> bool:
    """Return whether tricks that a user typed in are less than a whole pack, of any size.

    A whole pack has all four suits of its ranks, less the few cards that would not deal evenly.
    """
    if outcome.pack is not None:
        return False
    cards = [card for trick in outcome.tricks for card in trick.cards]
    ranks = len({card.rank for card in cards})
    return ranks < _SHORTEST_PACK or ranks * len(SUITS) - len(cards) >= outcome.seats


def moon_chooser(items: Iterable[ScoreItem], chosen: Sequence[int]) -> int | None:
    """Return the next seat that must choose how its moon scores, if there is one.

    The request is an item, so that it still arrives when a user's scoring wraps the `Moon`.
    """
    asked = (item.seat for item in items if item.kind == "moon_open")
    return next((seat for seat in asked if seat not in chosen), None)
