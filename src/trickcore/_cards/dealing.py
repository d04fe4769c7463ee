"""Sharing a pack out: by the seeded shuffle, or as the caller gives it."""

from collections.abc import Iterable

from trickcore._cards.card import Card
from trickcore._cards.cardset import CardSet, from_mask, in_order, repeats
from trickcore._cards.masks import indexes, mask_of
from trickcore._checks import tuple_of
from trickcore._errors import RulesError
from trickcore._wording import counted

_KEY_BYTES = 16


def shuffled_hands(pack: CardSet, seats: int, seed: int, hand_number: int) -> tuple[int, ...]:
    """One mask a seat. Saved games rest on this exact procedure: it can never change.

    `random.shuffle` would not do, as it does not promise the same order on later Pythons.
    """
    from hashlib import shake_256  # Loading OpenSSL would slow `import trickcore` down.

    stream = shake_256(f"trickcore/{seed}/{hand_number}".encode()).digest(52 * _KEY_BYTES)
    order = sorted(indexes(pack._mask), key=lambda i: stream[i * _KEY_BYTES : (i + 1) * _KEY_BYTES])
    size = len(order) // seats
    return tuple(mask_of(order[seat * size : (seat + 1) * size]) for seat in range(seats))


def given_hands(hands: Iterable[Iterable[Card | str] | str], seats: int) -> tuple[int, ...]:
    """One mask a seat, once it is sure that no card is held twice."""
    held = [in_order(hand) for hand in tuple_of("the hands", hands, Iterable, "a set of cards")]
    if len(held) != seats:
        raise RulesError(f"{seats} seats need {seats} hands, not {len(held)}")
    if twice := repeats(sum(held, ())):
        raise RulesError(f"the hands overlap: {twice} dealt more than once")
    return tuple(mask_of(card._index for card in hand) for hand in held)


def dealt_hands(
    hands: Iterable[Iterable[Card | str] | str], pack: CardSet, seats: int
) -> tuple[int, ...]:
    """`given_hands`, which must also share the whole pack out evenly."""
    masks = given_hands(hands, seats)
    size = len(pack) // seats
    for seat, mask in enumerate(masks):
        if strays := from_mask(mask) - pack:
            raise RulesError(f"seat {seat} holds {strays}, which this pack does not have")
        if mask.bit_count() != size:
            raise RulesError(f"seat {seat} holds {counted(mask.bit_count(), 'card')}, not {size}")
    return masks
