"""Searching for the contract to declare and for the seats to double."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from trickcore import Contract, Declare, Double, View
from trickcore._cards.card import CARDS
from trickcore._cards.masks import indexes
from trickcore._play.legality import declarations
from trickcore.bots._appraisal import Appraisal, appraise
from trickcore.bots._guesses import guess_lanes
from trickcore.bots._kernel.dealing import Limits, deal_lanes
from trickcore.bots._kernel.lanes import Hands, Lanes
from trickcore.bots._kernel.numbers import Numbers
from trickcore.bots._kernel.playout import Start
from trickcore.bots._kernel.rollouts import roll_out, slowness
from trickcore.bots._kernel.scoring import doubled
from trickcore.bots._simulation import passed, start_from
from trickcore.bots._stakes import lead_over_others, sign

# What a contract is worth on a hand not yet seen is judged on this many hands, and worlds of each.
_FUTURE_HANDS = 32
_FUTURE_WORLDS = 96
# Past this many open contracts, each is valued alone: there are too many sets of them.
_MOST_PLANNED = 9
# Guesses do not know that a seat liked its hand. It is credited with this many standard
# deviations for having chosen the contract, or for having doubled the searcher by choice.
_DECLARED = 0.6
_DOUBLED = 0.4


def search_declarations(
    view: View, seat: int, moves: Sequence[Declare], worlds: int, rng: Random
) -> list[Appraisal]:
    """Each declaration's worth now, plus that of the contracts it leaves for later hands."""
    contracts = view._board.preamble.terms.contracts
    found = {}
    for contract in contracts:
        if any(move.contract == contract.name for move in moves):
            later = _worth_later(tuple(other for other in contracts if other is not contract))
            width = max(worlds // slowness(contract), 2)
            guesses = guess_lanes(view, rng, width)
            for ways, lanes, scores in _each_way(contract, seat, guesses, width, rng):
                for way, block in zip(ways, appraise(view, seat, scores, lanes), strict=True):
                    found[way] = block.plus(later)
    return [found[move] for move in moves]


def _each_way(
    contract: Contract, dealer: int, worlds: Hands, width: int, rng: Random
) -> Iterator[tuple[list[Declare], Lanes, list[Numbers]]]:
    """Roll out each way to declare. Bases share a batch, a block each; trumps cannot."""
    ways, coins = declarations(contract), rng.getrandbits(64)
    for batch in [ways] if contract._names_base else [[way] for way in ways]:
        lanes = Lanes(width, len(batch), Random(coins))
        hands = [[lanes.tile(held) for held in hand] for hand in worlds]
        bases = {way.base: lanes.block(i) for i, way in enumerate(batch) if way.base is not None}
        start = Start(contract, dealer, contract._trump(batch[0].trump), lanes, hands, bases=bases)
        yield batch, lanes, roll_out(passed(start, {}))[1]


@lru_cache(maxsize=4096)
def _worth_later(contracts: tuple[Contract, ...]) -> float:
    """The lead to expect from these contracts, declaring the best on each hand as it comes."""
    if not 0 < len(contracts) <= _MOST_PLANNED:
        return sum(fmean(_leads(contract)) for contract in contracts)
    options = []
    for i, contract in enumerate(contracts):
        rest = _worth_later(contracts[:i] + contracts[i + 1 :])
        options.append([lead + rest for lead in _leads(contract)])
    return fmean(map(max, zip(*options, strict=True)))


@lru_cache(maxsize=256)
def _leads(contract: Contract) -> list[float]:
    """The declarer's lead on each of some fixed random hands, the same for every contract."""
    rng = Random(0)
    by_hand = Lanes(max(_FUTURE_WORLDS // slowness(contract), 2), _FUTURE_HANDS, rng)
    worlds = _future_deals(contract, by_hand, Random(0))
    ways = []
    for _, lanes, scores in _each_way(contract, 0, worlds, by_hand.count, rng):
        small = Lanes(by_hand.width, lanes.blocks * _FUTURE_HANDS, rng)
        means = zip(*(numbers.means(small) for numbers in scores), strict=True)
        leads = [sign(contract) * lead_over_others(mean, 0) for mean in means]
        ways += [leads[at : at + _FUTURE_HANDS] for at in range(0, len(leads), _FUTURE_HANDS)]
    return [max(hand) for hand in zip(*ways, strict=True)]


def _future_deals(contract: Contract, lanes: Lanes, rng: Random) -> Hands:
    """Seat 0 has one hand in each block. The others' cards are dealt once, and renamed for each."""
    size, pack = contract.hand_size, list(indexes(contract.pack._mask))
    orders = [rng.sample(pack, len(pack)) for _ in range(lanes.blocks)]
    mine, others = (1 << size) - 1, (1 << len(pack)) - (1 << size)
    limits = Limits((mine, *[others] * (contract.seats - 1)), (size,) * contract.seats)
    hands = [[0] * len(CARDS) for _ in range(contract.seats)]
    for hand, slots in zip(hands, deal_lanes(limits, lanes.count, rng), strict=True):
        for block, order in enumerate(orders):
            within = lanes.block(block)
            for index, held in zip(order, slots, strict=False):
                hand[index] |= held & within
    return hands


def search_doubles(
    view: View, seat: int, moves: Sequence[Double], worlds: int, rng: Random
) -> list[Appraisal]:
    """Doubles do not change how rollouts are played, so one batch serves every choice."""
    board, lanes = view._board, Lanes(worlds, 1, rng)
    terms, doubles = board.preamble.terms, board.preamble.doubles
    raw = roll_out(start_from(board, guess_lanes(view, rng, worlds), lanes))[1]

    confidence = [0.0] * view.seats
    if len(terms.contracts) > 1 or view.trump is not None or board.base is not None:
        confidence[view.dealer] = _DECLARED
    for other, seats in doubles:
        if seat in seats and not (seat == view.dealer and other in terms.bound):
            confidence[other] += _DOUBLED
    confidence[seat] = 0.0
    credit = [
        sign(board.contract) * c * r.spread(lanes, 0) for c, r in zip(confidence, raw, strict=True)
    ]
    raw = [r + round(lead_over_others(credit, s)) for s, r in enumerate(raw)]

    return [
        appraise(view, seat, doubled(raw, (*doubles, (seat, move.seats))), lanes)[0]
        for move in moves
    ]
