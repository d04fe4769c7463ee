"""Strict parsing of untrusted JSON. Every error is raised as a `RecordError`."""

import json
from collections.abc import Collection
from itertools import chain
from typing import Any, NoReturn, TypeVar, cast

from trickcore._cards.card import Card, Rank, Suit
from trickcore._cards.cardset import CardSet, card_list, repeats_in_words
from trickcore._errors import NotationError, RecordError
from trickcore._wording import short_repr, suggestion

T = TypeVar("T")
Notated = TypeVar("Notated", Card, CardSet, Rank, Suit)

MAX_SIZE = 4 * 2**20
MAX_DEPTH = 64
MAX_DIGITS = 40
SHEET_FORMAT = "trickcore-scoresheet"

_TOO_DEEP = f"the nesting is over the limit of {MAX_DEPTH} levels"
_CONTAINERS = (list, dict)
_TYPE_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}


class _ObjectWithDuplicate(dict[str, object]):
    """An object with a repeated key. The error is raised later, when its location is known."""

    key: str


def _make_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    result, unseen = _ObjectWithDuplicate(data), set(data)
    for key, _ in pairs:
        if key not in unseen:
            result.key = key
        unseen.discard(key)
    return result


def _check_digits(number: str) -> str:
    if len(number.lstrip("-")) > MAX_DIGITS:
        raise RecordError(f"the number {number[:12]}... is over the limit of {MAX_DIGITS} digits")
    return number


def _reject_constant(name: str) -> NoReturn:
    raise RecordError(f"{name} is not a number that JSON allows")


def _is_too_deep(data: object) -> bool:
    level = [data] if isinstance(data, _CONTAINERS) else []
    for _ in range(MAX_DEPTH):
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = [
            member for member in chain.from_iterable(contents) if isinstance(member, _CONTAINERS)
        ]
    return bool(level)


def parse(source: str | bytes | bytearray) -> object:
    """Return the JSON in text or bytes, if it is within the limits."""
    if not isinstance(source, str | bytes | bytearray):
        raise RecordError(f"JSON is read from str or bytes, not from {short_repr(source)}")
    if len(source) > MAX_SIZE:
        raise RecordError(f"the text is over the limit of {MAX_SIZE // 2**20} MiB")
    try:
        data = json.loads(
            source.removeprefix("\ufeff") if isinstance(source, str) else source,
            object_pairs_hook=_make_object,
            parse_int=lambda number: int(_check_digits(number)),
            parse_float=lambda number: float(_check_digits(number)),
            parse_constant=_reject_constant,
        )
    except UnicodeDecodeError as error:
        raise RecordError(f"byte {error.start} is not valid text: save it as UTF-8") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("the text is empty") from None
        is_truncated = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        reason = "the text is cut short" if is_truncated else f"not valid JSON ({error.msg})"
        raise RecordError(f"line {error.lineno}, column {error.colno}: {reason}") from None
    except RecursionError:
        raise RecordError(_TOO_DEEP) from None
    if _is_too_deep(data):
        raise RecordError(_TOO_DEEP)
    return data


def json_repr(value: object) -> str:
    """Return a short form of the value for an error message, in JSON's notation."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str):
        text = short_repr(value)[1:].removesuffix("'")
        return f'"{text}"'
    return short_repr(value)


def as_whole(value: object) -> object:
    """Return ``3.0`` as ``3``, since JSON Schema and JavaScript make no difference between them."""
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    return int(cast(float, value)) if is_whole else value


def expect(value: object, kind: type[T], where: str) -> T:
    """Return the value if it has exactly this type. ``true`` and ``"3"`` are not numbers."""
    value = as_whole(value)
    if type(value) is not kind:
        raise RecordError(f"{where}: expected {_TYPE_NAMES[kind]}, not {json_repr(value)}")
    return value


def expect_object(value: object, where: str) -> dict[Any, object]:
    if not isinstance(value, dict):
        raise RecordError(f"{where}: expected an object, not {json_repr(value)}")
    if isinstance(value, _ObjectWithDuplicate):
        raise RecordError(f"{where}: the key {short_repr(value.key)} is repeated")
    return value


def expect_keys(
    value: object, where: str, required: Collection[str], optional: Collection[str] = ()
) -> dict[str, object]:
    """Return the object if it has all the required keys and no unknown ones."""
    found = expect_object(value, where)
    for key in found:
        if key not in required and key not in optional:
            hint = suggestion(key, [*required, *optional])
            raise RecordError(f"{where}: unknown key {short_repr(key)}; {hint}")
    for key in required:
        get_field(found, key, where)
    return found


def get_field(data: dict[str, object], key: str, where: str) -> object:
    if key not in data:
        raise RecordError(f"{where}: the key {key!r} is missing")
    return data[key]


def read_code(value: object, kind: type[Notated], where: str) -> Notated:
    """Parse text such as ``"QS"`` as a card, a set of cards, a rank or a suit."""
    try:
        return kind.parse(expect(value, str, where))
    except NotationError as error:
        raise RecordError(f"{where}: {error}") from None


def read_cards(value: object, where: str) -> CardSet:
    """Read cards from a list or from one string."""
    if isinstance(value, str):
        return read_code(value, CardSet, where)
    cards = tuple(read_code(card, Card, where) for card in expect(value, list, where)[:53])
    if duplicates := repeats_in_words(cards):
        raise RecordError(f"{where}: {duplicates} named more than once")
    return CardSet(cards)


def read_card_list(value: object, where: str) -> tuple[Card, ...]:
    """Read cards as `read_cards` does, and keep their order."""
    read_cards(value, where)
    return card_list(cast(str | list[str], value))


def to_plain_data(data: object) -> object:
    """Return a fresh copy of JSON data, or parse JSON text. Both are checked for the limits."""
    if isinstance(data, str | bytes | bytearray):
        return parse(data)
    try:
        return parse(json.dumps(data))
    except RecordError:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"this is not JSON data: {error}") from None


def expect_ints(value: object, where: str) -> tuple[int, ...]:
    return tuple(expect(number, int, where) for number in expect(value, list, where))


def read_version(saved: dict[str, object], what: str, name: str, newest: int) -> int:
    """Return the version of a saved file, if it is of this format and this release can read it."""
    if (found := saved.get("format")) != name:
        advice = "; load_scoresheet reads it" if found == SHEET_FORMAT else ""
        raise RecordError(f'this is not a saved {what}: its "format" is not "{name}"{advice}')
    version = expect(saved.get("version"), int, "version")
    if version > newest:
        raise RecordError(
            f"the file is of version {version}, and this trickcore reads up to version "
            f"{newest}: upgrade trickcore to open it"
        )
    if version < 1:
        raise RecordError(f"version: there is no version {version}")
    return version
