"""Duplicate play between two bots: the same deals, with the seats swapped, so that luck cancels."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from functools import partial
from random import Random
from statistics import fmean, stdev

from attrs import frozen

from trickcore import Bot, Contract, Game, Match, RulesError
from trickcore._checks import check_kind, check_whole
from trickcore._engine.match import deals_finished
from trickcore._rules.game import as_game
from trickcore._rules.teams import team_of
from trickcore._wording import counted
from trickcore.bots._knowledge.points import checked_points, score_sign
from trickcore.bots._match_guards import apply_bot_move, check_bot, hand_limit

# A match with more void deals than this is assumed never to end.
_MOST_VOID = 1000


@frozen
class Measure:
    """A mean over deals, with its standard error."""

    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:.2f} ± {self.error:.2f}"


@frozen
class Report:
    """The result of an `arena` run. Pairs are in the order of `names`."""

    names: tuple[str, str]
    #: How many different deals or matches were played. Each was played from every side.
    deals: int
    #: How many hands were played in all.
    hands: int
    #: Each bot's points per hand, for one of its seats.
    scores: tuple[Measure, Measure]
    #: How many points a hand the first bot gained over the second. In every game, a positive number
    #: means that the first bot was better.
    margin: Measure
    #: The share of the matches that each bot won. A shared win is split.
    wins: tuple[Measure, Measure]

    def __str__(self) -> str:
        first, second = self.names
        return (
            f"{first} against {second}: {self.margin} points a hand, {self.wins[0]} of the wins "
            f"({self.hands} hands, {self.deals} deals)"
        )


@frozen
class _DealResult:
    """Each bot's points per hand and share of the wins, over all seatings of one deal."""

    scores: tuple[float, float]
    wins: tuple[float, float]
    hands: int


def arena(
    game: Game | Contract,
    bots: Mapping[str, Bot],
    deals: int,
    seed: int = 0,
    *,
    alone: bool = False,
    executor: Executor | None = None,
    progress: Callable[[], object] | None = None,
    max_hands: int | None = None,
) -> Report:
    """Play two bots against each other. Each deal is played again with the seats swapped.

    >>> from trickcore.bots import RandomBot, RuleBot
    >>> from trickcore.games import barbu
    >>> report = arena(barbu.NO_QUEENS, {"rules": RuleBot(), "dice": RandomBot()}, deals=40)
    >>> report.margin.mean > 2 * report.margin.error
    True

    :param game: A contract, to play single hands. Or a game, and then each "deal" is a whole match.
    :param bots: Two bots by name. They take alternate seats or teams.
    :param deals: How many different deals to play. It must be at least 2.
    :param seed: Decides the cards and every bot's ``rng``. The report is the same with any
        executor.
    :param alone: With `True`, the first bot has only one seat or team, and plays once in each.
    :param executor: Runs the deals in parallel. For a process pool, the bots must be picklable.
    :param progress: A function that is called in this thread after each deal.
    :param max_hands: A match that is not over after this many hands raises `~trickcore.RulesError`.
        The default is 1,000, unless the game has a fixed number of hands.
    :raises BotError: if a bot raises an error or chooses an illegal move.
    """
    rules = as_game(game)
    if not isinstance(bots, Mapping) or len(bots) != 2:
        raise RulesError('the arena takes two bots by name, as in {"mine": ..., "theirs": ...}')
    for name, bot in bots.items():
        check_bot(f"bot {name!r}", bot)
    check_whole("deals", deals, low=2)
    check_whole("the seed", seed)
    check_kind("executor", executor, Executor | None, "a concurrent.futures.Executor")

    job = partial(_play_deal, game, tuple(bots.items()), seed, alone, hand_limit(rules, max_hands))
    # Both maps yield in order, so the error that is reported does not depend on timing.
    run = map if executor is None else executor.map
    results = []
    for result in run(job, range(deals)):
        results.append(result)
        if progress:
            progress()
    direction, (first, second) = score_sign(rules.contracts[0]), bots
    return Report(
        names=(first, second),
        deals=deals,
        hands=sum(result.hands for result in results),
        scores=(_measure(r.scores[0] for r in results), _measure(r.scores[1] for r in results)),
        margin=_measure(direction * (r.scores[0] - r.scores[1]) for r in results),
        wins=(_measure(r.wins[0] for r in results), _measure(r.wins[1] for r in results)),
    )


def _measure(samples: Iterable[float]) -> Measure:
    values = list(samples)
    return Measure(fmean(values), stdev(values) / len(values) ** 0.5)


def _play_deal(
    rules: Game | Contract,
    bots: tuple[tuple[str, Bot], ...],
    seed: int,
    alone: bool,
    cap: int,
    deal: int,
) -> _DealResult:
    game = as_game(rules)
    seats, teams = range(game.seats), game._compiled.teams
    team_numbers = [teams.index(team_of(teams, seat)) for seat in seats]
    if alone:
        seatings = [[int(team != lone) for team in team_numbers] for lone in range(len(teams))]
    else:
        seatings = [[(team + swap) % 2 for team in team_numbers] for swap in (0, 1)]
    shuffle = Random(f"{seed}/{deal}").getrandbits(128)
    points: tuple[list[float], list[float]] = ([], [])
    wins, hands = [0.0, 0.0], 0
    for sides in seatings:
        match = Match.start(game, shuffle, dealer=deal % game.seats)
        # Each seat has its own generator, which reveals nothing about the shuffle.
        rngs = [Random(f"{seed}/{deal}/{seat}") for seat in seats]
        while not match.is_over:
            if match.scoresheet.hands_played >= cap or deals_finished(match) >= cap + _MOST_VOID:
                raise RulesError(
                    f"a match of {game.name!r} is not over after {counted(cap, 'hand')}, with "
                    f"totals {match.totals}: fix its ending, or raise max_hands"
                )
            seat = match.to_act[0]
            # A single hand is played for points, so its bots get a view without the match.
            view = match.view(seat) if game is rules else match.deal.view(seat)
            match = apply_bot_move(match, seat, view, *bots[sides[seat]], rngs[seat])
        hands += len(match.results)
        for seat, side in enumerate(sides):
            points[side].append(checked_points(match.totals[seat]) / len(match.results))
            wins[side] += (seat in match.winners) / len(match.winners) / len(seatings)
    return _DealResult((fmean(points[0]), fmean(points[1])), (wins[0], wins[1]), hands)
