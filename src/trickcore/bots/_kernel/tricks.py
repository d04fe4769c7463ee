"""Playing a hand of tricks out in every lane."""

from trickcore._cards.card import SUIT_LENGTH, SUITS
from trickcore._cards.masks import indexes
from trickcore.bots._kernel.lanes import any_of
from trickcore.bots._kernel.legal import ByAsking, ByClause
from trickcore.bots._kernel.playout import Playout, Start
from trickcore.bots._kernel.policy import Policy
from trickcore.bots._kernel.table import Pick, Table
from trickcore.rules import HolderLeads, Tricks


def play_tricks(start: Start, play: Tricks) -> Playout:
    """The cards already played go through the same steps, forced in every lane."""
    table, playout = Table(start, _leader(start, play)), Playout(start.lanes)
    clauses = play._clauses
    rules = ByAsking(play, start.trump, table) if clauses is None else ByClause(clauses, table)
    policy = Policy(start, table)
    script = [{index: table.every} for index in start.cards] + [start.forced] * bool(start.forced)

    while table.tricks < start.contract.hand_size and any(table.turn):
        playout.leaders.append(table.turn)
        for _ in range(table.seats):
            turn = len(playout.turns)
            pick = _as_pick(script[turn]) if turn < len(script) else policy.choose(rules.legal())
            cards = table.play(*pick)
            playout.turns.append(cards)
            rules.played(cards)
            policy.played(cards)
        playout.winners.append(table.winner)
        playout.fallen.append(table.close_trick())
        if play.stop_after:
            table.stop(any_of(table.unplayed[index] for index in indexes(play.stop_after._mask)))
        policy.trick_closed(playout.winners[-1], playout.fallen[-1])
    playout.moons = policy.moons()
    return playout


def _leader(start: Start, play: Tricks) -> list[int]:
    if isinstance(play.opening, HolderLeads):
        return [hand[play.opening.card._index] for hand in start.hands]
    seats = start.contract.seats
    leader = play.opening._leader((0,) * seats, start.dealer)
    return [start.lanes.every if seat == leader else 0 for seat in range(seats)]


def _as_pick(cards: dict[int, int]) -> Pick:
    suit, rank = [0] * len(SUITS), [0] * SUIT_LENGTH
    for index, lanes in cards.items():
        suit[index // SUIT_LENGTH] |= lanes
        rank[index % SUIT_LENGTH] |= lanes
    return suit, rank
