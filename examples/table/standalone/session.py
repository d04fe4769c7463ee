"""Runs the table in a Web Worker, for one connection from the page. `worker.js` calls this.

The database is in memory. Each change is copied to the browser's storage before the page is sent
anything more. If that fails the session ends, and the next one starts from what was stored.
"""

import asyncio
import json
import tempfile
from collections.abc import Awaitable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Protocol

from trickcore import Move, View

from ..bots import best_moves, choose_move
from ..limits import Limits
from ..menu import Menu, Setup
from ..messages import Frame
from ..own_games import OwnGame
from ..registry import TableRegistry
from ..store import Store
from .solo_connection import SoloConnection

#: The file in the bundle that lists the files of the user's games.
GAME_LIST = "own-games/list.json"
#: The database is stored in blocks of this many bytes, so that a move writes only a few of them.
#: A stored database cannot be read after this number changes.
BLOCK_SIZE = 8192

#: Fewer tables are kept than on a server, because all of them are in memory.
_LIMITS = Limits(tables=100, messages_per_second=10_000, message_burst=10_000)


class Page(Protocol):
    """What `worker.js` provides."""

    def receive(self) -> Awaitable[str]:
        """Return the page's next message, or an empty one if the session has ended."""

    def send(self, text: str) -> None: ...

    def store(self, blocks: dict[int, bytes]) -> Awaitable[bool]:
        """Store all of these blocks, by their numbers, or none. Return whether it worked."""


def bundled_games(bundle: Path) -> list[Path]:
    return [bundle / name for name in json.loads((bundle / GAME_LIST).read_bytes())]


def load_bundled_menu(bundle: Path) -> tuple[Menu, list[str]]:
    """Return the menu, and a note for each game that is left out because it fails here."""
    menu, notes = Menu(), []
    for path in bundled_games(bundle):
        try:
            menu.add(OwnGame.load(path))
        except Exception as error:  # Pyodide lacks some modules of the standard library.
            notes.append(f"{path.name} does not run in a browser: {type(error).__name__}: {error}")
    return menu, notes


async def serve(page: Page, stored: bytes, menu: Menu, notes: Sequence[str]) -> None:
    """Serve the page until the session ends. ``stored`` is the database, as it was last stored."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.sqlite3")
        path.write_bytes(stored)
        with closing(Store(path)) as store:
            channel = _StoringChannel(page, store, stored)
            registry = TableRegistry(store, _InlineBots(channel), _LIMITS, menu)
            await SoloConnection(channel, registry, notes).serve()


class _StoringChannel:
    """A channel that stores the database's changes before it sends a message."""

    def __init__(self, page: Page, store: Store, stored: bytes) -> None:
        self._page, self._store, self._stored = page, store, stored
        self._stored_changes: int | None = None
        self._lock = asyncio.Lock()
        #: Nothing is stored after a failure, because the player is told that the move failed.
        self._is_working = True

    async def receive(self) -> str:
        if not (text := await self._page.receive()):
            raise ConnectionError
        return text

    async def send(self, text: str) -> None:
        if not await self.store_changes():
            raise ConnectionError
        self._page.send(text)

    async def store_changes(self) -> bool:
        """Copy the blocks that have changed to the browser's storage. Return whether it worked."""
        async with self._lock:
            if self._is_working and self._store.changes != self._stored_changes:
                database = self._store.to_bytes()
                blocks = _changed_blocks(self._stored, database)
                self._stored, self._stored_changes = database, self._store.changes
                self._is_working = not blocks or await self._page.store(blocks)
            return self._is_working


def _changed_blocks(old: bytes, new: bytes) -> dict[int, bytes]:
    """Return the blocks of ``new`` that differ from ``old``. SQLite never shortens its file."""
    blocks = {}
    for number, start in enumerate(range(0, len(new), BLOCK_SIZE)):
        block = new[start : start + BLOCK_SIZE]
        if block != old[start : start + BLOCK_SIZE]:
            blocks[number] = block
    return blocks


class _InlineBots:
    """Runs the bots in the worker's only thread."""

    def __init__(self, channel: _StoringChannel) -> None:
        self._channel = channel

    async def choose(self, setup: Setup, view: View) -> Move:
        # Nothing can be sent while a bot thinks, so the last move is stored and sent first.
        await self._channel.store_changes()
        await asyncio.sleep(0)
        return choose_move(setup.level, view)

    async def hint(self, setup: Setup, view: View) -> list[Frame]:
        return best_moves(view)
