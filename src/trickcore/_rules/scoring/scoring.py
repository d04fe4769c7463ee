"""The `Scoring` abstraction, and how scorings add."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import ClassVar, final

from attrs import evolve, field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._checks import tuple_of
from trickcore._errors import RulesError
from trickcore._moves.moves import bids_in
from trickcore._rule_object import Rule, overrides
from trickcore._rules.scoring.item import Award, ScoreItem, add_up, check_items, shared
from trickcore._rules.scoring.outcome import Outcome
from trickcore._rules.scoring.tally import CompiledScoring, Context, Tally
from trickcore._rules.teams import Teams
from trickcore._table.trick import Trick

_HOW_TO_PROVIDE = {
    "declarer": "a declarer, but the hand has none: a step must rule on one, or throw the hand in",
    "bids": "bids, but the hand has none: a step must take calls such as Call('bid', 3)",
}


class Scoring(Rule, ABC):
    """Turns the tricks of a hand into points. You can add scorings with ``+``.

    >>> from trickcore.rules import PerCard, PerTrick
    >>> scoring = PerTrick(-2) + PerCard("QS", -6)
    >>> scoring.score([Trick(0, "2S AS QS 3S"), Trick(1, "4D 5D 2D 3D")])
    (0, -8, -2, 0)

    To write your own, subclass it and define `itemise`.
    """

    __slots__ = ()

    @abstractmethod
    def itemise(self, outcome: Outcome) -> Iterable[ScoreItem]:
        """Return an item for each thing that scores. The result must depend only on ``outcome``.

        If there are teams, return each item once. The engine gives it to the seat's partners too.
        """

    def score(self, outcome: Outcome | Iterable[Trick]) -> tuple[int, ...]:
        """Return each seat's points, for an outcome or for the tricks of a finished hand."""
        if not isinstance(outcome, Outcome):
            outcome = Outcome(outcome)
        if outcome.is_over:
            check_can_score(needs_of(self), outcome)
        return add_up(team_items(self, outcome), outcome.seats)

    @property
    def carried_name(self) -> str | None:
        """The word for this scoring's :term:`carried count`, such as ``"bags"``, if it has one."""
        return next(filter(None, (inner.carried_name for inner in inner_parts(self))), None)

    def carry_over(self, outcome: Outcome) -> Sequence[int]:
        """Return each seat's count for the next hand's `Outcome.carried`.

        It is called when a hand is over, if the scoring has a `carried_name`.
        """
        carrier = next((inner for inner in inner_parts(self) if inner.carried_name), None)
        return outcome.carried if carrier is None else carrier.carry_over(outcome)

    @property
    def bot_goal(self) -> Scoring | None:
        """A built-in scoring that the bots should play for, such as the points of the cards.

        A better result under the goal must never give a side a worse real score. Without a goal,
        the bots estimate one from random hands. That works badly if a hand is simply won or lost.
        """
        return None

    def __add__(self, other: Scoring) -> Scoring:
        return Sum([self, other]) if isinstance(other, Scoring) else NotImplemented

    # Only the built-in scorings override the rest. The functions below are their callers.

    #: What some step must provide before the play: a field of `Effects`.
    _needs: ClassVar[str | None] = None

    def _check(self, seats: int, tricks: int) -> None:
        """Refuse a hand that this cannot score. ``tricks`` is 0 in dominoes."""

    def _signs(self, pack: CardSet) -> set[int]:
        inner = inner_parts(self)
        return {sign for part in inner for sign in part._signs(pack)} if inner else {1, -1}

    def _compile(self, tricks: int) -> CompiledScoring | None:
        return None


def compile_scoring(scoring: Scoring, tricks: int) -> CompiledScoring | None:
    """Return the fast form of a scoring for a hand of so many tricks, or `None` if it has none.

    A subclass that overrides how the points are counted does not inherit its parent's fast form.
    """
    parent = next(cls for cls in type(scoring).__mro__ if "_compile" in vars(cls))
    if any(overrides(scoring, parent, name) for name in ("itemise", "carry_over", "carried_name")):
        return None
    return scoring._compile(tricks)


def possible_signs(scoring: Scoring, pack: CardSet) -> set[int]:
    """Return a set with 1 if some seat might score above 0, and -1 if some might score below."""
    return scoring._signs(pack)


def needs_of(scoring: Scoring) -> list[tuple[Scoring, str]]:
    """Return each part of a scoring that needs ``"bids"`` or a ``"declarer"``, with that need."""
    return [(part, part._needs) for part in parts_of(scoring) if part._needs]


def check_scoring(scoring: Scoring, seats: int, tricks: int) -> None:
    """Refuse a scoring that does not fit a contract's hands. ``tricks`` is 0 in dominoes."""
    for part in parts_of(scoring):
        part._check(seats, tricks)
    if (goal := scoring.bot_goal) is not None:
        if not isinstance(goal, Scoring) or compile_scoring(goal, tricks) is None:
            raise RulesError(f"{type(scoring).__name__}.bot_goal must be made of built-in scorings")
        check_scoring(goal, seats, tricks)
    if sum(part.carried_name is not None for part in leaves_of(scoring)) > 1:
        raise RulesError("only one scoring of a contract can carry a count from hand to hand")


def check_can_score(needs: Iterable[tuple[Scoring, str]], context: Context) -> None:
    """Refuse a hand that lacks the declarer or the bids that a scoring needs."""
    for part, need in needs:
        is_missing = context.declarer is None if need == "declarer" else not bids_in(context.calls)
        if is_missing:
            raise RulesError(f"{type(part).__name__} needs {_HOW_TO_PROVIDE[need]}")


class TrickCountScoring(Scoring):
    """A built-in scoring that reads only how many tricks each seat won, or its finishing place."""

    __slots__ = ()

    @abstractmethod
    def _awards(self, tally: Tally) -> Iterator[Award]: ...

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for seat, points, reason, kind, details in self._awards(Tally.of(outcome)):
            yield ScoreItem(seat, points, reason, kind=kind, details=details)

    def _compile(self, tricks: int) -> CompiledScoring:
        return CompiledScoring(formulas=(self._points,), keys=(self._key,))

    def _points(self, tally: Tally) -> tuple[int, ...]:
        return add_up(self._awards(tally), len(tally.trick_masks))

    def _key(self, tally: Tally, unwon: int) -> Hashable:
        return tuple(map(tally.tricks, self._groups(tally.teams, tally.context)))

    def _groups(self, teams: Teams, context: Context) -> Teams:
        return teams

    def _check(self, seats: int, tricks: int) -> None:
        check_has_tricks(self, tricks)


def counting_groups(scoring: TrickCountScoring, teams: Teams, context: Context) -> Teams:
    """Return the groups of seats within which it makes no difference who wins a trick."""
    return scoring._groups(teams, context)


def check_has_tricks(scoring: Scoring, tricks: int) -> None:
    if not tricks:
        raise RulesError(f"{type(scoring).__name__} cannot score dominoes, which has no tricks")


def signs_of(*points: int) -> set[int]:
    return {1 if number > 0 else -1 for number in points if number}


def team_items(scoring: Scoring, outcome: Outcome) -> tuple[ScoreItem, ...]:
    """Return a scoring's items, with each partner's share of them."""
    items = checked_items(scoring, outcome)
    return items if len(outcome.teams) == outcome.seats else tuple(shared(items, outcome.teams))


def checked_items(scoring: Scoring, outcome: Outcome) -> tuple[ScoreItem, ...]:
    """Return a scoring's items. They are checked, because they may come from a user's code."""
    return check_items(scoring.itemise(outcome), f"{type(scoring).__name__}.itemise", outcome.seats)


def inner_parts(scoring: Scoring) -> tuple[Scoring, ...]:
    """Return the scorings that a `Sum` or a `Wrapper` is made of."""
    if isinstance(scoring, Sum):
        return scoring.parts
    return (scoring.scoring,) if isinstance(scoring, Wrapper) else ()


def leaves_of(scoring: Scoring) -> list[Scoring]:
    """Return the parts of a scoring that have no inner parts."""
    return [part for part in parts_of(scoring) if not inner_parts(part)]


def parts_of(scoring: Scoring) -> Iterator[Scoring]:
    """Yield a scoring and everything inside it."""
    yield scoring
    for inner in inner_parts(scoring):
        yield from parts_of(inner)


def rewritten(scoring: Scoring, change: Callable[[Scoring], Scoring | None]) -> Scoring | None:
    """Return the scoring with ``change`` applied to each part. A result of `None` drops it."""
    changed = change(scoring)
    if changed is not scoring or not inner_parts(scoring):
        return changed
    inner = [new for old in inner_parts(scoring) if (new := rewritten(old, change)) is not None]
    if not inner:
        return None
    if isinstance(scoring, Wrapper):
        return evolve(scoring, scoring=inner[0])  # type: ignore[misc]
    return inner[0] if len(inner) == 1 else Sum(inner)


def _flattened(parts: Iterable[Scoring]) -> tuple[Scoring, ...]:
    scorings = tuple_of("Sum.parts", parts, Scoring, "a Scoring")
    if not scorings:
        raise RulesError("a Sum needs at least one scoring")
    return tuple(p for part in scorings for p in (part.parts if type(part) is Sum else [part]))


@final
@frozen(repr=False)
class Sum(Scoring):
    """Several scorings at once. ``a + b`` makes one."""

    parts: tuple[Scoring, ...] = field(converter=_flattened)

    def itemise(self, outcome: Outcome) -> Iterator[ScoreItem]:
        for part in self.parts:
            yield from checked_items(part, outcome)

    def describe(self) -> str:
        return " ".join(part.describe() for part in self.parts)

    def _compile(self, tricks: int) -> CompiledScoring | None:
        parts = [compile_scoring(part, tricks) for part in self.parts]
        return None if None in parts else CompiledScoring.merged(list(filter(None, parts)))

    def __repr__(self) -> str:
        return " + ".join(map(repr, self.parts))


class Wrapper(Scoring):
    """A built-in scoring that changes what another gives."""

    __slots__ = ()
    scoring: Scoring

    def _refuse_to_wrap(self, part: Scoring, advice: str = "") -> RulesError:
        return RulesError(f"{type(self).__name__} cannot wrap {type(part).__name__}{advice}")
