"""A whole game, hand after hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, final

from attrs import evolve, frozen

from trickcore._cards.card import Card
from trickcore._cards.dealing import dealt_hands, shuffled_hands
from trickcore._checks import check_kind, check_seat, check_whole, tuple_of
from trickcore._errors import RulesError
from trickcore._play.deal import Deal, fresh_deal
from trickcore._play.game import Game
from trickcore._play.moves import Move
from trickcore._play.printing import printed, summary
from trickcore._play.refusal import IllegalMove, Refusal
from trickcore._play.result import Result
from trickcore._play.standing import Standing
from trickcore._play.view import View

if TYPE_CHECKING:
    from trickcore.events import Event

SEED_BITS = 256


@frozen
class _Finished:
    """A finished hand, and the totals after it."""

    deal: Deal
    totals: tuple[int, ...]

    @cached_property
    def event_count(self) -> int:
        return len(self.deal.events(None))


@frozen
class _Ledger:
    """All of a match but the hand in play. It changes once a hand, and is flat however long."""

    standing: Standing
    seed: int
    chosen: tuple[tuple[int, ...], ...]
    finished: tuple[_Finished, ...] = ()

    def next_deal(self) -> Deal:
        terms, played = self.standing.terms(), len(self.finished)
        if played < len(self.chosen):
            return fresh_deal(terms, self.chosen[played])
        pack = terms.contracts[0].pack
        return fresh_deal(terms, shuffled_hands(pack, terms.seats, self.seed, played + 1))


@final
@frozen(repr=False, weakref_slot=False)
class Match:
    """A whole game, with every card face up. Immutable: each move gives a new one.

    >>> from trickcore.games import hearts
    >>> match = Match.start(hearts.game(), seed=7)
    >>> match.to_act
    (0, 1, 2, 3)
    >>> match.apply(2, match.legal_moves(2)[0]).to_act
    (0, 1, 3)
    """

    _ledger: _Ledger
    #: The hand in play; once the match is over, its last.
    deal: Deal

    @classmethod
    def start(
        cls,
        game: Game,
        seed: int | None = None,
        dealer: int = 0,
        deals: Iterable[Iterable[Iterable[Card | str] | str]] = (),
    ) -> Match:
        """Begin a match.

        :param seed: Fixes every deal, so keep it from the players. By default, 128 random bits.
        :param dealer: The seat that deals first.
        :param deals: The hands of the first deals. Later ones come from the seed.
        """
        check_kind("the game", game, Game, "a Game")
        check_seat(dealer, game.seats, "dealer")
        if seed is None:
            from secrets import randbits  # It is slow to import.

            seed = randbits(128)
        if check_whole("the seed", seed).bit_length() > SEED_BITS:
            raise RulesError(f"the seed must fit in {SEED_BITS} bits")
        chosen = []
        for number, hands in enumerate(tuple_of("deals", deals, Iterable, "a list of hands"), 1):
            try:
                chosen.append(dealt_hands(hands, game.contracts[0].pack, game.seats))
            except RulesError as error:
                raise RulesError(f"deal {number}: {error}") from None
        ledger = _Ledger(Standing.at_start(game, dealer), seed, tuple(chosen))
        return cls(ledger, ledger.next_deal())

    @property
    def game(self) -> Game:
        """The rules being played."""
        return self._ledger.standing.game

    @property
    def seed(self) -> int:
        """The secret that fixes every deal."""
        return self._ledger.seed

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each finished hand."""
        return self._ledger.standing.results

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's sum of the finished hands."""
        return self._ledger.standing.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the match is over."""
        return self._ledger.standing.winners

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self._ledger.standing.winners)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now: several during a pass, none at the end."""
        return self.deal.to_act

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """The moves that a seat may make; empty when it is not its turn."""
        return self.deal.legal_moves(seat)

    def check(self, seat: int, move: Move) -> Refusal | None:
        """`None` if the move is legal, or else why not."""
        return self.deal.check(seat, move)

    def apply(self, seat: int, move: Move) -> Match:
        """The match after a move, or raise `IllegalMove`.

        The last move of a hand also scores it and deals the next.
        """
        ledger, deal = self._ledger, self.deal.apply(seat, move)
        if not deal.is_over:
            return Match(ledger, deal)
        standing = ledger.standing.after(deal._board.result(len(ledger.finished) + 1))
        finished = (*ledger.finished, _Finished(deal, standing.totals))
        ledger = evolve(ledger, standing=standing, finished=finished)
        return Match(ledger, deal if standing.winners else ledger.next_deal())

    def undo(self) -> Match:
        """The match one move earlier, across hands too. At the start, raise `IllegalMove`.

        Event numbers are then used again, so a client should fetch its events afresh.
        """
        ledger, deal = self._ledger, self.deal
        if self.is_over or not deal.history:
            if not ledger.finished:
                raise IllegalMove(Refusal("nothing_to_undo", "There is no move to take back."))
            deal = ledger.finished[-1].deal
            standing = ledger.standing.before_last()
            ledger = evolve(ledger, standing=standing, finished=ledger.finished[:-1])
        return Match(ledger, deal._rewound()._after(deal.history[:-1]))

    def view(self, seat: int | None) -> View:
        """All that a seat may know; with `None`, all that a spectator may."""
        return self.deal._view(seat, self._ledger.standing)

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What has happened as a seat saw it, from event number ``since`` on.

        A client that has seen ``n`` events catches up with ``since=n``.
        """
        from trickcore.events import MatchEnded  # See `trickcore.__getattr__`.

        check_whole("since", since, low=0)
        if seat is not None:
            check_seat(seat, self.game.seats)
        finished = self._ledger.finished
        events: list[Event] = []
        first = 0
        for number, hand in enumerate(finished, 1):
            if first + hand.event_count > since:
                events += hand.deal._events(seat, first, number, hand.totals)
            first += hand.event_count
        if self.is_over:
            events.append(MatchEnded(first, self.totals, self.winners))
        else:
            events += self.deal._events(seat, first, len(finished) + 1, None)
        return tuple(event for event in events if event.number >= since)

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every hand so far, the one in play included. Each has its `Deal.history`."""
        finished = tuple(hand.deal for hand in self._ledger.finished)
        return finished if self.is_over else (*finished, self.deal)

    def __hash__(self) -> int:
        return hash((self.seed, self.totals, self.deal))

    def __str__(self) -> str:
        return printed(self.deal._board, dict(enumerate(self.deal.hands)), self.totals)

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Match of {self.game.name}, over, totals {self.totals}>"
        number = self._ledger.standing.hand_number
        return f"<Match of {self.game.name}, hand {number}: {summary(self.deal._board)}>"
