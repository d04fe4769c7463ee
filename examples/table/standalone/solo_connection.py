"""The requests that differ when the table runs in the browser of its only player."""

from collections.abc import Sequence

from trickcore import records

from ..connection import Channel, Connection
from ..messages import Frame, Rejected
from ..own_games import PREFIX
from ..registry import TableRegistry

#: Stored matches belong to this token. It keeps nothing secret, so it never changes.
_TOKEN = "solo".ljust(43, "_")


class SoloConnection(Connection):
    """``notes`` are sentences for the lobby, about games that could not be loaded."""

    def __init__(self, channel: Channel, registry: TableRegistry, notes: Sequence[str]) -> None:
        super().__init__(channel, registry, address=None)
        self._notes = notes

    async def _handle(self, request: Frame) -> Frame:
        match request:
            case {"type": "hello"}:
                reply = await super()._handle({**request, "token": _TOKEN})
                return {**reply, "tables": self._stored_tables(), "notes": self._notes}
            case {"type": "record"} if self._table and self._table.match:
                return {"record": records.dumps(self._table.match)}
            case {"type": "delete", "table": table_id}:
                self._close_table()
                self._registry.store.delete(table_id)
                return {}
        try:
            return await super()._handle(request)
        except Rejected as rejection:
            if rejection.frame["code"] not in ("game_missing", "game_changed"):
                raise
            # The server's advice is for whoever has the game's file.
            message = "This match's game has been changed or removed, so the match cannot open."
            raise Rejected(rejection.frame["code"], message) from None

    def _stored_tables(self) -> list[Frame]:
        """Return the lobby's list: the unfinished matches, and the last match that was opened."""
        tables: list[Frame] = []
        for number, table in enumerate(self._registry.store.summaries()):
            if number == 0 or not table.is_over:
                preset = self._menu.presets.get(table.preset)
                title = table.preset.removeprefix(PREFIX) if preset is None else preset.title
                stage = "finished" if table.is_over else f"hand {table.hands_played + 1}"
                tables.append({"id": table.id, "label": f"{title}, {stage}"})
        return tables
