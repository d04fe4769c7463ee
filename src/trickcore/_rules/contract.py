"""A contract: all the rules of one hand."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any, Literal, cast, final

from attrs import asdict, evolve, field, frozen

from trickcore._cache import cached_by_value, fingerprint_of_fields
from trickcore._cards.card import Card
from trickcore._cards.cardset import CardSet, card_list, repeats_in_words
from trickcore._cards.naming import pack_in_words
from trickcore._checks import (
    FEWEST_SEATS,
    MOST_SEATS,
    a_flag,
    a_line_of_text,
    among,
    check_kind,
    of_kind,
    tuple_of,
    whole,
)
from trickcore._errors import RulesError
from trickcore._moves.moves import Call
from trickcore._rule_object import Rule
from trickcore._rules.compiled import CompiledContract
from trickcore._rules.dealing import WHOLE_PACK, Dealing
from trickcore._rules.play.dominoes import Dominoes, check_dominoes
from trickcore._rules.play.rules import PlayRule
from trickcore._rules.play.tricks import Tricks, check_tricks
from trickcore._rules.replacing import Change, replaced_in
from trickcore._rules.scoring.partners import with_scoring_added
from trickcore._rules.scoring.scoring import Scoring, check_scoring
from trickcore._rules.steps.compatibility import check_steps_fit
from trickcore._rules.steps.passing import HOLD, Pass
from trickcore._rules.steps.step import Step
from trickcore._rules.teams import ALONE, Alone, Opposite, RuledTeams, Teams


def _steps(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple_of("Contract.steps", steps, Step, "a Step")


def _pack(cards: Iterable[Card | str] | Card | str) -> CardSet:
    given = tuple(CardSet(cards)) if isinstance(cards, str) else card_list(cards)
    if twice := repeats_in_words(given):
        raise RulesError(f"a pack has each card once, but {twice} in this one more than once")
    return CardSet(given)


@final
@frozen(cache_hash=True, repr=False)
class Contract(Rule):
    """All the rules of one hand.

    >>> from trickcore import Rank
    >>> from trickcore.rules import FollowSuit, MustDiscard, PerCard, Tricks
    >>> jacks = CardSet.of(Rank.JACK)
    >>> no_jacks = Contract(
    ...     name="no_jacks",
    ...     play=Tricks(rules=[FollowSuit(), MustDiscard(jacks)]),
    ...     scoring=PerCard(jacks, -4),
    ... )
    >>> no_jacks.drop(MustDiscard).play.rules
    (FollowSuit(),)
    """

    #: The name by which players declare it.
    name: str = field(validator=a_line_of_text)
    #: The way to play, with its rules.
    play: Tricks | Dominoes = field(
        validator=of_kind(Tricks | Dominoes, "Tricks(...) or Dominoes(...)")
    )
    scoring: Scoring = field(validator=of_kind(Scoring, "a Scoring"))
    #: Whether a high score or a low one is good.
    best: Literal["high", "low"] = field(default="high", validator=among(["high", "low"]))
    #: The cards in use.
    pack: CardSet = field(default=CardSet.pack(), converter=_pack)
    #: The number of players, from 2 to 8.
    seats: int = field(default=4, validator=whole(FEWEST_SEATS, MOST_SEATS))
    #: The passing of cards, which comes before the other steps.
    passing: Pass = field(default=HOLD, validator=of_kind(Pass, "a Pass"))
    #: How many cards each seat gets, and whether one is turned up.
    dealing: Dealing = field(
        default=WHOLE_PACK, kw_only=True, validator=of_kind(Dealing, "a Dealing, such as Each(5)")
    )
    #: Who plays with whom. Partners share their points.
    teams: Alone | Opposite = field(
        default=ALONE, kw_only=True, validator=of_kind(Alone | Opposite, "Alone() or Opposite()")
    )
    #: The steps of the hand, such as a round of bids, in order.
    steps: tuple[Step, ...] = field(default=(), kw_only=True, converter=_steps)
    #: Leave this as `True`. It is `False` only in some matches that earlier releases saved: see
    #: :doc:`/record-format`.
    strict_steps: bool = field(default=True, kw_only=True, eq=False, validator=a_flag)

    def __attrs_post_init__(self) -> None:
        try:
            hash((self.play, self.scoring, self.dealing, self.steps))
        except TypeError as error:
            raise RulesError(
                f"the rules of {self.name!r} must be immutable, but one holds an {error}; "
                "make your class frozen, with tuples for lists"
            ) from None
        _check_play_and_scoring(self)
        check_steps_fit(self)

    @cached_property
    def _compiled(self) -> CompiledContract:
        return CompiledContract(self)

    @property
    def hand_size(self) -> int:
        """How many cards each seat is dealt."""
        return self._compiled.hand_size

    def describe(self) -> str:
        """Return the contract's rules as sentences."""
        return " ".join(filter(None, [describe_rules(self), pack_in_words(self.pack)]))

    def call_label(self, call: Call) -> str:
        """Return a few words to show beside the seat that made a call: ``Bid 3``, ``Nil``."""
        labels = (step.call_label(call) for step in self.steps)
        return next(filter(None, labels), call.label)

    def named(self, name: str) -> Contract:
        """Return the same contract under another name."""
        return evolve(self, name=name)

    def add(self, part: PlayRule | Scoring | Step) -> Contract:
        """Return this contract with one more scoring, play rule or step, after the others."""
        check_kind(
            "the part to add", part, PlayRule | Scoring | Step, "a PlayRule, Scoring or Step"
        )
        if isinstance(part, Scoring):
            return evolve(self, scoring=with_scoring_added(self.scoring, part))
        if isinstance(part, Step):
            return evolve(self, steps=[*self.steps, part])
        if not isinstance(self.play, Tricks):
            raise RulesError(f"{self.name!r} is played as dominoes, which takes no play rules")
        return evolve(self, play=evolve(self.play, rules=[*self.play.rules, part]))

    def drop(self, part: Rule | type[Rule]) -> Contract:
        """Return this contract without a rule object. Give a class to drop all objects of that
        class.

        If you drop a `~trickcore.rules.Moon` or `~trickcore.rules.Partners`, the scoring inside it
        stays.
        """
        return replaced_in(self, Change(self.name, part, None))

    def swap(self, old: Rule | type[Rule], new: Rule) -> Contract:
        """Return this contract with ``new`` instead of one of its rule objects.

        If ``old`` is a class that matches several objects, they are all removed, and ``new`` is
        added once. This method and `drop` do not look inside a class of your own.
        """
        check_kind("the new part", new, Rule, "a rule object")
        return replaced_in(self, Change(self.name, old, new))

    @cached_property
    def _fingerprint(self) -> frozenset[Hashable]:
        return fingerprint_of_fields(self)

    def __repr__(self) -> str:
        return f"<Contract {self.name!r}>"


def _check_play_and_scoring(contract: Contract) -> None:
    rules, play = contract._compiled, contract.play
    if isinstance(play, Tricks):
        check_tricks(play, contract.pack, rules.is_all_dealt)
    else:
        check_dominoes(play, contract.pack, rules.is_all_dealt)
    check_scoring(contract.scoring, contract.seats, rules.hand_size if rules.has_tricks else 0)


@cached_by_value(256)
def as_ruled(
    contract: Contract, play: Tricks | Dominoes | None, scoring: Scoring | None, teams: Teams | None
) -> Contract:
    """Return the contract with the parts that a step has ruled, where they are not `None`.

    The steps are not checked again, because they have only to fit the contract as it was written.
    """
    parts = {"play": play, "scoring": scoring, "teams": teams and RuledTeams(teams)}
    ruled: Any = Contract.__new__(Contract)
    ruled.__setstate__(asdict(contract, recurse=False) | {k: v for k, v in parts.items() if v})
    _check_play_and_scoring(ruled)
    return cast(Contract, ruled)


def describe_rules(contract: Contract, with_dealing: bool = True, with_pass: bool = True) -> str:
    """Return a contract's rules in words, without its pack."""
    parts: list[Rule] = []
    if with_dealing and contract.dealing != WHOLE_PACK:
        parts.append(contract.dealing)
    if contract.teams != ALONE:
        parts.append(contract.teams)
    if not contract.steps:
        parts.append(contract.scoring)
    if with_pass and contract.passing.direction != "hold":
        parts.append(contract.passing)
    parts += [step for step in contract.steps if not step.after_play]
    parts.append(contract.play)
    parts += [step for step in contract.steps if step.after_play]
    if contract.steps:  # The scoring may refer to the bids, so it comes after them.
        parts.append(contract.scoring)
    return " ".join(part.describe() for part in parts)
