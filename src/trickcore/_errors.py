"""The errors that bad input raises. Each gives its public home as its module, for tracebacks."""


class TrickcoreError(Exception):
    """The base of every error that trickcore raises on purpose."""

    __module__ = "trickcore"


class NotationError(TrickcoreError, ValueError):
    """Text, or another value, that does not name the cards it should."""

    __module__ = "trickcore"


class RulesError(TrickcoreError, ValueError):
    """Options, hands, a contract or a game that cannot work. For the host's eyes."""

    __module__ = "trickcore"


class RecordError(TrickcoreError, ValueError):
    """A saved game or a message that cannot be read or written. For the host's eyes."""

    __module__ = "trickcore"
