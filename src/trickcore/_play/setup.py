"""All of a deal but the cards played, secrets included. Every position of the play shares one."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, assert_never

from attrs import evolve, field, frozen

from trickcore._cards.masks import indexes
from trickcore._play.moves import ChooseMoon, Declare, Double, PassCards
from trickcore._play.preamble import Preamble
from trickcore._play.referees import Position, Referee, referee_for


@frozen
class Setup:
    preamble: Preamble
    #: Each seat's cards as dealt, and those that it has passed.
    dealt: tuple[int, ...]
    sent: tuple[int, ...]
    moon: Literal["add", "subtract"] | None = None

    #: Each seat's cards before it plays any. Passed cards stay put until all have passed.
    hands: tuple[int, ...] = field(init=False, eq=False)
    #: `None` until the play begins.
    referee: Referee | None = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        preamble, hands, referee = self.preamble, self.dealt, None
        if preamble.exchanged:
            hands = tuple(
                hand ^ self.sent[seat] | self.received(seat) for seat, hand in enumerate(hands)
            )
        if preamble.contract is not None and preamble.phase == "play":
            dealer = preamble.terms.dealer
            referee = referee_for(preamble.contract, hands, dealer, preamble.trump, preamble.base)
        object.__setattr__(self, "hands", hands)
        object.__setattr__(self, "referee", referee)

    def received(self, seat: int) -> int:
        """The cards passed to a seat: nothing, until all have passed."""
        return self.sent[seat - self.preamble.offset] if self.preamble.exchanged else 0

    def first_position(self) -> Position:
        if self.referee is None:
            return Position(b"", sum(self.hands), 0, 0, None)
        return self.referee.start()

    def after(self, seat: int, move: Declare | PassCards | Double | ChooseMoon) -> Setup:
        """The setup after a legal move."""
        preamble = self.preamble
        match move:
            case Declare():
                return evolve(self, preamble=evolve(preamble, declaration=move))
            case PassCards(cards):
                sent = (*self.sent[:seat], cards._mask, *self.sent[seat + 1 :])
                passed = (*preamble.passed, seat)
                return evolve(self, preamble=evolve(preamble, passed=passed), sent=sent)
            case Double(seats):
                doubles = (*preamble.doubles, (seat, seats))
                return evolve(self, preamble=evolve(preamble, doubles=doubles))
            case ChooseMoon(choice):
                return evolve(self, moon=choice)
            case _:
                assert_never(move)

    def __reduce__(self) -> tuple[object, ...]:
        # The referee's memory of situations is shared and large, so it is left behind.
        return Setup, (self.preamble, self.dealt, self.sent, self.moon)

    @cached_property
    def holders(self) -> bytes:
        """A table for `bytes.translate`, from each card to the seat that plays it."""
        holders = bytearray(256)
        for seat, hand in enumerate(self.hands):
            for index in indexes(hand):
                holders[index] = seat
        return bytes(holders)
