"""Reviewing a seat's decisions in a match that has been played."""

from random import Random

from attrs import frozen

from trickcore import Match, Move, View, records
from trickcore._checks import check_kind, check_seat, check_whole
from trickcore.bots._search_bot import SearchBot


@frozen
class Decision:
    """A move that a seat chose, and the best move that a search finds from the same view."""

    #: The number of the deal, counting from 1.
    hand: int
    #: The number of the move in that deal. ``records.replay(match)[hand - 1][number]`` is the
    #: position just after it.
    number: int
    #: What the seat saw when it chose.
    view: View
    move: Move
    best: Move
    #: How many points worse the move was than the best one. See `Estimate.cost`.
    cost: float


def review(
    match: Match, seat: int, *, hand: int | None = None, bot: SearchBot = SearchBot()
) -> tuple[Decision, ...]:
    """Return a `Decision` for each choice that a seat had, in order.

    The same arguments always give the same result.

    :param hand: The number of the only deal to review, counting from 1. Void deals are counted too.
    """
    hands = records.replay(match)
    check_seat(seat, match.game.seats)
    check_kind("bot", bot, SearchBot, "a SearchBot")
    if hand is not None:
        check_whole("hand", hand, 1, len(hands))
    decisions = []
    for at, steps in enumerate(hands):
        for number, step in enumerate(steps):
            if hand in (None, at + 1) and step.seat == seat and step.move is not None:
                view, rng = steps[number - 1].view(seat), Random(f"{at}/{number}")
                if len(view.legal_moves) > 1:
                    best, cost = _best_and_cost(bot, view, step.move, rng)
                    decisions.append(Decision(at + 1, number, view, step.move, best, cost))
    return tuple(decisions)


def _best_and_cost(bot: SearchBot, view: View, move: Move, rng: Random) -> tuple[Move, float]:
    estimates = bot.estimate(view, rng)
    if all(estimate.move != move for estimate in estimates):  # It was not on the shortlist.
        estimates = bot.estimate(view, rng, [estimates[0].move, move])
    cost = next(estimate.cost for estimate in estimates if estimate.move == move)
    return estimates[0].move if cost else move, cost
