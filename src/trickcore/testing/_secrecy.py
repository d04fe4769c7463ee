"""Checking that a seat learns nothing about the cards that it has not seen."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from random import Random

from trickcore import Contract, Deal, IllegalMove, Move, RulesError, records
from trickcore._cache import cached_by_value
from trickcore._engine.deal import replayed
from trickcore.bots import SearchBot, sample_hands

_BOT = SearchBot(worlds=8)
# A bot's move takes longer than all the other checks together.
_SHARE_WITH_A_BOT = 0.2


def find_leak(deal: Deal, seat: int | None, moves: list[Move], rng: Random) -> str | None:
    """Compare a deal with one that differs only in unseen cards. Return what does not hold."""
    view = deal.view(seat)
    try:
        Deal.from_view(view, deal.hands)
        guess = Deal.from_view(view, sample_hands(view, rng, 1)[0])
        # A guess shares the deal's public state, so it is played again from its own first cards.
        twin = replayed(guess, guess.history)
    except (RulesError, IllegalMove) as error:
        return f"the rules give the same answers when asked again ({error})"
    for name, observe in _observers(deal, seat, moves, rng):
        if observe(twin) != observe(deal):
            return f"what seat {seat} has not seen does not change its {name}"
    return None


def _observers(
    deal: Deal, seat: int | None, moves: list[Move], rng: Random
) -> Iterator[tuple[str, Callable[[Deal], object]]]:
    yield "running score", lambda each: (each.scores, each.items)
    yield "events", lambda each: each.events(seat)
    yield "prompt", lambda each: each.view(seat).prompt
    yield "view", lambda each: (each.view(seat), records.to_json(each.view(seat)))
    if seat is None:
        return
    yield "refusals", lambda each: [each.check(seat, move) for move in moves]
    if (contract := deal.contract) and (encode := _encoder(contract)):
        yield "observation", lambda each: encode(each, seat)
    if seat in deal.to_act and rng.random() < _SHARE_WITH_A_BOT:
        yield "bot's move", lambda each: _BOT.choose(each.view(seat), Random(0))


@cached_by_value(32)
def _encoder(contract: Contract) -> Callable[[Deal, int], object] | None:
    """Return a function that gives a seat's observation, if the extra for those is installed."""
    if find_spec("pettingzoo") is None:
        return None
    from trickcore.pettingzoo import Encoding

    encoding = Encoding(contract)

    def encode(deal: Deal, seat: int) -> object:
        view = deal.view(seat)
        with suppress(RulesError):  # A game need not list its calls for training.
            return encoding.observe(view).tobytes(), encoding.mask(view).tobytes()
        return None

    return encode
