"""A user's step can do all that a built-in one does, and the built-in ones are ordinary steps."""

import json
from random import Random

import pytest
from attrs import evolve, frozen

from tests.own_rules import DealerMayRaise, OwnPass
from tests.playing import called, finished, fresh, states, until
from tests.schemas import PUBLISHED
from trickcore import (
    Call,
    Double,
    Game,
    Match,
    RulesError,
    Scoresheet,
    Suit,
    records,
)
from trickcore.bots import RuleBot, SearchBot
from trickcore.games import barbu, hearts, oh_hell
from trickcore.rules import (
    AfterHands,
    AskCall,
    AskDouble,
    AskPass,
    Bidding,
    Doubling,
    Each,
    Effects,
    ExactBid,
    Pass,
    Reset,
    Ruling,
    Step,
)
from trickcore.testing import check_contract

PLAIN = barbu.NO_TRICKS


@frozen
class Asks(Step):
    asks: tuple

    def ask(self, facts):
        turn = len({seat for seat, _ in facts.turns}) // facts.seats
        return self.asks[turn] if turn < len(self.asks) else None


@frozen
class Declares(Step):
    effects: object


def match_of(contract, hands=2, seed=3):
    return Match.start(Game("any", [contract], ending=AfterHands(hands)), seed)


def test_a_pass_is_the_same_as_passing_as_a_step_and_as_a_step_of_ones_own():
    held = hearts.contract("hold")
    contracts = [hearts.contract("left"), held.add(Pass("left")), held.add(OwnPass())]
    deals = [finished(fresh(contract)) for contract in contracts]
    assert len({(deal.history, deal.scores, deal.events(1)[:-1]) for deal in deals}) == 1
    assert len(deals[0].history) == 4 + 52


def test_a_pass_can_follow_the_bids():
    deal = called(fresh(oh_hell.contract(5).add(Pass("right", 2))), 0, 0, 0, 0)
    assert (deal.to_act, deal.view(0).phase) == ((0, 1, 2, 3), "pass")
    sent = deal.legal_moves(1)[0]
    deal = until(deal.apply(1, sent), lambda later: later.legal_cards)
    assert deal.view(0).received == sent.cards <= deal.hands[0]


def test_doubling_scores_alike_in_a_contract_and_in_a_game():
    in_game = Match.start(Game("any", [PLAIN], ending=AfterHands(2), doubling=Doubling()), 3)
    ends = [finished(match) for match in (in_game, match_of(PLAIN.add(Doubling())))]
    assert [r.items for r in ends[0].results] == [r.items for r in ends[1].results]
    assert any(result.scores != result.raw_scores for result in ends[1].results)


def test_a_reset_in_a_contract_sends_a_total_back():
    sheet = Scoresheet.start(match_of(PLAIN.add(Reset(-10, -5))).game)
    assert sheet.add(tricks=[5, 4, 4, 0]).totals == (-5, -8, -8, 0)


def test_a_step_of_ones_own_can_double_and_adjust_the_scores():
    match = match_of(PLAIN.add(DealerMayRaise()), hands=1)
    assert list(match.legal_moves(0)) == [Double([]), Double([1])]
    assert match.check(0, Double([2])).code == "cannot_double"
    [result] = finished(match.apply(0, Double([1]))).results
    lost, *others = result.raw_scores
    assert lost < 0
    assert result.scores == (2 * lost, others[0] - lost, *others[1:])
    assert [item.kind for item in result.items[-2:]] == ["step", "step"]
    entered = Scoresheet.start(match.game).add(scores=result.raw_scores, doubles={0: [1]})
    assert entered.totals == result.scores


@pytest.mark.slow
@pytest.mark.parametrize(
    "step", [Pass("across", 2), Doubling(), Reset(-4, 0), OwnPass(), DealerMayRaise()], ids=repr
)
def test_such_a_step_is_saved_sent_and_played_by_the_bots(step):
    contract = oh_hell.contract(3).add(step)
    check_contract(contract, examples=2)
    match, rng, own = match_of(contract), Random(0), [OwnPass, DealerMayRaise]
    for now in states(match):
        text = records.dumps(now)
        PUBLISHED["record"].validate(json.loads(text))
        assert records.loads(text, own) == now
        for seat in now.to_act:
            view = now.view(seat)
            sent = records.to_json(view)
            assert records.to_json(records.view_from_json(sent, now.game)) == sent
            for bot in (RuleBot(), SearchBot(16)):
                assert view.check(bot.choose(view, rng)) is None


@pytest.mark.parametrize(
    ("asks", "why"),
    [
        ([AskPass("hold", 1)], "cannot pass 'hold' with 4 players"),
        ([AskPass("left", 14)], "offers seat 0 no move: it has only 13 cards"),
        ([AskPass("left", 1), AskPass("right", 1)], "asks for a second pass"),
        ([AskDouble(4, [0])], "asks seat 4, but the seats are 0 to 3"),
        ([AskDouble(0, [7])], "offers a double of seat 7"),
    ],
)
def test_a_pass_or_a_double_that_cannot_be_made_is_reported_by_name(asks, why):
    with pytest.raises(RulesError, match=f"the step Asks {why}"):
        finished(fresh(PLAIN.add(Asks(tuple(asks)))))


@pytest.mark.parametrize(("allowed", "required"), [([], []), ([1], [2])])
def test_a_double_must_have_an_answer(allowed, required):
    with pytest.raises(RulesError, match="needs at least one seat, and all that are required"):
        AskDouble(0, allowed, required)


def test_declared_effects_are_checked_when_the_contract_is_made():
    def with_bids_scored(effects):
        return evolve(PLAIN, scoring=ExactBid(10), steps=[Declares(effects)])

    assert with_bids_scored(Effects(bids=True)) != with_bids_scored(None)
    with pytest.raises(RulesError, match="ExactBid needs bids"):
        with_bids_scored(Effects())
    with pytest.raises(RulesError, match="Declares settles the trump suit"):
        with_bids_scored(Effects(bids=True, trump=True))
    with pytest.raises(RulesError, match=r"Declares\.effects must be an Effects or None"):
        with_bids_scored("bids")


def test_a_step_can_refuse_a_contract():
    class AfterBids(Step):
        def check_contract(self, contract, earlier):
            if Bidding not in map(type, earlier):
                raise RulesError(f"{contract.name} has no bids")

    assert oh_hell.contract(3).add(AfterBids()).steps[-1] == AfterBids()
    with pytest.raises(RulesError, match="no_tricks has no bids"):
        PLAIN.add(AfterBids())


def test_a_step_gives_the_reason_for_a_refusal_and_its_details():
    class AtLeastTwo(Step):
        def ask(self, facts):
            return None if facts.turns else AskCall(0, [Call("bid", 2)])

        def reason(self, facts, call):
            return "the least bid is 2", {"least": 2}

    refusal = fresh(PLAIN.add(AtLeastTwo())).check(0, Call("bid", 1))
    assert (refusal.message, refusal.details) == (
        "You may not bid 1: the least bid is 2.",
        {"least": 2},
    )


@frozen
class ThrowsInRed(Step):
    def ruling(self, facts):
        return Ruling(thrown_in=facts.turned.suit in (Suit.DIAMONDS, Suit.HEARTS))


@pytest.mark.parametrize("seed", range(6))
def test_a_match_goes_on_after_a_hand_that_is_thrown_in_before_any_move(seed):
    contract = evolve(PLAIN, dealing=Each(1, turn_up=True), steps=[ThrowsInRed()])
    every = list(states(match_of(contract, hands=8, seed=seed)))
    end = every[-1]
    assert end.winners
    assert [r.thrown_in for r in end.results] == [not deal.history for deal in end.deals]
    assert {r.thrown_in for r in end.results} == {True, False}
    assert [later.undo() for later in every[1:]] == every[:-1]
    assert [records.loads(records.dumps(each), [ThrowsInRed]) for each in every] == every
    assert len(records.replay(end)) == 8


def test_a_game_that_throws_every_hand_in_is_an_error():
    class ThrowsIn(Step):
        def ruling(self, facts):
            return Ruling(thrown_in=True)

    with pytest.raises(RulesError, match="throw every hand in before anyone has moved"):
        match_of(PLAIN.add(ThrowsIn()), hands=10**6)
