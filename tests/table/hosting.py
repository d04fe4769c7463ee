"""Real servers on loopback: in a thread, where a test can lay tables, or as a process."""

import asyncio
import secrets
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from examples.table.connection import key_of
from examples.table.menu import Setup
from examples.table.party import Party, Player
from examples.table.room import Room
from examples.table.server import server_for
from examples.table.store import Store
from examples.table.thinking import Thinkers

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "examples.table"]
#: Seconds. Only a failing test waits this long.
PATIENCE = 60


@dataclass
class Laid:
    """A table that was put straight into the database, and its people's tokens by seat."""

    id: str
    invite: str
    tokens: list[str]


@dataclass
class Hosted:
    url: str
    room: Room
    loop: asyncio.AbstractEventLoop

    def call(self, function, *arguments):
        """Call a function on the server's own thread, which SQLite insists on."""

        async def call():
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result(PATIENCE)

    def lay(self, match, names=("Ann",), tokens=None):
        """Seat people at a match in progress, from seat 0 on, and easy computers in the rest."""
        tokens = tokens or [secrets.token_urlsafe(32) for _ in names]
        people = tuple(map(Player, names, map(key_of, tokens)))
        setup = Setup(match.game.name, {}, "easy")
        if setup.game().seats != match.game.seats:
            setup = Setup(match.game.name, {"players": match.game.seats}, "easy")
        party = Party(secrets.token_urlsafe(16), people, setup).dealt_in(match.game.seats)
        table = secrets.token_urlsafe(12)
        self.call(self.room.store.save_match, table, party, match, 1)
        return Laid(table, party.invite, tokens)

    def stored_match(self, table):
        return self.call(self.room.store.load, table)[1]


@contextmanager
def hosted(database, limits, origins=()):
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    started = Future()

    async def serve():
        with closing(Store(database)) as store, closing(Thinkers()) as thinkers:
            room = Room(store, thinkers, limits)
            server = server_for(room, origins)
            started.set_result((server, Hosted(url, room, asyncio.get_running_loop())))
            await server.serve([listener])

    thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
    thread.start()
    server, host = started.result(PATIENCE)
    try:
        yield host
    finally:
        server.should_exit = True
        thread.join(PATIENCE)


@contextmanager
def launched(database, port=0):
    """``python -m examples.table``, as a user starts it. Gives the process and its address."""
    command = [*COMMAND, "--port", str(port), "--db", str(database)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("The table is at "), line
            yield process, line.split()[-1].rstrip("/")
        finally:
            process.terminate()
