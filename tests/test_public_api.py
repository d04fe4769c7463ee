"""The promise to users' programs: public names and signatures, pinned in ``public-api.txt``.

After adding to the API: ``python -m tests.test_public_api > tests/data/public-api.txt``.
"""

import ast
import enum
import importlib
import inspect
import pkgutil
import re
import typing
from pathlib import Path

import attrs

import trickcore

PINNED = Path(__file__).parent / "data" / "public-api.txt"
SOURCE = Path(trickcore.__file__).parent
# These come from the library, and their constructors take private things.
NOT_MADE_BY_USERS = {"Deal", "Match", "View", "Turn", "Step", "Preset"}
OPERATORS = ["__add__", "__and__", "__or__", "__sub__", "__xor__", "_repr_svg_"]


def public_modules():
    found = pkgutil.walk_packages(trickcore.__path__, "trickcore.")
    names = sorted(module.name for module in found if "._" not in module.name)
    return [trickcore, *map(importlib.import_module, names)]


def ours(thing):
    return getattr(thing, "__module__", "").startswith("trickcore")


def definition(function):
    """Its signature as the source has it, which reads the same on every Python."""
    node = ast.parse(inspect.cleandoc("\n" + inspect.getsource(function))).body[0]
    return f"({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"


def fields_of(cls):
    node = ast.parse(inspect.getsource(cls)).body[0]
    fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
    return {field.target.id: ast.unparse(field.annotation) for field in fields}


def describe_class(name, cls):
    if issubclass(cls, BaseException):
        yield f"{name} < {', '.join(base.__name__ for base in cls.__bases__)}"
        yield from (f"{name}.{key}" for key in inspect.get_annotations(cls))
        return
    if typing.is_typeddict(cls):
        yield from (f"{name}[{key!r}]" for key in cls.__annotations__)
        return
    yield name
    if attrs.has(cls) and "__attrs_init__" not in vars(cls):
        if cls.__name__ not in NOT_MADE_BY_USERS:
            parameters = inspect.signature(cls).parameters.values()
            yield f"{name}({', '.join(str(p.replace(annotation=p.empty)) for p in parameters)})"
    elif "__init__" in vars(cls) and ours(cls.__init__):
        yield f"{name}{definition(cls.__init__)}"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
    members = {}
    for base in filter(ours, reversed(cls.__mro__)):
        members |= {key: f": {hint}" for key, hint in fields_of(base).items()}
        for key, member in vars(base).items():
            function = member.fget if isinstance(member, property) else member
            function = getattr(function, "__func__", function)
            public = not key.startswith("_") or key in OPERATORS
            if public and inspect.isfunction(function) and ours(function):
                members[key] = definition(function).replace(
                    "(self) ->", ":", function is not member
                )
    for key, text in sorted(members.items()):
        if not key.startswith("_") or key in OPERATORS:
            yield f"{name}.{key}{text}"


def public_api():
    for module in public_modules():
        for key in sorted(module.__all__):
            name, thing = f"{module.__name__}.{key}", getattr(module, key)
            if inspect.isclass(thing):
                yield from describe_class(name, thing)
            elif inspect.isfunction(thing):
                yield f"{name}{definition(thing)}"
            elif members := typing.get_args(thing):
                yield from (f"{name} has {member.__name__}" for member in members)
            elif isinstance(thing, typing.Mapping):
                yield from (f"{name}[{entry!r}]" for entry in thing)
            else:
                yield name
    for preset in trickcore.games.PRESETS.values():
        for option in preset.options:
            values = option.choices or option.kind
            yield f"{preset.name}: {option.name}={option.default!r} of {values}"


def test_the_public_api_is_as_pinned():
    assert list(public_api()) == PINNED.read_text(encoding="utf-8").splitlines()


def test_no_public_signature_has_any():
    assert [line for line in public_api() if re.search(r"\bAny\b", line)] == []


def test_every_public_class_and_function_is_documented():
    things = [getattr(module, key) for module in public_modules() for key in module.__all__]
    for cls in filter(inspect.isclass, list(things)):
        things += [getattr(cls, key) for key in vars(cls) if not key.startswith("_")]
    code = [t for t in things if inspect.isclass(t) or inspect.isroutine(t) or type(t) is property]
    assert [thing for thing in code if not inspect.getdoc(thing)] == []


def test_only_games_names_a_game():
    """Hearts is a suit too, so this looks for Barbu and for imports. Doctests may use either."""
    for path in SOURCE.rglob("*.py"):
        if "games" not in path.relative_to(SOURCE).parts:
            code = re.sub(r'""".*?"""', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
            assert not re.search(r"[Bb]arbu|trickcore\.games|Hearts|no_queens", code), path


if __name__ == "__main__":
    print(*public_api(), sep="\n")
