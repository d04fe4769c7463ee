"""What a step may read."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from attrs import define

from trickcore._cards.card import Card, Suit
from trickcore._cards.cardset import CardSet
from trickcore._moves.moves import Call, PickCards
from trickcore._rules.scoring.outcome import Outcome

if TYPE_CHECKING:
    from trickcore._engine.hand_state import HandState
    from trickcore._rules.contract import Contract


@final
@define(unsafe_hash=True, repr=False)
class Facts:
    """What a `Step` may read: all that is public about a hand, apart from the cards played.

    It is read-only. It has no player's cards, so a step cannot reveal them by mistake.
    """

    _state: HandState

    @property
    def contract(self) -> Contract | None:
        """The contract; `None` until the dealer has declared one."""
        return self._state.contract

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._state.seats

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._state.dealer

    @property
    def declarer(self) -> int | None:
        """The seat that chooses the contract or has chosen trumps, if there is one."""
        return self._state.declarer

    @property
    def trump(self) -> Suit | None:
        """The trump suit, if there is one yet."""
        return self._state.trump

    @property
    def sitting_out(self) -> tuple[int, ...]:
        """The seats that take no part in the play."""
        return self._state.sitting_out

    @property
    def pack(self) -> CardSet:
        """The cards in use, dealt or not."""
        return self._state.rules.contract.pack

    @property
    def hand_size(self) -> int:
        """How many cards each seat was dealt."""
        return self._state.rules.hand_size

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat has after the finished steps, counting any that it played."""
        return self._state.sizes_with_played

    @property
    def turned(self) -> Card | None:
        """The card that was turned up, if one was."""
        return self._state.turned

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team. A seat with no partner is a team of one."""
        return self._state.rules.teams

    @property
    def totals(self) -> tuple[int, ...] | None:
        """The match's totals before this hand, or `None` in a `Deal <trickcore.Deal>` alone."""
        return self._state.totals

    @property
    def carried(self) -> tuple[int, ...]:
        """Each seat's :term:`carried count` from the last hand, such as its bags."""
        return self._state.carried

    @property
    def calls(self) -> tuple[tuple[int, Call], ...]:
        """Every call in this hand so far, as ``(seat, call)``."""
        return self._state.calls

    @property
    def shown(self) -> tuple[tuple[int, Card], ...]:
        """Each card that a seat has shown or discarded face up, as ``(seat, card)``."""
        return self._state.shown

    @property
    def doubles(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """Each turn of the doubling so far: the seat, and the seats that it doubled."""
        return self._state.doubles

    @property
    def earlier_doubles(self) -> tuple[int, ...]:
        """How often each seat doubled the dealer in the dealer's earlier hands of this round."""
        return self._state.setup.earlier_doubles or (0,) * self.seats

    @property
    def hands_left(self) -> int:
        """How many hands the dealer has left to deal in this round, counting this one."""
        return self._state.setup.hands_left

    @property
    def turns(self) -> tuple[tuple[int, Call | None], ...]:
        """Each turn taken so far in the current step: the seat, and its call if it made one."""
        return self._state.step_turns

    @property
    def pick_sizes(self) -> tuple[int, ...]:
        """How many cards were chosen in each pick so far in the current step."""
        state = self._state
        moves = state.moves[len(state.moves) - len(state.step_turns) :]
        return tuple([m.transfer.size for m in moves if m.transfer and m.kind is PickCards])

    @property
    def outcome(self) -> Outcome | None:
        """The result of the card play. It is `None` until the play is over."""
        return self._state.final_outcome()

    def __repr__(self) -> str:
        return f"<Facts of a hand dealt by seat {self.dealer}>"
