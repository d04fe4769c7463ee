"""What every rule object has in common."""


class Rule:
    """The base of every rule object: an immutable value that can say what it does.

    Write your own as a frozen attrs class or dataclass, so that it can be compared and saved.
    """

    __slots__ = ()

    def describe(self) -> str:
        """The rule in plain words. By default, the first paragraph of the class's docstring."""
        name, text = type(self).__name__, type(self).__doc__
        # A dataclass with no docstring is given its signature as one.
        if not text or text.startswith(f"{name}("):
            return name
        return " ".join(text.strip().split("\n\n")[0].split())

    # attrs and dataclasses replace these. They give a plain class value semantics too.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__getstate__() == self.__getstate__()

    def __hash__(self) -> int:
        return hash(type(self))
