"""What the rules reveal about the cards that a seat cannot see."""

from collections.abc import Iterator
from typing import NamedTuple

from trickcore import Trick, View
from trickcore._cards.masks import PACK, mask_of
from trickcore._play.board import Board
from trickcore._rules.play_rules import ask
from trickcore._rules.turn import HandUnknown, Turn
from trickcore._table.layout import first_fits, fits_after
from trickcore._table.trick import played_trick
from trickcore.bots._kernel.dealing import Limits
from trickcore.rules import Dominoes, HolderLeads, Tricks


class Inference(NamedTuple):
    limits: Limits
    #: Whether every deal within the limits is possible. If not, each must still be checked.
    exact: bool


def infer(view: View) -> Inference:
    board, viewer, play = view._board, view.seat, view._board.play
    unplayed = board.contract.pack._mask & ~mask_of(board.cards)
    possible, exact, holds_one = [unplayed] * board.seats, True, None

    def known_to_hold(holder: int, cards: int) -> None:
        for seat in range(board.seats):
            possible[seat] &= PACK if seat == holder else ~cards

    if viewer is not None:
        known_to_hold(viewer, view.hand._mask)
        possible[viewer] = view.hand._mask
        if board.preamble.exchanged:
            known_to_hold((viewer + board.preamble.offset) % board.seats, view.sent._mask)

    if isinstance(play, Tricks) and board.preamble.phase == "play":
        if isinstance(play.opening, HolderLeads):
            leader = board.players[0] if board.players else board.to_act[0]
            known_to_hold(leader, play.opening.card._bit)
        for seat, index, trick, tricks in turns_taken(board):
            if seat != viewer:
                lacks, sure = _shown_by(play, 1 << index, Turn(trick, tricks))
                possible[seat] &= ~lacks
                exact &= sure
    elif isinstance(play, Dominoes):
        fits = [first_fits(board.preamble.base)]
        for index in board.cards:
            fits.append(fits_after(fits[-1], index, play.ace, first=len(fits) == 1))
        for played, seat in board.skips():
            possible[seat] &= ~fits[played]
        if board.turn is not None:
            holds_one = board.turn, fits[-1] & possible[board.turn]
    return Inference(Limits(tuple(possible), board.hand_sizes, holds_one), exact)


def turns_taken(board: Board) -> Iterator[tuple[int, int, Trick, tuple[Trick, ...]]]:
    """Each card played to a trick: its seat and index, the trick before it, and earlier tricks."""
    seats, trump = board.seats, board.preamble.trump
    for turn, (seat, index) in enumerate(zip(board.players, board.cards, strict=True)):
        lead = turn - turn % seats
        trick = played_trick(board.players[lead], board.cards[lead:turn], seats, trump)
        yield seat, index, trick, board.tricks[: turn // seats]


def _shown_by(play: Tricks, card: int, turn: Turn) -> tuple[int, bool]:
    """The cards that a seat cannot have held if it played this one, and whether that is all.

    A card outside a rule's set means that the rule was waived: the seat held none of the set,
    among the cards that earlier rules had left it.
    """
    lacks, left, perhaps_left, sure = 0, PACK, 0, True
    for rule in play.rules:
        try:
            allowed, binding = ask(rule, turn)
        except HandUnknown:
            return lacks, False
        if card & allowed:
            if not card & binding:
                # A spared card does not tell whether the rule was waived.
                perhaps_left |= left & ~allowed
            left &= allowed
        else:
            lacks |= left & binding
            sure &= not perhaps_left & binding
    return lacks, sure
