"""Making the pass in every lane."""

from trickcore import Contract, Suit
from trickcore.bots._judgement import usual_passes
from trickcore.bots._kernel.lanes import Hands, Lanes


def after_the_pass(
    hands: Hands, contract: Contract, trump: Suit | None, lanes: Lanes, chosen: dict[int, list[int]]
) -> Hands:
    """The hands once all have passed. ``chosen`` has, for some seats, the lanes of each card."""
    order = usual_passes(contract, trump)
    sent = [
        chosen.get(seat) or _usual_pass(hand, order, contract.passing.size, lanes)
        for seat, hand in enumerate(hands)
    ]
    offset = contract.passing._offset(contract.seats)
    return [
        [held ^ out | back for held, out, back in zip(hand, sent[s], sent[s - offset], strict=True)]
        for s, hand in enumerate(hands)
    ]


def _usual_pass(hand: list[int], order: tuple[int, ...], size: int, lanes: Lanes) -> list[int]:
    """The first cards in the usual order, though each is overlooked one time in four."""
    sent = [0] * len(hand)
    short = [lanes.every] * size + [0]  # `short[n]`: the lanes that need more than n cards yet.
    for may_overlook in (True, False):
        for index in order:
            pick = (hand[index] ^ sent[index]) & short[0]
            if pick and may_overlook:
                pick &= lanes.coin() | lanes.coin()
            if pick:
                sent[index] |= pick
                for n in range(size):
                    short[n] ^= (short[n] ^ short[n + 1]) & pick
    return sent
