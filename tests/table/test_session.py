"""The Python that runs in the static site's worker, with a stand-in for the browser."""

import asyncio
import json
import sqlite3
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from examples.table.menu import Menu
from examples.table.standalone import session
from trickcore import records

from .hosting import PATIENCE, ROOT


class Page:
    """Plays Oh Hell's first legal moves. Its storage fails once, after ``writes`` writes."""

    def __init__(self, blocks, table=None, writes=10_000):
        self.blocks, self.table, self.writes = blocks, table, writes
        self.shown, self.record, self.written, self.log = None, None, [], []
        self._requests = asyncio.Queue()
        self._ask("hello", token=None)
        if table is None:
            setup = {"preset": "oh_hell", "options": {"most_cards": 5}, "level": "easy"}
            self._ask("create", name="Ann", setup=setup)
        else:
            self._ask("open", table=table)

    def run(self):
        serving = asyncio.wait_for(session.serve(self, self.stored, Menu(), []), PATIENCE)
        # Playwright may have an event loop running in this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, serving).result()
        return self

    @property
    def stored(self):
        return b"".join(block for _, block in sorted(self.blocks.items()))

    def _ask(self, kind, **fields):
        self._requests.put_nowait(json.dumps({"type": kind, **fields}))

    def receive(self):
        return self._requests.get()

    async def store(self, blocks):
        await asyncio.sleep(0.001)
        if len(self.written) == self.writes:
            self.writes = None
            return False
        self.blocks.update(blocks)
        self.written.append(len(blocks))
        return True

    def send(self, text):
        frame = json.loads(text)
        assert frame["type"] != "error", frame
        if "tables" in frame:
            self.listed = frame["tables"]
        elif "table" in frame:
            self.table = frame["table"]
            self._ask("open", table=self.table)
            self._ask("deal", at=0)
        elif "record" in frame:
            self.record = frame["record"]
            self._requests.put_nowait("")
        elif "view" in frame:
            self.shown, view = frame["version"], frame["view"]
            self.log.append("shown")
            if view["hand_number"] == 3 and view["legal_moves"]:
                self._ask("record")
            elif view["legal_moves"]:
                self._ask("move", at=self.shown, move=view["legal_moves"][0])


def stored_version(page, folder):
    (folder / "copy").write_bytes(page.stored)
    with closing(sqlite3.connect(folder / "copy")) as database:
        query = "SELECT version + (SELECT count(*) FROM moves) FROM tables"
        return database.execute(query).fetchone()[0]


@pytest.mark.parametrize("writes", [6, 7, 8, 9, 30])
def test_when_storage_fails_what_was_shown_is_what_was_stored(writes, tmp_path):
    failed = Page({}, writes=writes).run()
    assert failed.record is None
    assert failed.shown == stored_version(failed, tmp_path)

    resumed = Page(failed.blocks, failed.table).run()
    match = records.loads(resumed.record)
    assert len(match.results) == 2
    assert 1 + sum(len(deal.history) for deal in match.deals) == resumed.shown


def test_the_blocks_that_release_0_3_0_stored_open_and_play_on():
    sample = ROOT / "tests/data/releases/0.3.0"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((sample / "table.sql").read_text("utf-8"))
        file = database.serialize()
    blocks = dict(enumerate(file[start : start + 8192] for start in range(0, len(file), 8192)))
    table = json.loads((sample / "table.json").read_bytes())["tables"]["in the static site"]["id"]
    played = Page(blocks, table).run()
    assert len(records.loads(played.record).results) == 2
    again = Page(played.blocks, table).run()
    assert again.record == played.record
    assert again.listed[0] == {"id": table, "label": "Oh Hell, hand 3"}
    labels = [each["label"] for each in again.listed]
    assert any(label.startswith("skat.py, hand") for label in labels)
    assert not any("finished" in label for label in labels)


def test_a_game_that_fails_in_the_browser_is_left_out_with_a_note(tmp_path):
    (tmp_path / "own-games").mkdir()
    (tmp_path / session.GAME_LIST).write_text('["own-games/desktop.py"]')
    (tmp_path / "own-games/desktop.py").write_text("import no_such_module")
    menu, (note,) = session.load_bundled_menu(tmp_path)
    assert (menu.files, "hearts" in menu.presets) == ({}, True)
    assert note.startswith("desktop.py does not run in a browser: ModuleNotFoundError")


def test_a_move_writes_only_a_few_blocks():
    page = Page({}).run()
    page = Page(page.blocks).run()
    assert statistics.median(page.written) <= 2 < len(page.blocks) / 2


def test_each_move_is_shown_before_the_next_bot_thinks(monkeypatch):
    page, choose = Page({}), session.choose_move
    monkeypatch.setattr(session, "choose_move", lambda *a: page.log.append("bot") or choose(*a))
    log = " ".join(page.run().log)
    assert "bot shown bot" in log
    assert "bot bot" not in log
