"""The moves that a seat can make."""

from __future__ import annotations

from collections.abc import Iterable
from types import NoneType
from typing import Literal, TypeAlias, final

from attrs import field, frozen

from trickcore._cards.card import CARDS, Card, Rank, Suit, as_card, as_rank, as_suit, suit_from_text
from trickcore._cards.cardset import CardSet, card_list, repeats_in_words
from trickcore._checks import is_a_line_of_text
from trickcore._moves.refusal import IllegalMove, Refusal
from trickcore._wording import listed, short_repr, spaced

MOON_CHOICES: tuple[Literal["add", "subtract"], ...] = ("add", "subtract")


def _malformed(message: str) -> IllegalMove:
    return IllegalMove(Refusal("not_a_move", message))


@final
@frozen(repr=False)
class Play:
    """Play a card to the trick or the layout: ``Play(card)`` or ``Play("QS")``."""

    card: Card = field(converter=as_card)

    def __str__(self) -> str:
        return f"play {self.card}"

    def __repr__(self) -> str:
        return f"Play({self.card.code!r})"


PLAYS = tuple(map(Play, CARDS))


def _different_cards(cards: Iterable[Card | str] | Card | str) -> CardSet:
    if isinstance(cards, CardSet):
        return cards
    named = card_list(cards)
    if twice := repeats_in_words(named):
        message = f"{twice} named more than once: choose different cards."
        raise IllegalMove(
            Refusal(
                "repeated_card", message, cards=CardSet(c for c in set(named) if named.count(c) > 1)
            )
        )
    return CardSet(named)


@final
@frozen(repr=False)
class PassCards:
    """Pass these cards to another player. A repeated card raises `IllegalMove`.

    To pass instead of bidding, use ``Call("pass")``.
    """

    cards: CardSet = field(converter=_different_cards)

    def __str__(self) -> str:
        return f"pass {self.cards or 'nothing'}"

    def __repr__(self) -> str:
        return f"PassCards({self.cards.code!r})"


@final
@frozen(repr=False)
class Declare:
    """Choose the contract for this hand, with its trump suit or base rank if it needs one."""

    #: The contract's name.
    contract: str
    trump: Suit | None = field(default=None, converter=as_suit)
    base: Rank | None = field(default=None, converter=as_rank)

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.contract, str):
            raise _malformed(f"Declare takes a contract's name, not {short_repr(self.contract)}.")

    def __str__(self) -> str:
        return f"declare {declaration_in_words(self)}"

    def __repr__(self) -> str:
        trump = "" if self.trump is None else f", trump={self.trump!r}"
        base = "" if self.base is None else f", base={self.base!r}"
        return f"Declare({self.contract!r}{trump}{base})"


def _doubled(seats: Iterable[int]) -> tuple[int, ...]:
    named = tuple(seats) if isinstance(seats, Iterable) else None
    if named is None or any(type(seat) is not int for seat in named):
        raise _malformed(f"Double takes a list of seat numbers, not {short_repr(seats)}.")
    if len(set(named)) < len(named):
        raise _malformed("A seat is named more than once: double each only once.")
    return tuple(sorted(named))


@final
@frozen(repr=False)
class Double:
    """:term:`Double <double>` these seats, given in any order. ``Double([])`` doubles nobody."""

    seats: tuple[int, ...] = field(converter=_doubled)

    def __str__(self) -> str:
        return f"double {listed(f'seat {short_repr(seat)}' for seat in self.seats) or 'nobody'}"

    def __repr__(self) -> str:
        return f"Double({list(self.seats)})"


@final
@frozen(repr=False)
class ChooseMoon:
    """After shooting the :term:`moon`, choose how it scores.

    ``"add"`` adds its points to the other players, and ``"subtract"`` subtracts them from your own
    total.
    """

    choice: Literal["add", "subtract"]

    def __attrs_post_init__(self) -> None:
        if self.choice not in MOON_CHOICES:
            raise _malformed(f"Choose 'add' or 'subtract', not {short_repr(self.choice)}.")

    def __str__(self) -> str:
        return f"choose to {self.choice}"

    def __repr__(self) -> str:
        return f"ChooseMoon({self.choice!r})"


@final
@frozen(repr=False)
class Call:
    """Say something that everyone hears: ``Call("bid", 3)``, ``Call("trump", Suit.HEARTS)``.

    A call named ``"trump"`` also accepts its suit as text: ``Call("trump", "H")``.
    """

    name: str
    value: int | Suit | Card | str | None = None

    def __attrs_post_init__(self) -> None:
        if self.name == "trump" and isinstance(self.value, str):
            object.__setattr__(self, "value", suit_from_text(self.value))
        if not is_a_line_of_text(self.name):
            raise _malformed(f"A call's name is a line of text, not {short_repr(self.name)}.")
        if not (type(self.value) in (int, Suit, Card, NoneType) or is_a_line_of_text(self.value)):
            raise _malformed(
                "A call's value is a whole number, a Suit, a Card or a line of text, "
                f"not {short_repr(self.value)}."
            )

    @property
    def label(self) -> str:
        """The call in a few plain words: ``Bid 3``, ``Trump ♥``.

        A game may have its own word for a call, such as *nil*: see `Contract.call_label`.
        """
        words = call_in_words(self)
        return words[:1].upper() + words[1:]

    def __str__(self) -> str:
        words = call_in_words(self)
        return words if self.name in ("bid", "pass") else f"call {words}"

    def __repr__(self) -> str:
        return f"Call({self.name!r}{'' if self.value is None else f', {self.value!r}'})"


#: The call of a seat that does not bid, or does not name trumps.
PASS = Call("pass")


@final
@frozen(repr=False)
class PickCards:
    """Choose cards from your hand to discard, show or give. The prompt says which of these."""

    cards: CardSet = field(converter=_different_cards)

    def __str__(self) -> str:
        return f"pick {self.cards or 'nothing'}"

    def __repr__(self) -> str:
        return f"PickCards({self.cards.code!r})"


Move: TypeAlias = Play | PassCards | Declare | Double | ChooseMoon | Call | PickCards


def declaration_in_words(move: Declare) -> str:
    """Return text such as ``trumps in hearts``."""
    trump = "" if move.trump is None else f" in {move.trump.name.lower()}"
    base = "" if move.base is None else f" from the {move.base.name.lower()}"
    return f"{spaced(move.contract)}{trump}{base}"


def call_in_words(call: Call) -> str:
    """Return text such as ``bid 3``."""
    looks_like_a_number = isinstance(call.value, int) or str(call.value).isdecimal()
    value = short_repr(call.value) if looks_like_a_number else call.value
    return spaced(call.name if value is None else f"{call.name} {value}")


def bids_in(calls: Iterable[tuple[int, Call | None]]) -> dict[int, int]:
    """Return each seat's last bid of a number. A blind nil is a bid of 0."""
    bids = {}
    for seat, call in calls:
        if call is not None and call.name == "bid" and isinstance(call.value, int):
            bids[seat] = call.value
        elif call is not None and call.name == "blind_nil":
            bids.setdefault(seat, 0)
    return bids


def blind_bidders(calls: Iterable[tuple[int, Call | None]]) -> list[int]:
    return [seat for seat, call in calls if call is not None and call.name == "blind_nil"]
