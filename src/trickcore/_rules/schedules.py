"""Who deals each hand of a match, and how its contract is picked."""

from collections.abc import Iterable
from typing import TypeAlias, final

from attrs import field, frozen

from trickcore._checks import a, tuple_of
from trickcore._rules.passing import Pass
from trickcore._rules.rule import Rule


def _passes(passes: Iterable[Pass]) -> tuple[Pass, ...]:
    return tuple_of("InTurn.passes", passes, Pass, "a Pass")


@final
@frozen
class InTurn(Rule):
    """The contracts come round in order, and the deal moves one seat clockwise after each hand."""

    #: If given, these come round in order too, and take the place of each contract's own pass.
    passes: tuple[Pass, ...] = field(default=(), converter=_passes)

    def describe(self) -> str:
        deal = "The deal moves one seat clockwise after each hand."
        if len(self.passes) < 2:
            return " ".join([deal, *(passing.describe() for passing in self.passes)])
        cycle = ", then ".join(passing._what for passing in self.passes)
        return f"{deal} Passes go round in turn: {cycle}."

    def _dealer(self, hands_played: int, contracts: int) -> int:
        """How many seats on from the first dealer the deal has moved."""
        return hands_played


@final
@frozen
class DealersChoice(Rule):
    """The dealer, having seen its cards, declares a contract that it has not yet declared."""

    #: Whether the deal moves on after every hand, or only once the dealer has no contract left.
    rotating: bool = field(default=False, validator=a(bool, "True or False"))

    def describe(self) -> str:
        moves = "after each hand" if self.rotating else "once the dealer has declared them all"
        return (
            "The dealer declares a contract that it has not yet declared. "
            f"The deal moves one seat clockwise {moves}."
        )

    def _dealer(self, hands_played: int, contracts: int) -> int:
        return hands_played if self.rotating else hands_played // contracts


Schedule: TypeAlias = InTurn | DealersChoice
