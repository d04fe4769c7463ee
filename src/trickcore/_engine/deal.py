"""One hand, from the deal to the score."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, final

from attrs import define

from trickcore._cards.card import Card, as_card
from trickcore._cards.cardset import CardSet, from_mask
from trickcore._cards.masks import BITS
from trickcore._cards.shuffle import given_hands
from trickcore._checks import check_kind, check_seat, check_whole
from trickcore._engine.deal_state import DealState, first_state, guessed_state
from trickcore._engine.dealing import checked_deal, read_hands
from trickcore._engine.hand_state import HandSetup, LoggedMove
from trickcore._engine.printing import printed, summary
from trickcore._engine.public_side import PublicSide
from trickcore._engine.view import View
from trickcore._moves.moves import PLAYS, Move, Play
from trickcore._moves.refusal import Refusal
from trickcore._rules.contract import Contract

if TYPE_CHECKING:
    from trickcore.events import Event

_new = object.__new__


@final
@define(unsafe_hash=True, repr=False, weakref_slot=False)  # `frozen` would slow every move down.
class Deal(PublicSide):
    """One hand of a game, including every player's cards. Each move returns a new `Deal`.

    >>> from trickcore import Suit
    >>> from trickcore.games import barbu
    >>> deal = Deal.start(barbu.NO_QUEENS, [CardSet.of(suit) for suit in Suit])
    >>> deal = deal.play("5C")
    >>> deal.to_act, deal.legal_cards
    ((1,), CardSet.parse('QD'))
    >>> print(deal.check(1, Play("2D")))
    You must discard a queen when you cannot follow suit: play Q♦.
    """

    _state: DealState

    @classmethod
    def start(
        cls, contract: Contract, hands: Iterable[Iterable[Card | str] | Card | str], dealer: int = 0
    ) -> Deal:
        """Start a hand. ``hands`` has the cards of each seat, as a set or as text.

        If the contract turns a card up, add that card as one more entry. The cards that are left
        over are the :term:`kitty`. If a seat sees its cards a few at a time, it sees them in the
        order given.
        """
        check_kind("the contract", contract, Contract, "a Contract")
        setup = HandSetup((contract,), check_seat(dealer, contract.seats, "dealer"))
        given = read_hands(hands, contract.seats, contract.dealing)
        return cls(first_state(setup, checked_deal(given, contract, dealer)))

    @classmethod
    def from_view(cls, view: View, hands: Iterable[Iterable[Card | str] | str]) -> Deal:
        """Return a deal that agrees with ``view``, and in which the seats now hold ``hands``.

        Use `trickcore.bots.sample_hands` to guess the hands. This method invents any passed or
        discarded cards that the view does not show.

        :raises RulesError: if the view proves that the seats cannot hold these cards.
        """
        check_kind("the view", view, View, "a View")
        return cls(guessed_state(view._state, given_hands(hands, view.seats)))

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now. There are several while cards are passed, and none at the
        end.
        """
        return self._state.to_act

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return not self._state.to_act

    @property
    def is_void(self) -> bool:
        """Whether a step has decided that the cards are dealt again. Such a deal has no
        `Result`.
        """
        return self._state.hand_state.deal_again is not None

    @property
    def legal_cards(self) -> CardSet:
        """The cards that may be played now. It is empty if the next move is not a card."""
        cards = _new(CardSet)  # This is `from_mask` without the call, as every search loop asks.
        cards._mask = self._state.legal
        return cards

    def play(self, card: Card | str) -> Deal:
        """Play a card for the seat whose turn it is, or raise `IllegalMove`."""
        state = self._state
        if type(card) is Card and state.legal & BITS[card._index]:
            deal = _new(Deal)  # This is faster than `__init__`.
            deal._state = state.after_card(card._index)
            return deal
        return self.apply(self.to_act[0] if self.to_act else 0, Play(as_card(card)))

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """Return the moves that a seat may make. There are none when it is not its turn."""
        return self._state.legal_moves(seat)

    def check(self, seat: int, move: Move) -> Refusal | None:
        """Return `None` if the move is legal, or else a `Refusal` that says why it is not."""
        return self._state.refusal(seat, move)

    def apply(self, seat: int, move: Move) -> Deal:
        """Return the deal after a move, or raise `IllegalMove`."""
        return Deal(self._state.after(seat, move))

    def view(self, seat: int | None) -> View:
        """Return all that a seat may know. If ``seat`` is `None`, return a spectator's view."""
        return View(self._state.view(seat))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """Return what has happened, as a seat saw it. Events before number ``since`` are left
        out.
        """
        return events_of(self, seat)[check_whole("since", since, low=0) :]

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Every move so far, with the seat that made it."""
        state, start = self._state, self._state.hand_state.play_start
        log, hidden = state.hand_state.log, state.secrets.hidden

        def moves_in(part: Iterable[object]) -> list[tuple[int, Move]]:
            return [(e.seat, e.whole_move(hidden)) for e in part if isinstance(e, LoggedMove)]

        cards = zip(state.players, [PLAYS[index] for index in state.cards], strict=True)
        return (*moves_in(log[:start]), *cards, *moves_in(() if start is None else log[start:]))

    @property
    def dealt(self) -> tuple[CardSet, ...]:
        """Each seat's cards as they were dealt, before any pass."""
        return tuple(map(from_mask, self._state.dealt.hands))

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """The cards that each seat holds now.

        Cards that a seat has passed or picked stay in its hand until that step ends.
        """
        return tuple([from_mask(hand & self._state.left) for hand in self._state.secrets.hands])

    @property
    def key(self) -> Hashable:
        """A hashable key for a search's transposition table. Its contents are private.

        Compare the keys of deals that have the same contract and the same dealt cards. If two keys
        are equal, the same later moves are legal in both deals and lead to the same final scores.

        Two deals that differ only in the order of their past plays have equal keys, if no rule can
        notice that order. A play rule or a scoring of your own might notice it, and so might a step
        after the play. With any of those, every order has its own key.
        """
        return self._state.key()

    def __str__(self) -> str:
        return printed(self._state.board, dict(enumerate(self.hands)), None)

    def __repr__(self) -> str:
        return f"<Deal: {summary(self._state.board)}>"


def events_of(
    deal: Deal,
    seat: int | None,
    first: int = 0,
    hand_number: int = 1,
    totals: tuple[int, ...] | None = None,
) -> tuple[Event, ...]:
    """Return a hand's events, numbered from ``first``. ``totals`` are those after the hand."""
    from trickcore._engine.narration import narrate  # See `trickcore.__getattr__`.

    return tuple(narrate(deal._state.view(seat), first, hand_number, totals))


def replayed(deal: Deal, moves: Iterable[tuple[int, Move]] = ()) -> Deal:
    """Return the deal with the same cards as dealt, after these moves instead of its own."""
    deal = Deal(first_state(deal._state.hand_state.setup, deal._state.dealt))
    for seat, move in moves:
        deal = deal.apply(seat, move)
    return deal
