"""A contract's scoring, applied to every lane."""

from collections.abc import Iterable, Iterator
from operator import and_
from typing import NamedTuple

from trickcore import Scoring, Suit
from trickcore._rules.doubling import Doubles, gains
from trickcore._rules.scoring import parts_of
from trickcore.bots._kernel.lanes import any_of, exactly_one
from trickcore.bots._kernel.numbers import Numbers
from trickcore.bots._kernel.picks import shape_of
from trickcore.bots._kernel.playout import Playout
from trickcore.rules import (
    ForTrick,
    GoingOut,
    Moon,
    NoTricksBonus,
    Partners,
    PerCard,
    PerTrick,
    Sum,
)

_BUILT_IN = (PerCard, PerTrick, ForTrick, NoTricksBonus, GoingOut, Sum, Moon, Partners)


class _Item(NamedTuple):
    """A `ScoreItem`, in the lanes that have it."""

    seat: int
    points: Numbers
    #: The lanes in which this is points won in a trick, which are what a moon is made of.
    won: int = 0


def is_built_in(scoring: Scoring) -> bool:
    return all(type(part) in _BUILT_IN for part in parts_of(scoring))


def lane_scores(
    scoring: Scoring, playout: Playout, seats: int, trump: Suit | None
) -> list[Numbers]:
    """Each seat's raw score. A shooter who may choose is taken to add."""
    every = playout.lanes.every
    if is_built_in(scoring):
        raw = [Numbers(every)] * seats
        for item in _items(scoring, playout, seats):
            raw[item.seat] += item.points
    else:
        scores = [scoring.score(outcome) for outcome in playout.outcomes(seats, trump)]
        raw = [Numbers.of(by_lane, every) for by_lane in zip(*scores, strict=True)]
    return raw


def doubled(raw: list[Numbers], doubles: Doubles) -> list[Numbers]:
    scores = list(raw)
    for seat, other, gain in gains(raw, doubles):
        scores[seat] += gain
        scores[other] -= gain
    return scores


def _items(scoring: Scoring, playout: Playout, seats: int) -> Iterator[_Item]:
    every = playout.lanes.every
    won = list(zip(*playout.winners, strict=True))  # By seat, then by trick.

    def taken(times: Iterable[Iterable[int]], points: int) -> Iterator[_Item]:
        """``points`` for each time that a seat's lanes are listed."""
        for seat, lanes in enumerate(times):
            count = Numbers.count(lanes, every)
            yield _Item(seat, count * points, any_of(count.digits) if points else 0)

    match scoring:
        case PerCard(cards, points):
            hits = [shape_of(cards._mask).holds(pick) for pick in playout.picks]
            if len(cards) == 1:  # It is taken at most once, so there is nothing to count.
                held = [any_of(hits[at : at + seats]) for at in range(0, len(hits), seats)]
                times = [[any_of(map(and_, held, tricks))] for tricks in won]
            else:
                times = [
                    [h & tricks[i // seats] for i, h in enumerate(hits) if h] for tricks in won
                ]
            yield from taken(times, points)
        case PerTrick(points):
            yield from taken(won, points)
        case ForTrick(number, points):
            yield from taken((tricks[number - 1 : number] for tricks in won), points)
        case NoTricksBonus(points):
            for seat, tricks in enumerate(won):
                yield _Item(seat, Numbers.where(any_of(tricks) ^ every, points, every))
        case GoingOut(prizes):
            for place, points in zip(playout.places, prizes, strict=True):
                yield from taken(([lanes] for lanes in place), points)
        case Partners(inner):
            for item in _items(inner, playout, seats):
                yield item
                yield item._replace(seat=(item.seat + seats // 2) % seats)
        case Moon(inner, mode):
            yield from _moon(list(_items(inner, playout, seats)), mode, seats, every)
        case _:
            for part in scoring._inner():
                yield from _items(part, playout, seats)


def _moon(items: list[_Item], mode: str, seats: int, every: int) -> Iterator[_Item]:
    scorers, won, bonus = [0] * seats, [Numbers(every)] * seats, [Numbers(every)] * seats
    for seat, points, lanes in items:
        scorers[seat] |= lanes
        (won if lanes else bonus)[seat] += points
    shot, worth = exactly_one(scorers), sum(won, Numbers(every))
    for seat, scorer in enumerate(scorers):
        yield _Item(seat, (won[seat] + bonus[seat]).only(shot ^ every))
        shooter = shot & scorer
        yield _Item(
            seat, (-worth).only(shooter) if mode == "subtract" else worth.only(shot ^ shooter)
        )
