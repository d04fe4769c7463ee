"""A player's record over finished matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from trickcore import Match

from .messages import Frame


@dataclass(frozen=True)
class Finish:
    """How one match went for one seat."""

    game: str
    won: bool
    moons: int
    #: Each hand's contract and score.
    hands: list[tuple[str, int]]
    low_is_best: bool


def finish_of(match: Match, seat: int, title: str) -> Finish:
    items = [item for result in match.results for item in result.items]
    return Finish(
        game=title,
        won=seat in match.winners,
        moons=sum(item.kind == "moon" and item.seat == seat for item in items),
        hands=[(result.contract.name, result.scores[seat]) for result in match.results],
        low_is_best=match.game.best == "low",
    )


def summarise(finishes: Iterable[Finish]) -> list[Frame]:
    """An entry for each game, because scores of different games cannot be averaged."""
    by_game = defaultdict(list)
    for finish in finishes:
        by_game[finish.game].append(finish)
    return [_summary(matches) for matches in by_game.values()]


def _summary(matches: list[Finish]) -> Frame:
    by_contract = defaultdict(list)
    for finish in matches:
        for contract, score in finish.hands:
            by_contract[contract].append(score)
    best = min if matches[0].low_is_best else max
    return {
        "game": matches[0].game,
        "played": len(matches),
        "won": sum(finish.won for finish in matches),
        "average": fmean(sum(score for _, score in finish.hands) for finish in matches),
        "moons": sum(finish.moons for finish in matches),
        "contracts": [
            {"name": name, "hands": len(scores), "average": fmean(scores), "best": best(scores)}
            for name, scores in sorted(by_contract.items())
        ],
    }
