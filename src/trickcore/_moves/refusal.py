"""Why a move was not accepted."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._checks import namer, names_of_seats
from trickcore._details import NO_DETAILS, as_details
from trickcore._errors import TrickcoreError
from trickcore._rule_object import Rule

if TYPE_CHECKING:
    from trickcore._moves.moves import Move
    from trickcore.prompts import Prompt


@frozen
class Refusal:
    """The reason why a move is not legal.

    It may name the cards of the player who tried the move, so show it only to that player.
    """

    #: A name for programs to test, such as ``"must_follow_suit"``. It never changes.
    code: str
    #: A sentence for the player: what the rule is, and what they may do.
    message: str
    #: The rule object that refused the move. It is `None` if no rule did, as for a move out of
    #: turn.
    rule: Rule | None = None
    #: The move that was refused, if it was a move.
    move: Move | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: What the seat should do instead, or whom it must wait for.
    prompt: Prompt | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: The cards that are the problem. For ``must_overtrump``, it is the trump to beat.
    cards: CardSet = field(default=CardSet(), kw_only=True, eq=False, repr=False)
    #: The other facts in `message`, by name. :doc:`/refusals` lists them.
    details: Mapping[str, int | str] = field(
        default=NO_DETAILS, kw_only=True, eq=False, repr=False, converter=as_details
    )

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return `message`, with the players' ``names`` instead of seat numbers."""
        if names is None:
            return self.message
        names = names_of_seats(names)
        name_of, advice = namer(names), "" if self.prompt is None else self.prompt.text
        fault = self.message.removesuffix(advice)
        if self.move is not None:
            seats = "|".join(map(str, range(len(names))))
            fault = re.sub(rf"\bseat ({seats})\b", lambda found: name_of(int(found[1])), fault)
        if self.prompt is not None and self.message.endswith(advice):
            return fault + self.prompt.describe(names)
        return fault

    def __str__(self) -> str:
        return self.message


class IllegalMove(TrickcoreError, ValueError):
    """Raised for a move that is not legal. `refusal` says why, and the game is unchanged."""

    __module__ = "trickcore"

    refusal: Refusal

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
