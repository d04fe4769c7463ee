"""A database as a release's browser table writes it, and what that table told its players.

To add the sample of a new release, run this on its commit. Never change it afterwards.

    python -m tests.releases.table_samples tests/data/releases/VERSION
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from examples.table.limits import Limits
from tests.table.client import Client
from tests.table.hosting import OWN_GAMES, hosted

#: For each table: its people, its setup, and how many moves the host makes.
TABLES = {
    "hearts with a kitty": (["Ann"], {"players": 5, "kitty": True}, 14),
    "spades, two people": (["Ann", "Bob"], {"preset": "spades", "blind_nil": 200}, 17),
    "euchre": (["Ann"], {"preset": "euchre", "farmers_hand": True, "defend_alone": True}, 10),
    "barbu": (["Ann"], {"preset": "classic_barbu"}, 4),
    "skat, from a file": (["Ann"], {"preset": "file:skat.py"}, 16),
    "hokm, from a file": (["Ann"], {"preset": "file:hokm.py"}, 16),
    "a waiting room": (["Ann"], {}, None),
    "finished hearts": (["Ann"], {"target": 10}, 100),
    "finished euchre, two people": (["Ann", "Bob"], {"preset": "euchre", "target": 2}, 100),
    # In the static site every match belongs to this player.
    "in the static site": (["solo"], {"preset": "oh_hell", "most_cards": 3}, 2),
}


def token_of(name):
    return name.ljust(43, "_")


def summary_of_table(client):
    summary = {
        "id": client.table["id"],
        "people": [person["name"] for person in client.table["people"]],
        "computers": [seat["computer"] for seat in client.table["seats"]],
    }
    if client.position:
        summary |= {key: client.view[key] for key in ("hand_number", "totals", "is_over")}
        summary |= {"version": client.version, "hand": " ".join(client.view["hand"])}
    return summary


def is_to_move(client):
    client.catch_up()
    return client.view["seat"] in client.view["to_act"]


def play(host, friends, moves):
    """Stop when only people can move, so that the table opens exactly as it was left."""
    while not host.view["is_over"]:
        for friend in filter(is_to_move, friends):
            friend.move()
        if is_to_move(host):
            if moves <= 0 and len(host.view["to_act"]) == 1:
                return
            host.move()
            moves -= 1


def write_samples(folder, database):
    tables, limits = {}, Limits(messages_per_second=10_000, message_burst=10_000)
    with hosted(database, limits, games=OWN_GAMES) as server:
        for title, (names, setup, moves) in TABLES.items():
            with ExitStack() as stack:
                host, *friends = (
                    stack.enter_context(Client(server.url, token_of(n))) for n in names
                )
                table = host.create(names[0], **setup)
                for name, friend in zip(names[1:], friends, strict=True):
                    friend.do("open", table=table)
                    friend.do("sit", name=name, invite=host.table["invite"])
                if moves is not None:
                    host.deal()
                    play(host, friends, moves)
                tables[title] = summary_of_table(host)
        statistics = {}
        for name in ("Ann", "Bob"):
            with Client(server.url, token_of(name)) as client:
                statistics[name] = client.do("statistics")["games"]
    with closing(sqlite3.connect(database)) as db:
        pragmas = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (folder / "table.sql").write_text("\n".join([*pragmas, *db.iterdump(), ""]), "utf-8")
    expected = {"tables": tables, "statistics": statistics}
    (folder / "table.json").write_text(json.dumps(expected, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write_samples(Path(sys.argv[1]), Path(scratch, "table.sqlite3"))
