"""Checks on what a programmer passes in. Each raises a `RulesError` that names the cause."""

import re
from collections.abc import Callable, Iterable, Mapping, MappingView, Sequence, Set
from numbers import Integral
from typing import Any, TypeGuard, TypeVar

from trickcore._errors import RulesError
from trickcore._wording import short_repr, suggestion

T = TypeVar("T")
Validator = Callable[[object, Any, Any], None]

FEWEST_SEATS = 2
MOST_SEATS = 8


def is_seat(seat: object, seats: int) -> TypeGuard[int]:
    """Return whether this is a plain `int` that numbers one of the seats. `True` is not."""
    return type(seat) is int and 0 <= seat < seats


def check_seat(seat: object, seats: int, role: str = "seat") -> int:
    if not is_seat(seat, seats):
        raise RulesError(f"there is no {role} {short_repr(seat)}: the seats are 0 to {seats - 1}")
    return seat


def check_whole(name: str, value: object, low: int | None = None, high: int | None = None) -> int:
    if type(value) is not int:
        raise RulesError(f"{name} must be a whole number, not {short_repr(value)}")
    if low is not None and value < low:
        raise RulesError(f"{name} must be at least {low}, not {short_repr(value)}")
    if high is not None and value > high:
        raise RulesError(f"{name} must be at most {high}, not {short_repr(value)}")
    return value


def check_choice(name: str, value: object, choices: Sequence[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} cannot be {short_repr(value)}; {suggestion(value, choices)}")


def check_kind(name: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        hint = f"; did you mean {value.__name__}()?" if isinstance(value, type) else ""
        raise RulesError(f"{name} must be {wanted}, not {short_repr(value)}{hint}")


def members_of(name: str, values: Iterable[T], kind: Any, wanted: str) -> tuple[T, ...]:
    """Return the members of a collection whose order does not matter. All must be of one kind."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise RulesError(f"{name} must be a list, not {short_repr(values)}")
    members = tuple(values)
    for member in members:
        check_kind(f"each of {name}", member, kind, wanted)
    return members


def tuple_of(name: str, values: Iterable[T], kind: Any, wanted: str) -> tuple[T, ...]:
    """Return the members of a list whose order matters. All must be of one kind."""
    check_in_order(name, values)
    return members_of(name, values, kind, wanted)


def check_in_order(name: str, values: object) -> None:
    """Refuse a dict, which would be read as its keys, and a set, which has an order of its own."""
    if isinstance(values, Mapping | Set) and not isinstance(values, MappingView):
        raise RulesError(f"{name} must be a list, in order, and not {short_repr(values)}")


def sorted_seats(seats: Iterable[int]) -> tuple[int, ...]:
    """Return each of the seats once, in order. It is an attrs converter."""
    return tuple(sorted(set(members_of("the seats", seats, int, "a seat"))))


def contract_names(names: Iterable[str]) -> tuple[str, ...]:
    return members_of("the contracts", names, str, "a contract's name")


def as_int(value: Any) -> Any:
    """Return an integer such as NumPy's as an `int`, and anything else as it is."""
    return value if type(value) in (int, bool) or not isinstance(value, Integral) else int(value)


def one_for_each(name: str, numbers: Iterable[object], seats: int) -> tuple[int, ...]:
    """Return the numbers, or raise unless there is one whole number for each seat."""
    given = tuple(map(as_int, tuple_of(name, numbers, object, "")))
    for number in given:
        check_whole(f"each of {name}", number)
    if len(given) != seats:
        raise RulesError(f"{name} needs {seats} numbers, one for each seat, not {len(given)}")
    return given


def names_of_seats(names: Sequence[str]) -> tuple[str, ...]:
    """Return the names in a list, or in a string of initials such as ``"NESW"``."""
    are_initials = isinstance(names, str) and names.isupper() and len(set(names)) == len(names)
    return tuple_of("names", list(names) if are_initials else names, str, "text")


def namer(names: Sequence[str]) -> Callable[[int], str]:
    """Return a function from a seat to its name."""
    listed = names_of_seats(names)

    def name_of(seat: int) -> str:
        if seat >= len(listed):
            raise RulesError(f"names must list a name for each seat, not {short_repr(names)}")
        return listed[seat]

    return name_of


def _label(owner: object, attribute: Any) -> str:
    return f"{type(owner).__name__}.{attribute.name}"


def whole(low: int | None = None, high: int | None = None) -> Validator:
    """Return an attrs validator that calls `check_whole`."""

    def validate(owner: object, attribute: Any, value: object) -> None:
        check_whole(_label(owner, attribute), value, low, high)

    return validate


def among(choices: Sequence[str]) -> Validator:
    """Return an attrs validator that calls `check_choice`."""
    return lambda owner, attribute, value: check_choice(_label(owner, attribute), value, choices)


def of_kind(kind: Any, wanted: str) -> Validator:
    """Return an attrs validator that calls `check_kind`."""
    return lambda owner, attribute, value: check_kind(_label(owner, attribute), value, kind, wanted)


#: An attrs validator for a `bool`.
a_flag = of_kind(bool, "True or False")


def _has_controls(text: str) -> bool:
    # `isprintable` alone also refuses joined emoji, and differs between versions of Python.
    controls = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff\ufffe\uffff]"
    return not text.isprintable() and re.search(controls, text) is not None


def is_a_line_of_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and not _has_controls(value)


def a_line_of_text(owner: object, attribute: Any, value: str) -> None:
    """Validate an attrs field that is a name which people will read."""
    if not is_a_line_of_text(value):
        raise RulesError(
            f"{_label(owner, attribute)} must be a line of text, not {short_repr(value)}"
        )
