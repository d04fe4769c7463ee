"""The properties that a `Deal` and a `View` have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trickcore._cards.card import Card, Suit
from trickcore._rules.contract import Contract
from trickcore._rules.scoring.item import ScoreItem
from trickcore._table.layout import Layout
from trickcore._table.trick import Trick

if TYPE_CHECKING:
    from trickcore._engine.deal_state import DealState
    from trickcore._engine.view_state import ViewState


class PublicSide:
    __slots__ = ()
    _state: DealState | ViewState

    @property
    def contract(self) -> Contract | None:
        """The rules of this hand. It is `None` while the dealer has still to choose them."""
        return self._state.hand_state.contract

    @property
    def rules_in_force(self) -> Contract | None:
        """The `contract`, with any changes that a step has made to the rules of this hand."""
        state = self._state.hand_state
        return state.contract and state.rules.contract

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._state.hand_state.dealer

    @property
    def turned(self) -> Card | None:
        """The card that was turned face up after the deal, if any. It stays set for the whole
        hand.
        """
        return self._state.hand_state.turned

    @property
    def trump(self) -> Suit | None:
        """The trump suit, if there is one."""
        return self._state.hand_state.trump

    @property
    def trick(self) -> Trick | None:
        """The trick that is being played. It is `None` before and after the play, and in
        dominoes.
        """
        return self._state.board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this hand."""
        return self._state.board.tricks

    @property
    def layout(self) -> Layout | None:
        """The cards on the table in a hand of dominoes. In any other hand it is `None`."""
        return self._state.board.layout

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points in this hand so far. They are final when the hand is over."""
        return self._state.board.scores

    @property
    def items(self) -> tuple[ScoreItem, ...]:
        """The reasons for the `scores`: one item for each thing that has scored."""
        return self._state.board.items

    def _repr_svg_(self) -> str:
        from trickcore.pictures import svg

        return svg(self)  # type: ignore[arg-type]
