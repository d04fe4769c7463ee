"""Moves, hints and undo: each applies once, and only to the position that it was meant for."""

import json
import sqlite3

import pytest

from trickcore import Play, records

from .client import first_move
from .positions import last_move, moon_in_reach, played_until, start, to_play, to_win_a_trick


@pytest.fixture
def seated(host, connect):
    def seated(match, names=("Ann",)):
        table = host.lay(match, names)
        return [connect(host.url, token, table.id) for token in table.tokens]

    return seated


def test_an_illegal_card_is_refused_in_the_engines_words(seated):
    match = to_play(start(), after=1)
    card = min(match.deal.hands[0] - match.deal.legal_cards)
    refusal = match.check(0, Play(card))
    (ann,) = seated(match)
    for request in ["check", "move"]:
        reply = ann.ask(request, at=ann.version, move=records.to_json(Play(card)))
        assert (reply["code"], reply["message"]) == (refusal.code, refusal.message)


def test_checking_a_legal_move_does_not_make_it(host, seated):
    match = to_play(start())
    (ann,) = seated(match)
    assert ann.do("check", at=1, move=first_move(ann.view))["version"] == 1
    assert host.stored_match(ann.table["id"]) == match


def test_a_browser_that_returns_is_sent_the_moves_since_its_own_last_one(host, connect, seated):
    (ann,) = seated(to_play(start(), after=1))
    for _ in range(2):
        before, seen = ann.version, len(ann.frames)
        ann.move()
        ann.await_turn()
    moved = [frame for frame in ann.frames[seen:] if frame["type"] == "moved"]
    for since in (1, before):
        back = connect(host.url, ann.token)
        back.do("open", table=ann.table["id"], since=since)
        first, *later = [frame for frame in back.frames if "view" in frame]
        assert (first["type"], first["version"], later) == ("match", before, moved)

    for token, since in [(None, before), (ann.token, -5), (ann.token, 10**30)]:
        back = connect(host.url, token)
        back.do("open", table=ann.table["id"], since=since)
        assert [frame["version"] for frame in back.frames if "view" in frame] == [ann.version]


def test_a_move_out_of_turn_changes_nothing(host, seated):
    match = to_play(start())
    _, bob = seated(match, ["Ann", "Bob"])
    move = {"type": "play", "card": bob.view["hand"][0]}
    assert bob.ask("move", at=bob.version, move=move)["code"] == "not_your_turn"
    assert bob.ask("hint", at=bob.version)["code"] == "not_your_turn"
    assert host.stored_match(bob.table["id"]) == match


def test_a_double_click_plays_one_card_even_when_the_turn_comes_straight_back(seated):
    match, first = to_win_a_trick(start())
    second = match.apply(0, first).legal_moves(0)[0]
    (ann,) = seated(match)
    for move in (first, second):
        ann.socket.send(json.dumps({"type": "move", "at": 1, "move": records.to_json(move)}))
    assert [ann.reply().get("code") for _ in range(2)] == [None, "stale"]


def test_a_move_sent_before_its_turn_is_not_applied_when_the_turn_comes(seated):
    ann, bob = seated(to_play(start(), after=1), ["Ann", "Bob"])
    early = bob.version
    while bob.view["to_act"] != [1]:
        ann.await_turn()
        ann.move()
        bob.catch_up()
    assert bob.ask("move", at=early, move=first_move(bob.view))["code"] == "stale"
    assert bob.ask("move", at=bob.version + 1, move=first_move(bob.view))["code"] == "stale"


def test_one_seats_pass_does_not_make_anothers_stale(seated):
    ann, bob = seated(start(), ["Ann", "Bob"])
    ann.move()
    assert bob.ask("move", at=1, move=first_move(bob.view))["type"] == "ok"


def test_undo_returns_to_the_players_own_last_move_and_outdates_other_tabs(host, seated):
    match = to_play(start(), after=6)
    (ann,) = seated(match)
    version, view = ann.version, ann.view
    ann.move()
    ann.await_turn()
    ann.do("undo", at=ann.version)
    assert ann.view == view
    assert ann.position["undone"] == first_move(view)
    assert host.stored_match(ann.table["id"]) == match
    assert ann.ask("move", at=version, move=first_move(view))["code"] == "stale"


def test_undo_reaches_back_into_the_last_hand(seated):
    (ann,) = seated(moon_in_reach())
    view = ann.view
    ann.move()
    while ann.view["hand_number"] == 1 or ann.view["to_act"] != [0]:
        ann.receive()
    ann.do("undo", at=ann.version)
    assert ann.view == view


def test_an_undo_while_the_computers_think_discards_their_move(host, seated):
    match = to_play(start(), after=1)
    (ann,) = seated(match)
    ann.socket.send(json.dumps({"type": "move", "at": 1, "move": first_move(ann.view)}))
    ann.socket.send(json.dumps({"type": "undo", "at": 2}))
    assert ann.reply()["type"] == ann.reply()["type"] == "ok"
    ann.do("hint", at=ann.version)
    assert host.stored_match(ann.table["id"]) == match


def test_an_undo_that_the_computers_overtake_takes_back_one_move_that_was_seen(host, seated):
    match = to_play(start(), after=6)
    (ann,) = seated(match)
    moved_at = ann.move()["version"]
    ann.await_turn()
    assert ann.version > moved_at
    assert ann.ask("undo", at=moved_at - 1)["code"] == "stale"
    ann.do("undo", at=moved_at)
    assert ann.ask("undo", at=moved_at)["code"] == "stale"
    assert host.stored_match(ann.table["id"]) == match


@pytest.mark.parametrize(
    ("match", "names"),
    [
        (start("barbu"), ["Ann"]),
        (to_play(start()), ["Ann", "Bob"]),
        (played_until(start(target=1), lambda match: match.is_over), ["Ann"]),
    ],
    ids=["before a move", "against a person", "after the end"],
)
def test_undo_is_refused(seated, match, names):
    ann = seated(match, names)[0]
    assert not ann.position["can_undo"]
    assert ann.ask("undo", at=ann.version)["code"] == "cannot_undo"


@pytest.mark.parametrize(
    "match", [start(), to_play(start(), after=5), start("barbu")], ids=["pass", "play", "declare"]
)
def test_a_hint_is_a_legal_move(seated, match):
    (ann,) = seated(match)
    best = ann.do("hint", at=ann.version)["advice"][0]
    assert match.check(0, records.move_from_json(best["move"])) is None


def test_a_server_neither_sends_a_record_nor_deletes_a_table(host, seated):
    (ann,) = seated(start())
    assert ann.ask("record")["code"] == "solo_only"
    assert ann.ask("delete", table=ann.table["id"])["code"] == "solo_only"
    assert host.stored_match(ann.table["id"]) is not None


def test_a_move_that_cannot_be_stored_is_not_played(host, seated, monkeypatch):
    def full_disk(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    (ann,) = seated(to_play(start()))
    with monkeypatch.context() as patch:
        patch.setattr(host.registry.store, "save_move", full_disk)
        assert ann.ask("move", at=1, move=first_move(ann.view))["code"] == "server_error"
    assert ann.move()["version"] == 2


def test_statistics_count_each_finished_match_for_its_own_player(host, connect):
    ann = connect(host.url)
    finals = []
    for match in [moon_in_reach(target=20), last_move(start(seed=2, target=20))]:
        table = host.lay(match, tokens=[ann.token])
        ann.do("open", table=table.id)
        while ann.await_turn():
            ann.move()
        finals.append(host.stored_match(table.id))

    scores = [result.scores[0] for final in finals for result in final.results]
    (hearts,) = ann.do("statistics")["games"]
    assert hearts == {
        "game": "Hearts",
        "seats": 4,
        "teams": False,
        "target": 20,
        "floor": None,
        "length": None,
        "played": 2,
        "won": 1 + (0 in finals[1].winners),
        "average": finals[1].totals[0] / 2,
        "moons": 1,
        "contracts": [
            {
                "name": "hearts",
                "hands": len(scores),
                "average": sum(scores) / len(scores),
                "best": 0,
            }
        ],
    }
    assert connect(host.url).do("statistics")["games"] == []


def test_statistics_keep_matches_of_different_sizes_and_lengths_apart(host, connect):
    ann = connect(host.url)
    matches = [start(target=5), start(target=6), start(target=5, players=3)]
    matches += [start("oh_hell", most_cards=cards) for cards in (1, 2)]
    for match in matches:
        ann.do("open", table=host.lay(last_move(match), tokens=[ann.token]).id)
        while ann.await_turn():
            ann.move()
    games = ann.do("statistics")["games"]
    assert [(g["played"], g["seats"], g["target"], g["length"]) for g in reversed(games)] == [
        (1, 4, 5, None),
        (1, 4, 6, None),
        (1, 3, 5, None),
        (1, 4, None, 1),
        (1, 4, None, 3),
    ]
