"""One page's connection. Each request gets one reply, in order, between the table's updates."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from typing import Protocol

from trickcore import Move, RecordError, records

from .menu import describe_rules
from .messages import Frame, Rejected, read_name, read_request, read_token
from .party import Player
from .registry import TableRegistry
from .statistics import summarise
from .table import Table
from .tokens import digest_of, new_token

_log = logging.getLogger(__name__)


class Channel(Protocol):
    """Carries messages to and from one page. Both methods raise `ConnectionError` once it ends."""

    async def receive(self) -> str | bytes: ...

    async def send(self, text: str) -> None: ...


class Connection:
    """Serves one page. ``address`` is the URL at which friends can reach the table."""

    def __init__(self, channel: Channel, registry: TableRegistry, address: str | None) -> None:
        self.token = self.key = ""
        self._address = address
        self._channel, self._registry, self._limits = channel, registry, registry.limits
        self._menu = registry.menu
        self._table: Table | None = None
        self._send_queue: asyncio.Queue[Frame] = asyncio.Queue(registry.limits.unsent_frames)
        self._tasks: list[asyncio.Task[None]] = []
        self._receive_timeout: float | None = None
        self._message_credit = float(registry.limits.message_burst)
        self._credited_at = time.monotonic()

    async def serve(self) -> None:
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._disconnect()
            self._close_table()

    def send(self, frame: Frame) -> None:
        """Queue a frame, so that a slow browser does not block the others."""
        try:
            self._send_queue.put_nowait(frame)
        except asyncio.QueueFull:
            self._disconnect()

    def _disconnect(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _close_table(self) -> None:
        if self._table is not None:
            self._registry.exit(self._table, self)
            self._table = None

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                frame = await self._send_queue.get()
                await self._channel.send(json.dumps(frame, separators=(",", ":")))

    async def _receive(self) -> str | bytes | None:
        """Return the next message, or `None` if the channel closed or timed out."""
        try:
            async with asyncio.timeout(self._receive_timeout):
                return await self._channel.receive()
        except (TimeoutError, ConnectionError):
            return None

    async def _read(self) -> None:
        while (message := await self._receive()) is not None:
            try:
                await self._enforce_rate_limit()
                request = read_request(message, self._limits.message_bytes)
                self.send({"type": "ok", **await self._handle(request)})
            except Rejected as rejection:
                self.send(rejection.frame)
            except Exception:
                _log.exception("A request failed")
                self.send(Rejected("server_error", "The table could not do that.").frame)

    async def _enforce_rate_limit(self) -> None:
        rate, now = self._limits.messages_per_second, time.monotonic()
        earned = (now - self._credited_at) * rate
        self._message_credit = min(self._message_credit + earned, self._limits.message_burst)
        self._credited_at = now
        if self._message_credit < 1:
            # Without a pause, refusing a flood would keep the event loop as busy as serving it.
            await asyncio.sleep(0.1 / rate)
            raise Rejected("too_fast", f"Send at most {rate} messages a second.")
        self._message_credit -= 1

    async def _handle(self, request: Frame) -> Frame:
        is_hello, has_said_hello = request["type"] == "hello", bool(self.key)
        if is_hello == has_said_hello:
            raise Rejected("out_of_order", "Send 'hello' first, and only once.")
        match request:
            case {"type": "hello", "token": token}:
                self.token = new_token() if token is None else read_token(token)
                self.key = digest_of(self.token)
                return {"token": self.token, "menu": self._menu.to_json(), "address": self._address}
            case {"type": "ping"}:
                # Only a client that sends pings can be expected to send regularly.
                self._receive_timeout = self._limits.silent_seconds
                return {}
            case {"type": "describe", "setup": data}:
                setup = self._menu.read_setup(data)
                return {"rules": describe_rules(setup.title, setup.game())}
            case {"type": "statistics"}:
                return {"games": summarise(self._registry.store.finishes(self.key))}
            case {"type": "create", "name": name, "setup": data}:
                host = Player(read_name(name), self.key)
                return {"table": self._registry.create(host, self._menu.read_setup(data))}
            case {"type": "record" | "delete"}:
                # A record holds every hand, and a table belongs to all of its players.
                raise Rejected("solo_only", "That needs a match that runs in your own browser.")
            case {"type": "open", "table": table_id}:
                self._close_table()
                since, seat_link = request.get("since"), request.get("seat_link")
                self._table = self._registry.enter(table_id, self, since, seat_link)
                return {}
        if self._table is None:
            raise Rejected("out_of_order", "Open a table first.")
        return await self._handle_at_table(self._table, request)

    async def _handle_at_table(self, table: Table, request: Frame) -> Frame:
        match request:
            case {"type": "sit", "name": name, "invite": invite}:
                table.seating.sit(self.key, read_name(name), invite)
            case {"type": "replace", "player": number}:
                table.seating.replace_with_computer(self.key, number)
            case {"type": "resume"}:
                table.seating.resume(self.key)
            case {"type": "free", "player": number}:
                table.seating.free(self.key, number)
            case {"type": "leave"}:
                table.leave(self.key)
            case {"type": "configure", "setup": data}:
                table.seating.configure(self.key, self._menu.read_setup(data))
            case {"type": "deal", "at": at}:
                table.deal(self.key, at)
            case {"type": "check", "at": at, "move": data}:
                table.check(self.key, at, _read_move(data))
            case {"type": "move", "at": at, "move": data}:
                table.move(self.key, at, _read_move(data))
            case {"type": "undo", "at": at}:
                table.undo(self.key, at)
            case {"type": "hint", "at": at}:
                view = table.view_for_hint(self.key, at)
                return {"advice": await self._registry.bots.hint(table.party.setup, view)}
        return {"version": table.version}


def _read_move(data: Frame) -> Move:
    try:
        return records.move_from_json(data)
    except RecordError as error:
        raise Rejected("malformed", str(error)) from None
