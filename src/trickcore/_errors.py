"""The errors that bad input raises."""


class TrickcoreError(Exception):
    """The base of every error that trickcore raises on purpose."""


class NotationError(TrickcoreError, ValueError):
    """Text, or another value, that does not name the cards it should."""


class RulesError(TrickcoreError, ValueError):
    """Options, hands, a contract or a game that cannot work. For the host's eyes."""


class RecordError(TrickcoreError, ValueError):
    """A saved game or a message that cannot be read or written. For the host's eyes."""
