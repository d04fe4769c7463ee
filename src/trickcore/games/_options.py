"""A game's options as data, read from their `TypedDict`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias, get_args, get_origin, get_type_hints

from attrs import evolve, field, frozen

from trickcore._checks import check_choice, check_kind, check_whole
from trickcore._errors import RulesError
from trickcore._rules.game import Game
from trickcore._wording import short_repr, suggestion

Value: TypeAlias = bool | int | str | tuple[str, ...] | None

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@frozen
class Option:
    """One option of a game, with all that a settings screen needs to show it."""

    name: str
    #: A ``"flag"`` is a `bool`, and a ``"number"`` is an `int`. A ``"choice"`` is one of `choices`.
    #: A ``"list"`` is one or more of them in order, or `None` for the game's default.
    kind: Literal["flag", "number", "choice", "list"]
    choices: tuple[str, ...] | tuple[int, ...]
    default: bool | int | str | tuple[str, ...] | None
    help: str
    #: The lowest allowed value of a number, if there is one.
    minimum: int | None = None
    #: Whether a number may be left unset, as `None`.
    optional: bool = field(default=False, kw_only=True)

    def parse(self, text: str) -> bool | int | str | tuple[str, ...] | None:
        """Read a value as a person types it: ``yes``, ``-10``, ``dealer_left``, ``left,hold``."""
        check_kind(f"what is typed for {self.name}", text, str, "text")
        word = text.strip().lower().replace("−", "-")
        value: object = word
        if self.kind == "flag":
            value = _BOOLEANS.get(word, word)
        elif self.kind == "list":
            value = word.replace(",", " ").split()
        elif self.optional and word in ("", "none"):
            value = None
        elif self.kind == "number" or isinstance(self.choices[0], int):
            with suppress(ValueError):
                value = int(word)
        return self._validate(value)

    def _validate(self, value: Any) -> Value:
        if self.optional and value is None:
            return None
        if self.kind == "flag":
            check_kind(self.name, value, bool, "True or False")
        elif self.kind == "number":
            check_whole(self.name, value, self.minimum)
        elif self.kind == "list":
            return self._validate_list(value)
        elif isinstance(self.choices[0], int):
            check_whole(self.name, value, self.choices[0], int(self.choices[-1]))
        else:
            check_choice(self.name, value, [str(choice) for choice in self.choices])
        checked: Value = value
        return checked

    def _validate_list(self, value: object) -> Value:
        if value is None:
            return None
        if isinstance(value, str) or not isinstance(value, Sequence) or not value:
            example = list(self.choices[:2])
            raise RulesError(
                f"{self.name} must be a list such as {example}, not {short_repr(value)}"
            )
        for member in value:
            check_choice(f"an entry of {self.name}", member, [str(c) for c in self.choices])
        return tuple(value)


class Spec(NamedTuple):
    """The details of an option that its type does not express."""

    default: Value
    help: str
    minimum: int | None = None


def read_options(declaration: type) -> tuple[Option, ...]:
    """Return the options of a `TypedDict` whose keys are all ``Annotated[..., Spec(...)]``."""
    options = []
    for name, hint in get_type_hints(declaration, include_extras=True).items():
        kind, spec = get_args(hint)
        if kind in (bool, int):
            options.append(Option(name, "flag" if kind is bool else "number", (), *spec))
        elif kind == int | None:
            options.append(Option(name, "number", (), *spec, optional=True))
        elif get_origin(kind) is Literal:
            options.append(Option(name, "choice", get_args(kind), *spec))
        else:
            (member,) = get_args(get_args(kind)[0])  # Sequence[Literal[...]] | None
            options.append(Option(name, "list", get_args(member), *spec))
    return tuple(options)


def resolve(options: Sequence[Option], given: Mapping[str, object]) -> Any:
    """Check the given values, and return them with the defaults of all other options."""
    check_kind("the options", given, Mapping, "a mapping of names to values")
    by_name = {option.name: option for option in options}
    for name in given:
        if name not in by_name:
            raise RulesError(
                f"unknown option {short_repr(name)}; {suggestion(name, list(by_name))}"
            )
    return {name: o._validate(given.get(name, o.default)) for name, o in by_name.items()}


def with_defaults(options: Sequence[Option], **defaults: Value) -> tuple[Option, ...]:
    return tuple(evolve(o, default=defaults.get(o.name, o.default)) for o in options)


@frozen(repr=False)
class Preset:
    """A named set of house rules, for menus and settings screens.

    >>> from trickcore.games import PRESETS
    >>> PRESETS["omnibus"].game({"target": 50}).ending
    AtTarget(points=50, ties='shared')
    """

    name: str
    #: A name to show people.
    title: str
    #: A sentence on how it differs from the other presets.
    help: str
    #: Every option of the game, with this preset's defaults.
    options: tuple[Option, ...]
    _build: Callable[[Any], Game] = field(eq=False)

    def game(self, options: Mapping[str, object] | None = None) -> Game:
        """Return the game with these options. They are checked, so they may come from a user's
        form.
        """
        chosen = resolve(self.options, {} if options is None else options)
        return self._build(chosen).named(self.name)

    def __repr__(self) -> str:
        return f"<Preset {self.name!r}>"
