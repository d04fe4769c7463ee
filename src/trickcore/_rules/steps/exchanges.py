"""The steps in which a seat exchanges cards with the kitty or with its partner."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, final

from attrs import field, frozen

from trickcore._cards.cardset import CardSet
from trickcore._cards.naming import some_of
from trickcore._checks import whole
from trickcore._errors import RulesError
from trickcore._rules.play.rules import nonempty_cards
from trickcore._rules.steps.alone import lone_declarer, require_go_alone
from trickcore._rules.steps.asks import AskPick
from trickcore._rules.steps.compatibility import require_once_in_tricks
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import NO_RULING, Effects, Ruling
from trickcore._rules.steps.step import Step
from trickcore._rules.teams import partners_from_left
from trickcore._table.seating import clockwise
from trickcore._wording import counted

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract


@final
@frozen
class FarmersHand(Step):
    """Starting on the dealer's left, each seat may swap cards with the kitty, until one does.

    The seat discards ``size`` of ``cards`` face up, and takes the same number from the kitty.
    """

    cards: CardSet = field(converter=nonempty_cards)
    size: int = field(default=3, validator=whole(low=1))

    effects: ClassVar[Effects] = Effects()

    def describe(self) -> str:
        return (
            f"From the dealer's left, each player may show {self.size} {some_of(self.cards)}, and "
            "swap them for face-down cards. Only the first to do so swaps."
        )

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        dealt = contract.seats * contract.hand_size + (contract.dealing.turn_up is True)
        if (kitty := len(contract.pack) - dealt) < self.size:
            wanted = counted(self.size, "card")
            raise RulesError(f"FarmersHand needs a kitty of at least {wanted}, not {kitty}")

    def ask(self, facts: Facts) -> AskPick | None:
        waiting = clockwise(facts.dealer + 1, facts.seats, facts.sitting_out)[len(facts.turns) :]
        if not waiting or any(facts.pick_sizes):
            return None
        return AskPick(
            waiting[0],
            "discard",
            0,
            self.size,
            among=self.cards,
            all_or_none=True,
            face_up=True,
            question=f"You may swap {self.size} {some_of(self.cards)} for face-down cards.",
        )

    def ruling(self, facts: Facts) -> Ruling:
        if not any(facts.pick_sizes):
            return NO_RULING
        return Ruling(kitty_to=facts.turns[-1][0], kitty_size=self.size)


@final
@frozen
class PartnersBest(Step):
    """A declarer who plays alone discards a card, and then gets one from their partner."""

    effects: ClassVar[Effects] = Effects()

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_go_alone(self, contract, earlier)

    def ask(self, facts: Facts) -> AskPick | None:
        if (seat := lone_declarer(facts)) is None or len(facts.turns) == 2:
            return None
        if not facts.turns:
            return AskPick(
                seat, "discard", question="Discard a card. Your partner will give you one."
            )
        partner = partners_from_left(facts.teams, seat)[0]
        return AskPick(partner, "give", to=seat, question="Give your partner your best card.")
