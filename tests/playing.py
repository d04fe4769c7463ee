"""Ways to get a deal or a match to where a test wants it."""

from random import Random

from attrs import evolve, frozen

from trickcore import CardSet, Deal, Game, Match, ScoreItem, Scoring, Suit
from trickcore.games import hearts

#: Each seat holds one whole suit: clubs, diamonds, hearts, spades.
SUITS = tuple(CardSet.of(suit) for suit in Suit)


def states(state, seed=0):
    """The state, and each that follows it in random play."""
    rng = Random(seed)
    yield state
    while not state.is_over:
        seat = rng.choice(state.to_act)
        state = state.apply(seat, rng.choice(state.legal_moves(seat)))
        yield state


def until(state, wanted, seed=0):
    return next(later for later in states(state, seed) if wanted(later))


def finished(state, seed=0):
    return until(state, lambda later: later.is_over, seed)


def shuffled(seed=0):
    return Match.start(hearts.game(), seed).deal.hands


def fresh(contract, seed=0, dealer=0):
    return Deal.start(contract, shuffled(seed), dealer)


def played(deal, cards):
    for card in cards.split():
        deal = deal.play(card)
    return deal


@frozen
class _HeadStart(Scoring):
    totals: tuple[int, ...]

    def itemise(self, outcome):
        return [ScoreItem(seat, total, "so far") for seat, total in enumerate(self.totals)]


def from_totals(totals, hands, **options):
    """A match of Hearts that stands at these totals, about to play these hands with no pass."""
    hand = hearts.contract(**options)
    head_start = evolve(hand, name="head_start", scoring=_HeadStart(totals))
    game = Game("hearts", [head_start, hand], ending=hearts.game(**options).ending)
    return until(Match.start(game, 0, deals=[hands, hands]), lambda match: match.results)
