"""When a match ends."""

from typing import Literal, TypeAlias, final

from attrs import field, frozen

from trickcore._checks import one_of, whole
from trickcore._rules.rule import Rule
from trickcore._wording import counted


@final
@frozen
class AfterRounds(Rule):
    """The match lasts ``count`` rounds. A round has a hand for each seat and each contract."""

    count: int = field(default=1, validator=whole(low=1))

    def describe(self) -> str:
        return (
            f"The match lasts {counted(self.count, 'round')}, where a round has a hand for each "
            "seat and each contract. A tie is shared."
        )

    def _hands(self, round_length: int) -> int:
        return self.count * round_length


@final
@frozen
class AfterHands(Rule):
    """The match lasts ``count`` hands."""

    count: int = field(validator=whole(low=1))

    def describe(self) -> str:
        return f"The match lasts {counted(self.count, 'hand')}. A tie is shared."

    def _hands(self, round_length: int) -> int:
        return self.count


@final
@frozen
class AtTarget(Rule):
    """The match ends after a hand that leaves some total at ``points`` or above."""

    points: int = field(validator=whole(low=1))
    #: With ``"play_on"``, it also needs a single winner.
    ties: Literal["shared", "play_on"] = field(
        default="shared", validator=one_of(["shared", "play_on"])
    )

    def describe(self) -> str:
        tie = (
            "A tie is shared." if self.ties == "shared" else "While the lead is tied, play goes on."
        )
        return f"The match ends after the hand in which a total reaches {self.points}. {tie}"


Ending: TypeAlias = AfterRounds | AfterHands | AtTarget
