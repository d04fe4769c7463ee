"""The rollout kernel plays by the same rules as the engine."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.compositions import PRESET_CONTRACTS, contracts
from tests.own_rules import FirstLeadIsTrump
from tests.playing import SUITS, finished, fresh, from_totals, rewound, states, until
from trickcore import CardSet, ChooseMoon, Contract, Deal, Match, PassCards, RulesError
from trickcore._cards.card import CARDS
from trickcore._cards.cardset import from_mask
from trickcore._engine.deal_state import Secrets, before_first_card
from trickcore.bots import rollouts
from trickcore.bots._kernel.batch import roll_out
from trickcore.bots._kernel.starts import start_of_deals, start_of_view
from trickcore.bots._knowledge.lookahead import finished_board
from trickcore.bots._lanes.numbers import Numbers
from trickcore.bots._lanes.sets import Lanes, by_bit, by_lane
from trickcore.games import barbu, hearts
from trickcore.rules import Each, PerTrick, Tricks
from trickcore.testing import deals

LANES = 12


def kernel_must_play(contract, trump, first_lead_makes_trumps=False):
    """The kernel needs one order of up to 13 cards in each suit. Otherwise the engine plays."""
    if not isinstance(contract.play, Tricks):
        return True
    places = [contract.play.order.place(card, trump) for card in contract.pack]
    places = [(trump or suit if suit == "trumps" else suit, rank) for suit, rank in places]
    longest = max(Counter(suit for suit, _ in places).values())
    return len(set(places)) == len(places) and longest <= 13 and not first_lead_makes_trumps


def assert_every_lane_replays(deal, shooting):
    view = until(deal, lambda d: d.view(None).phase != "declare").view(None)
    assume(not view._state.board.played_out)  # `rollouts` scores such a hand without the kernel.
    start = start_of_view(view, Random(0), LANES)
    _, playout, scores, _ = roll_out(evolve(start, shooting={1: shooting}))
    facts = start.hand_state
    lane_scores = list(zip(*(s.values(LANES) for s in scores), strict=True))
    if facts.thrown_in:
        assert lane_scores == [(0,) * facts.seats] * LANES
        return
    assume(playout.cards or kernel_must_play(facts.contract, facts.trump, facts.awaits_trump))
    hands = zip(*(by_lane(hand, LANES) for hand in start.hands), strict=True)
    for masks, cards, expected in zip(hands, playout.cards_by_lane(), lane_scores, strict=True):
        assert cards.startswith(view._state.board.cards)
        assert tuple(mask.bit_count() for mask in masks) == facts.sizes_with_played
        state = before_first_card(Secrets(facts, (), masks, b""))
        for index in cards:
            assert state.legal >> index & 1
            state = state.after_card(index)
        assert (state.legal, finished_board(state.board, state.hand_state).scores) == (0, expected)


@pytest.mark.parametrize("contract", PRESET_CONTRACTS, ids=repr)
@settings(max_examples=max(settings().max_examples // 8, 1))
@given(data=st.data())
def test_every_lane_of_a_preset_is_legal_and_scores_the_same(contract, data):
    assert_every_lane_replays(data.draw(deals(contract)), 0b101010101010)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 5)
@given(
    (contracts(own=False) | contracts()).flatmap(deals), st.booleans(), st.integers(0, 2**LANES - 1)
)
def test_every_lane_of_any_composition_is_legal_and_scores_the_same(deal, from_the_start, shooting):
    assert_every_lane_replays(rewound(deal) if from_the_start else deal, shooting)


@settings(max_examples=settings().max_examples * 2)
@given((contracts(own=False) | contracts()).flatmap(deals))
def test_deals_at_different_stages_share_a_batch_and_each_keeps_its_own_past(deal):
    first = until(rewound(deal), lambda d: d.legal_cards or d.is_over)
    if first.legal_cards and first.view(None)._state.hand_state.awaits_trump:
        first = first.play(min(first.legal_cards))
    stages = [d for seed in (1, 2) for d in list(states(first, seed))[::7] if d.legal_cards]
    if stages:
        playout = roll_out(start_of_deals(stages, Random(0), 2)).playout
        assume(playout.cards or kernel_must_play(first.contract, first.trump))
        for stage, cards in zip(stages * 2, playout.cards_by_lane(), strict=True):
            assert cards.startswith(stage._state.cards)
            for index in cards[len(stage._state.cards) :]:
                stage = stage.play(CARDS[index])
            assert not stage.legal_cards


def test_rollouts_of_many_deals_give_each_its_own_scores():
    ends = [
        until(fresh(contract, seed), lambda d: sum(map(len, d.hands)) <= 3 or d.is_over, seed)
        for seed in range(3)
        for contract in (hearts.contract(), barbu.NO_LAST_TWO, hearts.contract("left"))
    ]
    ends += [finished(ends[0]), ends[1]]
    assert rollouts(iter(ends), Random(0), 2) == [[finished(end).scores] * 2 for end in ends]
    assert rollouts([], Random(0), 2) == []
    assert rollouts(ends, Random(0), 0) == [[]] * len(ends)
    with pytest.raises(RulesError, match="each of the positions must be a Deal"):
        rollouts([ends[0].view(0)], Random(0), 1)


def test_where_the_first_lead_makes_trumps_a_deal_is_played_alike_in_any_company():
    play, steps = Tricks(trump="by_step"), [FirstLeadIsTrump()]
    nap = Contract("nap", play, PerTrick(1), steps=steps, dealing=Each(3))
    one = Deal.start(nap, ["KC QD QS", "7H 3S 4S", "QC AC 2S", "3C TH 6S"])
    other = Deal.start(nap, ["7D 4S 7S", "3C 5H AS", "9C 2H 6H", "2C 7H TS"])
    assert rollouts([one, other], Random(0), 50)[0] == rollouts(one, Random(0), 50)


def test_one_deal_given_twice_is_played_out_twice():
    first, second = rollouts([fresh(hearts.contract("left"))] * 2, Random(0), 40)
    assert first != second
    assert {sum(scores) for scores in first + second} <= {26, 78}


def test_a_pass_already_made_is_kept_and_the_others_are_made():
    deal = Deal.start(hearts.contract("right"), SUITS).apply(1, PassCards("2D 3D 4D"))
    for start in (
        start_of_deals([deal], Random(0), 50),
        start_of_view(deal.view(1), Random(0), 50),
    ):
        for lane in zip(*(by_lane(hand, 50) for hand in start.hands), strict=True):
            assert CardSet("2D 3D 4D") <= from_mask(lane[0])
            assert len(from_mask(lane[1]) & SUITS[1]) == 10


def test_rollouts_give_final_scores_with_the_doubles():
    match = until(
        Match.start(barbu.classic(), 3),
        lambda m: (
            len(m.view(0).plays) == 49 and m.deal.trick and any(d for _, d in m.view(0).doubles)
        ),
    )
    final = until(match.deal, lambda deal: deal.is_over).scores
    assert rollouts(match.deal, Random(0), 3) == [final] * 3
    assert rollouts(match.view(0), Random(0), 0) == []


def test_rollouts_score_the_moon_as_it_was_chosen():
    asked = until(Deal.start(hearts.contract(moon="choice"), SUITS), lambda d: not d.legal_cards)
    chosen = asked.apply(0, ChooseMoon("subtract"))
    assert rollouts(asked, Random(0), 2) == [(0, 26, 26, 26)] * 2
    assert (
        rollouts(chosen, Random(0), 1) == rollouts(chosen.view(1), Random(0), 1) == [(-26, 0, 0, 0)]
    )


def test_rollouts_apply_a_reset():
    match = from_totals([0, 74, 0, 0], SUITS, reset=True)
    assert rollouts(match.deal, Random(0), 1) == [(0, -24, 26, 26)]


def test_rollouts_from_a_view_differ_and_can_be_repeated():
    view = fresh(hearts.contract("left")).view(0)
    scores = rollouts(view, Random(1), 500)
    assert scores == rollouts(view, Random(1), 500) != rollouts(view, Random(2), 500)
    assert {sum(each) for each in scores} == {26, 78}
    with pytest.raises(RulesError, match="apply a Declare first"):
        rollouts(fresh(barbu.TRUMPS), Random(1), 5)


numbers = st.lists(st.integers(-300, 300) | st.integers(-(2**70), 2**70), min_size=6, max_size=6)


@given(numbers, numbers, st.integers(-20, 20), st.integers(0, 63))
def test_arithmetic_in_lanes_is_arithmetic(a, b, k, some):
    x, y = Numbers.of(a, 63), Numbers.of(b, 63)
    assert (x * k - y + 3).values(6) == [i * k - j + 3 for i, j in zip(a, b, strict=True)]
    assert x.only(some).values(6) == [i if some >> lane & 1 else 0 for lane, i in enumerate(a)]
    for bound in (k, a[0], max(a) + 1, 2**80):
        assert x.at_least(bound) == by_bit([i >= bound for i in a], 1)[0]


@given(st.lists(st.integers(-300, 300), min_size=6, max_size=6))
def test_each_blocks_mean_and_spread(values):
    lanes, x = Lanes(3, 2, Random(0)), Numbers.of(values, 63)
    assert x.means(lanes) == pytest.approx([fmean(values[:3]), fmean(values[3:])])
    assert x.stdev(lanes, 1) == pytest.approx(stdev(values[3:]))


def test_coins_are_fair_and_shared_between_blocks_but_not_between_worlds():
    lanes = Lanes(4000, 3, Random(0))
    flips = [lanes.coin() for _ in range(300)]
    assert all(len(set(lanes.split(flip))) == 1 for flip in flips)
    assert all(abs(lanes.counts(flip)[0] - 2000) < 160 for flip in flips)
    assert len(set(by_lane([lanes.split(flip)[0] for flip in flips[:64]], 4000))) == 4000
