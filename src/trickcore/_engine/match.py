"""A whole game, hand after hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, final

from attrs import define, evolve

from trickcore._cards.card import Card
from trickcore._cards.masks import bit_of
from trickcore._cards.shuffle import GivenHands
from trickcore._checks import check_seat, check_whole, tuple_of
from trickcore._engine.chain import Chain
from trickcore._engine.deal import Deal, events_of, replayed
from trickcore._engine.deal_state import DealState, first_state
from trickcore._engine.dealing import Dealt, checked_deal, from_shuffle, read_hands
from trickcore._engine.hand_state import HandSetup, dealt_again
from trickcore._engine.next_hand import next_setup
from trickcore._engine.printing import printed, summary
from trickcore._engine.scoresheet import Scoresheet, after_hand, hand_number
from trickcore._engine.view import View
from trickcore._errors import RulesError
from trickcore._moves.moves import Move
from trickcore._moves.refusal import IllegalMove, Refusal
from trickcore._rules.game import Game
from trickcore._rules.result import Result

if TYPE_CHECKING:
    from trickcore.events import Event

_new = object.__new__
SEED_BITS = 256
_MOST_EMPTY_HANDS = 1000


@define(slots=False)
class FinishedHand:
    """A finished deal, the number of its hand, and the totals after it."""

    deal: Deal
    number: int
    totals: tuple[int, ...]

    @cached_property
    def event_count(self) -> int:
        return len(self.deal.events(None))


class MatchState(NamedTuple):
    """All of a match but the hand in play, secrets included. It changes once a hand."""

    sheet: Scoresheet
    seed: int
    #: The cards of the first deals, where the caller chose them.
    chosen: tuple[Dealt, ...]
    finished: Chain[FinishedHand] = Chain()

    def next_deal(self) -> DealState:
        setup = next_setup(self.sheet)
        if self.finished.length and (last := self.finished.newest.deal).is_void:
            setup = dealt_again(setup, last._state.hand_state.setup.redeals + 1)
        return first_state(setup, self.next_cards(setup))

    def next_cards(self, setup: HandSetup) -> Dealt:
        contract, number = setup.contracts[0], self.finished.length + 1
        if number > len(self.chosen):
            return from_shuffle(contract, setup.dealer, self.seed, number)
        with _in_deal(number):
            return checked_deal(self.chosen[number - 1], contract, setup.dealer)


@contextmanager
def _in_deal(number: int) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RulesError(f"deal {number}: {error}") from None


def _chosen_deals(game: Game, deals: Iterable[GivenHands]) -> Iterator[Dealt]:
    """Yield the given deals. They are checked now, so that a mistake cannot stop the match."""
    contract_after = game._compiled.plan.contract_dealt_after
    for played, hands in enumerate(tuple_of("deals", deals, Iterable, "a list of hands")):
        contract = contract_after(played) if contract_after else None
        with _in_deal(played + 1):
            dealt = read_hands(hands, game.seats, contract and contract.dealing)
            if contract is not None:
                turned = 0 if dealt.turned is None else bit_of(dealt.turned)
                holders = [seat for seat, hand in enumerate(dealt.hands) if hand & turned]
                checked_deal(dealt, contract, dealer=holders[0] if holders else 0)
        yield dealt


@final
@define(repr=False, weakref_slot=False)  # `frozen` would slow every move down.
class Match:
    """A whole game of many hands, including every player's cards. Each move returns a new `Match`.

    >>> from trickcore.games import hearts
    >>> match = Match.start(hearts.game(), seed=7)
    >>> match.to_act
    (0, 1, 2, 3)
    >>> match.apply(2, match.legal_moves(2)[0]).to_act
    (0, 1, 3)
    """

    _state: MatchState
    _deal: DealState

    @classmethod
    def start(
        cls,
        game: Game,
        seed: int | None = None,
        dealer: int = 0,
        deals: Iterable[Iterable[Iterable[Card | str] | Card | str]] = (),
        *,
        totals: Iterable[int] | None = None,
        carried: Iterable[int] | None = None,
    ) -> Match:
        """Start a match.

        :param seed: The number that decides every shuffle, so keep it secret from the players. By
            default it is 128 random bits.
        :param dealer: The seat that deals first. It is ignored if the game has a ``first_dealer``
            card.
        :param deals: The cards for the first deals, each in the form that `Deal.start` takes. Later
            deals are shuffled. A hand that is dealt again uses the next entry.
        :param totals: The total that each seat starts with. By default it is 0. At least one hand
            is played, whatever the totals are.
        :param carried: The :term:`carried count` that each seat starts with, such as its bags in
            Spades.
        """
        sheet = Scoresheet.start(game, dealer, totals=totals, carried=carried)
        if seed is None:
            from secrets import randbits  # It is slow to import.

            seed = randbits(128)
        if check_whole("the seed", seed).bit_length() > SEED_BITS:
            raise RulesError(f"the seed must fit in {SEED_BITS} bits")
        state = MatchState(sheet, seed, tuple(_chosen_deals(game, deals)))
        if game.first_dealer is not None:
            hands = state.next_cards(next_setup(sheet)).hands
            holder = next(
                seat for seat, hand in enumerate(hands) if hand & bit_of(game.first_dealer)
            )
            state = state._replace(sheet=evolve(sheet, first_dealer=holder))
        return _at_next_move(state, state.next_deal())

    @property
    def deal(self) -> Deal:
        """The hand that is being played. When the match is over, this is its last hand."""
        return Deal(self._deal)

    @property
    def game(self) -> Game:
        """The rules being played."""
        return self._state.sheet.game

    @property
    def seed(self) -> int:
        """The number that decides every shuffle. Keep it secret from the players."""
        return self._state.seed

    @property
    def scoresheet(self) -> Scoresheet:
        """The scores of the finished hands. It holds no cards, so anyone may see it."""
        return self._state.sheet

    @property
    def results(self) -> tuple[Result, ...]:
        """The result of each finished hand."""
        return self._state.sheet.results

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total: its starting total plus its scores in the finished hands."""
        return self._state.sheet.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. It is empty until the match is over."""
        return self._state.sheet.winners

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return not self._deal.to_act

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now. There are several while cards are passed, and none at the
        end.
        """
        return self._deal.to_act

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """Return the moves that a seat may make. There are none when it is not its turn."""
        return self._deal.legal_moves(seat)

    def check(self, seat: int, move: Move) -> Refusal | None:
        """Return `None` if the move is legal, or else a `Refusal` that says why it is not."""
        return self._deal.refusal(seat, move)

    def apply(self, seat: int, move: Move) -> Match:
        """Return the match after a move, or raise `IllegalMove`.

        The last move of a hand also scores it and deals the next.
        """
        deal = self._deal.after(seat, move)
        if not deal.to_act:
            return _at_next_move(self._state, deal)
        match = _new(Match)  # This is faster than `__init__`.
        match._state, match._deal = self._state, deal
        return match

    def undo(self) -> Match:
        """Return the match as it was before the last move, even if that was in an earlier hand.

        Later events then reuse the numbers of the events that were undone, so a client should fetch
        its events again.

        :raises IllegalMove: if no move has been made.
        """
        state, deal = self._state, self.deal
        while state.sheet.winners or not deal.history:
            if not state.finished.length:
                raise IllegalMove(Refusal("nothing_to_undo", "There is no move to take back."))
            deal, finished = state.finished.newest.deal, state.finished.without_last()
            sheet = state.sheet if deal.is_void else state.sheet.undo()
            state = MatchState(sheet, state.seed, state.chosen, finished)
        return Match(state, replayed(deal, deal.history[:-1])._state)

    def view(self, seat: int | None) -> View:
        """Return all that a seat may know. If ``seat`` is `None`, return a spectator's view."""
        return View(self._deal.view(seat, self._state.sheet))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """Return what has happened, as a seat saw it. Events before number ``since`` are left out.

        A client that has seen ``n`` events gets the new ones with ``since=n``.
        """
        from trickcore.events import MatchEnded  # See `trickcore.__getattr__`.

        check_whole("since", since, low=0)
        if seat is not None:
            check_seat(seat, self.game.seats)
        finished = self._state.finished.all
        events: list[Event] = []
        first = 0
        for hand in finished:
            if first + hand.event_count > since:
                events += events_of(hand.deal, seat, first, hand.number, hand.totals)
            first += hand.event_count
        if self.is_over:
            events.append(MatchEnded(first, self.totals, self.winners))
        else:
            events += events_of(self.deal, seat, first, hand_number(self._state.sheet), None)
        return tuple(event for event in events if event.number >= since)

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, including the current one and any that are void.

        `Deal.history` has the moves of each.
        """
        finished = tuple(hand.deal for hand in self._state.finished.all)
        return finished if self.is_over else (*finished, self.deal)

    def __hash__(self) -> int:
        return hash((self.seed, self.totals, self.deal))

    def __str__(self) -> str:
        return printed(self._deal.board, dict(enumerate(self.deal.hands)), self.totals)

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Match of {self.game.name}, over, totals {self.totals}>"
        number = hand_number(self._state.sheet)
        return f"<Match of {self.game.name}, hand {number}: {summary(self._deal.board)}>"


def deals_finished(match: Match) -> int:
    """Return how many deals are over. Unlike the number of results, this counts void deals."""
    return match._state.finished.length


def _at_next_move(state: MatchState, deal: DealState) -> Match:
    """Score the hand if it is over, and deal again until a move is due or the match has ended.

    It takes more than one deal if a step ends a hand before anyone has moved.
    """
    for _ in range(_MOST_EMPTY_HANDS):
        if deal.to_act or state.sheet.winners:
            return Match(state, deal)
        sheet, number = state.sheet, state.sheet.hands_played + 1
        if deal.hand_state.deal_again is None:
            sheet = after_hand(sheet, deal.board.result(number))
        finished = state.finished.appended(FinishedHand(Deal(deal), number, sheet.totals))
        state = MatchState(sheet, state.seed, state.chosen, finished)
        if not sheet.winners:
            deal = state.next_deal()
    raise RulesError("the steps throw every hand in before anyone has moved")
