"""What every rule object has in common."""

from collections.abc import Hashable
from typing import Any

from attrs import fields

from trickcore._cache import fingerprint_of_fields


class Rule:
    """The base class of every rule object. A rule object is immutable, and can describe itself.

    Write your own as a frozen attrs class or dataclass, so that it can be compared and saved.
    """

    __slots__ = ()

    def describe(self) -> str:
        """Return the rule in plain words. The default is the first paragraph of its docstring."""
        name, text = type(self).__name__, type(self).__doc__
        # A dataclass with no docstring is given its signature as one.
        if not text or text.startswith(f"{name}("):
            return name
        return " ".join(text.strip().split("\n\n")[0].split())

    @property
    def _fingerprint(self) -> frozenset[Hashable]:
        return fingerprint_of_fields(self)

    # These make a plain class compare by value. attrs and dataclasses override them.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__getstate__() == self.__getstate__()

    def __hash__(self) -> int:
        return hash(type(self))


def overrides(rule: Rule, base: type, method: str) -> bool:
    """Return whether the rule's class replaces this method of ``base``."""
    return getattr(type(rule), method) is not getattr(base, method)


def brief_repr(rule: Any) -> str:
    """Return the repr of an attrs class, without keyword-only fields that have their default."""
    values = ((field, getattr(rule, field.name)) for field in fields(type(rule)))
    given = [f"{f.name}={value!r}" for f, value in values if not (f.kw_only and value == f.default)]
    return f"{type(rule).__name__}({', '.join(given)})"
