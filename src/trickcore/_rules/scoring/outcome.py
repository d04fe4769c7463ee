"""What a scoring reads."""

from collections.abc import Iterable
from typing import Literal

from attrs import field, frozen
from attrs.converters import optional

from trickcore._cards.card import Card, Suit, suit_from_text
from trickcore._cards.cardset import CardSet, as_cardset, from_mask, repeats_in_words
from trickcore._cards.masks import bit_of
from trickcore._checks import (
    FEWEST_SEATS,
    MOST_SEATS,
    check_choice,
    check_kind,
    check_seat,
    check_whole,
    members_of,
    sorted_seats,
    tuple_of,
)
from trickcore._errors import RulesError
from trickcore._moves.moves import MOON_CHOICES, Call
from trickcore._rules.teams import Teams, each_alone
from trickcore._table.trick import Trick
from trickcore._wording import short_repr


def _tricks(tricks: Iterable[Trick]) -> tuple[Trick, ...]:
    return tuple_of("the tricks", tricks, Trick, "a Trick")


def _numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple_of("an Outcome's seats and numbers", numbers, int, "a whole number")


def _teams(teams: Iterable[Iterable[int]]) -> Teams:
    return tuple(map(sorted_seats, members_of("Outcome.teams", teams, Iterable, "a list of seats")))


@frozen
class Outcome:
    """All that a `Scoring` may read: the tricks of a hand, and what happened before the play."""

    #: The finished tricks, in order.
    tricks: tuple[Trick, ...] = field(default=(), converter=_tricks)
    #: How many seats there are. By default, as many as the tricks have, or else four.
    seats: int = field()
    #: In dominoes, the seats in the order of going out. The last is added once all the others are.
    out: tuple[int, ...] = field(default=(), converter=_numbers)
    #: It is `False` while the hand is still being played. Give a bonus for the end of the hand only
    #: when it is `True`.
    is_over: bool = True
    #: The choice of the seat that shot the moon, once it has chosen.
    moon: Literal["add", "subtract"] | None = None

    #: All the cards of the game's pack, including any that were not dealt. The engine always sets
    #: it.
    pack: CardSet | None = field(default=None, kw_only=True, converter=optional(as_cardset))
    #: How many cards each seat has to play. The engine always sets it.
    hand_size: int | None = field(default=None, kw_only=True)
    dealer: int = field(default=0, kw_only=True)
    #: The seat that chose the contract or the trumps, if one did.
    declarer: int | None = field(default=None, kw_only=True)
    #: The trump suit. By default, that of the tricks.
    trump: Suit | None = field(kw_only=True, converter=suit_from_text)
    #: Each call, as ``(seat, call)``.
    calls: tuple[tuple[int, Call], ...] = field(default=(), kw_only=True)
    #: Each card that a seat has shown from its hand, as ``(seat, card)``.
    shown: tuple[tuple[int, Card], ...] = field(default=(), kw_only=True)
    #: The seats of each team. An item for one of them counts for all of them.
    teams: tuple[tuple[int, ...], ...] = field(kw_only=True, converter=_teams)
    #: The seats that take no part in the play. By default, as in the tricks.
    sitting_out: tuple[int, ...] = field(kw_only=True, converter=sorted_seats)
    #: The match's totals before this hand. It is `None` in a `Deal` that is not part of a match.
    totals: tuple[int, ...] | None = field(default=None, kw_only=True, converter=optional(_numbers))
    #: Each seat's :term:`carried count` from the last hand. See `Scoring.carry_over`.
    carried: tuple[int, ...] = field(kw_only=True, converter=_numbers)
    #: Each seat that shot the moon, with its choice. A contract can have more than one moon.
    moons: tuple[tuple[int, Literal["add", "subtract"]], ...] = field(default=(), kw_only=True)
    # The engine gives `None` if the hand is over, and the contract keeps these cards hidden.
    _kitty: CardSet | None = field(default=CardSet(), kw_only=True, converter=optional(as_cardset))
    #: The seat that counts as having taken the `kitty`, if one does.
    kitty_taker: int | None = field(default=None, kw_only=True)
    #: In dominoes, how many cards each seat still holds.
    cards_left: tuple[int, ...] = field(default=(), kw_only=True, converter=_numbers)

    @seats.default
    def _seats_of_the_tricks(self) -> int:
        return self.tricks[0].seats if self.tricks else 4

    @trump.default
    def _trump_of_the_tricks(self) -> Suit | None:
        return self.tricks[0].trump if self.tricks else None

    @teams.default
    def _everyone_alone(self) -> Teams:
        return each_alone(check_whole("Outcome.seats", self.seats, FEWEST_SEATS, MOST_SEATS))

    @sitting_out.default
    def _sitting_out_of_the_tricks(self) -> tuple[int, ...]:
        return self.tricks[0].sitting_out if self.tricks else ()

    @carried.default
    def _nothing_carried(self) -> tuple[int, ...]:
        return (0,) * check_whole("Outcome.seats", self.seats, FEWEST_SEATS, MOST_SEATS)

    def __attrs_post_init__(self) -> None:
        seats = check_whole("Outcome.seats", self.seats, FEWEST_SEATS, MOST_SEATS)
        for number, trick in enumerate(self.tricks, 1):
            if not trick.is_complete or trick.seats != seats:
                raise RulesError(f"trick {number} needs one card from each of {seats} seats")
        if twice := repeats_in_words(
            tuple([card for trick in self.tricks for card in trick.cards])
        ):
            raise RulesError(f"{twice} in more than one trick")
        if len({check_seat(seat, seats) for seat in self.out}) < len(self.out):
            raise RulesError(f"a seat goes out twice in {self.out}")
        if self.is_over and len(self.out) == seats - 1:
            object.__setattr__(self, "out", (*self.out, *set(range(seats)) - set(self.out)))
        if self.moon is not None:
            check_choice("Outcome.moon", self.moon, MOON_CHOICES)
        self._check_context()

    def _check_context(self) -> None:
        seats = self.seats
        for seat in (self.dealer, 0 if self.declarer is None else self.declarer, *self.sitting_out):
            check_seat(seat, seats)
        if self.kitty_taker is not None:
            check_seat(self.kitty_taker, seats)
        if self.hand_size is not None:
            check_whole("Outcome.hand_size", self.hand_size, low=max(len(self.tricks), 1))
        check_kind("Outcome.trump", self.trump, Suit | None, "a Suit or None")
        if sorted(seat for team in self.teams for seat in team) != list(range(seats)):
            raise RulesError(f"Outcome.teams must have each seat once, not {self.teams}")
        if len(self.carried) != seats or (self.totals is not None and len(self.totals) != seats):
            raise RulesError(f"an Outcome's totals and carried need {seats} numbers, one a seat")
        for name, kind in (("calls", Call), ("shown", Card), ("moons", str)):
            pairs = tuple_of(f"Outcome.{name}", getattr(self, name), tuple | list, "a pair")
            for pair in pairs:
                if len(pair) != 2 or not isinstance(pair[1], kind):
                    wanted = f"a seat and a {kind.__name__}"
                    raise RulesError(f"each of Outcome.{name} is {wanted}, not {short_repr(pair)}")
                check_seat(pair[0], seats)
            object.__setattr__(self, name, tuple(map(tuple, pairs)))

    @property
    def kitty(self) -> CardSet:
        """The cards that were not dealt or were discarded. It is empty until the play is over.

        The contract must show these cards: see `Tricks.kitty <trickcore.rules.Tricks.kitty>`.
        """
        if self._kitty is None:
            raise RulesError('to read the kitty, the contract must show it: Tricks(kitty="shown")')
        return self._kitty

    def won(self, seat: int) -> tuple[Trick, ...]:
        """Return the tricks that a seat has won."""
        check_seat(seat, self.seats)
        return tuple(trick for trick in self.tricks if trick.winner == seat)

    def taken(self, seat: int) -> CardSet:
        """Return the cards in the tricks that a seat has won, and the kitty if it takes that."""
        won = from_mask(sum([bit_of(card) for trick in self.won(seat) for card in trick.cards]))
        return won | self.kitty if seat == self.kitty_taker else won
