"""Packs the Python that runs in the browser: the library, attrs, the table and the user's games."""

import io
import json
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from importlib.metadata import files as files_of_distribution
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import attr
import attrs

import trickcore

from ..game_files import GameFile
from .errors import ExportError
from .session import GAME_LIST

_TABLE = Path(__file__).parents[1]
#: Loads each game, and plays a hand of it in case a rule imports something only then.
_TRY_GAMES = """
import random, sys
from pathlib import Path
sys.path.append(sys.argv[1])
from examples.table.game_option import load_menu
from examples.table.standalone.session import bundled_games
from trickcore import Match

menu, rng = load_menu(bundled_games(Path(sys.argv[1]))), random.Random(0)
for name, file in menu.files.items():
    try:
        match = Match.start(menu.presets[name].game({}), seed=0)
        while not match.results and len(match.deals) < 10:
            match = match.apply(match.to_act[0], rng.choice(match.legal_moves(match.to_act[0])))
    except Exception as error:
        sys.exit(f"Cannot play a hand of {file.path}: {type(error).__name__}: {error}")
"""


def python_bundle(games: Collection[GameFile]) -> bytes:
    """Return the bundle as a zip file. The same sources always give the same bytes."""
    files = {**dict(_game_files(games)), **dict(_library_files())}
    archive = io.BytesIO()
    with ZipFile(archive, "w") as bundle:
        for name, content in sorted(files.items()):
            # A new `ZipInfo` has a fixed date.
            bundle.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    _check_is_complete(archive, games)
    return archive.getvalue()


def _library_files() -> Iterator[tuple[str, bytes]]:
    folders = {module.__name__: Path(module.__path__[0]) for module in (trickcore, attr, attrs)}
    for package, folder in {**folders, "examples/table": _TABLE}.items():
        for path in folder.rglob("*.py"):
            yield f"{package}/{path.relative_to(folder).as_posix()}", path.read_bytes()
    yield (
        "trickcore/records/schema.json",
        (folders["trickcore"] / "records/schema.json").read_bytes(),
    )
    # Both licences ask to be included in every copy.
    for distribution in ("trickcore", "attrs"):
        for file in files_of_distribution(distribution) or ():
            if file.name == "LICENSE":
                yield f"{distribution}/LICENSE", file.read_binary()


def _game_files(games: Collection[GameFile]) -> Iterator[tuple[str, bytes]]:
    """Yield each game's file and the modules that it imports, without their real paths."""
    yield GAME_LIST, json.dumps([_name_in_bundle(game) for game in games]).encode()
    for game in games:
        yield _name_in_bundle(game), game.source
        for module, (origin, source) in game.imports.items():
            path = PurePosixPath(*module.split("."))
            is_package = Path(origin).name == "__init__.py"
            yield f"{path}/__init__.py" if is_package else f"{path}.py", source


def _name_in_bundle(game: GameFile) -> str:
    return f"own-games/{game.path.name}"


def _check_is_complete(archive: io.BytesIO, games: Collection[GameFile]) -> None:
    """Try the games with only the bundle and the standard library, as the browser will."""
    with tempfile.TemporaryDirectory() as scratch, ZipFile(archive) as bundle:
        folder = Path(scratch).resolve()
        bundle.extractall(folder)
        command = [sys.executable, "-I", "-S", "-B", "-X", "utf8", "-c", _TRY_GAMES, str(folder)]
        run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        message = run.stderr.strip()
        for game in games:
            message = message.replace(str(folder / _name_in_bundle(game)), str(game.path))
        raise ExportError(
            f"{message}\nIn the browser a game can use only the standard library, attrs, "
            "trickcore, and the .py files of your own that it imports when it is loaded."
        )
