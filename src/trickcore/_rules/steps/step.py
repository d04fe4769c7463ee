"""The `Step` abstraction."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from trickcore._moves.moves import PASS, Call, call_in_words
from trickcore._rule_object import Rule
from trickcore._rules.scoring.item import ScoreItem
from trickcore._rules.steps.asks import AskCall, AskDouble, AskPass, AskPick
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import NO_RULING, Effects, Ruling

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract


class Step(Rule):
    """One part of a hand outside the card play, such as passing cards or a round of bids.

    The engine calls `ask` after every turn until it returns `None`, and then calls `ruling`. Both
    get only the public `Facts`, and the engine moves the cards. So a step cannot see or reveal a
    player's cards.
    """

    __slots__ = ()

    #: Whether the step comes after the last card. Such a step can ask for calls that the scoring
    #: reads, and can have the cards dealt again.
    after_play: ClassVar[bool] = False

    def ask(self, facts: Facts) -> AskCall | AskPick | AskPass | AskDouble | None:
        """Return whose turn it is and what they may do, or `None` once the step is over."""
        return None

    def ruling(self, facts: Facts) -> Ruling:
        """Return the result of the finished step. By default, nothing changes."""
        return NO_RULING

    def adjust_scores(self, facts: Facts, scores: Sequence[int]) -> Iterable[ScoreItem]:
        """Return the items that this step adds to the hand's score, as doubling does.

        ``scores`` already include the points of partners and the items of earlier steps. The items
        that you return are not shared with partners. ``facts.outcome`` is `None` here.
        """
        return ()

    def reason(self, facts: Facts, call: Call) -> str | tuple[str, Mapping[str, int | str]] | None:
        """Return why a call is not allowed. The text follows words such as "You may not bid 2:".

        You may instead return ``(text, details)``, which also sets `Refusal.details
        <trickcore.Refusal.details>`. By default, the refusal lists the legal calls.
        """
        return None

    @property
    def effects(self) -> Effects | None:
        """What the step may change. The default, `None`, allows every effect except ``rules``.

        If you declare it, a contract that cannot work is refused as soon as it is created.
        """
        return None

    def check_contract(self, contract: Contract, earlier: Sequence[Step]) -> None:
        """Raise a `~trickcore.RulesError` if the step cannot work in this contract.

        ``earlier`` has the steps before this one. The method is called when the contract is
        created.
        """

    def possible_calls(self, contract: Contract) -> Iterable[Call]:
        """Return every call that the step can ever offer in this contract.

        Only the training environments need this, to give each call an action.
        """
        return ()

    def call_label(self, call: Call) -> str | None:
        """Return the step's own name for one of its calls, such as ``"Nil"``, if it has one."""
        return None

    def call_phrases(self, call: Call) -> Iterable[str]:
        """Return what else a player might type for a call, besides its label, name and value."""
        return ()

    def describe_call(self, call: Call) -> str:
        """Return words such as ``"bid 3"``, which follow the name of the player who made the
        call.
        """
        if call == PASS:
            return "passed"
        words = call_in_words(call)
        return words if call.name == "bid" else f"called {words}"


def may_affect(steps: Iterable[Step], effect: str) -> bool:
    """Return whether a step before the play may have this effect: a field of `Effects`."""
    return any(
        step.effects is None or getattr(step.effects, effect)
        for step in steps
        if not step.after_play
    )


def may_change_rules(steps: Iterable[Step]) -> bool:
    return any(step.effects is not None and step.effects.rules for step in steps)


def adjusts_scores(step: Step) -> bool:
    return type(step).adjust_scores is not Step.adjust_scores
