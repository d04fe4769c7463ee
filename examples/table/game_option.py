"""The ``--game`` option, which the server and the export command share."""

import argparse
import sys
import traceback
from pathlib import Path

from .menu import Menu
from .own_games import OwnGame


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a Python file that defines GAME, to add to the lobby; may be repeated",
    )


def load_menu(files: list[Path]) -> Menu:
    """Return the presets and the games in these files. Exit with a message if a file is bad."""
    menu = Menu()
    for path in dict.fromkeys(file.resolve() for file in files):
        try:
            menu.add(OwnGame.load(path))
        except Exception as error:  # It is the user's code, which may raise anything.
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(path)]
            location = f"{path}, line {lines[-1]}" if lines else str(path)
            sys.exit(f"Cannot play {location}: {type(error).__name__}: {error}")
    return menu
