"""Saves and loads tables, matches and statistics. Each write is on the disk before it returns."""

import json
import logging
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from trickcore import Match, Move, records

from .database import open_database
from .menu import Menu, Setup
from .messages import Frame
from .party import Party
from .statistics import Finish, finishes_of

_log = logging.getLogger(__name__)

#: How many of a match's latest positions are kept in memory, for browsers that missed some moves.
HISTORY_LENGTH = 200


class GameChanged(Exception):
    """Raised when a stored match replays differently, because its game's file was edited."""


@dataclass(frozen=True)
class SavedTable:
    party: Party
    #: The latest positions since the last deal or undo, oldest first. Empty before the first deal.
    history: deque[Match]
    version: int

    @property
    def match(self) -> Match | None:
        return self.history[-1] if self.history else None


class TableSummary(NamedTuple):
    id: str
    preset: str
    hands_played: int
    is_over: bool


class Store:
    def __init__(self, path: Path) -> None:
        self._db = open_database(path)

    def close(self) -> None:
        self._db.close()

    @property
    def changes(self) -> int:
        """A number that grows with every write."""
        return self._db.total_changes

    def to_bytes(self) -> bytes:
        """Return the whole database, as the contents of a file."""
        return self._db.serialize()

    # Saving

    def save_party(self, table: str, party: Party) -> None:
        with self._db:
            self._write_party(table, party)

    def save_match(self, table: str, party: Party, match: Match, version: int) -> None:
        with self._db:
            self._write_party(table, party)
            self._db.execute(
                "UPDATE tables SET record = ?, version = ? WHERE id = ?",
                (records.dumps(match), version, table),
            )
            self._write_results(table, match)
            self._db.execute("DELETE FROM moves WHERE table_id = ?", (table,))

    def save_move(
        self,
        table: str,
        version: int,
        seat: int,
        move: Move,
        scored: Match | None,
        finishes: Mapping[str, Finish],
    ) -> None:
        """Save a move and its consequences in one transaction, so that each is counted once.

        ``scored`` is the match after the move if the move ended a hand, and otherwise `None`.
        """
        with self._db:
            self._db.execute(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                (table, version, seat, json.dumps(records.to_json(move))),
            )
            if scored is not None:
                self._write_results(table, scored)
            self._db.executemany(
                "INSERT INTO finishes VALUES (?, ?)",
                [(player, json.dumps(asdict(finish))) for player, finish in finishes.items()],
            )

    def _write_party(self, table: str, party: Party) -> None:
        self._db.execute(
            "INSERT INTO tables (id, party, opened) VALUES (?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET party = excluded.party, opened = excluded.opened",
            (table, json.dumps(party.to_json()), time.time()),
        )

    def _write_results(self, table: str, match: Match) -> None:
        query = "UPDATE tables SET results = ? WHERE id = ?"
        self._db.execute(query, (json.dumps(_results_of(match)), table))

    def delete(self, table: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM tables WHERE id = ?", (table,))

    # Loading

    def load(self, table: str, menu: Menu) -> SavedTable | None:
        """Return a table, or `None` if there is no such table.

        Raise `Rejected` if its game is not on the menu, and `GameChanged` if the game was edited.
        Any other exception means that the table's rows are damaged.
        """
        query = "SELECT party, record, version, results FROM tables WHERE id = ?"
        if (row := self._db.execute(query, (table,)).fetchone()) is None:
            return None
        party, record, version = Party.from_json(json.loads(row[0]), menu), row[1], row[2]
        if party.playing is None:
            return SavedTable(party, deque(maxlen=HISTORY_LENGTH), version)
        query = "SELECT seat, move FROM moves WHERE table_id = ? ORDER BY version"
        rows = self._db.execute(query, (table,)).fetchall()
        moves = [(seat, records.move_from_json(move)) for seat, move in rows]
        results = None if row[3] is None else json.loads(row[3])
        history = _replay(party.playing, record, moves, results)
        return SavedTable(party, history, version + len(moves))

    def summaries(self) -> Iterator[TableSummary]:
        """Yield each table, the most recently opened first. This replays no match."""
        query = "SELECT id, party, results FROM tables ORDER BY opened DESC"
        for table, party_text, results_text in self._db.execute(query).fetchall():
            party, results = json.loads(party_text), json.loads(results_text or "{}")
            preset = (party["playing"] or party["upcoming"])["preset"]
            hands, winners = results.get("scores", []), results.get("winners")
            yield TableSummary(table, preset, len(hands), bool(winners))

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def disposable_tables(self, menu: Menu) -> Iterator[str]:
        """Yield the finished and the empty tables, the least recently used first.

        A table that does not load is left out, because its players are told that it is kept.
        """
        for table in self._table_ids("ORDER BY opened"):
            try:
                is_disposable = self._is_disposable(table, menu)
            except Exception:  # Whoever opens that table is told why it does not load.
                continue
            if is_disposable:
                yield table

    def _table_ids(self, clause: str) -> list[str]:
        # Read as bytes, because text that is not UTF-8 would make the whole query fail.
        rows = self._db.execute(f"SELECT CAST(id AS BLOB) FROM tables {clause}").fetchall()
        return [table.decode() for (table,) in rows if table and table.isascii()]

    def _is_disposable(self, table: str, menu: Menu) -> bool:
        query = "SELECT party, results FROM tables WHERE id = ?"
        text, results = self._db.execute(query, (table,)).fetchone()
        party = Party.from_json(json.loads(text), menu)
        is_empty = party.playing is None or not party.members
        # Replaying a match is slow, so the stored winners are checked first.
        if not is_empty and not json.loads(results)["winners"]:
            return False
        saved = self.load(table, menu)
        return is_empty or bool(saved and saved.match and saved.match.is_over)

    def finishes(self, player: str) -> list[Finish]:
        """Return a player's finished matches, the latest first."""
        return [finish for _, finish in self._finishes_by_row(player)]

    def _finishes_by_row(self, player: str) -> Iterator[tuple[int, Finish]]:
        # Read as bytes, because text that is not UTF-8 would make the whole query fail.
        query = "SELECT rowid, CAST(finish AS BLOB) FROM finishes WHERE player = ? ORDER BY 1 DESC"
        for row, text in self._db.execute(query, (player,)).fetchall():
            try:
                yield row, Finish.from_json(json.loads(text))
            except (ValueError, TypeError, KeyError) as error:
                _log.error("Row %d of the statistics is damaged, and is left out: %r", row, error)

    # Migrating

    def add_missing_results(self, menu: Menu) -> None:
        """Add what version 1 did not store, to each of its tables whose game is on the menu."""
        for table in self._table_ids("WHERE record IS NOT NULL AND results IS NULL"):
            saved = None
            with suppress(Exception):  # Whoever opens that table is told why it does not load.
                saved = self.load(table, menu)
            if saved is None or saved.match is None:
                continue
            with self._db:
                self._write_results(table, saved.match)
                for player, finish in finishes_of(saved.match, saved.party).items():
                    self._replace_old_finish(player, finish)

    def _replace_old_finish(self, player: str, finish: Finish) -> None:
        for row, old in self._finishes_by_row(player):
            if old.seats is None and (old.game, old.hands) == (finish.game, finish.hands):
                query = "UPDATE finishes SET finish = ? WHERE rowid = ?"
                self._db.execute(query, (json.dumps(asdict(finish)), row))
                return


def _results_of(match: Match) -> Frame:
    return {
        "scores": [list(result.scores) for result in match.results],
        "carried": [list(result.carried) for result in match.results],
        "winners": list(match.winners),
    }


def _replay(
    setup: Setup, record: str, moves: list[tuple[int, Move]], results: Frame | None
) -> deque[Match]:
    """Return the latest positions of a stored match, whose hands once scored ``results``."""
    json.loads(record)  # A record that is not JSON is damaged, whatever its game.
    try:
        history = deque([records.loads(record, setup.classes)], HISTORY_LENGTH)
        for seat, move in moves:
            history.append(history[-1].apply(seat, move))
    except Exception as error:  # A user's rule may raise anything.
        if setup.is_own_game:
            raise GameChanged(f"{type(error).__name__}: {error}") from error
        raise
    # A preset's results change only when a release corrects them, and then its match must open.
    if setup.is_own_game and results is not None and results != _results_of(history[-1]):
        raise GameChanged(f"its results were {results}, and are now {_results_of(history[-1])}")
    return history
