"""The steps around a bid of nil: making it blind, and swapping cards with a partner."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from trickcore._checks import check_whole, whole
from trickcore._errors import RulesError
from trickcore._moves.moves import Call, bids_in, blind_bidders
from trickcore._rules.steps.asks import AskCall, AskPick
from trickcore._rules.steps.bidding import Bidding
from trickcore._rules.steps.compatibility import require, require_once_in_tricks, require_partners
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import Effects, Ruling
from trickcore._rules.steps.step import Step
from trickcore._rules.teams import partners_from_left, team_of
from trickcore._table.seating import clockwise
from trickcore._wording import counted

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

LOOK, BLIND_NIL = Call("look"), Call("blind_nil")


@final
@frozen(kw_only=True)
class BlindNil(Step):
    """Before anyone sees a card, seats say ``Call("blind_nil")`` or ``Call("look")``.

    Then they all look at their cards. The contract must deal with ``Each(...,
    hands_face_down=True)``, and have `Bidding` after this step.
    """

    #: How many points a side must be behind the leader to bid a blind nil. With 0, any side may.
    behind: int = field(default=100, validator=whole(low=0))

    effects: ClassVar[Effects] = Effects(bids=True)

    def describe(self) -> str:
        who = f"a player whose side is {self.behind} or more behind" if self.behind else "a player"
        return (
            f"Before anyone sees a card, {who} may bid a blind nil, unless their partner has. "
            "Then all look at their cards."
        )

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        if not contract.dealing.hands_face_down:
            raise RulesError(
                "BlindNil needs unseen hands: deal with Each(..., hands_face_down=True)"
            )
        if any(isinstance(step, Bidding) for step in earlier):
            raise RulesError("BlindNil must come before Bidding")

    def ask(self, facts: Facts) -> AskCall | None:
        asked, blind = [seat for seat, _ in facts.turns], set(blind_bidders(facts.turns))
        for seat in clockwise(facts.dealer + 1, facts.seats, facts.sitting_out):
            team = team_of(facts.teams, seat)
            if seat not in asked and blind.isdisjoint(team) and self._is_behind(team, facts):
                question = "Look at your cards, or bid a blind nil."
                return AskCall(seat, [LOOK, BLIND_NIL], question)
        return None

    def _is_behind(self, team: tuple[int, ...], facts: Facts) -> bool:
        totals = facts.totals or (0,) * facts.seats
        sign = -1 if facts.contract and facts.contract.best == "low" else 1
        gaps = [sign * (total - totals[team[0]]) for total in totals]
        return not self.behind or max(gaps) >= self.behind

    def ruling(self, facts: Facts) -> Ruling:
        return Ruling(looking=range(facts.seats))

    def possible_calls(self, contract: "Contract") -> list[Call]:
        return [LOOK, BLIND_NIL]

    def call_phrases(self, call: Call) -> list[str]:
        return ["bid a blind nil"] if call == BLIND_NIL else ["look at my cards"]

    def describe_call(self, call: Call) -> str:
        return "bid a blind nil" if call == BLIND_NIL else "chose to look"


@final
@frozen(kw_only=True)
class NilSwap(Step):
    """After the bids, a nil bidder gives cards to its partner, who then gives back as many."""

    #: How many cards are swapped after a nil, and after a blind nil.
    nil: int = field(default=0, validator=whole(low=0))
    blind_nil: int = field(default=0, validator=whole(low=0))

    effects: ClassVar[Effects] = Effects()

    def describe(self) -> str:
        sizes = {"a nil": self.nil, "a blind nil": self.blind_nil}
        swaps = [f"{counted(size, 'card')} after {bid}" for bid, size in sizes.items() if size]
        return (
            f"A nil bidder gives their partner {', or '.join(swaps) or 'no cards'}, face down. The "
            "partner then gives back as many. If both bid nil, there is no swap."
        )

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        require_partners(self, contract)
        require(self, "bids", contract, earlier)
        check_whole("the size of a swap", max(self.nil, self.blind_nil), high=contract.hand_size)

    def ask(self, facts: Facts) -> AskPick | None:
        bids, blind, picks = bids_in(facts.calls), blind_bidders(facts.calls), []
        for seat in clockwise(facts.dealer + 1, facts.seats):
            size = self.blind_nil if seat in blind else self.nil
            partners = [other for other in partners_from_left(facts.teams, seat) if bids.get(other)]
            if bids.get(seat) == 0 and size and partners:
                picks.append((seat, partners[0], size, "You bid nil: give your partner"))
                picks.append((partners[0], seat, size, "Your partner bid nil: give back"))
        if len(facts.turns) == len(picks):
            return None
        giver, receiver, size, request = picks[len(facts.turns)]
        question = f"{request} {counted(size, 'card')}."
        return AskPick(giver, "give", size, to=receiver, at_once=True, question=question)
