"""A total that lands exactly on a number goes back."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from trickcore._checks import whole
from trickcore._errors import RulesError
from trickcore._rules.scoring.item import ScoreItem
from trickcore._rules.steps.compatibility import require_once
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import Effects
from trickcore._rules.steps.step import Step

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract


@final
@frozen
class Reset(Step):
    """If a hand leaves a total at exactly ``at``, that total becomes ``to`` instead.

    Add it with ``game.add(Reset(100, 50))``. The change is the last item of that hand's score.
    """

    at: int = field(validator=whole())
    to: int = field(validator=whole())
    after_play: ClassVar[bool] = True
    effects: ClassVar[Effects] = Effects()

    def __attrs_post_init__(self) -> None:
        if self.at == self.to:
            raise RulesError(f"a Reset from {self.at} to {self.to} would change nothing")

    def describe(self) -> str:
        return f"A total that lands on exactly {self.at} goes back to {self.to}."

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once(self, contract, earlier)

    def adjust_scores(self, facts: Facts, scores: Sequence[int]) -> Iterator[ScoreItem]:
        for seat, total in enumerate(facts.totals or ()):
            if total + scores[seat] == self.at:
                reason, details = f"exactly {self.at}", {"at": self.at, "to": self.to}
                yield ScoreItem(seat, self.to - self.at, reason, kind="reset", details=details)
