"""The examples that use face-down cards, new deals and a declarer against the rest."""

from collections import Counter
from random import Random

import pytest

from examples.games import hokm, king, skat
from examples.games.skat import GRAND, HAND, HOLD, NO_ANNOUNCEMENT, NULL, OUVERT, PASS, TAKE
from tests.playing import SUITS, called, finished, until
from trickcore import (
    Call,
    CardSet,
    Deal,
    Declare,
    Match,
    PickCards,
    Rank,
    RulesError,
    Scoresheet,
    Suit,
    events,
    records,
)
from trickcore.bots import RuleBot, SearchBot, rollouts
from trickcore.bots._kernel import batch
from trickcore.pettingzoo import Env
from trickcore.rules import Rule
from trickcore.testing import check_game

GAMES = [king, hokm, skat]
HEARTS, DIAMONDS = Call("trump", Suit.HEARTS), Call("trump", Suit.DIAMONDS)


def classes_of(module):
    return [v for v in vars(module).values() if isinstance(v, type) and issubclass(v, Rule)]


@pytest.fixture
def only_the_kernel(monkeypatch):
    monkeypatch.setattr(batch, "_scores_from_engine", lambda _: pytest.fail("It fell back."))


@pytest.mark.parametrize("module", GAMES)
def test_it_passes_the_checks_and_is_saved_and_trained_on(module, only_the_kernel):
    check_game(module.GAME, examples=1)
    match = finished(Match.start(module.GAME, 1))
    assert records.loads(records.dumps(match), classes_of(module)) == match
    env, rng = Env(module.GAME), Random(0)
    env.reset(seed=0)
    for _ in env.agent_iter(max_iter=200):
        seen, _, terminated, _, _ = env.last()
        env.step(None if terminated else rng.choice(seen["action_mask"].nonzero()[0]))


def test_kings_quotas_and_totals():
    match = finished(Match.start(king.GAME, 2))
    assert "2D" in match.deals[0].dealt[match.results[0].dealer].code
    assert (len(match.results), sum(match.totals)) == (20, 0)
    counts = Counter(result.contract.name for result in match.results)
    assert counts == {"trumps": 8, **{each.name: 2 for each in king.PENALTIES}}


def test_a_hand_with_no_card_above_the_ten_may_be_shown_and_uses_nothing_up():
    low = CardSet.of(Rank.TWO, Rank.THREE, Rank.FOUR) | CardSet("TS")
    rest = list(CardSet.pack() - low)
    match = Match.start(king.GAME, 0, deals=[[low, rest[::3], rest[1::3], rest[2::3]]])
    match = match.apply(0, Declare("trumps", "S"))
    assert list(match.legal_moves(0)) == [PickCards([]), PickCards(low)]
    assert SearchBot().choose(match.view(0), Random(0)) == PickCards(low)
    assert list(called(match, PickCards([])).legal_moves(1)) == [PickCards([])]
    again = called(match, PickCards(low))
    assert (again.to_act, again.results, len(again.view(0).contracts_left(0))) == ((0,), (), 7)
    # 2♦ chose the dealer, but it need not be the dealer's in the new deal.
    assert records.view_from_json(records.to_json(again.view(1)), king.GAME) == again.view(1)
    assert Deal.from_view(again.view(1), again.deal.hands).hands == again.deal.hands


def test_queens_are_dealt_again_if_each_seat_takes_one():
    starts = (Match.start(king.GAME, seed) for seed in range(200))
    ends = (until(called(m, Declare("no_queens")), lambda m: len(m.deals) > 1) for m in starts)
    match = next(match for match in ends if not match.results)
    void = match.deals[0]
    assert (void.is_void, void.scores, match.deal.dealer) == (True, (0,) * 4, void.dealer)
    assert isinstance(void.events(0)[-1], events.DealtAgain)
    assert rollouts(match.undo().deal, Random(0), 1) == [(0,) * 4]


def test_in_hokm_only_the_first_five_cards_are_seen_before_trumps_are_named():
    hands = [sorted(suit, reverse=True) for suit in SUITS]
    match = Match.start(hokm.GAME, 0, deals=[hands] * 3)
    assert [match.view(seat).hand.code for seat in range(4)] == ["", "TD JD QD KD AD", "", ""]
    assert SearchBot().choose(match.view(1), Random(0)) == DIAMONDS
    named = called(match, DIAMONDS)
    assert (named.to_act, [named.view(seat).hand for seat in range(4)]) == ((1,), list(SUITS))

    won = until(named, lambda later: later.results)
    assert (won.totals, won.deal.dealer) == ((0, 2, 0, 2), 0)
    lost = until(called(won, HEARTS), lambda later: len(later.results) == 2)
    assert (lost.totals, lost.deal.dealer) == ((3, 2, 3, 2), 1)


def skat_deal(hand="JC JS AH TH KH 9H AC TC 7S 7D", face_down="8D 8S"):
    """Seat 0 is forehand, and holds ``hand``."""
    rest = list(skat.SKAT.pack - CardSet(hand) - CardSet(face_down))
    return Deal.start(skat.SKAT, [hand, rest[::2], rest[1::2]], dealer=2)


def test_the_auction_of_skat():
    deal = skat_deal()
    assert [call.value for call in deal.legal_moves(1)][:7] == [None, 18, 20, 22, 23, 24, 27]
    assert deal.legal_moves(1)[-1].value == 264
    assert called(deal, 18).legal_moves(0) == (PASS, HOLD)
    assert called(deal, 18, HOLD, 20, PASS, 22).legal_moves(1) == (PASS, HOLD)
    won = called(deal, 18, HOLD, PASS, 20, HOLD, PASS)
    assert (won.view(1).declarer, won.view(1).teams) == (0, ((0,), (1, 2)))
    assert called(deal, PASS, PASS).legal_moves(0) == (PASS, Call("bid", 18))
    assert called(deal, PASS, PASS, PASS).is_over


def test_null_may_not_be_named_below_the_bid():
    def at(bid):
        return called(skat_deal(), bid, HOLD, PASS, PASS, TAKE, PickCards("JC JS"))

    assert called(at(23), NULL).legal_moves(0) == (NO_ANNOUNCEMENT, OUVERT)
    assert called(at(24), NULL).legal_moves(0) == (OUVERT,)
    assert str(at(48).check(0, NULL)) == "You may not call null: it is worth less than your bid."
    shown = called(at(46), NULL, OUVERT)
    shown = called(shown, *shown.legal_moves(0))
    assert CardSet(card for _, card in shown.view(1).shown) == shown.hands[0]
    assert finished(shown).scores in [(46, 0, 0), (-92, 0, 0)]


def skat_score(hand, face_down, bid, calls, points):
    """Return the item of a hand game in which the declarer took this many card points."""
    start = called(skat_deal(hand, face_down), bid, HOLD, PASS, PASS, HAND, *calls)
    ends = (finished(start, seed) for seed in range(5000))
    goal = skat.SKAT.scoring.bot_goal
    end = next(end for end in ends if goal.score(end._state.board.outcome)[0] == points)
    (item,) = end.items
    return item.points, item.reason


def test_jacks_in_the_skat_count_for_the_declarer():
    found = skat_score("JS AH TH KH 9H AC TC 7S 7D 8D", "JC JH", 30, [HEARTS, NO_ANNOUNCEMENT], 65)
    assert found == (50, "hearts 10 × 5 (with 3, game, hand) = 50; won with 65 card points")


def test_a_jack_in_the_skat_can_leave_the_game_overbid():
    found = skat_score("JD AH TH KH 9H AC TC 7S 7D 8D", "JC 8S", 40, [HEARTS, NO_ANNOUNCEMENT], 65)
    assert found == (
        -80,
        "hearts 10 × 3 (with 1, game, hand) = 30; below the bid of 40, so lost at 40, doubled",
    )


def test_an_announced_schneider_counts_even_if_it_is_lost():
    hand = "JC JS AD TD KD 9D AC TC AS 7H"
    points, reason = skat_score(hand, "8H 8S", 18, [DIAMONDS, Call("schneider")], 88)
    assert points == -108
    assert reason.startswith("diamonds 9 × 6 (with 2, game, hand, schneider, schneider announced)")


@pytest.mark.parametrize("game", [HEARTS, GRAND, NULL])
def test_the_kernel_plays_each_game_of_skat(game, only_the_kernel):
    deal = called(skat_deal(), PASS, PASS, 18, HAND, game, NO_ANNOUNCEMENT)
    scores = rollouts(deal.view(0), Random(0), 100)
    assert {each[1:] for each in scores} == {(0, 0)}
    assert (sum(each[0] > 0 for each in scores) > 50) == (game != NULL)


@pytest.mark.slow
def test_most_deals_of_skat_find_a_declarer_who_mostly_wins():
    results, rng = [], Random(0)
    for seed in range(16):
        match = Match.start(skat.GAME, seed)
        while not match.results:
            match = called(match, RuleBot().choose(match.view(match.to_act[0]), rng))
        results += match.results
    played = [result for result in results if not result.thrown_in]
    assert len(played) > len(results) / 2
    assert sum(sum(result.scores) > 0 for result in played) > len(played) / 2


def test_a_scoresheet_of_skat_takes_the_scores():
    sheet = Scoresheet.start(skat.GAME)
    assert sheet.add(scores=[0, -46, 0], declarer=1).add(thrown_in=True).totals == (0, -46, 0)
    with pytest.raises(RulesError, match="give the scores"):
        sheet.add(tricks=[5, 3, 2], declarer=0)
