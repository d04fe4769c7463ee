"""Whatever is wrong with a record or a message, the error is a `RecordError` that says where."""

import json
from contextlib import suppress

import pytest
from attrs import frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.own_rules import OWN_CLASSES
from tests.playing import finished
from tests.records.test_records import V1, with_rule
from trickcore import Match, Move, RecordError, Scoresheet, Scoring, records
from trickcore.games import hearts

TEXTS = [
    path.read_text(encoding="utf-8")
    for path in sorted(V1.glob("*.json"))
    if "over" not in path.name
]
HEARTS = (V1 / "hearts-over.json").read_text(encoding="utf-8")
GONE = object()


def changed(path, value, text=HEARTS):
    data = place = json.loads(text)
    for key in path[:-1]:
        place = place[key]
    if value is GONE:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(data)


MOVES = json.loads(HEARTS)["moves"]
RULE = ["game", "contracts", 0, "play", "rules", 0]
FAULTS = {
    "the text is empty": " \n",
    "read from str or bytes": None,
    "byte 2 is not valid text": b'{"\xe9": 1}',
    r"line \d+, column \d+: the text is cut short": HEARTS[:900],
    "line 1, column 2: not valid JSON": "{'a': 1}",
    "over the limit of 4 MiB": " " * (4 * 2**20 + 1),
    "over the limit of 64 levels": '["]]]", ' + "[" * 64 + "]" * 65,
    "the nesting is over the limit": "[" * 10**6,
    "the number 0.1000000000... is over": "0.1" + "0" * 40,
    "over the limit of 40 digits": "[1" + "0" * 40 + "]",
    "NaN is not a number": changed(["dealer"], float("nan")),
    "not a saved match": "{}",
    "version 99, .* upgrade trickcore": changed(["new"], 1, changed(["version"], 99)),
    "there is no version 0": changed(["version"], 0),
    "version: expected a whole number, not 1.5": changed(["version"], 1.5),
    "the record: unknown key 'sede'; did you mean 'seed'": changed(["sede"], "1"),
    "the record: the key 'deals' is missing": changed(["deals"], GONE),
    "the record: the key 'dealer' is repeated": HEARTS.replace('"dealer"', '"dealer": 1, "dealer"'),
    r"game.ending: the key 'ties' is repeated": HEARTS.replace('"ties"', '"ties": 1, "ties"'),
    "seed: expected text, not 7": changed(["seed"], 7),
    "seed: expected up to 78 digits": changed(["seed"], "１２"),
    "dealer: expected a whole number, not true": changed(["dealer"], True),
    "there is no dealer 3": changed(["dealer"], 3),
    "deal 1: 3 seats need 3 hands": changed(["deals"], [["2C"]]),
    "deal 1: 'ZZ' is not a card": changed(["deals"], [["ZZ"]]),
    r"rules\[0\]: unknown rule 'FolowSuit'; did you mean 'FollowSuit'": changed(
        [*RULE, "type"], "FolowSuit"
    ),
    "unknown rule 'os.system'": changed(
        RULE, {"type": "custom", "class": "os.system", "fields": {}}
    ),
    "expected PlayRule, not DealerLeads": changed(RULE, {"type": "DealerLeads"}),
    r"rules\[0\]: expected an object, not a list": changed(RULE, []),
    r'game.ending.points: expected a whole number, not "3"': changed(
        ["game", "ending", "points"], "3"
    ),
    "game.ending: AtTarget.points must not be 0": changed(["game", "ending", "points"], 0),
    'ties: expected "shared" or "play_on", not null': changed(["game", "ending", "ties"], None),
    "trump: 'X' is not a suit": changed([*RULE[:4], "trump"], "X"),
    "room for 1000 entries": changed(RULE[:5], [{"type": "FollowSuit"}] * 1001),
    "over the limit of 1000 rule objects": changed(RULE[:5], [{"type": "FollowSuit"}] * 1000),
    "hand 2: expected a list, not an object": changed(["moves", 1], {}),
    "hand 2: hand 1 is not finished": changed(["moves", 0, -1], GONE),
    "hand 1, move 55: the hand is already over": changed(["moves", 0], MOVES[0] + MOVES[1]),
    r"hand \d+: the match is already over": changed(["moves"], [*MOVES, []]),
    "hand 1, move 5: expected a list of a seat and its move": changed(["moves", 0, 4], "2C"),
    "hand 1, move 5, seat: expected a whole number, not true": changed(["moves", 0, 4, 0], True),
    "hand 1, move 5: '1C' is not a card": changed(["moves", 0, 4, 1], "1C"),
    r"hand 1, move 5: seat 7 cannot play \w+.: there is no seat 7": changed(["moves", 0, 4, 0], 7),
    r"cannot 'declare \\x1b'": changed(["moves", 0, 4, 1], {"type": "declare", "contract": "\x1b"}),
}


@pytest.mark.parametrize("message", FAULTS)
def test_the_error_says_where_and_why(message):
    with pytest.raises(RecordError, match=message):
        records.loads(FAULTS[message])


def test_an_illegal_move_is_refused_in_the_words_of_the_rule():
    free = finished(Match.start(hearts.game(must_break_hearts=False), 1))
    text = changed(
        ["game"],
        json.loads(records.dumps(Match.start(hearts.game(), 0)))["game"],
        records.dumps(free),
    )
    with pytest.raises(
        RecordError,
        match=r"^hand \d+, move \d+: seat \d cannot play \w+♥: hearts have not been broken",
    ):
        records.loads(text)


@frozen
class Share(Scoring):
    among: int

    def itemise(self, outcome):
        return [][: 12 // self.among]


def test_a_fault_that_a_file_causes_in_a_users_class_is_a_record_error():
    text = records.dumps(finished(with_rule(Share(1)))).replace('"among": 1', '"among": 0')
    with pytest.raises(RecordError, match=r"hand 1, move 52: .*by zero"):
        records.loads(text, [Share])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "the move: expected an object"),
        ({"type": "plya"}, "did you mean 'play'"),
        ({"type": "play"}, "the key 'card' is missing"),
        ({"type": "play", "card": "QS", "seat": 1}, "unknown key 'seat'"),
        ({"type": "pass", "cards": ["QS", "qs"]}, "Q♠ is named more than once"),
        ({"type": "double", "seats": [True]}, r"seats\[0\]: expected a whole number, not true"),
        ({"type": "double", "seats": [1, 1]}, "named more than once"),
        ({"type": "double", "seats": list(range(9))}, "room for 8 entries, not 9"),
        ({"type": "declare", "contract": "x", "base": 8}, "base: expected text, not 8"),
        ({"type": "moon", "choice": "both"}, '"add" or "subtract"'),
        ('{"type": "play", "card": "QS", "card": "2C"}', "'card' is repeated"),
    ],
)
def test_a_bad_message(data, message):
    with pytest.raises(RecordError, match=message):
        records.move_from_json(data)


WORDS = [
    "type",
    "card",
    "cards",
    "seats",
    "contract",
    "trump",
    "base",
    "choice",
    "play",
    "pass",
    "declare",
    "double",
    "moon",
    "QS",
    "S",
    "8",
    "",
    "add",
    "custom",
    "Sum",
    "Dominoes",
    "declared",
    "hold",
]
words = st.sampled_from(WORDS) | st.text(max_size=4)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


def places(data, path=()):
    """Every path in the data with what is there, though only the first few of a long list."""
    members = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data[:7])
        if isinstance(data, list)
        else ()
    )
    for key, value in members:
        yield (*path, key), value
        yield from places(value, (*path, key))


PLACES = {text: list(places(json.loads(text))) for text in TEXTS}


@st.composite
def mutated(draw):
    text = TEXTS[draw(st.integers(0, len(TEXTS) - 1))]
    if draw(st.integers(0, 3)) == 0:
        at, length = draw(st.integers(0, len(text))), draw(st.integers(0, 9))
        return text.encode()[:at] + draw(st.binary(max_size=3)) + text.encode()[at + length :]
    place = st.integers(0, len(PLACES[text]) - 1).map(PLACES[text].__getitem__)
    value = draw(any_json | st.just(GONE) | place.map(lambda found: found[1]))
    return changed(draw(place)[0], value, text)


@settings(max_examples=settings().max_examples * 15)
@given(mutated())
def test_a_mutated_record_is_refused_or_is_a_sound_match(text):
    with suppress(RecordError):
        match = records.loads(text, OWN_CLASSES if "custom" in str(text) else ())
        assert match.is_over or len(match.legal_moves(match.to_act[0])) > 0


@settings(max_examples=settings().max_examples * 10)
@given(
    any_json
    | st.builds(
        lambda kind, rest: {**rest, "type": kind},
        st.sampled_from(WORDS[8:13]),
        st.dictionaries(st.sampled_from(WORDS[1:8]), any_json, max_size=2),
    )
)
def test_any_data_is_refused_or_is_a_move(data):
    with suppress(RecordError):
        assert isinstance(records.move_from_json(data), Move)


def test_a_scoresheet_that_is_loaded_as_a_match_names_its_reader():
    text = records.dumps(Scoresheet.start(hearts.game()))
    with pytest.raises(RecordError, match=r"not a saved match: .*; load_scoresheet reads it"):
        records.loads(text)
