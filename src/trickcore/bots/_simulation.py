"""Setting the kernel up from a view or a deal."""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from trickcore import CardSet, Deal, RulesError, View
from trickcore._cards.card import CARDS
from trickcore._checks import check_kind, check_whole
from trickcore._play.board import Board
from trickcore.bots._asking import checked_rng
from trickcore.bots._guesses import guess_lanes
from trickcore.bots._kernel.lanes import Hands, Lanes
from trickcore.bots._kernel.passing import after_the_pass
from trickcore.bots._kernel.playout import Start
from trickcore.bots._kernel.rollouts import roll_out
from trickcore.bots._kernel.scoring import doubled


def rollouts(position: View | Deal, rng: Random, count: int) -> list[tuple[int, ...]]:
    """The final scores of ``count`` quick plays of the rest of a hand, all made at once.

    From a view, each starts from a fresh guess at the hidden cards; from a deal, from its own.
    Every seat plays by simple rules of thumb, with a little chance. The contract must have been
    declared. Seats that have still to pass do so, and those still to double do not.
    """
    check_kind("the position", position, View | Deal, "a View or a Deal")
    if check_whole("count", count, low=0) == 0:
        return []
    scores = doubled(roll_out(start_of(position, rng, count))[1], position._board.preamble.doubles)
    results = list(zip(*(numbers.values(count) for numbers in scores), strict=True))
    if isinstance(position, View):
        rng.shuffle(results)
    return results


def start_of(position: View | Deal, rng: Random, count: int) -> Start:
    board, lanes = position._board, Lanes(count, 1, checked_rng(rng))
    if board.preamble.phase == "declare":
        raise RulesError("rollouts need a contract: apply a Declare first")
    if isinstance(position, View):
        hands = guess_lanes(position, rng, count)
        sent = {} if position.seat is None else {position.seat: position.sent}
    else:
        hands = [holding([hand], lanes) for hand in position.hands]
        sent = {seat: position.view(seat).sent for seat in board.preamble.passed}
    start = start_from(board, hands, lanes)
    if board.preamble.phase != "pass":
        return start
    return passed(start, {seat: holding([cards], lanes) for seat, cards in sent.items() if cards})


def start_from(board: Board, worlds: Hands, lanes: Lanes) -> Start:
    """The board's position in every block, over one block's worth of current hands."""
    hands = [[held and lanes.tile(held) for held in hand] for hand in worlds]
    for seat, index in zip(board.players, board.cards, strict=True):
        hands[seat][index] = lanes.every
    base = board.preamble.base
    return Start(
        contract=board.contract,
        dealer=board.preamble.terms.dealer,
        trump=board.preamble.trump,
        lanes=lanes,
        hands=hands,
        cards=board.cards,
        players=board.players,
        bases={} if base is None else {base: lanes.every},
    )


def passed(start: Start, chosen: dict[int, list[int]]) -> Start:
    """The start after the contract's pass, if it has one."""
    if start.contract.passing._is_hold:
        return start
    hands = after_the_pass(start.hands, start.contract, start.trump, start.lanes, chosen)
    return evolve(start, hands=hands)


def holding(by_block: Sequence[CardSet], lanes: Lanes) -> list[int]:
    """For each card index, the lanes of the blocks whose set has it."""
    held = [0] * len(CARDS)
    for block, cards in enumerate(by_block):
        for card in cards:
            held[card._index] |= lanes.block(block)
    return held
