"""Tells a hand's events from one seat's view, which is why they can leak nothing more."""

from collections.abc import Iterator
from itertools import count

from trickcore import events
from trickcore._cards.card import CARDS
from trickcore._play.board import Board
from trickcore._play.view import View


def narrate(
    view: View, first: int, hand_number: int, totals: tuple[int, ...] | None
) -> Iterator[events.Event]:
    """The events of the view's hand, numbered from ``first``. ``totals`` are those after it."""
    board, number = view._board, count(first)
    yield from _before_the_play(view, hand_number, number)
    yield from _the_play(board, number)
    if board.moon is not None:
        yield events.MoonChosen(next(number), board.shooter, board.moon)
    if board.phase == "over":
        yield events.HandScored(next(number), board.result(hand_number), totals)


def _before_the_play(view: View, hand_number: int, number: Iterator[int]) -> Iterator[events.Event]:
    preamble, viewer, seats = view._board.preamble, view.seat, view.seats
    yield events.HandDealt(
        next(number), hand_number, view.dealer, None if viewer is None else view._dealt
    )
    if (named := preamble.declaration) is not None:
        yield events.Declared(next(number), view.dealer, named.contract, named.trump, named.base)
    for seat in preamble.passed:
        cards = view.sent if seat == viewer else None
        yield events.CardsPassed(next(number), seat, (seat + preamble.offset) % seats, cards)
    if preamble.exchanged and viewer is None:
        yield events.CardsReceived(next(number), None, None)
    elif preamble.exchanged and viewer is not None:
        yield events.CardsReceived(next(number), (viewer - preamble.offset) % seats, view.received)
    for seat, doubled in preamble.doubles:
        yield events.Doubled(next(number), seat, doubled)


def _the_play(board: Board, number: Iterator[int]) -> Iterator[events.Event]:
    skipped: dict[int, list[int]] = {}
    for played, seat in board.skips():
        skipped.setdefault(played, []).append(seat)
    won = {(i + 1) * board.seats: trick for i, trick in enumerate(board.tricks)}
    sizes = board.hand_sizes
    out = {
        board.players.rfind(s) + 1: place for place, s in enumerate(board.out, 1) if not sizes[s]
    }

    for played in range(len(board.cards) + 1):
        if played:
            seat = board.players[played - 1]
            yield events.CardPlayed(next(number), seat, CARDS[board.cards[played - 1]])
            if played in won:
                yield events.TrickWon(next(number), won[played].winner, won[played])
            if played in out:
                yield events.WentOut(next(number), seat, out[played])
        for seat in skipped.get(played, ()):
            yield events.Skipped(next(number), seat)
