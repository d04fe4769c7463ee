"""Databases that earlier releases wrote keep opening. The samples are never made again."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from examples.table.limits import Limits
from examples.table.menu import Menu
from examples.table.statistics import summarise
from examples.table.store import Store
from tests.releases.table_samples import summary_of_table, token_of

from .hosting import OWN_GAMES, ROOT, hosted

DATA = Path(__file__).parents[1] / "data"
VERSION_1 = DATA / "table-v1.sql"
RELEASES = DATA / "releases"
#: What each release told its players about the tables in its ``table.sql``.
EXPECTED = {
    p.parent.name: json.loads(p.read_bytes()) for p in sorted(RELEASES.glob("*/table.json"))
}


def database(folder, script):
    with closing(sqlite3.connect(folder / "db")) as connection:
        connection.executescript(script)
    return folder / "db"


def test_a_version_1_database_opens_whole(tmp_path):
    with closing(Store(database(tmp_path, VERSION_1.read_text(encoding="utf-8")))) as store:
        saved = store.load("table", Menu())
        party, match, version = saved.party, saved.match, saved.version
        (games,) = summarise(store.finishes("ann"))
    assert [player.name for player in party.seats] == ["Ann", "Ada", "Blaise", "Grace"]
    assert (party.playing.level, match.game.ending.points) == ("easy", 50)
    assert party.is_host("ann")
    assert party.unseated == ()
    assert (version, len(match.deal.history)) == (7, 6)
    assert (games["played"], games["won"]) == (1, 1)


def test_a_newer_database_asks_for_an_upgrade(tmp_path):
    with pytest.raises(sqlite3.DatabaseError, match="upgrade"):
        Store(database(tmp_path, f"PRAGMA application_id = {0x5472696B}; PRAGMA user_version = 3"))


@pytest.fixture
def upgraded(release, tmp_path):
    script = (RELEASES / release / "table.sql").read_text("utf-8")
    limits = Limits(messages_per_second=10_000, message_burst=10_000)
    with hosted(database(tmp_path, script), limits, games=OWN_GAMES) as host:
        yield host


@pytest.mark.parametrize("release", EXPECTED)
def test_the_statistics_and_each_table_of_a_release_are_kept(upgraded, connect, release):
    for name, games in EXPECTED[release]["statistics"].items():
        found = connect(upgraded.url, token_of(name)).do("statistics")["games"]
        assert totals_of(found) == totals_of(games)
    for expected in EXPECTED[release]["tables"].values():
        open_and_play_on(upgraded, connect, expected)


def open_and_play_on(upgraded, connect, expected):
    ann = connect(upgraded.url, token_of(expected["people"][0]), expected["id"])
    assert summary_of_table(ann) == expected

    friends = [connect(upgraded.url, token_of(n), expected["id"]) for n in expected["people"][1:]]
    if not ann.position or ann.view["is_over"]:
        ann.deal()
    goal = ann.version + 8
    while ann.version < goal:
        for player in [*friends, ann]:
            player.catch_up()
            if player.view["seat"] in player.view["to_act"]:
                player.move()
    assert upgraded.stored_match(expected["id"]).deals[0].history


def totals_of(games):
    """Add up each game's entries, which a later release may split differently."""
    totals = Counter()
    for game in games:
        sums = {key: game[key] for key in ("played", "won", "moons")}
        sums["points"] = game["average"] * game["played"]
        sums["hands"] = sum(contract["hands"] for contract in game["contracts"])
        totals.update({(game["game"], key): value for key, value in sums.items()})
    return totals


@pytest.mark.parametrize("release", ["0.2.0"])
def test_old_statistics_learn_their_size_from_a_match_that_is_still_stored(upgraded, connect):
    games = connect(upgraded.url, token_of("Ann")).do("statistics")["games"]
    assert [(game["game"], game["seats"], game["target"], game["average"]) for game in games] == [
        ("Oh Hell", None, None, 22),
        ("Euchre", 4, 2, 1),
        ("Hearts", 3, 10, 19),
        ("Hearts", 4, 15, 9),
    ]


def test_a_version_1_match_is_protected_from_rescoring_from_the_first_start(tmp_path, connect):
    path = database(tmp_path, (RELEASES / "0.2.0/table.sql").read_text("utf-8"))
    file = Path(shutil.copy(ROOT / "examples/games/gong_zhu.py", tmp_path))
    with hosted(path, Limits(), games=[file]):
        pass
    file.write_text(file.read_text("utf-8").replace('"QS"): -100', '"QS"): -90'), "utf-8")
    with hosted(path, Limits(), games=[file]) as host:
        table = EXPECTED["0.2.0"]["tables"]["gong zhu, from a file"]["id"]
        assert connect(host.url).ask("open", table=table)["code"] == "game_changed"


def crashed_copy(folder, script):
    """Return a database as a killed program leaves it, with everything still in its log."""
    with closing(sqlite3.connect(folder / "live")) as live:
        live.executescript(f"PRAGMA journal_mode = WAL; {script}")
        for suffix in ["", "-wal"]:
            shutil.copy(folder / f"live{suffix}", folder / f"db{suffix}")
    return folder / "db"


def test_a_version_1_database_that_is_all_in_its_log_opens_whole(tmp_path):
    with closing(Store(crashed_copy(tmp_path, VERSION_1.read_text("utf-8")))) as store:
        assert store.load("table", Menu()).version == 7


@pytest.mark.parametrize("make", [database, crashed_copy])
@pytest.mark.parametrize(
    "header",
    ["", "PRAGMA journal_mode = WAL", "PRAGMA user_version = 1", "PRAGMA user_version = 7"],
)
def test_another_programs_database_is_refused_untouched(tmp_path, make, header):
    def files():
        # SQLite cannot read a log without making an index of it, in a file that holds no data.
        kept = [f for f in tmp_path.iterdir() if make is database or f.name != "db-shm"]
        return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in kept}

    path = make(tmp_path, f"{header}; CREATE TABLE tables (legs); INSERT INTO tables VALUES (4);")
    before = files()
    with pytest.raises(sqlite3.DatabaseError, match="another program"):
        Store(path)
    assert files() == before
