"""Starts the table and prints its address."""

import argparse
import ipaddress
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from .addresses import network_address, origin_of, url_of
from .bot_pool import STOP_SIGNALS, BotPool
from .game_option import add_game_option, load_menu
from .limits import Limits
from .registry import TableRegistry
from .store import Store


def _parse_origin(url: str) -> str:
    try:
        return origin_of(url)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"cannot use {url!r}: {error}") from None


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m examples.table", description="Play trick-taking card games in the browser."
    )
    add = parser.add_argument
    add("--port", type=int, default=8000, metavar="N", help="default 8000; 0 picks a free one")
    add("--db", type=Path, default="table.sqlite3", metavar="FILE", help="default %(default)s")
    add("--host", default="127.0.0.1", help="the address to listen on; default %(default)s")
    add(
        "--origin",
        action="append",
        default=[],
        type=_parse_origin,
        metavar="URL",
        help="where players find the table, if by a name: https://cards.example; may be repeated",
    )
    add_game_option(parser)
    return parser.parse_args()


def _listener_urls(listener: socket.socket) -> tuple[str | None, str | None]:
    """Return the table's URL for other computers and its URL on loopback. One may be `None`."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_loopback:
        return None, url_of(host, port)
    if not address.is_unspecified:
        return url_of(host, port), None
    on_network = network_address(listener.family)
    loopback = url_of("::1" if address.version == 6 else "127.0.0.1", port)
    return None if on_network is None else url_of(on_network, port), loopback


def main() -> None:
    arguments = _parse_arguments()
    host, port = arguments.host, arguments.port
    try:
        import websockets  # noqa: F401  Uvicorn would miss it only after the address is printed.

        from .server import create_server
    except ModuleNotFoundError as error:
        sys.exit(f"The table needs {error.name}: pip install '.[table]'")
    menu = load_menu(arguments.game)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {host}, port {port}: {error}")
    # Accepted sockets inherit this. Without it a reply waits 40 ms behind the frame before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        store = Store(arguments.db)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot use {arguments.db} as the database: {error}")

    network_url, local_url = _listener_urls(listener)
    if host == "localhost":  # Browsers keep separate storage for this name and for 127.0.0.1.
        local_url = url_of(host, listener.getsockname()[1])
    with closing(store), closing(BotPool(menu.files)) as bots:
        registry = TableRegistry(store, bots, Limits(), menu)
        shared_url = arguments.origin[0] if arguments.origin else network_url
        server = create_server(registry, arguments.origin, shared_url)

        def stop(*_: object) -> None:
            server.should_exit = True

        for number in STOP_SIGNALS:
            # Under `nohup` a signal is ignored on purpose.
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, stop)
        print(f"The table is at {network_url or local_url}/", flush=True)
        if network_url and local_url:
            print(f"On this computer it is also at {local_url}/", flush=True)
        server.run([listener])


if __name__ == "__main__":
    main()
