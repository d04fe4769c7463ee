"""The classes of `View.prompt <trickcore.View.prompt>`, which says what a seat must do now."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, final

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._checks import namer
from trickcore._moves.directions import Direction, pass_in_words
from trickcore._moves.moves import Call
from trickcore._rule_object import Rule
from trickcore._wording import listed, spaced

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

__all__ = [
    "BarredCall",
    "Finished",
    "Prompt",
    "ToCall",
    "ToChooseMoon",
    "ToDeclare",
    "ToDouble",
    "ToPass",
    "ToPick",
    "ToPlay",
    "Waiting",
]

# `trickcore.records` checks fields marked "seat" against the number of seats.
_Seat: TypeAlias = Annotated[int, "seat"]
_SeatsNamer: TypeAlias = Callable[[tuple[int, ...]], str]


def _seats_by_number(seats: tuple[int, ...]) -> str:
    return f"seats {listed(seats)}" if len(seats) > 1 else f"seat {listed(seats)}"


class _Prompt(ABC):
    __slots__ = ()

    @property
    def text(self) -> str:
        """The prompt as a sentence."""
        return self.describe()

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return `text`, with the players' ``names`` instead of seat numbers."""
        if names is None:
            return self._text(_seats_by_number)
        name_of = namer(names)
        return self._text(lambda seats: listed(map(name_of, seats)))

    @abstractmethod
    def _text(self, name_seats: _SeatsNamer) -> str: ...


@final
@frozen
class ToPlay(_Prompt):
    """Answer with a `~trickcore.Play` of one of ``cards``."""

    cards: CardSet

    def _text(self, name_seats: _SeatsNamer) -> str:
        return "Play a card."


@final
@frozen
class ToPass(_Prompt):
    """Answer with `~trickcore.PassCards` of any ``size`` cards, which go to seat ``to``."""

    size: int
    direction: Direction
    to: _Seat

    def _text(self, name_seats: _SeatsNamer) -> str:
        return f"Pass {pass_in_words(self.direction, self.size)}."


@final
@frozen
class ToDeclare(_Prompt):
    """Answer with a `~trickcore.Declare` of one of ``contracts``."""

    contracts: tuple[Contract, ...]

    def _text(self, name_seats: _SeatsNamer) -> str:
        return f"Declare {listed(map(_declaration_text, self.contracts), 'or')}."


def _declaration_text(contract: Contract) -> str:
    suffixes = {"trump": " with a suit", "base": " with a base rank", None: ""}
    return spaced(contract.name) + suffixes[contract._compiled.declared_with]


@final
@frozen
class ToDouble(_Prompt):
    """Answer with a `~trickcore.Double` of some of the ``allowed`` seats.

    It must include all the seats in ``required``.
    """

    allowed: tuple[_Seat, ...]
    required: tuple[_Seat, ...]
    #: How many more times the seat must double this declarer, in this hand or its later ones.
    owed: int = field(default=0, kw_only=True, eq=False)

    def _text(self, name_seats: _SeatsNamer) -> str:
        if not self.required:
            any_of = "any of " if len(self.allowed) > 1 else ""
            return f"Double {any_of}{name_seats(self.allowed)}, or nobody."
        others = tuple(seat for seat in self.allowed if seat not in self.required)
        may = f", and may double {name_seats(others)}" if others else ""
        return f"You must double {name_seats(self.required)}{may}."


@final
@frozen
class ToChooseMoon(_Prompt):
    """Answer with a `~trickcore.ChooseMoon` of one of ``choices``."""

    choices: tuple[Literal["add", "subtract"], ...]

    def _text(self, name_seats: _SeatsNamer) -> str:
        return "You shot the moon: add its points to the others, or subtract them from your total."


@final
@frozen
class BarredCall:
    """A call that a player might expect, but that is not allowed now. Show it as disabled."""

    call: Call
    #: What to write on its button.
    label: str
    #: The message that the call would be refused with.
    reason: str


@final
@frozen
class ToCall(_Prompt):
    """Answer with one of ``calls``, each of which is a `~trickcore.Call`."""

    calls: tuple[Call, ...]
    #: What to write on the button for each call.
    labels: tuple[str, ...]
    #: The text of the step's question.
    question: str
    #: The rule object that asks.
    step: Rule | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: The calls that are not legal now, each with the reason.
    barred: tuple[BarredCall, ...] = field(default=(), kw_only=True, eq=False, repr=False)

    def _text(self, name_seats: _SeatsNamer) -> str:
        return self.question


@final
@frozen
class ToPick(_Prompt):
    """Answer with `~trickcore.PickCards`. Pick from ``fewest`` to ``most`` of ``cards``."""

    cards: CardSet
    fewest: int
    most: int
    #: Whether the cards are discarded, shown to all, or given to seat ``to``.
    action: Literal["discard", "show", "give"]
    to: _Seat | None
    #: The text of the step's question.
    question: str
    #: The rule object that asks.
    step: Rule | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: Whether the pick must be of exactly ``most`` cards, or else of none.
    all_or_none: bool = field(default=False, kw_only=True, repr=False)

    def _text(self, name_seats: _SeatsNamer) -> str:
        if not self.cards and self.all_or_none:
            return f"{self.question} You do not have the cards for that."
        if not self.cards:
            return f"You have nothing to {self.action}."
        if self.to is None:
            return self.question
        return self.question.replace(f"seat {self.to}", name_seats((self.to,)))


@final
@frozen
class Waiting(_Prompt):
    """It is not this seat's turn. ``seats`` are the seats that must move."""

    seats: tuple[_Seat, ...]

    def _text(self, name_seats: _SeatsNamer) -> str:
        return f"Waiting for {name_seats(self.seats)}."


@final
@frozen
class Finished(_Prompt):
    """The game is over."""

    def _text(self, name_seats: _SeatsNamer) -> str:
        return "The game is over."


Prompt: TypeAlias = (
    ToPlay | ToPass | ToDeclare | ToDouble | ToChooseMoon | ToCall | ToPick | Waiting | Finished
)
