"""Working back from a guess at the current hands to a deal and passes that would lead to them."""

from collections.abc import Iterable
from itertools import islice

from trickcore._cards.card import Card
from trickcore._cards.cardset import from_mask
from trickcore._cards.dealing import dealt_hands, given_hands
from trickcore._cards.masks import indexes, mask_of
from trickcore._errors import RulesError
from trickcore._play.setup import Setup
from trickcore._play.view import View
from trickcore._wording import counted


def setup_behind(view: View, hands: Iterable[Iterable[Card | str] | str]) -> Setup:
    """A setup that gives these current hands. Whether it allows the play so far is not checked."""
    board, viewer = view._board, view.seat
    preamble, seats = board.preamble, board.seats
    held = list(given_hands(hands, seats))
    if viewer is not None and held[viewer] != view.hand._mask:
        raise RulesError(f"seat {viewer} knows that it holds {view.hand}")
    for seat, size in enumerate(board.hand_sizes):
        if held[seat].bit_count() != size:
            raise RulesError(f"seat {seat} must hold {counted(size, 'card')}")
    if gone := from_mask(sum(held) & mask_of(board.cards)):
        raise RulesError(f"nobody can hold {gone}: already played")
    for seat, index in zip(board.players, board.cards, strict=True):
        held[seat] |= 1 << index
    dealt_hands(map(from_mask, held), board.contract.pack, seats)

    sent = [0] * seats
    for seat in preamble.passed:
        holder = (seat + preamble.offset) % seats if preamble.exchanged else seat
        if viewer in (seat, holder):
            sent[seat] = (view.sent if seat == viewer else view.received)._mask
        else:
            sent[seat] = mask_of(islice(indexes(held[holder]), board.contract.passing.size))
        if strays := from_mask(sent[seat] & ~held[holder]):
            raise RulesError(f"seat {holder} must hold {strays}, from the pass")
    if preamble.exchanged:
        held = [hand ^ sent[s - preamble.offset] | sent[s] for s, hand in enumerate(held)]
    return Setup(preamble, tuple(held), tuple(sent), board.moon)
