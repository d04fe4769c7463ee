"""The steps that settle the trump suit."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Literal, cast, final

from attrs import field, frozen

from trickcore._cards.card import SUITS, Card, Suit
from trickcore._cards.cardset import CardSet
from trickcore._cards.masks import OF_SUIT
from trickcore._checks import a_flag, among
from trickcore._errors import RulesError
from trickcore._moves.moves import PASS, Call
from trickcore._rule_object import brief_repr
from trickcore._rules.steps.asks import AskCall, AskPick
from trickcore._rules.steps.compatibility import require, require_once_in_tricks
from trickcore._rules.steps.facts import Facts
from trickcore._rules.steps.ruling import NO_RULING, Effects, Ruling
from trickcore._rules.steps.step import Step, may_affect
from trickcore._table.seating import clockwise

if TYPE_CHECKING:
    from trickcore._rules.contract import Contract

_CHOOSERS = {
    "dealer": "The dealer",
    "dealers_left": "The player on the dealer's left",
    "declarer": "The declarer",
}


def _turned(facts: Facts) -> Card:
    """Return the turned card. The step's `check_contract` has made sure that there is one."""
    return cast(Card, facts.turned)


def _check_can_make_trumps(step: Step, contract: "Contract", earlier: Sequence[Step]) -> None:
    require_once_in_tricks(step, contract, earlier)
    name = type(step).__name__
    if any(isinstance(each, TurnedSuitIsTrump | NameTrump) for each in earlier):
        raise RulesError(f"{name} would never be reached: an earlier step settles trumps")
    needs_card = isinstance(step, OrderUp) or step == TurnedSuitIsTrump()
    if needs_card and not contract.dealing.turn_up:
        raise RulesError(f"{name} needs a turned card: deal with Each(..., turn_up=True)")


@final
@frozen(repr=False)
class TurnedSuitIsTrump(Step):
    """The suit of the turned card is trumps."""

    #: With `True`, a hand may have no turned card, and then it has no trumps.
    if_any: bool = field(default=False, kw_only=True, validator=a_flag)

    effects: ClassVar[Effects] = Effects(trump=True)
    __repr__ = brief_repr

    def describe(self) -> str:
        text = super().describe()
        return f"{text} If there is none, there are no trumps." if self.if_any else text

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        _check_can_make_trumps(self, contract, earlier)

    def ruling(self, facts: Facts) -> Ruling:
        return _ruling(trump=facts.turned and facts.turned.suit)


class _RoundOfOffers(Step):
    """From the dealer's left, each seat may pass or make trumps, until one does.

    If none does, and no later step does either, the hand is thrown in.
    """

    __slots__ = ()

    @property
    def effects(self) -> Effects:
        return _effects(trump=True, declarer=True, thrown_in=True)

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        _check_can_make_trumps(self, contract, earlier)

    def possible_calls(self, contract: "Contract") -> list[Call]:
        suits = {card.suit for card in contract.pack}
        return [PASS, *(Call("trump", suit) for suit in suits)]

    def _next_seat(self, facts: Facts) -> int | None:
        turns = facts.turns
        if facts.trump is not None or (turns and turns[-1][1] != PASS):
            return None
        order = clockwise(facts.dealer + 1, facts.seats, facts.sitting_out)
        return order[len(turns)] if len(turns) < len(order) else None

    def ruling(self, facts: Facts) -> Ruling:
        for seat, call in facts.turns:
            if call is not None and isinstance(call.value, Suit):
                return _ruling(trump=call.value, declarer=seat)
        return _ruling(thrown_in="without_trumps") if facts.turns else NO_RULING


@final
@frozen
class OrderUp(_RoundOfOffers):
    """From the dealer's left, each player may pass or make the turned suit trumps."""

    def call_phrases(self, call: Call) -> list[str]:
        if call == PASS:
            return ["turn it down"]
        return ["order it up", "order up", "pick it up", "pick up", "take it up"]

    def ask(self, facts: Facts) -> AskCall | None:
        if (seat := self._next_seat(facts)) is None:
            return None
        return _ask_to_order_up(seat, _turned(facts).suit)

    def describe_call(self, call: Call) -> str:
        return "passed" if call == PASS else "ordered it up"

    def reason(self, facts: Facts, call: Call) -> tuple[str, dict[str, str]] | None:
        if call.name != "trump" or not isinstance(call.value, Suit):
            return None
        suit = _turned(facts).suit
        text = f"in this round only the turned suit, {suit}, can be trumps"
        return text, {"cause": "not_the_turned_suit", "suit": suit.code}


@final
@frozen
class DealerPicksUp(Step):
    """If the turned suit becomes trumps, the dealer takes the turned card and discards another,
    face down.
    """

    effects: ClassVar[Effects] = Effects()

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        if contract.dealing.turn_up is not True:
            raise RulesError(
                "DealerPicksUp needs a card turned up from the undealt pack: "
                "deal with Each(..., turn_up=True)"
            )
        if not may_affect([step for step in earlier if not isinstance(step, NameTrump)], "trump"):
            raise RulesError(
                "DealerPicksUp needs the turned suit to be offered as trumps: "
                "put OrderUp() before it"
            )

    def ask(self, facts: Facts) -> AskPick | None:
        if facts.trump is not _turned(facts).suit or facts.turns:
            return None
        return _ask_to_discard(facts.dealer, _turned(facts))

    def ruling(self, facts: Facts) -> Ruling:
        return _ruling(turned_card_to=facts.dealer) if facts.turns else NO_RULING


@final
@frozen
class NameTrump(_RoundOfOffers):
    """If there are no trumps yet, each seat in turn may pass or choose the trump suit.

    The seat on the dealer's left starts. A choice looks like ``Call("trump", Suit.HEARTS)``. If a
    card was turned up, its suit cannot be chosen.
    """

    #: Whether the dealer must name a suit if all the others pass.
    stick_the_dealer: bool = field(default=False, kw_only=True, validator=a_flag)

    @property
    def effects(self) -> Effects:
        return _effects(trump=True, declarer=True, thrown_in=not self.stick_the_dealer)

    def describe(self) -> str:
        last = (
            "The dealer may not pass."
            if self.stick_the_dealer
            else "If all pass, the hand is thrown in."
        )
        return (
            "While there are no trumps, each player from the dealer's left may pass or name any "
            f"suit that was not turned up. {last}"
        )

    def ask(self, facts: Facts) -> AskCall | None:
        if (seat := self._next_seat(facts)) is None:
            return None
        barred, pack = facts.turned and facts.turned.suit, facts.pack._mask
        suits = [suit for suit in SUITS if suit is not barred and OF_SUIT[suit] & pack]
        return _ask_to_name(seat, tuple(suits), self.stick_the_dealer and seat == facts.dealer)

    def describe_call(self, call: Call) -> str:
        return f"named {call.value.name.lower()}" if isinstance(call.value, Suit) else "passed"

    def reason(self, facts: Facts, call: Call) -> tuple[str, dict[str, str]] | None:
        if call == PASS:
            text = "everyone else has passed, so the dealer must name a suit"
            return text, {"cause": "dealer_is_stuck"}
        if facts.turned is not None and call == Call("trump", facts.turned.suit):
            return "that suit was turned down", {"cause": "turned_down"}
        return None


@final
@frozen
class ChooseTrump(Step):
    """One seat must choose the trump suit, with a call such as ``Call("trump", Suit.HEARTS)``.

    That seat becomes the declarer.
    """

    #: The seat that chooses. With ``"declarer"``, an earlier step must have decided who that is.
    by: Literal["dealer", "dealers_left", "declarer"] = field(validator=among(list(_CHOOSERS)))
    #: Whether it may say ``Call("no_trumps")`` instead.
    no_trumps: bool = field(default=False, kw_only=True, validator=a_flag)

    @property
    def effects(self) -> Effects:
        return Effects(trump=True, declarer=self.by != "declarer")

    def describe(self) -> str:
        or_none = ", or no trumps" if self.no_trumps else ""
        return f"{_CHOOSERS[self.by]} names the trump suit{or_none}."

    def check_contract(self, contract: "Contract", earlier: Sequence[Step]) -> None:
        require_once_in_tricks(self, contract, earlier)
        if self.by == "declarer":
            require(self, "declarer", contract, earlier)

    def ask(self, facts: Facts) -> AskCall | None:
        seat = self._seat(facts)
        if seat is None or facts.turns:
            return None
        return AskCall(seat, self._calls(facts.pack), "Name the trump suit.")

    def _seat(self, facts: Facts) -> int | None:
        if self.by == "declarer":
            return facts.declarer
        return facts.dealer if self.by == "dealer" else (facts.dealer + 1) % facts.seats

    def _calls(self, pack: CardSet) -> list[Call]:
        calls = [Call("trump", suit) for suit in SUITS if OF_SUIT[suit] & pack._mask]
        return [*calls, Call("no_trumps")] if self.no_trumps else calls

    def possible_calls(self, contract: "Contract") -> list[Call]:
        return self._calls(contract.pack)

    def describe_call(self, call: Call) -> str:
        return f"named {call.value.name.lower() if isinstance(call.value, Suit) else 'no trumps'}"

    def ruling(self, facts: Facts) -> Ruling:
        named = [call.value for _, call in facts.turns if call and isinstance(call.value, Suit)]
        return _ruling(trump=named[0] if named else None, declarer=self._seat(facts))


# These are cached because there are few of them, and building one takes longer than a move.
_ruling, _effects = cache(Ruling), cache(Effects)


@cache
def _ask_to_order_up(seat: int, suit: Suit) -> AskCall:
    question = f"Make {suit.name.lower()} trumps, or pass."
    return AskCall(seat, [PASS, Call("trump", suit)], question)


@cache
def _ask_to_discard(seat: int, turned: Card) -> AskPick:
    return AskPick(seat, "discard", question=f"Discard a card, and take {turned}.")


@cache
def _ask_to_name(seat: int, suits: tuple[Suit, ...], is_stuck: bool) -> AskCall:
    calls = [Call("trump", suit) for suit in suits]
    if is_stuck and calls:
        return AskCall(seat, calls, "You must name the trump suit.", barred=[PASS])
    return AskCall(seat, [PASS, *calls], "Name the trump suit, or pass.")
