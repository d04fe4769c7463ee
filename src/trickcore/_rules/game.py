"""A game: its contracts, who picks which when, and when the match ends."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast, final

from attrs import evolve, field, frozen, validate
from attrs.converters import optional

from trickcore._cache import fingerprint_of_fields
from trickcore._cards.card import Card, as_card
from trickcore._cards.naming import pack_in_words
from trickcore._checks import a_line_of_text, check_kind, of_kind, tuple_of
from trickcore._errors import RulesError
from trickcore._rule_object import Rule, overrides
from trickcore._rules.contract import Contract, describe_rules
from trickcore._rules.dealers_choice import DealersChoice
from trickcore._rules.dealing import Dealing, Each, WholePack, manner_in_words
from trickcore._rules.endings import AfterHands, AfterRounds, Ending, check_can_end
from trickcore._rules.play.rules import PlayRule
from trickcore._rules.replacing import Change, has_match, replaced_in
from trickcore._rules.schedules import InTurn, RoundPlan, Schedule, dealings_in_words, plan_of
from trickcore._rules.scoring.scoring import Scoring
from trickcore._rules.steps.doubling import Doubling
from trickcore._rules.steps.passing import Pass
from trickcore._rules.steps.reset import Reset
from trickcore._rules.steps.step import Step
from trickcore._rules.teams import Teams, each_alone
from trickcore._wording import counted, short_repr, spaced, suggestion


class CompiledGame(NamedTuple):
    """What the engine derives from a game's rule objects. Each game keeps one, as ``_compiled``."""

    plan: RoundPlan
    #: How many hands there are in a round.
    round_length: int
    #: The teams that stay together for the whole match.
    teams: Teams
    #: The steps that the game adds to every contract.
    steps: tuple[Step, ...]


def _contracts(contracts: Iterable[Contract]) -> tuple[Contract, ...]:
    return tuple_of("Game.contracts", contracts, Contract, "a Contract")


@final
@frozen(cache_hash=True, repr=False)
class Game:
    """The rules of a whole match.

    >>> from trickcore.games import barbu
    >>> short = barbu.game().drop("dominoes").drop("trumps")
    >>> [contract.name for contract in short.contracts]
    ['no_tricks', 'no_hearts', 'no_queens', 'no_king', 'no_last_two']
    """

    name: str = field(validator=a_line_of_text)
    #: They must have different names, and agree on the seats, the pack and which score is best.
    contracts: tuple[Contract, ...] = field(converter=_contracts)
    #: Who deals each hand, and how its contract is chosen.
    schedule: Schedule = field(
        default=InTurn(), validator=of_kind(Schedule, "a Schedule, such as InTurn()")
    )
    #: When the match ends.
    ending: Ending = field(
        default=AfterRounds(), validator=of_kind(Ending, "an Ending, such as AfterHands(8)")
    )
    doubling: Doubling | None = field(
        default=None, validator=of_kind(Doubling | None, "a Doubling")
    )
    reset: Reset | None = field(
        default=None, kw_only=True, validator=of_kind(Reset | None, "a Reset")
    )
    #: If it is set, whoever gets this card in the first hand counts as that hand's dealer.
    first_dealer: Card | None = field(default=None, kw_only=True, converter=optional(as_card))

    def __attrs_post_init__(self) -> None:
        self._check_parts_fit()
        self._check_ends_and_is_fair()

    def _check_parts_fit(self) -> None:
        if not self.contracts:
            raise RulesError("a game needs at least one contract")
        names = set()
        for contract in self.contracts:
            if contract.name in names:
                raise RulesError(
                    f"two contracts are named {contract.name!r}: rename one with named()"
                )
            names.add(contract.name)
            check_belongs(contract, self)
        plan = self._compiled.plan
        if self.doubling is not None:
            self._check_doubling(self.doubling, plan)
        if self.first_dealer is not None:
            self._check_always_dealt(self.first_dealer, plan)

    def _check_ends_and_is_fair(self) -> None:
        """Refuse a game that can be played, but would never end or would split a partnership."""
        check_can_end(self)
        for contract in self.contracts:
            for step in self._compiled.steps:
                step.check_contract(contract, contract.steps)

    def _check_always_dealt(self, card: Card, plan: RoundPlan) -> None:
        first = [plan.contract_dealt_after(0)] if plan.contract_dealt_after else self.contracts
        for rules in (contract._compiled for contract in first):
            if card not in rules.contract.pack or not rules.is_all_dealt or rules.turn_up:
                raise RulesError(
                    f"{card} can choose the first dealer only if it is in the pack, the whole pack "
                    "is dealt, and no card is turned up"
                )

    def _check_doubling(self, doubling: Doubling, plan: RoundPlan) -> None:
        for name in doubling.declarer_only:
            self.contract(name)
        if doubling.duty and not plan.always_declares:
            raise RulesError("a duty to double needs the DealersChoice schedule")
        if doubling.duty > plan.hands_each:
            contracts = counted(plan.hands_each, "contract")
            raise RulesError(f"a duty of {doubling.duty} doubles cannot be met in {contracts}")

    @property
    def seats(self) -> int:
        """The number of players."""
        return self.contracts[0].seats

    @property
    def best(self) -> Literal["high", "low"]:
        """Whether the highest total wins, or the lowest."""
        return self.contracts[0].best

    def contract(self, name: str) -> Contract:
        """Return the contract of this name."""
        for contract in self.contracts:
            if contract.name == name:
                return contract
        hint = suggestion(name, [contract.name for contract in self.contracts])
        raise RulesError(f"{self.name!r} has no contract {short_repr(name)}; {hint}")

    def describe(self) -> str:
        """Return the rules in force: a line for the match, and a line for each contract."""
        first, (passes, dealings) = self.contracts[0], self._cycles
        dealt_alike = all(contract.dealing == first.dealing for contract in self.contracts)
        if dealings:
            players = f"{self.seats} players take part. {dealings_in_words(dealings, self)}"
        elif dealt_alike:
            cards = counted(first.hand_size, "card")
            own = "" if type(first.dealing) in (WholePack, Each) else f" {first.dealing.describe()}"
            players = f"{self.seats} players get {cards} each.{own}{manner_in_words(first.dealing)}"
        else:
            players = f"{self.seats} players take part."
        ending = self.ending.describe()
        if not overrides(self.ending, Ending, "winners"):
            ending += f" The {self.best}est total wins."
        if self.first_dealer is not None:
            players += f" Whoever gets {self.first_dealer} in the first hand counts as its dealer."
        if self.reset is not None:
            ending = f"{self.reset.describe()} {ending}"
        lines = [f"{players} {self.schedule.describe()} {ending}"]
        for contract in self.contracts:
            rules = describe_rules(contract, not (dealings or dealt_alike), not passes)
            lines.append(f"{spaced(contract.name)}: {rules}")
        if pack := pack_in_words(first.pack):
            lines[1 if len(self.contracts) == 1 else 0] += f" {pack}"
        return "\n".join(lines if self.doubling is None else [*lines, self.doubling.describe()])

    def named(self, name: str) -> Game:
        """Return the same game under another name."""
        return evolve(self, name=name)

    def add(self, part: Contract | PlayRule | Scoring | Doubling | Step) -> Game:
        """Return this game with one more contract, or with a doubling or a reset.

        Any other rule object is added to each contract that is played in tricks.
        """
        kinds = Contract | PlayRule | Scoring | Doubling | Step
        wanted = "a Contract, PlayRule, Scoring, Doubling or Step"
        check_kind("the part to add", part, kinds, wanted)
        if isinstance(part, Contract):
            return evolve(self, contracts=[*self.contracts, part])
        if isinstance(part, Doubling):
            return evolve(self, doubling=part)
        if isinstance(part, Reset):
            return evolve(self, reset=part)
        takers = [c for c in self.contracts if c._compiled.has_tricks] or self.contracts
        return evolve(self, contracts=[c.add(part) if c in takers else c for c in self.contracts])

    def drop(self, part: str | Rule | type[Rule]) -> Game:
        """Return this game without a contract or a rule object.

        Give a contract by its name. A rule object is dropped from every contract that has it.
        """
        return self._replaced(part, None)

    def swap(self, old: str | Rule | type[Rule], new: Rule) -> Game:
        """Return this game with ``new`` instead of a contract or a rule object. See `drop`."""
        check_kind("the new part", new, Rule, "a rule object")
        return self._replaced(old, new)

    def _replaced(self, old: str | Rule | type[Rule], new: Rule | None) -> Game:
        if isinstance(old, str | Contract):
            return self._with_contract(old if isinstance(old, str) else old.name, new)
        change = Change(self.name, old, new)
        for slot in ("schedule", "ending", "doubling", "reset"):
            if change.matches(getattr(self, slot)):
                return evolve(self, **{slot: new})  # type: ignore[arg-type]
        (passes, dealings), schedule = self._cycles, self.schedule
        if isinstance(schedule, InTurn) and any(map(change.matches, (*passes, *dealings))):
            schedule = evolve(schedule, passes=change.each(passes), dealings=change.each(dealings))
        elif not any(has_match(contract, change) for contract in self.contracts):
            raise change.not_found()
        contracts = [
            replaced_in(each, Change(each.name, old, new)) if has_match(each, change) else each
            for each in self.contracts
        ]
        return evolve(self, contracts=contracts, schedule=schedule)

    def _with_contract(self, name: str, new: Rule | None) -> Game:
        old = self.contract(name)
        replacements = _contracts([] if new is None else [new])  # type: ignore[list-item]
        contracts = [c for was in self.contracts for c in (replacements if was is old else [was])]
        new_names = [contract.name for contract in replacements]

        def renamed(names: Iterable[str]) -> list[str]:
            return [each for was in names for each in (new_names if was == name else [was])]

        doubling, schedule = self.doubling, self.schedule
        if doubling is not None:
            doubling = evolve(doubling, declarer_only=renamed(doubling.declarer_only))
        if isinstance(schedule, DealersChoice):
            pairs = [(quota, renamed(quota.contracts)) for quota in schedule.quotas]
            quotas = [evolve(quota, contracts=names) for quota, names in pairs if names]
            schedule = evolve(schedule, quotas=quotas)
        return evolve(self, contracts=contracts, doubling=doubling, schedule=schedule)

    @property
    def _cycles(self) -> tuple[tuple[Pass, ...], tuple[Dealing, ...]]:
        """The passes and the dealings that the schedule puts in place of each contract's own."""
        schedule = self.schedule
        return (schedule.passes, schedule.dealings) if isinstance(schedule, InTurn) else ((), ())

    @cached_property
    def _compiled(self) -> CompiledGame:
        plan, all_teams = plan_of(self), {each._compiled.teams for each in self.contracts}
        teams = all_teams.pop() if len(all_teams) == 1 else each_alone(self.seats)
        steps = tuple(step for step in (self.doubling, self.reset) if step is not None)
        return CompiledGame(plan, self.seats * plan.hands_each, teams, steps)

    @cached_property
    def _fingerprint(self) -> frozenset[Hashable]:
        return fingerprint_of_fields(self)

    def __repr__(self) -> str:
        return (
            f"<Game {self.name!r}: {self.seats} seats, {counted(len(self.contracts), 'contract')}>"
        )


def check_belongs(contract: Contract, game: Game) -> None:
    first = game.contracts[0]
    for what in ("seats", "pack", "best"):
        if getattr(contract, what) != getattr(first, what):
            raise RulesError(f"{first.name!r} and {contract.name!r} differ in their {what}")


def as_game(game: Game | Contract) -> Game:
    """Return the game. A contract becomes a game of one hand."""
    check_kind("the game", game, Game | Contract, "a Game or a Contract")
    return game if isinstance(game, Game) else Game(game.name, [game], ending=AfterHands(1))


def stored_game(fields: Mapping[str, object]) -> Game:
    """Return the game of a match that has been started, from all of its fields.

    Its parts must fit together, but it is not refused for being endless or unfair: a match that
    someone has saved must open.
    """
    game: Any = Game.__new__(Game)
    game.__setstate__(fields)  # This is how pickle restores a game without its `__init__`.
    validate(game)
    game._check_parts_fit()
    return cast(Game, game)
