"""The pass that comes before the play."""

from typing import Literal, TypeAlias, final, get_args

from attrs import field, frozen

from trickcore._checks import one_of, whole
from trickcore._errors import RulesError
from trickcore._rules.rule import Rule
from trickcore._wording import counted

Direction: TypeAlias = Literal["left", "right", "across", "second_left", "second_right", "hold"]

_OFFSETS = {"left": 1, "right": -1, "second_left": 2, "second_right": -2, "hold": 0}


@final
@frozen
class Pass(Rule):
    """Every seat passes ``size`` cards at once. With ``"hold"`` there is no pass."""

    direction: Direction = field(validator=one_of(get_args(Direction)))
    size: int = field(default=3, validator=whole(low=1))

    def describe(self) -> str:
        if self._is_hold:
            return "No cards are passed."
        return f"Each seat passes {self._what}."

    @property
    def _is_hold(self) -> bool:
        return self.direction == "hold"

    @property
    def _what(self) -> str:
        if self._is_hold:
            return "none"
        way = "across" if self.direction == "across" else f"to the {self.direction}"
        return f"{counted(self.size, 'card')} {way.replace('_', ' ')}"

    def _offset(self, seats: int) -> int:
        """How many seats clockwise the cards travel."""
        return seats // 2 if self.direction == "across" else _OFFSETS[self.direction] % seats

    def _check(self, seats: int, hand_size: int) -> None:
        if self._is_hold:
            return
        if (self.direction == "across" and seats % 2) or not self._offset(seats):
            raise RulesError(f"a pass cannot go {self.direction!r} with {seats} players")
        if self.size > hand_size:
            raise RulesError(f"a pass of {self.size} cards is larger than a hand of {hand_size}")


HOLD = Pass("hold")
