"""Slips at the prompt: each either does what was meant, or says what is wrong."""

from dataclasses import dataclass
from random import Random

import pytest
from attrs import evolve, frozen

from tests.playing import fresh
from trickcore import (
    CardSet,
    Contract,
    Game,
    Layout,
    Match,
    NotationError,
    RulesError,
    ScoreItem,
    Scoring,
    Suit,
    Trick,
)
from trickcore.bots import LEVELS, RandomBot, RuleBot, SearchBot, arena, rollouts, sample_hands
from trickcore.bots._knowledge.stakes import stakes_of
from trickcore.games import barbu, hearts
from trickcore.rules import (
    AfterHands,
    AtTarget,
    Doubling,
    ForTrick,
    Moon,
    Partners,
    Pass,
    PerCard,
    PerTrick,
    PlayRule,
    Tricks,
)
from trickcore.testing import card_sets, check_contract, deals, hands, matches, position

HEARTS = CardSet.of(Suit.HEARTS)
VIEW = fresh(barbu.NO_TRICKS).view(0)
WHIST = Contract("whist", Tricks(), Partners(PerTrick(1)))


def test_drop_and_swap_reach_the_cycle_of_passes():
    game = hearts.game()
    assert Match.start(game.drop(Pass), 0).view(0).phase == "play"
    assert game.drop(Pass("across")) == hearts.game(passing=["left", "right", "hold"])
    assert game.swap(Pass, Pass("right", 2)).schedule.passes == (Pass("right", 2),)
    twice_left = hearts.game(passing=["left", "hold", "left"])
    assert twice_left.swap(Pass("left"), Pass("right")) == hearts.game(
        passing=["right", "hold", "right"]
    )


def test_one_part_takes_the_place_of_all_of_a_class():
    assert barbu.NO_HEARTS.swap(PerCard, PerCard(HEARTS, -1)).scoring == PerCard(HEARTS, -1)
    assert barbu.NO_LAST_TWO.swap(ForTrick, ForTrick(13, -30)).scoring == ForTrick(13, -30)


def test_dropping_a_wrapper_keeps_what_it_wraps():
    assert hearts.omnibus().drop(Moon) == hearts.omnibus(moon="off")
    assert WHIST.drop(Partners).scoring == PerTrick(1)


@frozen
class ByCardAlone(Scoring):
    def itemise(self, outcome):
        taken = [(trick.winner, card) for trick in outcome.tricks for card in trick.cards]
        return [ScoreItem(seat, -1, "heart", card=card) for seat, card in taken if card in HEARTS]


def test_an_item_that_names_only_its_card_counts_for_the_moon_and_the_bots():
    assert Moon(ByCardAlone()).score([Trick(0, "AH 2H 3H 4H")]) == (0, -4, -4, -4)
    ours, theirs = (Contract("c", Tricks(), s) for s in (PerCard(HEARTS, -1), ByCardAlone()))
    assert stakes_of(fresh(theirs)._state.hand_state) == stakes_of(fresh(ours)._state.hand_state)


def test_text_stands_for_cards_in_every_operator():
    hand = CardSet("QS 2C")
    assert hand - {"QS"} == hand ^ {"QS"} == hand & {"2c", 7} == CardSet("2C")
    assert ("q♠" in hand, "KS" in hand, 7 in hand) == (True, False, False)
    with pytest.raises(NotationError, match="'QX' is not a card"):
        hand - {"QX"}


def test_a_dataclass_without_a_docstring_is_described_by_its_name():
    @dataclass(frozen=True)
    class Quiet(PlayRule):
        level: int

        def allowed(self, turn):
            return turn.cards

    assert Quiet(1).describe() == "Quiet"


def test_a_position_takes_sets_of_cards():
    deal = position(barbu.NO_TRICKS, hand=CardSet("AS"), others=[CardSet("KS"), "QS"])
    assert deal.hands[:3] == (CardSet("AS"), CardSet("KS"), CardSet("QS"))


@frozen
class Gives(Scoring):
    item: ScoreItem

    def itemise(self, outcome):
        return [self.item]


@pytest.mark.parametrize(
    "field", [{"reason": 1}, {"kind": None}, {"card": "QS"}, {"trick": Trick(0)}], ids=str
)
def test_each_field_of_a_users_item_is_checked(field):
    with pytest.raises(RulesError, match=r"in the items of Gives\.itemise"):
        Gives(evolve(ScoreItem(0, 1, "why"), **field)).score([])


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        (lambda: hearts.contract(passing=["left"]), "give direction='left'"),
        (
            lambda: hearts.game().add(AfterHands(3)),
            "a Contract, PlayRule, Scoring, Doubling or Step",
        ),
        (lambda: Tricks(trump="X"), "must be a Suit, 'declared', None, or 'by_step' for a step"),
        (lambda: Layout("8S", ace="HIGH"), "Layout.ace cannot be 'HIGH'"),
        (lambda: Layout("8S", base="X"), "Layout.base must be a Rank"),
        (lambda: fresh(WHIST, dealer=2).view(0).prompt.describe(["a", "b"]), "each seat"),
        (lambda: fresh(WHIST).events(0)[0].describe([]), "each seat"),
        (lambda: position(WHIST, hand="AS", before="2C 3C 4C 5C"), "before must be a list"),
        (lambda: position(WHIST, hand="AS", others="KS"), "others must be a list"),
        (lambda: position(WHIST, hand="AS", trick=["2S"]), "trick must be cards as text"),
        (lambda: fresh(WHIST).events(0)[0].describe("Anne"), "names must be a list"),
        (lambda: VIEW.prompt.describe("Anne"), "names must be a list"),
        (lambda: VIEW.prompt.describe([1, 2, 3, 4]), "each of names must be text"),
        (lambda: evolve(WHIST, pack=[*CardSet.pack()] * 2), "2♣, 3♣, 4♣ and 49 others are in"),
        (lambda: hearts.game().swap(None, Doubling()), "a rule object or its class, not as None"),
        (lambda: hearts.game().drop(None), "a rule object or its class"),
        (lambda: WHIST.drop(object), "a rule object or its class"),
        (lambda: hearts.OPTIONS[0].parse(3), "what is typed for opening must be text"),
        (lambda: SearchBot().estimate(VIEW, Random(), moves=3), "moves must be a list"),
        (lambda: deals(hearts.game()), "matches() takes a game"),
        (lambda: hands(hearts.game()), "must be a Contract"),
        (lambda: matches(WHIST), "deals() takes a contract"),
        (lambda: card_sets(5, 2), "max_size must be at least 5"),
        (lambda: SearchBot().choose(VIEW, 1), "rng must be a random.Random"),
        (lambda: RandomBot().choose(VIEW, Random), "did you mean Random()?"),
        (lambda: LEVELS["easy"].choose(VIEW, None), "rng must be"),
        (lambda: sample_hands(VIEW, 5, 5), "rng must be"),
        (lambda: rollouts(VIEW, 5, 5), "rng must be"),
        (lambda: arena(WHIST, dict.fromkeys("ab", RandomBot()), 2, executor=2), "executor must"),
    ],
)
def test_the_error_names_the_cause(slip, why):
    with pytest.raises(RulesError) as caught:
        slip()
    assert why in str(caught.value)


@pytest.mark.parametrize(
    "scoring", [Partners(PerTrick(-1)), Moon(PerTrick(-1)), PerCard("2C", 5)], ids=repr
)
def test_a_game_in_which_no_total_can_reach_the_target_is_refused(scoring):
    contract = Contract("c", Tricks(), scoring, pack=CardSet.pack() - "2C 2D 2H 2S")
    with pytest.raises(RulesError, match="no total can reach 50"):
        Game("g", [contract], ending=AtTarget(50))


def test_a_pass_that_the_schedule_overrides_is_not_described():
    text = hearts.game().swap("hearts", hearts.contract("right")).describe()
    assert "passes 3 cards to the right" not in text


class TrumpsCost(Scoring):
    def itemise(self, outcome):
        for trick in outcome.tricks:
            for card in CardSet(trick.cards) & CardSet.of(trick.trump):
                yield ScoreItem(trick.winner, -1, "a trump", card=card)


def test_a_scoring_that_reads_the_trump_is_only_shown_hands_that_have_one():
    contract = Contract("c", Tricks(trump="declared"), TrumpsCost())
    check_contract(contract, examples=1)
    margin = arena(contract, {"rules": RuleBot(), "dice": RandomBot()}, deals=40).margin
    assert margin.mean > 3 * margin.error


def test_scores_too_large_to_average_are_refused_by_name():
    contract = Contract("c", Tricks(), PerTrick(10**160))
    view = fresh(contract).view(0)
    for attempt in (
        lambda: SearchBot(4).choose(view, Random(0)),
        lambda: RuleBot().choose(view, Random(0)),
        lambda: arena(contract, {"a": RandomBot(), "b": RandomBot()}, deals=2),
    ):
        with pytest.raises(RulesError, match="scores of over 100 digits"):
            attempt()
