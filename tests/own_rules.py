"""Rule classes as users write them: in attrs, as dataclasses and as plain classes."""

from dataclasses import dataclass

from attrs import evolve, frozen

from trickcore import CardSet, Rank, ScoreItem, Scoring
from trickcore.rules import PlayRule


@frozen
class NoAceLead(PlayRule):
    """You may not lead an ace."""

    def allowed(self, turn):
        return CardSet.pack() - (CardSet() if turn.trick.cards else CardSet.of(Rank.ACE))


class DiscardHigh(PlayRule):
    """You must discard one of your highest cards."""

    code = "discard_high"

    def allowed(self, turn):
        if turn.trick.led_suit in (None, *(card.suit for card in turn.hand)):
            return turn.cards
        top = max(card.rank for card in turn.cards)
        return {card for card in turn.cards if card.rank == top}


@dataclass(frozen=True)
class FirstTrick(Scoring):
    points: int = -7

    def itemise(self, outcome):
        return [ScoreItem(trick.winner, self.points, "first") for trick in outcome.tricks[:1]]


@frozen
class Times(Scoring):
    scoring: Scoring
    factor: int

    def itemise(self, outcome):
        return [evolve(i, points=i.points * self.factor) for i in self.scoring.itemise(outcome)]


OWN_CLASSES = (NoAceLead, DiscardHigh, FirstTrick, Times)
