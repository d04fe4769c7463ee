"""The errors that bad input raises. ``__module__`` makes tracebacks show their public names."""


class TrickcoreError(Exception):
    """The base of every error that trickcore raises on purpose."""

    __module__ = "trickcore"


class NotationError(TrickcoreError, ValueError):
    """Raised for text that cannot be read as a card, a rank, a suit, a deal or a move."""

    __module__ = "trickcore"


class RulesError(TrickcoreError, ValueError):
    """Raised for options, hands or rules that cannot work. Do not show it to players."""

    __module__ = "trickcore"


class RecordError(TrickcoreError, ValueError):
    """Raised for a saved game or a message that cannot be read or written.

    Its text may name hidden cards, so do not show it to players.
    """

    __module__ = "trickcore"
