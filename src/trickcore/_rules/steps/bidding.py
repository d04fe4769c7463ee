"""A round of bids, each for a number of tricks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from trickcore._checks import a_flag, check_whole, whole
from trickcore._errors import RulesError
from trickcore._moves.moves import Call, bids_in, blind_bidders
from trickcore._rules.steps.asks import AskCall
from trickcore._rules.steps.compatibility import require_once_in_tricks, require_partners
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import Effects
from trickcore._rules.steps.step import Step
from trickcore._rules.teams import team_of
from trickcore._table.seating import clockwise
from trickcore._wording import counted, listed

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

# Nobody can hold more than half the pack.
_BIDS = tuple(Call("bid", tricks) for tricks in range(27))


@final
@frozen(kw_only=True)
class Bidding(Step):
    """Starting on the dealer's left, each seat bids once how many tricks it will take.

    A bid looks like ``Call("bid", 3)``. Score the bids with `TeamBids` or `ExactBid`.
    """

    #: With `True`, the last bid may not make the bids add up to the number of tricks.
    hook: bool = field(default=False, validator=a_flag)
    #: With `True`, the bids of partners may not add up to more than the number of tricks.
    team_limit: bool = field(default=False, validator=a_flag)
    #: Whether a bid of 0 is called *nil*.
    nil: bool = field(default=False, validator=a_flag)
    #: The second partner to bid must bring their sum to at least this.
    least_bid: int = field(default=0, validator=whole(low=0))
    effects: ClassVar[Effects] = Effects(bids=True)

    def __attrs_post_init__(self) -> None:
        if self.hook and (self.team_limit or self.least_bid):
            limit = "team limit" if self.team_limit else "least bid"
            raise RulesError(f"a hook and a {limit} together could leave the dealer no bid")

    def describe(self) -> str:
        text = "From the dealer's left, each player bids once: the number of tricks they will take."
        if self.nil:
            text += " A bid of 0 is nil."
        if self.team_limit:
            text += " Partners may not bid more between them than there are tricks."
        if self.least_bid:
            text += f" Partners must bid at least {self.least_bid} between them."
        if self.hook:
            text += " The last to bid may not make the bids add up to the number of tricks."
        return text

    def ask(self, facts: Facts) -> AskCall | None:
        limits = self._limits(facts)
        return None if limits is None else _ask_for_a_bid(*limits, self.nil)

    def _limits(self, facts: Facts) -> tuple[int, int, int, int, int | None] | None:
        """Return the next bidder, its hand size, its bids' limits, and the hook's bid."""
        turns, blind = facts.turns, _blind_seats(facts)
        waiting = clockwise(facts.dealer + 1, facts.seats, facts.sitting_out + blind)[len(turns) :]
        if not waiting:
            return None
        seat, least, forbidden = waiting[0], 0, None
        most = tricks = facts.hand_sizes[seat]
        if self.team_limit or self.least_bid:
            bids, team = bids_in(turns), team_of(facts.teams, seat)
            partners_bid = sum([bids.get(partner, 0) for partner in team])
            if self.least_bid and any(partner in bids or partner in blind for partner in team):
                least = min(max(self.least_bid - partners_bid, 0), tricks)
            if self.team_limit:
                most -= partners_bid
        if self.hook and len(waiting) == 1:
            forbidden = tricks - sum(bids_in(turns).values())
        return seat, tricks, least, most, forbidden

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        if self.team_limit or self.least_bid:
            require_partners(self, contract)
        check_whole("least_bid", self.least_bid, high=contract.hand_size)

    def possible_calls(self, contract: "Contract") -> tuple[Call, ...]:
        return _BIDS[: contract.hand_size + 1]

    def call_label(self, call: Call) -> str | None:
        return "Nil" if self.nil and call == _BIDS[0] else None

    def describe_call(self, call: Call) -> str:
        return "bid nil" if self.call_label(call) else super().describe_call(call)

    def reason(self, facts: Facts, call: Call) -> tuple[str, dict[str, int | str]] | None:
        if call.name not in ("bid", "nil") or (limits := self._limits(facts)) is None:
            return None
        _, tricks, least, most, forbidden = limits
        if call not in _BIDS[: tricks + 1]:
            text = f"a bid is a number from 0 to {tricks}"
            if call.name == "nil":
                text += ", and nil is a bid of 0"
            return text, {"cause": "range", "tricks": tricks}
        total = counted(tricks, "trick")
        if call.value == forbidden:
            return f"the bids would add up to the {total}", {"cause": "hook", "tricks": tricks}
        if call in _BIDS[:least]:
            partner_bid = self.least_bid - least
            text = (
                f"your partner bid {partner_bid}, and your team must bid {self.least_bid} or more"
            )
            return text, {"cause": "least_bid", "least": self.least_bid, "partner_bid": partner_bid}
        text = f"your partner bid {tricks - most}, and there are only {total}"
        return text, {"cause": "team_limit", "tricks": tricks, "partner_bid": tricks - most}


def _blind_seats(facts: Facts) -> tuple[int, ...]:
    """Return the seats that have bid before seeing their cards, and so have no turn."""
    # A scoresheet may not know the earlier calls, so they are read only where they can matter.
    is_face_down = facts.contract is not None and facts.contract.dealing.hands_face_down
    return tuple(blind_bidders(facts.calls)) if is_face_down else ()


@lru_cache(maxsize=4096)
def _ask_for_a_bid(
    seat: int, tricks: int, least: int, most: int, forbidden: int | None, has_nil: bool
) -> AskCall:
    labels = {call: str(call.value) for call in _BIDS[: tricks + 1]}
    calls = [call for call in _BIDS[least : most + 1] if call.value != forbidden]
    but = f", but not {forbidden}" if forbidden is not None and 0 <= forbidden <= most else ""
    if has_nil:
        labels[_BIDS[0]] = "Nil"
    question = (
        f"Bid {'nil, or 1' if has_nil and not least else least} to {counted(most, 'trick')}{but}."
    )
    if len(calls) <= 2:
        question = f"Bid {listed([labels[call].lower() for call in calls], 'or')}."
    barred = [call for call in labels if call not in calls]
    return AskCall(seat, calls, question, labels=labels, barred=barred)
