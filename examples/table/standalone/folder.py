"""Writes the site into a folder, and never replaces a file that an export did not write."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .errors import ExportError

#: This file lists the files that the last export wrote.
FILE_LIST = "exported-files.json"


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace an earlier export with these files. Files that were added since then are kept."""
    old = _exported_files(folder)
    for name in sorted(files.keys() - old):
        if (folder / name).exists():
            raise ExportError(f"Cannot export to {folder}: that would overwrite your own {name}.")
    folder.mkdir(parents=True, exist_ok=True)
    # The list is written first, so that an export that is interrupted can be run again.
    _write_list(folder, old | files.keys())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in old - files.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # A folder that still has a file is kept.
                (folder / parent).rmdir()
    _write_list(folder, set(files))


def _exported_files(folder: Path) -> set[str]:
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        names = set(json.loads((folder / FILE_LIST).read_bytes())["trickcore"])
        if all(folder.resolve() in (folder / name).resolve().parents for name in names):
            return names
    raise ExportError(
        f"Cannot export to {folder}: it is not empty, and no export wrote it. Name a new folder."
    )


def _write_list(folder: Path, names: set[str]) -> None:
    (folder / FILE_LIST).write_text(json.dumps({"trickcore": sorted(names)}, indent=1), "utf-8")
