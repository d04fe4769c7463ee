"""What one seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, final

from attrs import frozen

from trickcore._cards.card import CARDS, Card, Suit
from trickcore._cards.cardset import CardSet, from_mask
from trickcore._checks import check_seat
from trickcore._play import legality
from trickcore._play.board import Board
from trickcore._play.game import Game
from trickcore._play.moves import Move
from trickcore._play.printing import printed, summary
from trickcore._play.refusal import Refusal
from trickcore._play.result import Result
from trickcore._play.standing import Standing
from trickcore._rules.contract import Contract
from trickcore._rules.outcome import ScoreItem
from trickcore._table.layout import Layout
from trickcore._table.trick import Trick
from trickcore.prompts import Prompt


@final
@frozen(repr=False)
class View:
    """All that one seat may know, and nothing more. ``print(view)`` shows the table.

    Get one from `Match.view` or `Deal.view`. It is built from the public table and this seat's
    own cards, and holds no seed and no reference to the deal, so it is safe to hand to a player.
    """

    #: Whose view this is; `None` for a spectator's.
    seat: int | None
    #: The cards that the seat holds. Those it has passed stay here until all have passed.
    hand: CardSet
    #: The cards that it may play now.
    legal_cards: CardSet
    #: The cards that it passed in this hand.
    sent: CardSet
    #: The cards that were passed to it.
    received: CardSet
    _board: Board
    _standing: Standing | None

    @property
    def prompt(self) -> Prompt:
        """What the seat is being asked: one of `trickcore.prompts`."""
        return legality.prompt_for(self)

    @property
    def legal_moves(self) -> Sequence[Move]:
        """The moves that the seat may make; empty when it is not its turn."""
        return legality.legal_moves(self)

    def check(self, move: Move) -> Refusal | None:
        """`None` if the move is legal, or else why not."""
        return legality.refusal_of(self, move)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return self._board.to_act

    @property
    def phase(self) -> Literal["declare", "pass", "double", "play", "moon", "over"]:
        """The step that the hand has reached."""
        return self._board.phase

    @property
    def is_over(self) -> bool:
        """Whether the match, or the lone deal, has ended."""
        return not self.to_act

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._board.seats

    @property
    def dealer(self) -> int:
        """The seat that dealt, which is also the declarer."""
        return self._board.preamble.terms.dealer

    @property
    def contract(self) -> Contract | None:
        """The contract; `None` until the dealer has chosen one."""
        return self._board.preamble.contract

    @property
    def trump(self) -> Suit | None:
        """The trump suit, if there is one."""
        return self._board.preamble.trump

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have made their pass, in the order that they did."""
        return self._board.preamble.passed

    @property
    def doubles(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each turn of the doubling so far: the seat, and the seats that it doubled."""
        return self._board.preamble.doubles

    @property
    def trick(self) -> Trick | None:
        """The trick being played; `None` before and after the play, and in dominoes."""
        return self._board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this hand."""
        return self._board.tricks

    @property
    def layout(self) -> Layout | None:
        """The dominoes on the table; `None` in any other contract."""
        return self._board.layout

    @property
    def out(self) -> tuple[int, ...]:
        """In dominoes, the seats in the order of going out."""
        return self._board.out

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Every card played in this hand, with the seat that played it."""
        board = self._board
        return tuple(zip(board.players, [CARDS[index] for index in board.cards], strict=True))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._board.hand_sizes

    @property
    def scores(self) -> tuple[int, ...]:
        """The running score of this hand, doubles included."""
        return self._board.scores

    @property
    def items(self) -> tuple[ScoreItem, ...]:
        """What `scores` add up from."""
        return self._board.items

    @property
    def game(self) -> Game | None:
        """The game; `None` in a lone deal."""
        return None if self._standing is None else self._standing.game

    @property
    def hand_number(self) -> int:
        """This hand's number in the match, counting from 1."""
        return 1 if self._standing is None else self._standing.hand_number

    @property
    def results(self) -> tuple[Result, ...]:
        """The match's finished hands."""
        return () if self._standing is None else self._standing.results

    @property
    def totals(self) -> tuple[int, ...] | None:
        """The sum of the finished hands; `None` in a lone deal."""
        return None if self._standing is None else self._standing.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match; empty until it is over."""
        return () if self._standing is None else self._standing.winners

    def contracts_left(self, seat: int) -> tuple[Contract, ...]:
        """The contracts that a seat has still to declare. Empty if dealers do not choose."""
        check_seat(seat, self.seats)
        if self._standing is None or self._standing.winners:
            return ()
        left = self._standing.contracts_left(seat)
        return tuple(c for c in left if not (seat == self.dealer and c == self.contract))

    @property
    def _dealt(self) -> CardSet:
        """The seat's cards as they were dealt."""
        played = sum(card._bit for seat, card in self.plays if seat == self.seat)
        return from_mask(self.hand._mask | played) - self.received | self.sent

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)

    def __str__(self) -> str:
        hands = {} if self.seat is None else {self.seat: self.hand}
        return f"{printed(self._board, hands, self.totals)}\n{self.prompt.text}"

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {whose}: {summary(self._board)}>"
