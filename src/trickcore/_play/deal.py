"""One hand, from the deal to the score."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, final

from attrs import frozen

from trickcore._cards.card import CARDS, Card, Suit, as_card
from trickcore._cards.cardset import CardSet, from_mask
from trickcore._cards.dealing import dealt_hands
from trickcore._checks import check_kind, check_seat, check_whole, is_seat
from trickcore._errors import RulesError
from trickcore._play.board import Board
from trickcore._play.guessing import setup_behind
from trickcore._play.legality import plays
from trickcore._play.moves import PLAYS, ChooseMoon, Double, Move, PassCards, Play
from trickcore._play.preamble import Preamble, Terms
from trickcore._play.printing import printed, summary
from trickcore._play.referees import Position
from trickcore._play.refusal import IllegalMove, Refusal
from trickcore._play.setup import Setup
from trickcore._play.standing import Standing
from trickcore._play.view import View
from trickcore._rules.contract import Contract
from trickcore._rules.outcome import ScoreItem
from trickcore._table.layout import Layout
from trickcore._table.trick import Trick
from trickcore._wording import shown

if TYPE_CHECKING:
    from trickcore.events import Event

_NO_CARDS = CardSet()


@final
@frozen(eq=False, repr=False, weakref_slot=False)
class Deal:
    """One hand of a game, with every card face up. Immutable: each move gives a new one.

    >>> from trickcore.games import barbu
    >>> deal = Deal.start(barbu.NO_QUEENS, [CardSet.of(suit) for suit in Suit])
    >>> deal = deal.play("5C")
    >>> deal.to_act, deal.legal_cards
    ((1,), CardSet.parse('QD'))
    >>> print(deal.check(1, Play("2D")))
    You must discard a queen when you cannot follow suit: play Q♦.
    """

    _setup: Setup
    _position: Position

    @classmethod
    def start(
        cls, contract: Contract, hands: Iterable[Iterable[Card | str] | str], dealer: int = 0
    ) -> Deal:
        """Begin a hand. ``hands`` shares out the whole pack: a set, or text, for each seat."""
        check_kind("the contract", contract, Contract, "a Contract")
        terms = Terms((contract,), check_seat(dealer, contract.seats, "dealer"))
        return fresh_deal(terms, dealt_hands(hands, contract.pack, contract.seats))

    @classmethod
    def from_view(cls, view: View, hands: Iterable[Iterable[Card | str] | str]) -> Deal:
        """A deal in which everyone now holds ``hands``, and that looks like ``view`` to its seat.

        `trickcore.bots.sample_hands` makes such guesses. Passes that the seat did not see are
        made up. Hands that it could rule out raise a `RulesError`.
        """
        check_kind("the view", view, View, "a View")
        try:
            deal = _replayed(setup_behind(view, hands), view._board.cards)
        except IllegalMove:
            deal = None
        if deal is None or deal._view(view.seat, view._standing) != view:
            raise RulesError(
                "these hands cannot be right: the play so far would have been different"
            )
        return deal

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now: several during a pass, none at the end."""
        position = self._position
        return (position.seat,) if position.legal else self._board.to_act

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return not self._position.legal and not self._board.to_act

    @property
    def legal_cards(self) -> CardSet:
        """The cards that the seat to play may play; empty when no card is due."""
        return from_mask(self._position.legal)

    def play(self, card: Card | str) -> Deal:
        """Play a card for the seat whose turn it is, or raise `IllegalMove`."""
        setup, position = self._setup, self._position
        if type(card) is Card and card._bit & position.legal and setup.referee is not None:
            return Deal(setup, setup.referee.advance(position, card))
        return self.apply((*self.to_act, 0)[0], Play(as_card(card)))

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """The moves that a seat may make; empty when it is not its turn."""
        check_seat(seat, len(self._setup.hands))
        position = self._position
        if position.legal:
            return plays(position.legal) if seat == position.seat else ()
        return self.view(seat).legal_moves

    def check(self, seat: int, move: Move) -> Refusal | None:
        """`None` if the move is legal, or else why not."""
        seats = len(self._setup.hands)
        if not is_seat(seat, seats):
            message = f"There is no seat {shown(seat)}: the seats are 0 to {seats - 1}."
            return Refusal("no_such_seat", message)
        position = self._position
        if type(move) is Play and seat == position.seat and move.card._bit & position.legal:
            return None
        return self.view(seat).check(move)

    def apply(self, seat: int, move: Move) -> Deal:
        """The deal after a move, or raise `IllegalMove`."""
        if (refusal := self.check(seat, move)) is not None:
            raise IllegalMove(refusal)
        if isinstance(move, Play):
            return self.play(move.card)
        setup = self._setup.after(seat, move)
        return Deal(setup, self._position if self._position.played else setup.first_position())

    def view(self, seat: int | None) -> View:
        """All that a seat may know; with `None`, all that a spectator may."""
        return self._view(seat, None)

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What has happened as a seat saw it, from event number ``since`` on."""
        return self._events(seat, 0, 1, None)[check_whole("since", since, low=0) :]

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Every move so far, with the seat that made it."""
        setup, board, preamble = self._setup, self._board, self._setup.preamble
        moves: list[tuple[int, Move]] = []
        if preamble.declaration is not None:
            moves.append((self.dealer, preamble.declaration))
        moves += [(seat, PassCards(from_mask(setup.sent[seat]))) for seat in preamble.passed]
        moves += [(seat, Double(doubled)) for seat, doubled in preamble.doubles]
        moves += zip(board.players, [PLAYS[index] for index in board.cards], strict=True)
        if setup.moon is not None:
            moves.append((board.shooter, ChooseMoon(setup.moon)))
        return tuple(moves)

    @property
    def contract(self) -> Contract | None:
        """The contract; `None` until the dealer has chosen one."""
        return self._setup.preamble.contract

    @property
    def dealer(self) -> int:
        """The seat that dealt, which is also the declarer."""
        return self._setup.preamble.terms.dealer

    @property
    def trump(self) -> Suit | None:
        """The trump suit, if there is one."""
        return self._setup.preamble.trump

    @property
    def dealt(self) -> tuple[CardSet, ...]:
        """Each seat's cards as they were dealt, before any pass."""
        return tuple(map(from_mask, self._setup.dealt))

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """The cards that each seat holds. Passed cards stay put until all have passed."""
        return tuple(from_mask(hand & self._position.left) for hand in self._setup.hands)

    @property
    def trick(self) -> Trick | None:
        """The trick being played; `None` before and after the play, and in dominoes."""
        return self._board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self._board.tricks

    @property
    def layout(self) -> Layout | None:
        """The dominoes on the table; `None` in any other contract."""
        return self._board.layout

    @property
    def scores(self) -> tuple[int, ...]:
        """The running score, doubles included. It is final once the hand is over."""
        return self._board.scores

    @property
    def items(self) -> tuple[ScoreItem, ...]:
        """What `scores` add up from."""
        return self._board.items

    @property
    def _board(self) -> Board:
        setup, position = self._setup, self._position
        played = position.played
        players = played.translate(setup.holders) if played else b""
        turn = position.seat if position.legal else None
        return Board(setup.preamble, played, players, turn, setup.moon)

    def _view(self, seat: int | None, standing: Standing | None) -> View:
        if seat is None:
            return View(None, _NO_CARDS, _NO_CARDS, _NO_CARDS, _NO_CARDS, self._board, standing)
        setup, position = self._setup, self._position
        check_seat(seat, len(setup.hands))
        return View(
            seat=seat,
            hand=from_mask(setup.hands[seat] & position.left),
            legal_cards=from_mask(position.legal if seat == position.seat else 0),
            sent=from_mask(setup.sent[seat]),
            received=from_mask(setup.received(seat)),
            board=self._board,
            standing=standing,
        )

    def _events(
        self, seat: int | None, first: int, hand_number: int, totals: tuple[int, ...] | None
    ) -> tuple[Event, ...]:
        from trickcore._play.narration import narrate  # See `trickcore.__getattr__`.

        return tuple(narrate(self.view(seat), first, hand_number, totals))

    def _rewound(self) -> Deal:
        """This deal before its first move."""
        return fresh_deal(self._setup.preamble.terms, self._setup.dealt)

    def _after(self, moves: Iterable[tuple[int, Move]]) -> Deal:
        deal = self
        for seat, move in moves:
            deal = deal.apply(seat, move)
        return deal

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deal):
            return NotImplemented
        return self._position.played == other._position.played and self._setup == other._setup

    def __hash__(self) -> int:
        return hash((self._setup.dealt, self._setup.sent, self._position.played))

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self._setup, self._position.played)

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)

    def __str__(self) -> str:
        return printed(self._board, dict(enumerate(self.hands)), None)

    def __repr__(self) -> str:
        return f"<Deal: {summary(self._board)}>"


def fresh_deal(terms: Terms, dealt: tuple[int, ...]) -> Deal:
    """A deal before its first move, from hands that need no checking."""
    return _replayed(Setup(Preamble(terms), dealt, (0,) * len(dealt)), b"")


def _replayed(setup: Setup, played: bytes) -> Deal:
    deal = Deal(setup, setup.first_position())
    for index in played:
        deal = deal.play(CARDS[index])
    return deal
