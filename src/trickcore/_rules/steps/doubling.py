"""Doubling: side bets between pairs of seats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol, Self, TypeVar, final

from attrs import field, frozen

from trickcore._checks import contract_names, whole
from trickcore._errors import RulesError
from trickcore._rules.scoring.item import ScoreItem
from trickcore._rules.scoring.partners import teams_of
from trickcore._rules.steps.asks import AskDouble
from trickcore._rules.steps.compatibility import require_once
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import Effects
from trickcore._rules.steps.step import Step
from trickcore._wording import listed, spaced, times_in_words

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

#: Each turn taken: the seat, and the seats that it doubled.
Doubles = tuple[tuple[int, tuple[int, ...]], ...]


class _Amount(Protocol):
    def __sub__(self, other: Self, /) -> Self: ...


N = TypeVar("N", bound=_Amount)


@final
@frozen
class Doubling(Step):
    """Before the play, each seat may :term:`double` any of the others.

    The seat on the declarer's left starts. The declarer is last, and may double only the seats that
    doubled it. For each double, the seat with the lower :term:`raw score` pays the difference to
    the other.
    """

    #: How many times each seat must double each declarer in a round.
    duty: int = field(default=0, validator=whole(low=0))
    #: The names of the contracts in which the others may double only the declarer.
    declarer_only: tuple[str, ...] = field(default=(), converter=contract_names)
    effects: ClassVar[Effects] = Effects()

    def describe(self) -> str:
        sentences = [
            "A double is a side bet between two players: whoever scores less in the hand pays the "
            "other the difference.",
            "Before the play, each player from the declarer's left may double any of the others.",
            "The declarer goes last, and may only double back.",
        ]
        if self.declarer_only:
            contracts = listed(map(spaced, self.declarer_only))
            sentences.append(f"In {contracts} only the declarer may be doubled.")
        if self.duty:
            times = times_in_words(self.duty)
            sentences.append(f"Everyone must double each declarer at least {times}.")
        return " ".join(sentences)

    def ask(self, facts: Facts) -> AskDouble | None:
        declarer, seats, turns = facts.dealer, facts.seats, len(facts.turns)
        if turns >= seats - 1:
            doublers = [seat for seat, doubled in facts.doubles if declarer in doubled]
            return AskDouble(declarer, doublers) if doublers and turns < seats else None
        seat = (declarer + 1 + turns) % seats
        allowed = [other for other in range(seats) if other != seat]
        if facts.contract is not None and facts.contract.name in self.declarer_only:
            allowed = [declarer]
        required = [declarer] if must_double(self, facts, seat) else []
        owed = max(self.duty - facts.earlier_doubles[seat], 0)
        return AskDouble(seat, allowed, required, owed=owed)

    def adjust_scores(self, facts: Facts, scores: Sequence[int]) -> Iterator[ScoreItem]:
        for seat, other, gain in gains(scores, facts.doubles):
            item = partial(ScoreItem, kind="double", details={"doubler": seat})
            yield item(seat, gain, f"doubled seat {other}", other=other)
            yield item(other, -gain, f"doubled by seat {seat}", other=seat)

    def check_contract(self, contract: Contract, earlier: Sequence[Step]) -> None:
        require_once(self, contract, earlier)
        if len(teams_of(contract.teams, contract.scoring, contract.seats)) < contract.seats:
            raise RulesError(
                f"Doubling is between single players, but {contract.name!r} has partners, "
                "who must score alike"
            )


def must_double(rule: Doubling, facts: Facts, seat: int) -> bool:
    """Return whether a seat has to double the declarer in this hand to meet its duty."""
    return rule.duty - facts.earlier_doubles[seat] >= facts.hands_left


def gains(scores: Sequence[N], doubles: Doubles) -> Iterator[tuple[int, int, N]]:
    """Yield ``(doubler, doubled seat, points that the doubler gains)`` for each double."""
    for seat, doubled in doubles:
        for other in doubled:
            yield seat, other, scores[seat] - scores[other]
