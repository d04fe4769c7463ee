"""The rules that say which cards may be played to a trick."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Set
from typing import ClassVar, final

from attrs import field, frozen

from trickcore._cards.card import Card
from trickcore._cards.cardset import CardSet, as_cardset, from_mask
from trickcore._cards.masks import PACK, lowest_of
from trickcore._cards.naming import kind_of, one_of, whole_suit
from trickcore._errors import NotationError, RulesError
from trickcore._rule_object import Rule, overrides
from trickcore._rules.play.clause import Clause
from trickcore._rules.play.turn import Turn
from trickcore._table.trick import Trick, order_of, suit_led
from trickcore._wording import sentence, short_repr


class PlayRule(Rule, ABC):
    """A rule that limits which cards a seat may play to a trick.

    The engine starts with all the seat's cards. Each of the contract's rules, in order, then
    removes the cards that it does not allow. **A rule that would remove every card is skipped**, so
    a seat always has a card to play.
    """

    __slots__ = ()

    #: The `Refusal.code <trickcore.Refusal.code>` of a card that this rule removes.
    code: ClassVar[str] = "house_rule"

    @abstractmethod
    def allowed(self, turn: Turn) -> Set[Card]:
        """Return the cards that this rule allows. Return ``CardSet.pack()`` to allow any card.

        The result must depend only on ``turn``. It may include cards that the seat does not hold.
        """

    def reason(self, turn: Turn) -> str:
        """Return the start of the message for a refused card. By default, it is the description."""
        return self.describe()


class ClauseRule(PlayRule):
    """A built-in rule, which is wholly defined by its clause."""

    __slots__ = ()

    @abstractmethod
    def _clause(self) -> Clause: ...

    def allowed(self, turn: Turn) -> CardSet:
        trick, clause = turn.trick, self._clause()
        best = None if trick.winning_card is None else trick.winning_card._index
        played = turn.played._mask if clause.until else 0
        return from_mask(
            clause.allowed(suit_led(trick), best, order_of(trick), not turn.tricks, played)
        )


def clauses_of(rule: PlayRule) -> tuple[Clause, ...]:
    """Return a rule's clauses. There are none if the rule defines its own `~PlayRule.allowed`."""
    if isinstance(rule, ClauseRule) and not overrides(rule, ClauseRule, "allowed"):
        return (rule._clause(),)
    if type(rule) is LeadLowest:
        # The first of these that the leader can obey leaves one card, so the rest are waived.
        return tuple([FirstLead(card)._clause() for card in rule.cards])
    return ()


def restriction_of(rule: PlayRule, turn: Turn) -> tuple[int, int]:
    """Return ``(allowed, trigger)``. The rule applies if the hand holds a trigger card."""
    answer = rule.allowed(turn)
    try:
        allowed = as_cardset(answer)._mask
    except NotationError:
        raise RulesError(
            f"{type(rule).__name__}.allowed must return a set of cards, not {short_repr(answer)}"
        ) from None
    spared = rule._clause().spared if isinstance(rule, ClauseRule) else 0
    return allowed, allowed & ~spared


def cards_after_each_rule(
    rules: Iterable[PlayRule], trick: Trick, tricks: tuple[Trick, ...], hand: int
) -> Iterator[tuple[PlayRule, Turn, int]]:
    """Yield each rule, the turn that it was shown, and the cards that are left after it."""
    cards = hand
    for rule in rules:
        turn = Turn(trick, tricks, hand, cards)
        allowed, trigger = restriction_of(rule, turn)
        if cards & trigger:
            cards &= allowed
        yield rule, turn, cards


def legal_cards(
    rules: Iterable[PlayRule], trick: Trick, tricks: tuple[Trick, ...], hand: int
) -> int:
    """Return what is left of a hand after every rule."""
    legal = hand
    if hand:
        for _, _, cards in cards_after_each_rule(rules, trick, tricks, hand):
            legal = cards
    return legal


def nonempty_cards(cards: Iterable[Card | str] | Card | str) -> CardSet:
    """Return the cards as a set, or raise if there are none."""
    chosen = as_cardset(cards)
    if not chosen:
        raise RulesError("a rule about cards needs at least one card")
    return chosen


@final
@frozen
class FollowSuit(ClauseRule):
    """Players must follow the suit led if they can."""

    code: ClassVar[str] = "must_follow_suit"

    def _clause(self) -> Clause:
        return Clause("following", led_suit=True)

    def reason(self, turn: Turn) -> str:
        return "You must follow suit"


@final
@frozen
class MustDiscard(ClauseRule):
    """A seat that cannot follow suit must discard one of ``cards`` if it holds any."""

    cards: CardSet = field(converter=nonempty_cards)
    code: ClassVar[str] = "must_discard"

    def _clause(self) -> Clause:
        return Clause("following", self.cards._mask, led_suit=True)

    def reason(self, turn: Turn) -> str:
        return f"You must discard {one_of(self.cards)} when you cannot follow suit"

    def describe(self) -> str:
        return f"A player who cannot follow suit must discard {one_of(self.cards)} if possible."


@final
@frozen
class MustTrump(ClauseRule):
    """A player who cannot follow suit must play a trump if possible."""

    code: ClassVar[str] = "must_trump"

    def _clause(self) -> Clause:
        return Clause("following", led_suit=True, trumps="any")

    def reason(self, turn: Turn) -> str:
        return "You must play a trump when you cannot follow suit"


@final
@frozen
class MustOvertrump(ClauseRule):
    """When trumps are led, or a player cannot follow suit, that player must play a winning trump
    if possible.

    If the contract has no `MustTrump`, a player who has no winning trump may play any card. If
    `MustTrump` comes before this rule, that player must still play a lower trump.
    """

    code: ClassVar[str] = "must_overtrump"

    def _clause(self) -> Clause:
        return Clause("following", led_suit=True, trumps="winning")

    def reason(self, turn: Turn) -> str:
        if best := trump_to_beat(turn.trick):
            return f"You must beat {best} with a higher trump"
        return MustTrump().reason(turn)


def trump_to_beat(trick: Trick) -> CardSet:
    """Return the winning card of a trick if it is a trump, or else no card."""
    best = trick.winning_card
    if best is None or (order := order_of(trick)).suit_of[best._index] is not order.trump:
        return CardSet()
    return CardSet(best)


@final
@frozen
class NoLead(ClauseRule):
    """A seat may not lead one of ``cards`` unless it holds nothing else.

    >>> from trickcore import Suit
    >>> spades = CardSet.of(Suit.SPADES)
    >>> NoLead(spades, until=spades).describe()
    'A spade may not be led until a spade has been played, unless the leader holds nothing else.'
    """

    cards: CardSet = field(converter=nonempty_cards)
    #: The rule ends once any of these has been played. If there are none, it never ends.
    until: CardSet = field(default=CardSet(), converter=as_cardset)
    #: If a leader's only other cards are among these, the rule does not apply to that leader.
    spared: CardSet = field(default=CardSet(), converter=as_cardset)
    code: ClassVar[str] = "lead_barred"

    def _clause(self) -> Clause:
        others = PACK & ~self.cards._mask
        return Clause("leading", others, until=self.until._mask, spared=self.spared._mask)

    def reason(self, turn: Turn) -> str:
        suit = whole_suit(self.cards)
        if self.until and suit is not None:
            return f"{suit.name.title()} have not been broken"
        return (
            f"You may not lead {one_of(self.cards)}{self._until or ' while you hold other cards'}"
        )

    def describe(self) -> str:
        but = f" but {one_of(self.spared)}" if self.spared else ""
        return sentence(
            f"{one_of(self.cards)} may not be led{self._until}, "
            f"unless the leader holds nothing else{but}"
        )

    @property
    def _until(self) -> str:
        return f" until {one_of(self.until)} has been played" if self.until else ""


@final
@frozen
class FirstLead(ClauseRule):
    """The first card of the hand must be one of ``cards``, if the leader holds any."""

    cards: CardSet = field(converter=nonempty_cards)
    code: ClassVar[str] = "first_lead"

    def _clause(self) -> Clause:
        return Clause("leading", self.cards._mask, first_trick_only=True)

    def describe(self) -> str:
        return f"The first lead must be {one_of(self.cards)}."


@final
@frozen
class LeadLowest(PlayRule):
    """The first card of the hand must be the lowest of ``cards`` that the leader holds."""

    cards: CardSet = field(converter=nonempty_cards)
    code: ClassVar[str] = "first_lead"

    def allowed(self, turn: Turn) -> CardSet:
        if turn.tricks or turn.trick.cards:
            return CardSet.pack()
        return from_mask(lowest_of((turn.cards & self.cards)._mask, 1))

    def describe(self) -> str:
        return f"The first lead must be the leader's lowest {kind_of(self.cards)}."


@final
@frozen
class NotOnFirstTrick(ClauseRule):
    """None of ``cards`` may be played to the first trick, unless earlier rules leave no other."""

    cards: CardSet = field(converter=nonempty_cards)
    code: ClassVar[str] = "not_on_first_trick"

    def _clause(self) -> Clause:
        return Clause("always", PACK & ~self.cards._mask, first_trick_only=True)

    def reason(self, turn: Turn) -> str:
        return f"You may not play {one_of(self.cards)} on the first trick"

    def describe(self) -> str:
        return f"Nobody may play {one_of(self.cards)} on the first trick if another card is legal."
