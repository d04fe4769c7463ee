"""Moves are read as people type them."""

import pytest
from attrs import frozen
from hypothesis import given
from hypothesis import strategies as st

from examples.games import gong_zhu, hokm, king, skat, trex, whist
from tests.playing import called, dealt, fresh, states, until
from trickcore import (
    Call,
    Card,
    ChooseMoon,
    Contract,
    Declare,
    Double,
    Layout,
    Match,
    NotationError,
    PassCards,
    PickCards,
    Play,
    Rank,
    Suit,
    Trick,
)
from trickcore.games import PRESETS, barbu, euchre, hearts, spades
from trickcore.prompts import ToCall
from trickcore.rules import AskCall, Dominoes, PerTrick, Ruling, Step, Tricks
from trickcore.testing import position

NAMES = ["Ann", "Bob", "Cy Young", "Di"]
GAMES = [
    *(preset.game() for preset in PRESETS.values()),
    *(module.GAME for module in (gong_zhu, hokm, king, skat, trex, whist)),
    spades.game(blind_nil=200, blind_behind=0, nil_pass=1, blind_nil_pass=2),
    euchre.game(farmers_hand=True, partners_best=True, defend_alone=True),
]


@frozen
class Wish(Step):
    def ask(self, facts):
        calls = [Call("wish", Card.parse("AS")), Call("mood", "very bold"), Call("raise_by", 2)]
        return None if facts.turns else AskCall(0, [*calls, Call("lower_by", 2)], "Well?")

    def call_phrases(self, call):
        return ["all in"] if call.name == "mood" else []


def in_phase(game, phase):
    match = until(Match.start(game, 1), lambda later: later.view(None).phase == phase)
    return match.view(match.to_act[0])


ORDERING = dealt(euchre.contract(), {}, turned=["9S"])
ORDERED = called(ORDERING, Call("trump", "S"))
MOON = position(hearts.contract(moon="choice"), hand="AH", others=["2H", "3H", "4H"])
VIEWS = {
    "play": in_phase(hearts.game(), "play"),
    "pass": in_phase(hearts.game(), "pass"),
    "bid": in_phase(spades.game(), "call"),
    "wait": ORDERING.view(2),
    "order": ORDERING.view(0),
    "name": called(ORDERING, *[Call("pass")] * 4).view(0),
    "discard": ORDERED.view(3),
    "alone": called(ORDERED, ORDERED.legal_moves(3)[0]).view(0),
    "declare": in_phase(barbu.classic(), "declare"),
    "double": in_phase(barbu.classic(), "double"),
    "moon": until(MOON, lambda deal: deal.view(0).phase == "moon").view(0),
    "own": fresh(Contract("c", Tricks(), PerTrick(1), steps=[Wish()])).view(0),
}


@pytest.mark.parametrize(
    ("view", "texts", "move"),
    [
        ("play", "qs|  Queen of Spades. |play Q♠|I lead the queen of spades|ＱＳ|q s", Play("QS")),
        ("play", "10h|TH|ten of hearts|10 ♥️", Play("TH")),
        ("pass", "qs, 2c and 10h|pass queen of spades 2c th", PassCards("QS 2C TH")),
        ("bid", "nil|bid nil|0|I bid nil!|zero", Call("bid", 0)),
        ("bid", "4|bid 4|Bid four", Call("bid", 4)),
        (
            "order",
            "order it up|Pick it up|spades|trump ♠|spades trumps",
            Call("trump", Suit.SPADES),
        ),
        ("order", "pass|I pass|turn it down", Call("pass")),
        ("name", "h|call hearts|trumps hearts", Call("trump", Suit.HEARTS)),
        ("discard", "discard 9c|9c|nine of clubs", PickCards("9C")),
        ("alone", "go alone|alone", Call("alone")),
        ("alone", "with partner|partner|not alone", Call("partner")),
        ("declare", "no queens|declare no_queens", Declare("no_queens")),
        ("declare", "trumps spades|Trumps, in ♠|spades trumps", Declare("trumps", trump="S")),
        ("declare", "DOMINOES 10|dominoes from the ten", Declare("dominoes", base=Rank.TEN)),
        (
            "double",
            "double di, ann|Ann and Di|@ann & @di|3,0|double seat 0 and seat 3",
            Double([0, 3]),
        ),
        ("double", "cy young", Double([2])),
        ("double", "pass|Nobody|double nobody|no double", Double([])),
        ("moon", "Subtract|choose to subtract", ChooseMoon("subtract")),
        ("own", "ace of spades|wish as", Call("wish", Card.parse("AS"))),
        ("own", "Very bold|mood very bold|all in", Call("mood", "very bold")),
        ("own", "raise by 2", Call("raise_by", 2)),
    ],
)
def test_what_people_type(view, texts, move):
    for text in texts.split("|"):
        assert VIEWS[view].parse_move(text, names=NAMES) == move, text


@pytest.mark.parametrize(
    ("view", "text", "code"),
    [
        ("bid", "14", "call_not_open"),
        ("bid", "qs", "wrong_kind_of_move"),
        ("name", "spades", "call_not_open"),
        ("pass", "qs", "wrong_pass_size"),
        ("declare", "trumps", "bad_declaration"),
        ("wait", "pass", "not_your_turn"),
        ("play", "double ann", "wrong_kind_of_move"),
    ],
)
def test_a_move_that_can_be_read_is_left_to_the_referee(view, text, code):
    assert VIEWS[view].check(VIEWS[view].parse_move(text, NAMES)).code == code


@pytest.mark.parametrize(
    ("view", "text", "why"),
    [
        ("play", "queen", "'queen' is not a move. Type a card"),
        ("play", "qs ks", "Type a card"),
        ("play", "", "Type a card"),
        ("play", "q" * 1001, "up to 1,000 characters"),
        ("pass", "qs qs 2c", "Q♠ is named more than once"),
        ("bid", "lots", "Type Nil, 1, 2"),
        ("name", "order it up", "is not a move"),
        ("declare", "no", "Declare no tricks"),
        ("double", "double eve", "or nobody"),
        ("wait", "hello", "Waiting for Ann"),
        ("own", "2", "could mean call lower by 2 or call raise by 2"),
    ],
)
def test_other_text_is_told_what_would_do(view, text, why):
    with pytest.raises(NotationError, match=why):
        VIEWS[view].parse_move(text, NAMES)


@pytest.mark.parametrize(
    ("names", "text"), [("A Bo Bo C", "bo"), ("A Pass B C", "pass"), ("3 A B C", "3")]
)
def test_a_name_with_two_meanings_is_not_guessed(names, text):
    with pytest.raises(NotationError, match="could mean"):
        VIEWS["double"].parse_move(text, names.split())


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_legal_move_reads_back_from_its_text_and_its_label(game):
    for match in states(Match.start(game, 2)):
        if match.is_over or len(match.results) == 3:
            break
        view = match.view(match.to_act[0])
        moves = view.legal_moves[:: 1 + len(view.legal_moves) // 40]
        texts = [(move, str(move)) for move in moves]
        if isinstance(prompt := view.prompt, ToCall):
            texts = [*zip(prompt.calls, prompt.labels, strict=True)][:14] + texts[:14]
            texts += [(call, view.contract.call_label(call)) for call in prompt.calls[:14]]
        assert [view.parse_move(text) for _, text in texts] == [move for move, _ in texts]
        for move in moves[:14]:
            assert view.parse_move(view.describe_move(move, NAMES), NAMES) == move


def test_a_move_is_described_in_a_players_words():
    assert VIEWS["double"].describe_move(Double([0]), NAMES) == f"double {NAMES[0]}"
    spades = Match.start(PRESETS["spades"].game(), 1, dealer=3).view(0)
    assert [spades.describe_move(Call("bid", n)) for n in (0, 3)] == ["nil", "bid 3"]
    euchre = Match.start(PRESETS["euchre"].game(), 1, dealer=3)
    view = euchre.apply(0, euchre.legal_moves(0)[-1]).view(3)
    assert view.describe_move(view.legal_moves[0]) == f"discard {min(view.hand)}"


WORDS = st.from_regex(
    "qs|10|of|and|pass|bid|call|double|trumps|seat|i|♠|none|-1|²|9|ann", fullmatch=True
)


@given(st.sampled_from(list(VIEWS)), st.text() | st.lists(WORDS).map(" ".join))
def test_any_text_gives_a_move_that_reads_back_or_a_notation_error(view, text):
    try:
        move = VIEWS[view].parse_move(text, NAMES)
    except NotationError:
        return
    assert VIEWS[view].parse_move(str(move), NAMES) == move


def test_a_suit_or_a_rank_can_be_given_as_text():
    assert Call("trump", "S") == Call("trump", Suit.SPADES)
    assert (Call("trump", "none").value, Call("mood", "S").value) == ("none", "S")
    trumps = Tricks(trump="h").trump, Ruling(trump="hearts").trump, Trick(0, "AS", trump="♥").trump
    assert trumps == (Suit.HEARTS,) * 3
    assert (Dominoes(base="8").base, Layout("8S", base="8").base) == (Rank.EIGHT,) * 2
