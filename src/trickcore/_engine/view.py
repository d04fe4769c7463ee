"""What one seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, final

from attrs import define

from trickcore._cards.card import SUITS, Card
from trickcore._cards.cardset import CardSet, from_mask
from trickcore._cards.order import ACES_HIGH, order_table
from trickcore._checks import check_seat, namer, names_of_seats
from trickcore._engine.printing import printed, summary
from trickcore._engine.public_side import PublicSide
from trickcore._engine.scoresheet import hand_number
from trickcore._engine.view_state import ViewState
from trickcore._moves.moves import Call, Double, Move, PassCards, PickCards
from trickcore._moves.refusal import Refusal
from trickcore._rules.contract import Contract
from trickcore._rules.game import Game
from trickcore._rules.play.dominoes import Dominoes
from trickcore._rules.result import Result
from trickcore._rules.schedules import contracts_left_after
from trickcore._table.layout import Layout
from trickcore._wording import listed
from trickcore.prompts import Prompt, ToPick


@final
@define(unsafe_hash=True, repr=False)
class View(PublicSide):
    """All that one seat may know, and nothing more. ``print(view)`` shows the table.

    Get one from `Match.view` or `Deal.view`. It holds only public information and this seat's own
    cards, so it is safe to give to a player.
    """

    _state: ViewState

    @property
    def seat(self) -> int | None:
        """The seat whose view this is, or `None` for a spectator."""
        return self._state.seat

    @property
    def hand(self) -> CardSet:
        """The cards that the seat holds and has seen.

        Cards that it has passed or picked stay here until that step ends.
        """
        return from_mask(self._state.hand)

    @property
    def legal_cards(self) -> CardSet:
        """The cards that the seat may play now."""
        return from_mask(self._state.legal)

    @property
    def prompt(self) -> Prompt:
        """What the seat must do now. It is one of the classes in `trickcore.prompts`."""
        return self._state.prompt()

    @property
    def legal_moves(self) -> Sequence[Move]:
        """The moves that the seat may make. There are none when it is not its turn."""
        return self._state.legal_moves()

    def check(self, move: Move) -> Refusal | None:
        """Return `None` if the move is legal, or else a `Refusal` that says why it is not."""
        return self._state.refusal(move)

    def parse_move(self, text: str, names: Sequence[str] | None = None) -> Move:
        """Return the move that a person means by this text, such as ``"qs"`` or ``"bid nil"``.

        It reads ``str(move)``, the labels of the prompt and the words that players usually say, in
        upper or lower case. It does not check that the move is legal: use `check` for that.

        :param names: The players' names, by seat, so that a player can double another by name.
        :raises NotationError: if the text is not a move, or could be several. The message tells the
            player what to type.
        """
        # Most programs never read text, so this module is imported late.
        from trickcore._engine.move_parsing import Setting, parse_move

        names = () if names is None else names_of_seats(names)
        contracts = (self.game or self._state.hand_state.setup).contracts
        setting = Setting(self.prompt, self.phase, self.seats, names, self.contract, contracts)
        return parse_move(text, setting)

    def describe_move(self, move: Move, names: Sequence[str] | None = None) -> str:
        """Return one of this seat's moves in a player's words, such as ``"discard 9♣"``.

        Use it to show a hint. `parse_move` reads the text back.

        :param names: The players' names, by seat, to use instead of seat numbers.
        """
        match move, self.prompt:
            case Call(), _ if self.contract is not None:
                label = self.contract.call_label(move)
                return label[:1].lower() + label[1:]
            case PickCards(cards), ToPick(action=action):
                return f"{action} {cards or 'nothing'}"
            case Double(seats), _ if seats and names is not None:
                return f"double {listed(map(namer(names), seats))}"
        return str(move)

    @property
    def hand_by_suit(self) -> tuple[tuple[Card, ...], ...]:
        """The hand, sorted as a player would hold it.

        There is one group for each suit, in the order ♣, ♦, ♥, ♠, and each goes from the weakest
        card to the strongest. A card is in the suit that it counts as. Trumps that have no suit,
        such as the jacks in Skat, are a fifth group.
        """
        play = None if self.rules_in_force is None else self.rules_in_force.play
        if isinstance(play, Dominoes):
            return tuple(map(Layout(self.hand, ace=play.ace).row, SUITS))
        table = order_table(ACES_HIGH if play is None else play.order, self.trump)
        suits = (from_mask(self._state.hand & cards) for cards in table.cards_of.values())
        return tuple(tuple(sorted(s, key=lambda c: table.strength_of[c._index])) for s in suits)

    @property
    def sent(self) -> CardSet:
        """The cards that the seat passed in this hand."""
        return from_mask(self._state.chosen(PassCards))

    @property
    def received(self) -> CardSet:
        """The cards that the seat got from other seats or from the kitty in this hand."""
        return from_mask(self._state.received())

    @property
    def picked(self) -> CardSet:
        """The cards that the seat has picked in this hand, to discard, show or give."""
        return from_mask(self._state.chosen(PickCards))

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return self._state.board.to_act

    @property
    def phase(self) -> Literal["declare", "pass", "double", "call", "pick", "play", "moon", "over"]:
        """The kind of move that is due now, or ``"over"``."""
        return self._state.board.phase

    @property
    def is_over(self) -> bool:
        """Whether the match has ended. For a view of a `Deal`, whether that hand has ended."""
        return not self.to_act

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._state.board.seats

    @property
    def declarer(self) -> int | None:
        """The seat that chooses the contract or has chosen trumps, or `None` if there is none."""
        return self._state.hand_state.declarer

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team in this hand. A seat with no partner is a team of one."""
        return self._state.hand_state.rules.teams

    @property
    def sitting_out(self) -> tuple[int, ...]:
        """The seats that take no part in the play of this hand."""
        return self._state.hand_state.sitting_out

    @property
    def calls(self) -> tuple[tuple[int, Call], ...]:
        """Every call in this hand, as ``(seat, call)``."""
        return self._state.hand_state.calls

    @property
    def shown(self) -> tuple[tuple[int, Card], ...]:
        """Each card that a seat has shown or discarded face up, as ``(seat, card)``."""
        return self._state.hand_state.shown

    @property
    def carried(self) -> tuple[int, ...]:
        """Each seat's :term:`carried count`, such as its bags. It is empty if the game has none.

        `Scoring.carried_name` is the game's word for it.
        """
        state, sheet = self._state.hand_state, self._state.sheet
        carried = state.setup.carried if sheet is None else sheet.carried
        return carried or (state.carried if state.rules.carried_name else ())

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have passed their cards, in the order that they did so.

        `sent` has the cards that this seat passed.
        """
        seats = [each.source for each in self._state.hand_state.transfers_chosen(PassCards)]
        # If several steps have a pass, this is about the latest.
        return tuple(seats[(len(seats) - 1) // self.seats * self.seats :])

    @property
    def doubles(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each turn of the doubling so far: the seat, and the seats that it doubled."""
        return self._state.hand_state.doubles

    @property
    def out(self) -> tuple[int, ...]:
        """In dominoes, the seats in the order of going out."""
        return self._state.board.out

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Every card played in this hand, with the seat that played it."""
        return self._state.board.plays

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._state.board.hand_sizes

    @property
    def game(self) -> Game | None:
        """The rules of the match. It is `None` in a view of a `Deal`."""
        return None if self._state.sheet is None else self._state.sheet.game

    @property
    def hand_number(self) -> int:
        """This hand's number in the match, counting from 1."""
        return 1 if self._state.sheet is None else hand_number(self._state.sheet)

    @property
    def results(self) -> tuple[Result, ...]:
        """The result of each finished hand of the match."""
        return () if self._state.sheet is None else self._state.sheet.results

    @property
    def totals(self) -> tuple[int, ...] | None:
        """Each seat's total in the match, without the current hand. It is `None` in a view of a
        `Deal`.
        """
        return None if self._state.sheet is None else self._state.sheet.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match. It is empty until the match is over."""
        return () if self._state.sheet is None else self._state.sheet.winners

    def contracts_left(self, seat: int) -> tuple[Contract, ...]:
        """Return the contracts that a seat has still to declare, in a game such as Barbu."""
        check_seat(seat, self.seats)
        if (sheet := self._state.sheet) is None or sheet.winners:
            return ()
        return tuple(contracts_left_after(sheet, seat, self.contract))

    def __str__(self) -> str:
        hands = {} if self.seat is None else {self.seat: self.hand}
        return f"{printed(self._state.board, hands, self.totals)}\n{self.prompt.text}"

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {whose}: {summary(self._state.board)}>"
