"""Who deals each hand of a match, and how its contract is picked."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from math import lcm
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar, NamedTuple, final

from attrs import evolve, field, frozen

from trickcore._checks import a_flag, tuple_of
from trickcore._errors import RulesError
from trickcore._moves.directions import pass_in_words
from trickcore._rule_object import Rule, brief_repr
from trickcore._rules.compiled import CompiledContract
from trickcore._rules.contract import Contract
from trickcore._rules.dealing import Dealing, manner_in_words
from trickcore._rules.endings import AfterRounds
from trickcore._rules.result import Result
from trickcore._rules.steps.passing import Pass
from trickcore._wording import listed

if TYPE_CHECKING:
    from trickcore._engine.scoresheet import Scoresheet
    from trickcore._rules.game import Game


class RoundPlan(NamedTuple):
    """What is known about a schedule before the match starts."""

    #: How many hands each seat deals in a round.
    hands_each: int
    #: Whether the dealer names the contract even when only one is open.
    always_declares: bool = False
    #: Returns a contract with the dealing of a hand, given the number of hands before it. It is
    #: `None` if that is not known in advance.
    contract_dealt_after: Callable[[int], Contract] | None = None


class Schedule(Rule, ABC):
    """Says who deals the next hand, and which contracts can be played in it.

    Each method gets the scoresheet of the hands so far. Its result must depend only on that.
    """

    __slots__ = ()
    #: Whether the dealer declares even when there is only one contract to choose, as in
    #: `DealersChoice`.
    always_declares: ClassVar[bool] = False

    @abstractmethod
    def contracts(self, sheet: Scoresheet) -> Sequence[Contract]:
        """Return the contracts for the next hand. If there are several, the dealer declares one.

        If there is only one, the hand starts with no declaration and no declarer, unless
        `Schedule.always_declares` is true.
        """

    def dealer(self, sheet: Scoresheet) -> int:
        """Return the seat that deals the next hand. By default, the deal moves clockwise."""
        return (sheet.first_dealer + sheet.hands_played) % sheet.game.seats

    def contracts_left(self, sheet: Scoresheet, seat: int) -> Sequence[Contract]:
        """Return the contracts that a seat has still to declare. By default there are none."""
        return ()

    def _left_after(
        self, sheet: Scoresheet, seat: int, current: Contract | None
    ) -> Sequence[Contract]:
        left = self.contracts_left(sheet, seat)
        return [each for each in left if each != current or seat != self.dealer(sheet)]

    def _plan(self, game: Game) -> RoundPlan:
        return RoundPlan(len(game.contracts), self.always_declares)


def plan_of(game: Game) -> RoundPlan:
    """Return the plan of a game's schedule, or raise if the game cannot be played to it."""
    return game.schedule._plan(game)


def contracts_left_after(
    sheet: Scoresheet, seat: int, current: Contract | None
) -> Sequence[Contract]:
    """Return `Schedule.contracts_left`, once the hand in play is declared to be ``current``."""
    return sheet.game.schedule._left_after(sheet, seat, current)


def results_this_round(sheet: Scoresheet) -> tuple[Result, ...]:
    return sheet._results.last(sheet.hands_played % sheet.game._compiled.round_length)


def _passes(passes: Iterable[Pass]) -> tuple[Pass, ...]:
    return tuple_of("InTurn.passes", passes, Pass, "a Pass")


def _dealings(dealings: Iterable[Dealing]) -> tuple[Dealing, ...]:
    return tuple_of("InTurn.dealings", dealings, Dealing, "a Dealing")


@final
@frozen(repr=False)
class InTurn(Schedule):
    """The contracts are played in order, and the next seat clockwise deals after each hand.

    If the game ends `AfterRounds`, each seat must deal each contract once in a round. The order
    then skips a contract wherever a seat would otherwise get the same one twice.
    """

    #: If there are any, each hand uses the next of these instead of its contract's own passing.
    passes: tuple[Pass, ...] = field(default=(), converter=_passes)
    #: If there are any, each hand uses the next of these instead of its contract's own dealing.
    #: That can change the number of cards from hand to hand.
    dealings: tuple[Dealing, ...] = field(default=(), kw_only=True, converter=_dealings)
    #: With `True`, the order never skips a contract.
    strict_order: bool = field(default=False, kw_only=True, validator=a_flag)

    __repr__ = brief_repr

    def describe(self) -> str:
        deal = "The deal moves to the left after each hand."
        if len(self.passes) < 2:
            return " ".join([deal, *(passing.describe() for passing in self.passes)])
        cycle = ", then ".join(pass_in_words(each.direction, each.size) for each in self.passes)
        return f"{deal} Passes go round in turn: {cycle}."

    def contracts(self, sheet: Scoresheet) -> Sequence[Contract]:
        return (self._contract_dealt_after(sheet.game, sheet.hands_played),)

    def _contract_dealt_after(self, game: Game, hands_played: int) -> Contract:
        count, place = len(game.contracts), hands_played
        if count > 1 and isinstance(game.ending, AfterRounds) and not self.strict_order:
            # After lcm(count, seats) hands a seat would deal the same contract again, so skip one.
            place += hands_played % (count * game.seats) // lcm(count, game.seats)
        contract = game.contracts[place % count]
        if not (self.passes or self.dealings):
            return contract
        pass_index = hands_played % (len(self.passes) or 1)
        dealing_index = hands_played % (len(self.dealings) or 1)
        return self._variant(contract._compiled, pass_index, dealing_index)

    @cached_property
    def _variant(self) -> Callable[[CompiledContract, int, int], Contract]:
        """A cached function that returns a contract with one of the passes and dealings."""

        def variant(rules: CompiledContract, pass_index: int, dealing_index: int) -> Contract:
            contract = rules.contract
            passing = self.passes[pass_index] if self.passes else contract.passing
            dealing = self.dealings[dealing_index] if self.dealings else contract.dealing
            return evolve(contract, passing=passing, dealing=dealing)

        return lru_cache(maxsize=256)(variant)

    def _plan(self, game: Game) -> RoundPlan:
        for contract in game.contracts:
            dealt = [evolve(contract, dealing=dealing) for dealing in dict.fromkeys(self.dealings)]
            smallest = min(dealt or [contract], key=attrgetter("hand_size"))
            for passing in self.passes:
                passing.check_contract(smallest, contract.steps)
        return RoundPlan(len(game.contracts), False, partial(self._contract_dealt_after, game))


def dealings_in_words(dealings: Sequence[Dealing], game: Game) -> str:
    """Return a sentence on the number of cards in each hand of a cycle."""
    sizes = [dealing.hand_size(game.contracts[0].pack, game.seats) for dealing in dealings]
    manners = list(map(manner_in_words, dealings))
    usual = max(manners, key=manners.count)
    text = f"The number of cards that each gets goes {listed(sizes)}.{usual}"
    for number, manner in enumerate(manners, 1):
        if manner != usual:
            text += f" In hand {number}, instead:{manner or ' No card is turned up.'}"
    return text


def check_dealt_alike(contracts: Sequence[Contract]) -> None:
    for other in contracts[1:]:
        if other.dealing != contracts[0].dealing:
            raise RulesError(
                f"{contracts[0].name!r} and {other.name!r} differ in their dealing, so a dealer "
                "cannot choose between them after the deal"
            )
