"""The bots count their tricks, value the match and read the calls."""

from random import Random
from statistics import fmean

import pytest
from attrs import frozen

from examples.games import skat, whist
from tests.playing import as_given, called, dealt, played
from trickcore import (
    Call,
    Card,
    CardSet,
    Contract,
    Deal,
    Declare,
    Double,
    Game,
    Match,
    Play,
    ScoreItem,
    Scoring,
    Suit,
)
from trickcore.bots import RuleBot, SearchBot, rollouts
from trickcore.bots._knowledge.carry import carry_prices
from trickcore.bots._knowledge.match_value import MatchValue
from trickcore.bots._knowledge.opponent_model import likely_worlds
from trickcore.games import barbu, euchre, hearts, oh_hell, spades
from trickcore.rules import AfterHands, DealersLeftLeads, Each, Tricks

THINKERS = pytest.mark.parametrize("bot", [RuleBot(), SearchBot()], ids=["rules", "search"])
SPADES, EUCHRE = spades.contract(), euchre.contract()
PASS, NAME_SPADES = Call("pass"), Call("trump", Suit.SPADES)


def to_act(state):
    return state.view(state.to_act[0])


def choice(bot, state):
    return bot.choose(to_act(state), Random(0))


def in_match(game, deal, **standing):
    return Match.start(game, dealer=3, deals=[as_given(deal)], **standing)


@THINKERS
@pytest.mark.parametrize(
    ("hand", "sure"),
    [
        ("AS KS QS JS TS 2C 3C 4C 2D 3D 4D 2H 3H", 5),
        ("AS KS QS JS TS 2C 5C 7C 8C 3D 6D 4H 7H", 5),
        ("AS KS QS JS 2C 3C 4C 2D 3D 4D 2H 3H 4H", 4),
    ],
)
def test_bid_every_sure_trick(bot, hand, sure):
    assert choice(bot, called(dealt(SPADES, {3: hand}), 2, 3, 2)).value >= sure


def test_a_table_bids_most_of_the_tricks():
    totals = []
    for seed in range(8):
        match = Match.start(spades.game(), seed)
        for _ in range(4):
            match = called(match, choice(RuleBot(), match))
        totals.append(sum(call.value for _, call in match.view(0).calls))
    assert 10 <= fmean(totals) <= 12


@THINKERS
def test_risk_no_nil_when_any_made_bid_wins_the_match(bot):
    deal = dealt(SPADES, {3: "QS 8S 3S KC 6C 3C 2C 9D 5D 2D JH 4H 2H"})
    match = in_match(spades.game(), deal, totals=[210, 480] * 2)
    assert choice(bot, called(match, 3, 3, 3)).value == 1


@THINKERS
@pytest.mark.parametrize(("totals", "call"), [([0, 0], "alone"), ([8, 6], "partner")])
def test_go_alone_only_if_the_extra_points_count(bot, totals, call):
    deal = dealt(EUCHRE, {0: "JS JC AS QS TD"}, turned=["9S"])
    match = called(in_match(euchre.game(), deal, totals=totals * 2), NAME_SPADES)
    assert choice(bot, called(match, match.legal_moves(3)[0])) == Call(call)


@THINKERS
def test_count_a_top_trump_before_taking_a_bag(bot):
    hands = {
        0: "AC KC QC 2D 4S 6S 9S 3H KH QD AD 5D 6D",
        1: "2C 5C 8C 3D 5S 7S TS 4H 7H 7D 8D 9D TD",
        2: "3C 6C 9C 2S 3S 8S 2H 5H 9H 8H TH JH QH",
        3: "4C 7C TC 4D AS QS JS AH 6H JC JD KD KS",
    }
    match = in_match(spades.game(), dealt(SPADES, hands), carried=[0, 9] * 2)
    deal = played(called(match, 2, 1, 2, 4).deal, "AC 2C 3C 4C KC 5C 6C 7C QC 8C 9C TC")
    deal = played(deal, "2D 3D 2S 4D 3S AS 4S 5S QS 6S 7S 8S JS 9S TS 2H AH 3H 4H 5H 6H KH 7H 9H")
    assert choice(bot, played(deal, "QD 7D 8H")).card.code == "JD"


@THINKERS
@pytest.mark.parametrize("hand", ["JS AS KS 9D TH", "JS AS QS 9C TH"])
def test_order_up_three_high_trumps(bot, hand):
    assert choice(bot, dealt(EUCHRE, {0: hand}, turned=["9S"])) == NAME_SPADES


@THINKERS
def test_leave_the_call_to_a_partner_who_deals_if_one_has_no_trump(bot):
    deal = dealt(EUCHRE, {1: "QC AC TH AH 9S"}, turned=["AD"])
    assert choice(bot, called(deal, PASS)) == PASS


@THINKERS
def test_the_dealer_keeps_an_ace(bot):
    deal = called(dealt(EUCHRE, {3: "JH KH AC TS 9S"}, turned=["TH"]), Call("trump", Suit.HEARTS))
    assert choice(bot, deal).cards <= CardSet("TS 9S")


@THINKERS
def test_the_turned_card_beats_nothing(bot):
    deal = called(dealt(oh_hell.contract(4), {0: "KD QD JD 3D"}, turned=["AD"]), 4, 0, 0, 1)
    assert choice(bot, deal).card in CardSet("KD QD JD")


@THINKERS
@pytest.mark.parametrize(("bid", "card"), [(2, "6H"), (3, "JH")])
def test_count_the_top_trumps_towards_an_exact_bid(bot, bid, card):
    hands = {0: "5H", 1: "4H", 2: "9H", 3: "AS KS JH 6H 2C"}
    deal = called(dealt(oh_hell.contract(5), hands, turned=["2S"]), 0, 1, 0, bid)
    assert choice(bot, played(deal, "5H 4H 9H")).card.code == card


def test_rule_bot_does_not_draw_its_partners_trumps():
    trumps = {0: "AS KS QS JS 2C", 1: "2S", 2: "3S 4S 5S 6S 7S 8S 9S", 3: "TS"}
    deal = dealt(whist.WHIST, trumps)
    deal = Deal.start(whist.WHIST, [*deal.dealt, "TS"], 3)
    deal = played(deal, "AS 2S 3S TS KS")
    for _ in range(3):
        deal = deal.play(min(deal.legal_cards))
    assert (deal.to_act, choice(RuleBot(), deal).card.suit is Suit.SPADES) == ((0,), False)


def test_a_bag_costs_its_share_of_the_penalty_unless_the_match_is_ending():
    prices = carry_prices(SPADES)
    assert [prices.of(bags) for bags in (0, 3, 9)] == pytest.approx([0, -30, -90], abs=3)
    assert (prices.of(9, hands=0), prices.of(1, hands=1)) == (0, 0)
    assert carry_prices(spades.contract(bag_limit=0)).of(500) == pytest.approx(0)


@frozen
class Debts(Scoring):
    """A trick pays 1 now, and costs 5 in the next hand."""

    carried_name = "debts"

    def itemise(self, outcome):
        if outcome.is_over:
            for seat in range(outcome.seats):
                yield ScoreItem(seat, len(outcome.won(seat)) - 5 * outcome.carried[seat], "net")

    def carry_over(self, outcome):
        return [len(outcome.won(seat)) for seat in range(outcome.seats)]


@pytest.mark.parametrize(("hands", "card"), [(1, "AH"), (5, "2H")])
def test_a_users_carried_count_has_a_price_while_hands_remain(hands, card):
    contract = Contract("debts", Tricks(opening=DealersLeftLeads()), Debts(), dealing=Each(2))
    deal = dealt(contract, {0: "5H 2C", 1: "6H 3C", 2: "7H 4C", 3: "AH 2H"})
    match = in_match(Game("debts", [contract], ending=AfterHands(hands)), deal)
    for lead in ("5H", "6H", "7H"):
        match = called(match, Play(lead))
    assert choice(SearchBot(), match).card.code == card


def test_points_cost_more_when_they_go_to_a_close_rival():
    value = MatchValue(Match.start(hearts.game(), 0, totals=[40, 42, 70, 70]).view(0), 0)
    none = [0] * 4
    assert (
        value.of([0, 26, 0, 0], none)
        > value.of([0, 0, 26, 0], none)
        > value.of([26, 0, 0, 0], none)
    )


def test_a_trailing_seat_would_rather_not_end_the_match():
    value = MatchValue(Match.start(hearts.game(), 0, totals=[50, 30, 90, 60]).view(0), 0)
    assert value.of([0, 0, 0, 26], [0] * 4) > value.of([0, 0, 26, 0], [0] * 4)


def share_holding(view, seat, card):
    return likely_worlds(view, Random(0), 2048)[seat][Card.parse(card)._index].bit_count() / 2048


def test_guesses_fit_the_bids():
    view = to_act(called(dealt(SPADES, {3: "2C 3C 4C KC 2D 3D 4D KD 2H 3H 2S 3S 9S"}), 6, 0, 3))
    high, nil, middle = (share_holding(view, seat, "AS") for seat in range(3))
    assert (high > 0.55, nil < 0.08, 0.1 < middle < 0.4) == (True, True, True)


def test_guesses_fit_a_call_of_trumps_and_a_pass():
    deal = dealt(EUCHRE, {3: "9C TC 9D TD 9H"}, turned=["9S"])
    view = to_act(called(deal, PASS, PASS, NAME_SPADES))
    assert share_holding(view, 2, "JS") > 0.4 > 0.22 > share_holding(view, 0, "JS")


def test_null_is_not_rated_safe_with_a_bare_king_in_two_suits():
    def null_score(hand):
        deal = dealt(skat.SKAT, {0: hand}, dealer=2)
        deal = called(deal, PASS, PASS, 18, skat.HAND, skat.NULL, skat.NO_ANNOUNCEMENT)
        return fmean(scores[0] for scores in rollouts(deal.view(0), Random(0), 200))

    safe, risky = "7C 8C 9C 7D 8D 9D 7H 9H 7S 8S", "7C 8C 9C TC 7D 8D 9D JD KH KS"
    assert null_score(safe) > 25 > -25 > null_score(risky)


def test_a_seat_that_wants_tricks_is_taken_to_lose_with_its_lowest_card():
    deal = dealt(whist.WHIST, {0: "AH", 1: "TH", 2: "2H", 3: "3H 2S"})
    view = to_act(played(Deal.start(whist.WHIST, [*deal.dealt, "2S"], 3), "AH TH 2H"))
    assert share_holding(view, 1, "5H") < 0.26 < share_holding(view, 1, "QH")


def test_a_double_that_loses_points_is_not_made_just_to_gamble():
    match = Match.start(barbu.classic(), seed=7).apply(0, Declare("dominoes", base="7"))
    for seat, doubled in enumerate([[0], [], []], 1):
        match = match.apply(seat, Double(doubled))
    best, other = SearchBot().estimate(match.view(0), Random(0))
    assert (best.move, other.move) == (Double([]), Double([1]))
    assert best.score > other.score + 5
