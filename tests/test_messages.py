"""Views, events, moves and refusals as JSON, and hands and histories in other programs' formats."""

import json

import pytest
from hypothesis import given
from jsonschema import Draft202012Validator

from tests.playing import SUITS, finished, fresh, states, until
from trickcore import CardSet, Deal, Match, NotationError, Play, RecordError, records
from trickcore.games import barbu, hearts
from trickcore.testing import deals, hands

SCHEMAS = {
    name: Draft202012Validator(records.schema(name))
    for name in ("view", "event", "move", "refusal")
}


def sent(kind, value):
    data = records.to_json(value)
    assert json.loads(json.dumps(data)) == data
    SCHEMAS[kind].validate(data)
    return data


def test_real_output_of_every_kind_follows_the_schemas():
    moon = Match.start(
        hearts.game(moon="choice", passing=["hold", "left"], target=27), deals=[SUITS], seed=1
    )
    club = Match.start(
        barbu.classic().drop("no_king").drop("no_tricks").drop("no_hearts").drop("no_last_two"), 1
    )
    kinds = set()
    for start in (moon, club, fresh(barbu.DOMINOES)):
        for count, state in enumerate(states(start)):
            for seat in (*state.to_act[:1], None):
                view = state.view(seat)
                if view.phase != "play" or count % 40 == 0:
                    kinds.add(sent("view", view)["prompt"]["type"])
                    for move in view.legal_moves[:3]:
                        kinds.add(sent("move", move)["type"])
                        assert records.move_from_json(json.dumps(sent("move", move))) == move
        for seat in (0, None):
            one_of_each = {(type(e), getattr(e, "seat", 0)): e for e in state.events(seat)}
            kinds |= {sent("event", event)["type"] for event in one_of_each.values()}
    defined = records.schema("view")["$defs"]
    assert kinds == {
        way["properties"]["type"]["const"]
        for name in ("prompt", "event", "move")
        for way in defined[name]["oneOf"]
    }


def test_the_schemas_are_sound_and_strict():
    Draft202012Validator.check_schema(records.schema("record"))
    assert not SCHEMAS["move"].is_valid({"type": "play", "card": "1S"})
    assert not SCHEMAS["view"].is_valid(
        {**records.to_json(fresh(barbu.NO_KING).view(0)), "seed": 1}
    )
    with pytest.raises(RecordError, match="did you mean 'view'"):
        records.schema("views")


def test_a_pass_is_sent_as_its_size():
    data = sent("view", Match.start(hearts.game(), deals=[SUITS]).view(1))
    assert data["legal_moves"] is None
    assert data["prompt"] == {
        "type": "to_pass",
        "text": "Pass 3 cards to the left.",
        "size": 3,
        "direction": "left",
        "to": 2,
    }
    assert data["hand"] == SUITS[1].code.split()


def test_a_refusal_is_sent_with_its_rule_in_words():
    deal = Deal.start(hearts.contract(), SUITS)
    assert sent("refusal", deal.check(0, Play("3C")))["rule"] == "The first lead must be 2♣."
    assert sent("refusal", deal.check(1, Play("3C")))["rule"] is None


@pytest.mark.parametrize("secret", [Match.start(hearts.game()), fresh(barbu.NO_KING)])
def test_what_holds_every_hand_is_not_a_message(secret):
    with pytest.raises(RecordError, match="takes a view, event, move or refusal"):
        records.to_json(secret)


@given(hands(barbu.NO_KING))
def test_hands_survive_pbn(dealt):
    assert records.hands_from_pbn(records.hands_to_pbn(dealt)) == dealt


@pytest.mark.parametrize(
    "text",
    [
        "N:AT.K.Q.J 2... .2.. ...2",
        "e:2... .2.. ...2 a10.k.q.j\r\n",
        '\ufeff[Deal "W:...2  AT.K.Q.J 2.-.-.- .2.."]',
    ],
)
def test_pbn_lists_spades_first_and_seats_clockwise(text):
    assert records.hands_from_pbn(text) == tuple(map(CardSet, ["AS TS KH QD JC", "2S", "2H", "2C"]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A... K...", "not a PBN deal"),
        (None, "not a PBN deal"),
        ("N:A... K...", "four hands, not 2"),
        ("N:A... - - -", "unknown"),
        ("N:A.. K... Q... J...", "needs four suits"),
        ("N:X... K... Q... J...", "'X' is not a rank"),
        ("N:A... A... Q... J...", "A♠ is dealt more than once"),
    ],
)
def test_bad_pbn(text, message):
    with pytest.raises(NotationError, match=message):
        records.hands_from_pbn(text)


@given(deals(hearts.contract("right")).map(finished) | deals(hearts.contract()))
def test_a_hand_survives_openspiels_history(deal):
    history = hearts.to_openspiel(deal)
    twin = hearts.from_openspiel(str(history))
    assert (twin.contract, twin.dealt, set(twin.history), twin.scores) == (
        deal.contract,
        deal.dealt,
        set(deal.history),
        deal.scores,
    )


DEALT = list(range(52))


def test_openspiel_numbers_cards_by_rank_and_deals_round_the_table():
    deal = hearts.from_openspiel([3, *DEALT, 0, 4, 8])
    assert (deal.dealt, deal.contract, deal.to_act) == (SUITS, hearts.contract("right"), (1, 2, 3))
    assert deal.view(0).sent == CardSet("2C 3C 4C")


@pytest.mark.parametrize(
    ("history", "message"),
    [
        (7, "a list of actions"),
        ([4, *DEALT], "action 1: 4 is not a number below 4"),
        ("0 x", "action 2: 'x' is not a number below 52"),
        ([0, 1], "stops after 2 actions"),
        ([0, 1, *DEALT[1:]], "the deal: the hands overlap"),
        ([1, *DEALT, 0, 4], r"action 54 \(2♣\): You must pass 3 cards"),
        ([0, *DEALT, 0, 43], r"action 55 \(Q♠\): You do not hold Q♠"),
    ],
)
def test_a_bad_history(history, message):
    with pytest.raises(RecordError, match=message):
        hearts.from_openspiel(history)


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (Match.start(hearts.game()), "written from a Deal"),
        (fresh(hearts.contract("left", pass_size=2)), "a pass of three"),
        (Match.start(hearts.game(players=3)).deal, "four seats"),
        (fresh(hearts.contract(opening="dealer_left")), "the holder of 2♣ leads"),
        (until(fresh(hearts.contract("left")), lambda d: d.history), "in seat order"),
        (finished(Deal.start(hearts.contract(moon="choice"), SUITS)), "no action to choose"),
    ],
)
def test_what_openspiel_cannot_hold_is_refused(deal, message):
    with pytest.raises(RecordError, match=message):
        hearts.to_openspiel(deal)
