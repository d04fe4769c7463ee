"""Records as files."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress

from trickcore import Match, RecordError
from trickcore.records._reading import MAX_SIZE
from trickcore.records._record import dumps, loads
from trickcore.rules import Rule


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write the record of a match. A crash or a full disk leaves the old file whole.

    A new file can be read by its owner alone. Faults of the disk are raised as `OSError`.
    """
    data, target = dumps(match).encode(), os.path.realpath(path)
    folder = os.path.dirname(target)
    try:
        handle, draft = tempfile.mkstemp(dir=folder, prefix=".trickcore-", suffix=".tmp")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    # Make the renaming last, too. Windows cannot open a folder.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def load(path: str | os.PathLike[str], classes: Iterable[type[Rule]] = ()) -> Match:
    """`loads`, from a file. One that cannot be opened raises `OSError`."""
    with open(path, "rb") as file:
        data = file.read(MAX_SIZE + 1)
    try:
        return loads(data, classes)
    except RecordError as error:
        raise RecordError(f"{os.fspath(path)}: {error}") from error.__cause__
