"""An auction that finds the declarer."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from trickcore._checks import tuple_of
from trickcore._errors import RulesError
from trickcore._moves.moves import PASS, Call, bids_in
from trickcore._rules.steps.asks import AskCall
from trickcore._rules.steps.compatibility import require_once
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import Effects, Ruling
from trickcore._rules.steps.step import Step
from trickcore._table.seating import clockwise
from trickcore._wording import listed

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

# With more than this, an auction could reach the limit on a step's turns.
_MOST_BIDS = 150


def _bids(bids: Iterable[int]) -> tuple[int, ...]:
    values = tuple_of("RisingAuction.bids", bids, int, "a whole number")
    if not 0 < len(values) <= _MOST_BIDS or list(values) != sorted(set(values)):
        raise RulesError(f"RisingAuction needs 1 to {_MOST_BIDS} bids, each higher than the last")
    return values


@final
@frozen
class RisingAuction(Step):
    """An auction: starting on the dealer's left, each seat passes or bids higher than the last.

    A seat that passes gets no more turns. The last bidder is the declarer, and `Outcome.calls
    <trickcore.Outcome.calls>` has its bid as ``Call("bid", n)``. If nobody bids, the hand is
    :term:`thrown in`.
    """

    #: The values that may be bid, from the lowest up, such as ``range(2, 6)``.
    bids: tuple[int, ...] = field(converter=_bids)

    effects: ClassVar[Effects] = Effects(bids=True, declarer=True, thrown_in=True)

    def describe(self) -> str:
        values = (
            listed(self.bids, "or") if len(self.bids) < 6 else f"{self.bids[0]} to {self.bids[-1]}"
        )
        return (
            f"From the dealer's left, each player passes or bids higher than the last: {values}. "
            "A player who passes is out of the auction, and the last bidder is the declarer. If "
            "nobody bids, the hand is thrown in."
        )

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once(self, contract, earlier)

    def ask(self, facts: Facts) -> AskCall | None:
        turns, bids = facts.turns, bids_in(facts.turns)
        out = [*facts.sitting_out, *(seat for seat, call in turns if call == PASS)]
        if bids:
            out.append(max(bids, key=bids.__getitem__))
        last = turns[-1][0] if turns else facts.dealer
        waiting = clockwise(last + 1, facts.seats, tuple(out))
        higher = [bid for bid in self.bids if all(bid > made for made in bids.values())]
        if not waiting or not higher:
            return None
        labels = {Call("bid", bid): str(bid) for bid in higher}
        question = f"Bid {higher[0]}{' or more' if higher[1:] else ''}, or pass."
        return AskCall(waiting[0], [PASS, *labels], question, labels=labels)

    def ruling(self, facts: Facts) -> Ruling:
        bids = bids_in(facts.turns)
        return Ruling(declarer=max(bids, key=bids.__getitem__)) if bids else Ruling(thrown_in=True)

    def possible_calls(self, contract: "Contract") -> list[Call]:
        return [PASS, *(Call("bid", bid) for bid in self.bids)]
