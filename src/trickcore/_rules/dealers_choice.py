"""The schedule in which each dealer chooses the contract."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, final

from attrs import field, frozen

from trickcore._checks import a_flag, check_whole, contract_names, members_of, whole
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, brief_repr
from trickcore._rules.contract import Contract
from trickcore._rules.schedules import RoundPlan, Schedule, check_dealt_alike, results_this_round
from trickcore._wording import counted, listed, spaced, times_in_words

if TYPE_CHECKING:
    from trickcore._engine.scoresheet import Scoresheet
    from trickcore._rules.game import Game


@final
@frozen(repr=False)
class Quota(Rule):
    """In each round, every dealer chooses ``hands`` times from among ``contracts``.

    A dealer may choose the same one of them more than once.
    """

    contracts: tuple[str, ...] = field(converter=contract_names)
    hands: int = field(validator=whole(low=1))
    #: How many times each of the contracts may be chosen in a round, by all the dealers together.
    limit: int | None = field(default=None, kw_only=True)

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        if not self.contracts:
            raise RulesError("a Quota needs at least one contract")
        if self.limit is not None:
            check_whole("Quota.limit", self.limit, low=1)

    def describe(self) -> str:
        contracts = listed(map(spaced, self.contracts), "or")
        text = f"Each dealer chooses {contracts} {times_in_words(self.hands)}"
        if self.limit is None:
            return f"{text}."
        return f"{text}, but none of these is played more than {times_in_words(self.limit)} in all."

    def _is_open(self, name: str, seat: int, declared: Sequence[tuple[int, str]]) -> bool:
        own = sum(dealer == seat and other in self.contracts for dealer, other in declared)
        times = sum(other == name for _, other in declared)
        return own < self.hands and (self.limit is None or times < self.limit)


def _quotas(quotas: Iterable[Quota]) -> tuple[Quota, ...]:
    return members_of("DealersChoice.quotas", quotas, Quota, "a Quota")


@final
@frozen(repr=False)
class DealersChoice(Schedule):
    """The dealer looks at their cards, and chooses a contract that they have not chosen before."""

    #: With `True` the next seat deals after every hand. With `False` a seat deals until it has
    #: chosen all of its contracts.
    rotating: bool = field(default=False, validator=a_flag)
    #: Rules for the contracts that a dealer does not choose exactly once.
    quotas: tuple[Quota, ...] = field(default=(), kw_only=True, converter=_quotas)

    __repr__ = brief_repr

    def describe(self) -> str:
        choice = "The dealer chooses a contract, but never the same one twice."
        if self.quotas:
            quotas = " ".join(quota.describe() for quota in self.quotas)
            choice = f"The dealer chooses the contract. {quotas} Any other is chosen once by each."
        moves = "after each hand" if self.rotating else "once the dealer has chosen them all"
        return f"{choice} The deal moves to the left {moves}."

    def contracts(self, sheet: Scoresheet) -> Sequence[Contract]:
        return self.contracts_left(sheet, self.dealer(sheet))

    def dealer(self, sheet: Scoresheet) -> int:
        in_a_row = 1 if self.rotating else self._hands_each(sheet.game)
        return (sheet.first_dealer + sheet.hands_played // in_a_row) % sheet.game.seats

    def contracts_left(self, sheet: Scoresheet, seat: int) -> Sequence[Contract]:
        return self._left_after(sheet, seat, None)

    def _left_after(
        self, sheet: Scoresheet, seat: int, current: Contract | None
    ) -> Sequence[Contract]:
        declared = [(result.dealer, result.contract.name) for result in results_this_round(sheet)]
        if current is not None:
            declared.append((self.dealer(sheet), current.name))
        quota_of = {name: quota for quota in self.quotas for name in quota.contracts}

        def is_open(name: str) -> bool:
            if name in quota_of:
                return quota_of[name]._is_open(name, seat, declared)
            return (seat, name) not in declared

        return [contract for contract in sheet.game.contracts if is_open(contract.name)]

    def _hands_each(self, game: Game) -> int:
        return len(game.contracts) + sum([q.hands - len(q.contracts) for q in self.quotas])

    def _plan(self, game: Game) -> RoundPlan:
        check_dealt_alike(game.contracts)
        named = [game.contract(name).name for quota in self.quotas for name in quota.contracts]
        if twice := [name for name in named if named.count(name) > 1]:
            raise RulesError(f"the quotas name {twice[0]!r} more than once")
        for quota in self.quotas:
            needed = quota.hands * game.seats
            if quota.limit is not None and quota.limit * len(quota.contracts) < needed:
                raise RulesError(
                    f"the dealers need {counted(needed, 'hand')} of {listed(quota.contracts, 'or')}"
                    f", but a limit of {quota.limit} allows fewer"
                )
        return RoundPlan(self._hands_each(game), True, lambda _: game.contracts[0])
