"""Playing a hand of tricks out in every lane."""

from trickcore._cards.masks import indexes
from trickcore.bots._kernel.legal import ByAsking, ByClause
from trickcore.bots._kernel.picks import as_pick
from trickcore.bots._kernel.playout import Playout, Start
from trickcore.bots._kernel.policy import Policy
from trickcore.bots._kernel.table import Table
from trickcore.rules import HolderLeads, Tricks


def play_tricks(start: Start, play: Tricks) -> Playout:
    """The cards already played go through the same steps, forced in every lane."""
    table, playout = Table(start, _leader(start, play)), Playout(start.lanes)
    clauses = play._clauses
    rules = ByAsking(play, start.trump, table) if clauses is None else ByClause(clauses, table)
    policy, stop_after = Policy(start, table), list(indexes(play.stop_after._mask))
    script = [{index: table.every} for index in start.cards] + [start.forced] * bool(start.forced)

    while any(table.leader):
        for _ in range(table.seats):
            turn = len(playout.picks)
            pick = as_pick(script[turn]) if turn < len(script) else policy.choose(rules.legal())
            playout.picks.append(pick)
            table.play(pick)
            rules.played(pick)
            policy.played(pick)
        playout.leaders.append(table.leader)
        playout.winners.append(table.winner)
        table.close_trick(stop_after)
        policy.trick_closed(playout.winners[-1])
    playout.moons = policy.moon.shot()
    return playout


def _leader(start: Start, play: Tricks) -> list[int]:
    if isinstance(play.opening, HolderLeads):
        return [hand[play.opening.card._index] for hand in start.hands]
    seats = start.contract.seats
    leader = play.opening._leader((0,) * seats, start.dealer)
    return [start.lanes.every if seat == leader else 0 for seat in range(seats)]
