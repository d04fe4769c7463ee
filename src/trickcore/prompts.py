"""What a seat is being asked, as data and as a sentence: `View.prompt <trickcore.View.prompt>`."""

from typing import Literal, TypeAlias, final

from attrs import frozen

from trickcore._cards.cardset import CardSet
from trickcore._rules.contract import Contract
from trickcore._rules.passing import Direction, Pass
from trickcore._wording import listed

__all__ = [
    "Finished",
    "Prompt",
    "ToChooseMoon",
    "ToDeclare",
    "ToDouble",
    "ToPass",
    "ToPlay",
    "Waiting",
]


def _seats(seats: tuple[int, ...], joint: str = "and") -> str:
    return f"seat{'s' if len(seats) > 1 else ''} {listed(seats, joint)}"


@final
@frozen
class ToPlay:
    """Answer with a `~trickcore.Play` of one of ``cards``."""

    cards: CardSet

    @property
    def text(self) -> str:
        """The question as a sentence."""
        return "Play a card."


@final
@frozen
class ToPass:
    """Answer with `~trickcore.PassCards` of any ``size`` cards, which go to seat ``to``."""

    size: int
    direction: Direction
    to: int

    @property
    def text(self) -> str:
        """The question as a sentence."""
        return f"Pass {Pass(self.direction, self.size)._what}."


@final
@frozen
class ToDeclare:
    """Answer with a `~trickcore.Declare` of one of ``contracts``."""

    contracts: tuple[Contract, ...]

    @property
    def text(self) -> str:
        """The question as a sentence."""
        return f"Declare {listed(map(_with_its_needs, self.contracts), 'or')}."


def _with_its_needs(contract: Contract) -> str:
    needs = " with a suit" * contract._names_trump + " with a base rank" * contract._names_base
    return contract.name + needs


@final
@frozen
class ToDouble:
    """Answer with a `~trickcore.Double` of any of ``allowed`` that includes all of ``required``."""

    allowed: tuple[int, ...]
    required: tuple[int, ...]

    @property
    def text(self) -> str:
        """The question as a sentence."""
        if not self.required:
            return f"Double {'any of ' * (len(self.allowed) > 1)}{_seats(self.allowed)}, or nobody."
        others = tuple(seat for seat in self.allowed if seat not in self.required)
        may = f", and may double {_seats(others)}" if others else ""
        return f"You must double {_seats(self.required)}{may}."


@final
@frozen
class ToChooseMoon:
    """Answer with a `~trickcore.ChooseMoon` of one of ``choices``."""

    choices: tuple[Literal["add", "subtract"], ...]

    @property
    def text(self) -> str:
        """The question as a sentence."""
        return "You shot the moon: add its points to the others, or subtract them from your total."


@final
@frozen
class Waiting:
    """It is the turn of other ``seats``."""

    seats: tuple[int, ...]

    @property
    def text(self) -> str:
        """The state of things as a sentence."""
        return f"Waiting for {_seats(self.seats)}."


@final
@frozen
class Finished:
    """The match, or the lone deal, is over."""

    @property
    def text(self) -> str:
        """The state of things as a sentence."""
        return "The game is over."


Prompt: TypeAlias = ToPlay | ToPass | ToDeclare | ToDouble | ToChooseMoon | Waiting | Finished
