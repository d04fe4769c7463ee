"""One hand as it was entered on a scoresheet. A sheet keeps these, to score its hands again."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from trickcore._cards.card import Card, Rank, Suit, as_rank, as_suit
from trickcore._cards.cardset import CardSet, card_list, repeats_in_words
from trickcore._cards.shuffle import GivenHands
from trickcore._checks import (
    as_int,
    check_choice,
    check_kind,
    check_seat,
    members_of,
    one_for_each,
    tuple_of,
)
from trickcore._engine.hand_state import HandSetup
from trickcore._errors import RulesError
from trickcore._moves.moves import MOON_CHOICES, Call, bids_in, blind_bidders
from trickcore._rules.contract import Contract
from trickcore._rules.result import Result
from trickcore._rules.steps.doubling import Doubles
from trickcore._rules.teams import partners_from_left, plays_alone
from trickcore._wording import listed, short_repr, spaced, suggestion

_MOST_DIGITS = 30


class Entry(NamedTuple):
    """The arguments of `Scoresheet.add`, as immutable values of the right types and sizes."""

    contract: str
    scores: tuple[int, ...] | None = None
    tricks: tuple[int, ...] | None = None
    taken: tuple[CardSet, ...] | None = None
    out: tuple[int, ...] | None = None
    bids: tuple[int | None, ...] | None = None
    #: Only the seats that doubled someone are listed.
    doubles: Doubles = ()
    declarer: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    blind: tuple[int, ...] = ()
    moon: Literal["add", "subtract"] | None = None
    trump: Suit | None = None
    base: Rank | None = None
    carried: tuple[int, ...] | None = None
    thrown_in: bool = False
    #: Whether the hand is taken as it is, with no check against the rules. That is for a hand that
    #: was played in a `Match`, or read from a file of version 1.
    fixed: bool = False


def read_entry(given: Mapping[str, Any], setup: HandSetup) -> Entry:
    """Return the entry for the arguments of `Scoresheet.add`. Each is read only once."""
    name, seats = _contract_name(given.get("contract"), setup), setup.contracts[0].seats
    values: dict[str, Any] = {}
    for key, value in given.items():
        if key in ("alone", "thrown_in", "fixed"):
            check_kind(key, value, bool, "True or False")
            values[key] = value
        elif key != "contract" and value is not None:
            values[key] = _read_value(key, value, seats)
    return Entry(name, **values)


def _read_value(key: str, value: Any, seats: int) -> object:
    match key:
        case "taken":
            return _read_taken(value, seats)
        case "out":
            return tuple([_seat(seat, seats) for seat in tuple_of(key, value, object, "a seat")])
        case "bids":
            bids = tuple_of(key, value, object, "a bid")
            numbers = savable_numbers(key, [0 if bid is None else bid for bid in bids], seats)
            return tuple([None if bid is None else numbers[s] for s, bid in enumerate(bids)])
        case "doubles":
            return _read_doubles(value, seats)
        case "declarer" | "lone_defender":
            return _seat(value, seats, spaced(key))
        case "blind":
            named = members_of(key, value, object, "a seat")
            return tuple(sorted({_seat(seat, seats) for seat in named}))
        case "moon":
            check_choice(key, value, MOON_CHOICES)
            return str(value)
        case "trump":
            return as_suit(value)
        case "base":
            return as_rank(value)
    numbers = tuple_of(key, value, object, "a number")
    # `Result.carried` is empty in a game that carries nothing, and may be passed on as it is.
    return None if key == "carried" and not numbers else savable_numbers(key, numbers, seats)


def savable_numbers(name: str, numbers: Iterable[object], seats: int) -> tuple[int, ...]:
    """Return a whole number for each seat, or raise if a file could not hold one of them."""
    given = one_for_each(name, numbers, seats)
    if max(map(abs, given)) >= 10**_MOST_DIGITS:
        raise RulesError(f"each of {name} may have up to {_MOST_DIGITS} digits")
    return given


def _contract_name(name: object, setup: HandSetup) -> str:
    names = [contract.name for contract in setup.contracts]
    check_kind("the contract", name, Contract | str | None, "a Contract or its name")
    name = name.name if isinstance(name, Contract) else name
    if name is None and len(names) > 1:
        choices = listed(map(spaced, names), "or")
        raise RulesError(f"name the contract: seat {setup.dealer} may deal {choices}")
    if name is not None and name not in names:
        raise RulesError(
            f"seat {setup.dealer} cannot deal {short_repr(name)} now, as it is already used or "
            f"unknown; {suggestion(name, names)}"
        )
    return names[0 if name is None else names.index(name)]


def _seat(seat: object, seats: int, role: str = "seat") -> int:
    return check_seat(as_int(seat), seats, role)


def _read_taken(given: GivenHands, seats: int) -> tuple[CardSet, ...]:
    piles = [card_list(cards) for cards in tuple_of("taken", given, Iterable | Card, "some cards")]
    if len(piles) != seats:
        raise RulesError(f"taken needs {seats} lists of cards, one for each seat, not {len(piles)}")
    if twice := repeats_in_words(sum(piles, ())):
        raise RulesError(f"{twice} taken more than once")
    return tuple(map(CardSet, piles))


def _read_doubles(given: Iterable[Any], seats: int) -> Doubles:
    pairs = given.items() if isinstance(given, Mapping) else given
    doubles: dict[int, tuple[int, ...]] = {}
    for pair in members_of("doubles", pairs, tuple | list, "a seat and the seats that it doubled"):
        if len(pair) != 2:
            raise RulesError("doubles must give a seat, and the seats that it doubled")
        seat = _seat(pair[0], seats)
        doubled = [_seat(other, seats) for other in members_of("doubles", pair[1], object, "")]
        if doubles.get(seat) or len(set(doubled)) < len(doubled):
            raise RulesError(f"give the doubles of seat {seat} only once")
        doubles[seat] = tuple(sorted(doubled))
    return tuple([(seat, doubled) for seat, doubled in doubles.items() if doubled])


def partners_of(seat: int | None, contract: Contract) -> tuple[int, ...]:
    return () if seat is None else partners_from_left(contract._compiled.teams, seat)


def entry_of(result: Result) -> Entry:
    """Return a fixed entry for a hand that was played in a `Match`."""
    contract, bids, teams = result.contract, bids_in(result.calls), result.contract._compiled.teams
    alone = [seat for seat, call in result.calls if call == Call("alone")]
    defenders = [seat for seat in alone if seat != result.declarer]
    return Entry(
        contract.name,
        scores=None if result.thrown_in else result.raw_scores,
        bids=tuple(map(bids.get, range(contract.seats))) if bids else None,
        doubles=tuple([(seat, doubled) for seat, doubled in result.doubles if doubled]),
        declarer=result.declarer,
        alone=bool(set(partners_of(result.declarer, contract)) & set(result.sitting_out)),
        lone_defender=next(
            (s for s in defenders if plays_alone(s, teams, result.sitting_out)), None
        ),
        blind=tuple(sorted(set(blind_bidders(result.calls)))),
        trump=result.trump,
        base=result.base,
        carried=result.carried or None,
        thrown_in=result.thrown_in,
        fixed=True,
    )
