"""The state of trick play in every lane."""

from collections.abc import Sequence
from operator import and_, xor
from typing import TypeAlias

from trickcore._cards.card import CARDS, SUIT_LENGTH, SUITS
from trickcore.bots._kernel.lanes import any_of
from trickcore.bots._kernel.playout import Start

#: For each suit and rank, counted from 0, the lanes in which a card is in some set.
Rows: TypeAlias = list[list[int]]
#: One card in each lane: the lanes of each suit, and the lanes of each rank.
Pick: TypeAlias = tuple[list[int], list[int]]


def rows_of(cards: list[int]) -> Rows:
    return [cards[start : start + SUIT_LENGTH] for start in range(0, len(CARDS), SUIT_LENGTH)]


class Table:
    """Lanes are at the same place in the same trick, but differ in whose turn that is."""

    def __init__(self, start: Start, leader: list[int]) -> None:
        self.every = start.lanes.every
        self.seats = len(leader)
        self.trump = None if start.trump is None else SUITS.index(start.trump)
        #: For each card index, the lanes in which it is still to be played.
        self.unplayed = [any_of(holders) for holders in zip(*start.hands, strict=True)]
        # The holder of each card, as the binary digits of its seat number.
        self._holder = [
            [any_of(_with_digit(holders, k)) for holders in zip(*start.hands, strict=True)]
            for k in range((self.seats - 1).bit_length())
        ]
        #: Plain numbers: the tricks finished, and the cards in this one.
        self.tricks = self.place = 0
        self._open_trick(leader)

    def _open_trick(self, leader: list[int]) -> None:
        #: For each seat, the lanes in which it is to play, and in which it is winning the trick.
        self.turn = self.winner = leader
        #: For each suit, the lanes in which it was led, and in which it is winning.
        self.led = self.best_suit = [0] * len(SUITS)
        #: For each rank, the lanes in which it is above the winning card's.
        self.higher = [0] * SUIT_LENGTH
        self._at_the_lead = self.unplayed

    def hand(self) -> list[int]:
        """For each card index, the lanes in which the seat to play holds it."""
        held = self.unplayed
        for k, holder in enumerate(self._holder):
            flipped = any_of(_with_digit(self.turn, k)) ^ self.every
            held = [
                live and live & (digit ^ flipped) for live, digit in zip(held, holder, strict=True)
            ]
        return held

    def beats(self, suit: list[int]) -> list[int]:
        """For each rank, the lanes in which that rank of this suit would take the trick over."""
        same = any_of(map(and_, suit, self.best_suit))
        if self.trump is None:
            return [same & higher for higher in self.higher]
        ruffs = suit[self.trump] & (self.best_suit[self.trump] ^ self.every)
        return [same & higher | ruffs for higher in self.higher]

    def play(self, suit: list[int], rank: list[int]) -> list[int]:
        """Play a card in each lane. Returns the lanes of each card index."""
        cards = [s & r for s in suit for r in rank]
        self.unplayed = [
            live ^ card if card else live for live, card in zip(self.unplayed, cards, strict=True)
        ]
        if self.place == 0:
            self.led, wins = suit, self.every
        else:
            wins = any_of(map(and_, rank, self.beats(suit)))
        above, lower = [], 0
        for lanes in rank:
            above.append(lower)
            lower |= lanes
        self.higher = _chosen(wins, above, self.higher)
        self.best_suit = _chosen(wins, suit, self.best_suit)
        self.winner = _chosen(wins, self.turn, self.winner)
        self.turn = [self.turn[-1], *self.turn[:-1]]
        self.place += 1
        return cards

    def close_trick(self) -> list[int]:
        """Give the lead to the winner. Returns the lanes in which each card index fell."""
        fallen = list(map(xor, self._at_the_lead, self.unplayed))
        self.tricks, self.place = self.tricks + 1, 0
        self._open_trick(self.winner)
        return fallen

    def stop(self, going_on: int) -> None:
        """End the hand in all other lanes: nobody has a card there, or the turn."""
        self.unplayed = [live & going_on for live in self.unplayed]
        self._open_trick([lanes & going_on for lanes in self.turn])


def _with_digit(by_seat: Sequence[int], k: int) -> list[int]:
    return [lanes for seat, lanes in enumerate(by_seat) if seat >> k & 1]


def _chosen(lanes: int, inside: list[int], outside: list[int]) -> list[int]:
    return [old ^ (old ^ new) & lanes for new, old in zip(inside, outside, strict=True)]
