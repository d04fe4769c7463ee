"""Referees: given the hands, they say whose turn follows each card and what that seat may play."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from attrs import define

from trickcore._cards.card import Card, Rank, Suit
from trickcore._play.situations import Situation, first_situation
from trickcore._rules.contract import Contract
from trickcore._rules.play_rules import legal_cards
from trickcore._rules.ways import Dominoes, Tricks
from trickcore._table.layout import first_fits, fits_after
from trickcore._table.trick import Trick, played_trick


@define(eq=False, weakref_slot=False)
class Position:
    """Where the play stands. Never changed, but not frozen: one is made for every card."""

    #: The index of each card played, in order.
    played: bytes
    #: The mask of the cards not yet played.
    left: int
    #: The seat to play, and the mask of its legal cards. There are none before or after the play.
    seat: int
    legal: int
    #: What the referee that made this position needs in order to make the next.
    note: Any


class Referee(ABC):
    """Runs the play of one deal."""

    __slots__ = ("_first", "_hands", "_seats")

    def __init__(self, hands: tuple[int, ...], first: int) -> None:
        self._hands, self._seats, self._first = hands, len(hands), first

    @abstractmethod
    def start(self) -> Position:
        """The position before the first card."""

    @abstractmethod
    def advance(self, position: Position, card: Card) -> Position:
        """The position after a card that is legal in this one."""


class _TricksByClause(Referee):
    """Tricks under built-in rules alone, which `Situation` has already worked out."""

    __slots__ = ("_opening",)

    def __init__(self, hands: tuple[int, ...], leader: int, opening: Situation) -> None:
        super().__init__(hands, leader)
        self._opening = opening

    def start(self) -> Position:
        legal = self._hands[self._first]
        for binding, allowed in self._opening.filters:
            if legal & binding:
                legal &= allowed
        return Position(b"", sum(self._hands), self._first, legal, self._opening)

    def advance(self, position: Position, card: Card) -> Position:
        before: Situation = position.note
        now = before.after[card._index] or before.follow(card._index)
        left = position.left ^ card._bit
        seat = (position.seat + now.step) % self._seats
        legal = self._hands[seat] & left if left & now.needed else 0
        for binding, allowed in now.filters:
            if legal & binding:
                legal &= allowed
        return Position(position.played + card._byte, left, seat, legal, now)


class _TricksByAsking(Referee):
    """Tricks with a user's rule among them, where every rule is asked at every card."""

    __slots__ = ("_play", "_trump")

    def __init__(self, hands: tuple[int, ...], leader: int, play: Tricks, trump: Suit | None):
        super().__init__(hands, leader)
        self._play, self._trump = play, trump

    def start(self) -> Position:
        return self._position(b"", sum(self._hands), self._first, ())

    def advance(self, position: Position, card: Card) -> Position:
        trick, tricks = position.note
        played, leader = position.played + card._byte, trick.leader
        if len(played) % self._seats == 0:
            tricks = (*tricks, trick.add(card))
            leader = tricks[-1].winner
        return self._position(played, position.left ^ card._bit, leader, tricks)

    def _position(
        self, played: bytes, left: int, leader: int, tricks: tuple[Trick, ...]
    ) -> Position:
        cards = played[len(tricks) * self._seats :]
        trick = played_trick(leader, cards, self._seats, self._trump)
        seat = (leader + len(cards)) % self._seats
        stop_after = self._play.stop_after._mask
        hand = 0 if stop_after and not cards and not left & stop_after else self._hands[seat] & left
        legal = legal_cards(self._play.rules, trick, tricks, hand)
        return Position(played, left, seat, legal, (trick, tricks))


class _Dominoes(Referee):
    __slots__ = ("_ace", "_base")

    def __init__(self, hands: tuple[int, ...], dealer: int, ace: str, base: Rank | None) -> None:
        super().__init__(hands, dealer)
        self._ace, self._base = ace, base

    def start(self) -> Position:
        return self._position(b"", sum(self._hands), self._first, first_fits(self._base))

    def advance(self, position: Position, card: Card) -> Position:
        fits = fits_after(position.note, card._index, self._ace, first=not position.played)
        left = position.left ^ card._bit
        return self._position(position.played + card._byte, left, position.seat + 1, fits)

    def _position(self, played: bytes, left: int, first: int, fits: int) -> Position:
        if sum(1 for hand in self._hands if hand & left) > 1:
            for seat in clockwise(first, self._seats):
                if legal := self._hands[seat] & left & fits:
                    return Position(played, left, seat, legal, fits)
        return Position(played, left, 0, 0, fits)


def clockwise(first: int, seats: int) -> Iterator[int]:
    """Every seat once, starting from this one."""
    return ((first + step) % seats for step in range(seats))


def referee_for(
    contract: Contract, hands: tuple[int, ...], dealer: int, trump: Suit | None, base: Rank | None
) -> Referee:
    play = contract.play
    if isinstance(play, Dominoes):
        return _Dominoes(hands, dealer, play.ace, base)
    leader = play.opening._leader(hands, dealer)
    if play._clauses is None:
        return _TricksByAsking(hands, leader, play, trump)
    opening = first_situation(play._clauses, len(hands), trump, play.stop_after._mask)
    return _TricksByClause(hands, leader, opening)
