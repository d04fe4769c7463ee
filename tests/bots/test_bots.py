"""The bots: always legal, repeatable, and right where one move is clearly right."""

from itertools import islice
from random import Random

import pytest
from attrs import evolve, frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compositions import any_contract, games
from tests.own_rules import FirstTrick, NoAceLead
from tests.playing import SUITS, finished, fresh, from_totals, rewound, until
from trickcore import (
    Card,
    CardSet,
    ChooseMoon,
    Deal,
    Declare,
    Double,
    Game,
    IllegalMove,
    Match,
    PassCards,
    Play,
    RulesError,
    ScoreItem,
    Scoring,
    Suit,
)
from trickcore.bots import LEVELS, RandomBot, RuleBot, SearchBot, arena
from trickcore.bots._knowledge.stakes import stakes_of
from trickcore.games import barbu, hearts
from trickcore.rules import DealersChoice, GoingOut, Partners, PerCard, PerTrick
from trickcore.testing import deals, matches, position

HEARTS = hearts.contract()
THINKERS = pytest.mark.parametrize("bot", [RuleBot(), SearchBot()], ids=repr)
QUICK = [RandomBot(), LEVELS["easy"], RuleBot(), SearchBot(worlds=8)]


def choice(bot, state):
    return bot.choose(state.view(state.to_act[0]), Random(0))


def dealt_with(hand):
    """Seat 0 has this hand, and the rest are dealt round the table."""
    rest = list(CardSet.pack() - CardSet(hand))
    return [hand, rest[0::3], rest[1::3], rest[2::3]]


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 2)
@given(any_contract.flatmap(deals) | games().flatmap(matches), st.booleans())
def test_every_bot_moves_legally_and_repeatably_in_any_game(state, from_the_start):
    state = rewound(state) if from_the_start and isinstance(state, Deal) else state
    for _ in range(3):
        for seat in state.to_act[:1]:
            moves = [bot.choose(state.view(seat), Random(1)) for bot in QUICK]
            assert moves == [bot.choose(state.view(seat), Random(1)) for bot in QUICK]
            assert [state.check(seat, move) for move in moves] == [None] * len(QUICK)
            state = state.apply(seat, moves[-1])


@pytest.mark.parametrize("bot", [*QUICK, SearchBot()], ids=repr)
def test_a_bot_with_no_move_to_make_says_so(bot):
    deal = Deal.start(HEARTS, SUITS)
    for view, message in (
        (deal.view(1), "Seat 1 has no move"),
        (deal.view(None), "spectator"),
        (finished(deal).view(0), "game is over"),
    ):
        with pytest.raises(IllegalMove, match=message):
            bot.choose(view, Random(0))
    with pytest.raises(RulesError, match="must be a View"):
        bot.choose(deal, Random(0))


@THINKERS
def test_drop_the_queen_under_the_ace(bot):
    deal = position(
        HEARTS,
        before=["2D AD 3D 2H"],
        trick="AS",
        hand="QS KS 4S 9C",
        others=["5C 6C 3H 2S", "7C 8C 4H 3S", "5H 6H TC"],
    )
    assert choice(bot, deal) == Play("QS")


@THINKERS
def test_take_a_heart_to_stop_a_moon(bot):
    # Seat 1 has all the points so far. If seat 0 ducks, its ace falls on seat 1's last spade.
    deal = position(
        HEARTS, before=["AS 2H 3D QS"], trick="KH 3C 4C", hand="AH 3H", others=["KS", "5C", "6C"]
    )
    assert deal.scores == (0, 14, 0, 0)
    assert choice(bot, deal) == Play("AH")


def test_keep_a_stopper_and_do_not_feed_a_moon():
    deal = position(
        HEARTS,
        before=["AS 2H 3S QS"],
        trick="KS 7D 5S",
        hand="AH 3H 2C 3C 2D",
        others=["KH QH AC AD", "4H 5H 9C 9D", "6H 7H 8C 8D"],
    )
    assert Play("AH") not in (choice(SearchBot(), deal), choice(RuleBot(), deal))


def test_play_the_natural_card_when_it_makes_no_difference():
    deal = position(HEARTS, trick="AS", hand="2S 3S 4S")
    assert choice(SearchBot(), deal) == choice(RuleBot(), deal)


def test_shoot_the_moon_with_a_hand_of_winners():
    hands = dealt_with("AC KC QC JC AD KD AS KS QS AH KH QH JH")
    deal = Deal.start(HEARTS, hands)
    while not deal.is_over:
        deal = deal.apply(
            deal.to_act[0], choice(SearchBot(512) if deal.to_act == (0,) else RuleBot(), deal)
        )
    assert deal.scores == (0, 26, 26, 26)


@THINKERS
def test_name_the_eight_card_suit_as_trumps(bot):
    hands = dealt_with("AD KD QD TD 9D 7D 5D 3D AS KS 8C 9H TH")
    assert choice(bot, Match.start(barbu.game(), deals=[hands])) == Declare(
        "trumps", trump=Suit.DIAMONDS
    )


@THINKERS
def test_declare_a_negative_contract_and_double_everyone_with_low_cards(bot):
    low = dealt_with("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S")
    assert choice(bot, Match.start(barbu.game().drop("dominoes"), deals=[low])).contract.startswith(
        "no_"
    )
    match = Match.start(barbu.classic(), dealer=3, deals=[low]).apply(3, Declare("no_tricks"))
    assert choice(bot, match) == Double([1, 2, 3])


@THINKERS
def test_double_nobody_with_high_cards(bot):
    high = dealt_with("AC KC QC AD KD QD AH KH QH AS KS QS JS")
    assert choice(
        bot, Match.start(barbu.classic(), dealer=3, deals=[high]).apply(3, Declare("no_tricks"))
    ) == Double([])


def test_a_contract_is_weighed_against_keeping_it():
    # Trumps always scores more than no_tricks, but this hand would waste it.
    game = Game("g", [barbu.NO_TRICKS, barbu.TRUMPS], DealersChoice())
    match = Match.start(game, deals=[dealt_with("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S")])
    best, second, *_ = SearchBot().estimate(match.view(0), Random(0))
    assert (best.move, best.score < second.score) == (Declare("no_tricks"), True)


@THINKERS
def test_pass_the_bare_high_spades(bot):
    deal = Deal.start(hearts.contract("left"), dealt_with("QS AS 2C 3C 4C 6C 2D 3D 5D 7D 2H 3H 5H"))
    assert CardSet("QS AS") <= choice(bot, deal).cards


@THINKERS
@pytest.mark.parametrize(
    ("totals", "wanted"), [((90, 80, 14, 50), "subtract"), ((10, 80, 14, 50), "add")]
)
def test_the_moon_is_chosen_to_win_the_match_or_not_to_lose_it(bot, totals, wanted):
    match = until(from_totals(totals, SUITS, moon="choice"), lambda m: m.view(0).phase == "moon")
    assert choice(bot, match) == ChooseMoon(wanted)


def test_the_queen_is_not_given_to_a_seat_whose_loss_would_end_the_match():
    hands = [
        "3D 4D 5D 6D 7D 8D 9D 2H 3H 2S 3S 4S QS",
        "2C 3C 4C 5C TD JD 4H 5H 6H 5S 6S 7S 8S",
        "6C 7C 8C 9C QD KD 7H 8H 9H TH 9S TS JS",
        "TC JC QC KC AC AD 2D JH QH KH AH KS AS",
    ]

    def discard(totals):
        match = from_totals(totals, hands, target=100)
        for seat, card in ((1, "2C"), (2, "6C"), (3, "AC")):
            match = match.apply(seat, Play(card))
        return choice(SearchBot(), match)

    assert discard((20, 40, 40, 87)) == Play("QS")
    assert discard((60, 10, 40, 87)) != Play("QS")


@THINKERS
def test_a_made_up_contract_is_played_from_its_scoring(bot):
    sevens = evolve(barbu.NO_TRICKS, name="no_queens", scoring=PerCard("7D", -9))
    assert choice(
        bot, position(sevens, trick="5S", hand="7D QC AH", others=["2D 3D 2C", "4D 3C 2H", "5D 4C"])
    ) == Play("7D")


def test_rule_bot_leaves_its_partners_trick_alone():
    whist = evolve(barbu.NO_TRICKS, scoring=PerTrick(1))
    place = {"trick": "2S KS 3S", "hand": "4S AS"}
    assert choice(RuleBot(), position(whist, **place)) == Play("AS")
    assert choice(
        RuleBot(), position(whist.swap(PerTrick, Partners(PerTrick(1))), **place)
    ) == Play("4S")


@frozen
class Unlabelled(Scoring):
    scoring: Scoring

    def itemise(self, outcome):
        return [
            ScoreItem(seat, points, "?") for seat, points in enumerate(self.scoring.score(outcome))
        ]


def test_stakes_are_found_even_where_a_scoring_names_no_card_or_trick():
    def stakes(scoring):
        return stakes_of(
            fresh(evolve(barbu.NO_TRICKS, scoring=Unlabelled(scoring)))._state.hand_state
        )

    king = stakes(barbu.NO_KING.scoring)
    assert [index for index, value in enumerate(king.cards) if value] == [Card.parse("KH")._index]
    assert stakes(FirstTrick()).tricks[0] == pytest.approx(-7)
    assert (stakes(PerTrick(3)).eager, stakes(PerTrick(-3)).eager) == (True, False)


def test_estimates_cover_every_legal_card_with_honest_errors():
    view = fresh(barbu.NO_TRICKS).view(0)
    rough, fine = (SearchBot(worlds).estimate(view, Random(worlds)) for worlds in (128, 8192))
    assert {e.move for e in rough} == set(view.legal_moves)
    assert [e.score for e in fine] == sorted((e.score for e in fine), reverse=True)
    truth = {e.move: e for e in fine}
    for estimate in rough:
        assert abs(estimate.score - truth[estimate.move].score) < 4 * estimate.error
        assert estimate.error == pytest.approx(8 * truth[estimate.move].error, rel=0.3)


def test_any_legal_moves_can_be_estimated():
    view, bot = fresh(hearts.contract("left")).view(0), SearchBot(16)
    wanted = list(islice(view.legal_moves, 40))
    assert {e.move for e in bot.estimate(view, Random(0), wanted)} == set(wanted)
    assert bot.estimate(view, Random(0), []) == ()
    with pytest.raises(IllegalMove, match="must pass 3"):
        bot.estimate(view, Random(0), [PassCards(list(view.hand)[:2])])


LAST_IS_BEST = evolve(barbu.DOMINOES, scoring=GoingOut([0, 10, 20, 30]))


@pytest.mark.parametrize(
    "contract",
    [
        hearts.contract("left"),
        hearts.omnibus().contracts[0],
        *barbu.game().contracts,
        LAST_IS_BEST,
        barbu.NO_KING.add(NoAceLead()),
    ],
    ids=repr,
)
def test_rule_bot_beats_random_play(contract):
    margin = arena(contract, {"rules": RuleBot(), "dice": RandomBot()}, deals=60).margin
    assert margin.mean > 2 * margin.error


def test_the_levels():
    assert list(LEVELS) == ["easy", "medium", "hard"]
    assert LEVELS["hard"] == SearchBot()


def test_search_plays_by_a_users_play_rule():
    deal = position(barbu.NO_TRICKS.add(NoAceLead()), hand="AS KS 2C", others=["3C 4C 5C"])
    assert {guess.move for guess in SearchBot().estimate(deal.view(0), Random(0))} == {
        Play("KS"),
        Play("2C"),
    }
