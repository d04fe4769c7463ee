"""Writes the table as static files, for one person against computers."""

import argparse
import sys
from pathlib import Path

from .game_option import add_game_option, load_menu
from .standalone.bundle import python_bundle
from .standalone.errors import ExportError
from .standalone.folder import write_folder
from .standalone.site_files import PYODIDE_VERSION, site_files


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m examples.table.export", description=__doc__)
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="a new folder, or one from an earlier export"
    )
    add_game_option(parser)
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="FOLDER",
        help=f"the folder of the npm package pyodide@{PYODIDE_VERSION}, to copy into the site; "
        "without it, the page loads Pyodide from its public CDN",
    )
    return parser.parse_args()


def main() -> None:
    arguments = _parse_arguments()
    menu = load_menu(arguments.game)
    try:
        files = site_files(python_bundle(menu.files.values()), arguments.pyodide)
        write_folder(arguments.folder, files)
    except ExportError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot export to {arguments.folder}: {error}")
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote the table to {arguments.folder} ({size:.1f} MB). Any file server can serve it.")


if __name__ == "__main__":
    main()
