"""Games, views, events and refusals read back from JSON, and notes in records."""

import json
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compositions import any_contract, games
from tests.own_rules import JacksApart
from tests.playing import contract_of, finished, states, until
from tests.records.test_bad_records import GONE, any_json, changed, places
from tests.schemas import CLOSED, PUBLISHED
from trickcore import (
    Call,
    ChooseMoon,
    Declare,
    Double,
    Match,
    PassCards,
    PickCards,
    Play,
    RecordError,
    records,
)
from trickcore.bots import SearchBot
from trickcore.games import PRESETS, barbu, euchre, hearts, spades
from trickcore.testing import deals, matches

STRAYS = [
    Play("QS"),
    Play("9C"),
    PassCards("2C 3C"),
    Declare("trumps"),
    Double([0, 1]),
    ChooseMoon("add"),
    Call("bid", 2),
    Call("pass"),
    PickCards("9C AS"),
    "QS",
]


def wired(value):
    return json.dumps(records.to_json(value))


def rules_of(state):
    return state.game if isinstance(state, Match) else contract_of(state)


@settings(max_examples=settings().max_examples * 3)
@given(
    any_contract.flatmap(deals) | games().flatmap(matches),
    st.none() | st.integers(0, 7),
    st.booleans(),
)
def test_what_is_read_back_is_the_same(state, viewer, to_the_end):
    state = finished(state) if to_the_end and not isinstance(state, Match) else state
    seat, rules = viewer and viewer % state.view(None).seats, rules_of(state)
    view = state.view(seat)
    back = records.view_from_json(wired(view), rules)
    assert (wired(back), back.prompt, back.legal_moves[:20]) == (
        wired(view),
        view.prompt,
        view.legal_moves[:20],
    )
    assert isinstance(state, Match) or back == view
    for refusal, again in zip(map(view.check, STRAYS), map(back.check, STRAYS), strict=True):
        assert again == refusal
        if refusal is not None:
            CLOSED["refusal"].validate(records.to_json(refusal))
            assert wired(records.refusal_from_json(wired(refusal), rules)) == wired(refusal)
    for event in state.events(seat)[-25:]:
        assert records.event_from_json(records.to_json(event), rules, classes=[JacksApart]) == event


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_remote_bot_chooses_as_a_local_one_does(preset):
    match, bot = Match.start(PRESETS[preset].game(), 1), SearchBot(8)
    game = records.game_from_json(wired(match.game))
    assert game == match.game
    PUBLISHED["game"].validate(records.to_json(game))
    for number, state in enumerate(islice(states(match), 125)):
        view = state.view((*state.to_act, 0)[0])
        if state.to_act and (view.phase != "play" or number % 9 == 0):
            back = records.view_from_json(wired(view), game)
            assert bot.choose(back, Random(number)) == bot.choose(view, Random(number))


@pytest.mark.parametrize("game", [spades.game(), barbu.classic(), hearts.game(target=30)], ids=repr)
def test_the_view_of_a_finished_match_is_read_back(game):
    view = finished(Match.start(game, 1)).view(2)
    back = records.view_from_json(wired(view), game)
    assert (back.winners, back.totals, back.scores) == (view.winners, view.totals, view.scores)


def test_a_views_results_have_their_trump_base_and_doubles_where_there_are_any():
    match = until(Match.start(barbu.classic(), 1), lambda m: len(m.results) == 7)
    for row, result in zip(records.to_json(match.view(0))["results"], match.results, strict=True):
        assert (row.get("trump"), row.get("base")) == (
            result.trump and result.trump.code,
            result.base and result.base.code,
        )
        assert row.get("doubles", []) == [
            [seat, list(seats)] for seat, seats in result.doubles if seats
        ]
    match = until(Match.start(hearts.game(), 1), lambda m: m.results)
    assert list(records.to_json(match.view(0))["results"][0]) == [
        "number",
        "dealer",
        "scores",
        "contract",
    ]
    CLOSED["result"].validate(records.to_json(match.results[0]))
    CLOSED["estimate"].validate(records.to_json(SearchBot(8).estimate(match.view(0), Random(0))[0]))


EUCHRE = euchre.game()
PLAYING = until(Match.start(EUCHRE, 4), lambda m: m.results and len(m.deal.tricks) == 2)
VIEW = wired(PLAYING.view(PLAYING.to_act[0]))


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (["seat"], 4, "there is no seat 4"),
        (["hand"], [], "hand: expected 3 entries"),
        (["scores", 0], 7, r"scores\[0\]: expected 0, not 7"),
        (["is_over"], 0, "is_over: expected false, not 0"),
        (
            ["plays", 1, 1],
            json.loads(VIEW)["plays"][0][1],
            "the view: .*(already been played|do not hold)",
        ),
        (["results", 0, "contract"], "spades", "its contract was not open"),
        (["turned"], None, "a card is turned up"),
        (["steps"], GONE, "the key 'steps' is missing"),
    ],
)
def test_a_wrong_view_is_refused_with_its_place(path, value, why):
    with pytest.raises(RecordError, match=why):
        records.view_from_json(changed(path, value, VIEW), EUCHRE)


def as_a_later_server_might_send(node):
    """The message with a new key in each object, and each number as a float."""
    if isinstance(node, list):
        return list(map(as_a_later_server_might_send, node))
    if not isinstance(node, dict):
        return float(node) if type(node) is int else node
    if node.get("type", "a")[0].isupper():  # It is a rule object.
        return node
    later = {key: as_a_later_server_might_send(each) for key, each in node.items()}
    return later | {key: node[key] for key in node.keys() & {"details"}} | {"later": 1}


def test_the_schemas_and_the_readers_take_new_keys_and_whole_floats_from_a_server():
    match = until(Match.start(EUCHRE, 3), lambda m: m.results and m.deal.tricks)
    view = match.view(match.to_act[0])
    refusal = view.check(Call("bid", 3))
    messages = [
        ("view", view, records.view_from_json),
        ("refusal", refusal, records.refusal_from_json),
    ]
    messages += [("event", event, records.event_from_json) for event in match.events(0)]
    for kind, value, read in messages:
        data = as_a_later_server_might_send(records.to_json(value))
        PUBLISHED[kind].validate(data)
        assert json.dumps(records.to_json(read(data, EUCHRE))) == json.dumps(records.to_json(value))


@pytest.mark.parametrize(
    ("move", "is_valid"),
    [
        ({"type": "call", "name": "bid", "value": 3.0}, True),
        ({"type": "double", "seats": [1.0]}, True),
        ({"type": "call", "name": "bid", "value": 3.5}, False),
        ({"type": "play", "card": "QS", "later": 1}, False),
        ({"type": "call", "name": "trump", "value": {"suit": "S", "later": 1}}, False),
    ],
)
def test_the_schema_and_the_reader_agree_on_a_move(move, is_valid):
    read = None
    with suppress(RecordError):
        read = records.move_from_json(move)
    assert (PUBLISHED["move"].is_valid(move), read is not None) == (is_valid, is_valid)


def test_one_schema_has_every_message_and_every_code_of_the_manual():
    defined = records.schema()["$defs"]
    assert defined.keys() >= PUBLISHED.keys()
    codes = (
        (Path(__file__).parents[2] / "docs" / "refusals.md")
        .read_text("utf-8")
        .split("## As data")[0]
    )
    assert defined["refusal"]["properties"]["code"]["examples"] == re.findall(
        r"^\| `(\w+)` \|", codes, re.M
    )


def test_other_wording_is_no_fault_but_another_game_is():
    assert (
        records.view_from_json(changed(["prompt", "text"], "Jouez.", VIEW), EUCHRE).prompt.text
        == "Play a card."
    )
    with pytest.raises(RecordError):
        records.view_from_json(VIEW, spades.game())
    with pytest.raises(RecordError, match="not JSON data"):
        records.game_from_json({"type": object()})


CLUB = until(Match.start(barbu.classic(), 1), lambda m: len(m.results) == 1 and m.view(0).doubles)
MESSAGES = [
    (records.view_from_json, VIEW, EUCHRE),
    (records.view_from_json, wired(CLUB.view(1)), CLUB.game),
    *(
        (records.event_from_json, wired(e), EUCHRE)
        for e in {type(e): e for e in PLAYING.events(0)}.values()
    ),
    *(
        (records.refusal_from_json, wired(CLUB.check(CLUB.to_act[0], m)), CLUB.game)
        for m in (Double([7]), Play("QS"))
    ),
]


@settings(max_examples=settings().max_examples * 15)
@given(st.sampled_from(MESSAGES), any_json | st.just(GONE), st.data())
def test_a_mutated_message_is_refused_or_is_sound(message, value, data):
    read, text, game = message
    path, _ = data.draw(st.sampled_from(list(places(json.loads(text)))))
    with suppress(RecordError):
        assert (
            records.to_json(read(changed(path, value, text), game)).keys()
            == json.loads(text).keys()
        )


def test_notes_come_back_unchanged(tmp_path):
    match, notes = (
        Match.start(hearts.game(), 0),
        {"names": ["Zoë", "<b>"], "stake": 0.5, "x": {"y": None}},
    )
    records.save(match, tmp_path / "m.json", notes=notes)
    assert (records.load(tmp_path / "m.json"), records.load_notes(tmp_path / "m.json")) == (
        match,
        notes,
    )
    PUBLISHED["record"].validate(json.loads(records.dumps(match, notes=notes)))
    assert records.loads_notes(records.dumps(match)) == {}


@pytest.mark.parametrize(
    "notes",
    [{1: "a"}, {"a": (1,)}, {"a": float("nan")}, {"a": {2}}, ["a"], {"a": 10**50}, {"a": "\ud800"}],
)
def test_notes_that_would_not_are_refused(notes):
    with pytest.raises(RecordError):
        records.dumps(Match.start(hearts.game(), 0), notes=notes)


@pytest.mark.parametrize(
    ("game", "step", "why"),
    [
        (hearts.game(), {"seat": 0, "size": 3}, "seat 0 has no hidden pass"),
        (hearts.game(), {"seat": 1, "size": 2}, "seat 1 cannot choose 2 cards"),
        (hearts.game(), {"seat": 1, "size": -3}, "seat 1 cannot choose -3 cards"),
        (hearts.game(passing=["hold"]), {"seat": 1, "size": 3}, "seat 1 has no hidden pass"),
        (spades.game(), {"seat": 1, "size": 3}, "seat 1 has no hidden pass"),
    ],
)
def test_a_view_with_a_hidden_move_that_could_not_be_is_refused(game, step, why):
    data = records.to_json(Match.start(game, 1).view(0)) | {"steps": [step]}
    with pytest.raises(RecordError, match=why):
        records.view_from_json(data, game)
