"""The public side of a deal: what anyone standing by the table could tell you.

Deals and views both derive their tricks, scores and turns here. A board holds no hand, so
nothing derived from it can leak one.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from attrs import evolve, frozen

from trickcore._cards.card import CARDS, Rank
from trickcore._cards.cardset import from_mask
from trickcore._cards.masks import mask_of
from trickcore._play.preamble import Phase, Preamble
from trickcore._play.referees import clockwise
from trickcore._play.result import Result
from trickcore._rules.contract import Contract
from trickcore._rules.doubling import settlements
from trickcore._rules.outcome import Outcome, ScoreItem, add_up
from trickcore._rules.scoring import checked_items
from trickcore._rules.ways import Dominoes, Tricks
from trickcore._rules.wrappers import moon_chooser
from trickcore._table.layout import Layout
from trickcore._table.trick import Trick, played_trick


@frozen
class Board:
    preamble: Preamble
    #: The index of each card played, and the seat that played it.
    cards: bytes
    players: bytes
    #: The seat to play a card, if one is.
    turn: int | None
    moon: Literal["add", "subtract"] | None

    @property
    def seats(self) -> int:
        return self.preamble.terms.seats

    @property
    def play(self) -> Tricks | Dominoes | None:
        contract = self.preamble.contract
        return None if contract is None else contract.play

    @property
    def played_out(self) -> bool:
        return self.turn is None and self.preamble.phase == "play"

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.turn is not None:
            return (self.turn,)
        contract = self.preamble.contract
        if contract is None or not self.played_out:
            return self.preamble.waiting
        may_ask = self.moon is None and contract.scoring._may_ask()
        chooser = moon_chooser(self.items) if may_ask else None
        return () if chooser is None else (chooser,)

    @property
    def shooter(self) -> int:
        """The seat that chose how its moon scores, where the caller knows that one did."""
        return evolve(self, moon=None).to_act[0]

    @property
    def phase(self) -> Phase:
        if not self.played_out:
            return self.preamble.phase
        return "moon" if self.to_act else "over"

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        dealt = self.preamble.terms.contracts[0].hand_size
        return tuple(dealt - self.players.count(seat) for seat in range(self.seats))

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        if not isinstance(self.play, Tricks):
            return ()
        seats, trump = self.seats, self.preamble.trump
        return tuple(
            played_trick(self.players[start], self.cards[start : start + seats], seats, trump)
            for start in range(0, len(self.cards) - seats + 1, seats)
        )

    @property
    def trick(self) -> Trick | None:
        if self.turn is None or not isinstance(self.play, Tricks):
            return None
        seats = self.seats
        down = len(self.cards) % seats
        cards = self.cards[len(self.cards) - down :]
        return played_trick((self.turn - down) % seats, cards, seats, self.preamble.trump)

    @property
    def base(self) -> Rank | None:
        if isinstance(self.play, Dominoes) and self.cards:
            return CARDS[self.cards[0]].rank
        return self.preamble.base

    @property
    def layout(self) -> Layout | None:
        if not isinstance(self.play, Dominoes):
            return None
        return Layout(from_mask(mask_of(self.cards)), self.base, self.play.ace)

    @property
    def out(self) -> tuple[int, ...]:
        """In dominoes, the seats in the order of going out. The last joins when the play ends."""
        if not isinstance(self.play, Dominoes):
            return ()
        sizes = self.hand_sizes
        out = sorted((s for s, size in enumerate(sizes) if not size), key=self.players.rfind)
        return (*out, *(s for s, size in enumerate(sizes) if size and self.played_out))

    def skips(self) -> Iterator[tuple[int, int]]:
        """In dominoes, each seat that could not play, after how many cards it happened."""
        if not isinstance(self.play, Dominoes):
            return
        held = [self.preamble.terms.contracts[0].hand_size] * self.seats
        due = self.preamble.terms.dealer
        for count, player in enumerate(
            [*self.players, *([] if self.turn is None else [self.turn])]
        ):
            for seat in clockwise(due, self.seats):
                if seat == player:
                    break
                if held[seat]:
                    yield count, seat
            held[player] -= 1
            due = player + 1

    @cached_property
    def items(self) -> tuple[ScoreItem, ...]:
        contract, doubles = self.preamble.contract, self.preamble.doubles
        if contract is None:
            return ()
        outcome = Outcome(self.tricks, self.seats, self.out, self.played_out, self.moon)
        items = checked_items(contract.scoring, outcome)
        if doubles and self.preamble.phase == "play":
            items += tuple(settlements(add_up(items, self.seats), doubles))
        return items

    @property
    def scores(self) -> tuple[int, ...]:
        return add_up(self.items, self.seats)

    @property
    def contract(self) -> Contract:
        """The contract, where the caller knows that it has been settled."""
        return self.preamble.contract or self.preamble.terms.contracts[0]

    def result(self, number: int) -> Result:
        preamble = self.preamble
        return Result(
            number=number,
            dealer=preamble.terms.dealer,
            contract=self.contract,
            trump=preamble.trump,
            base=self.base,
            doubles=preamble.doubles,
            items=self.items,
            scores=self.scores,
        )
