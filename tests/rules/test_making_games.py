"""Options, deriving, descriptions, and the rules that are refused when they are made."""

from functools import partial

import pytest
from attrs import define, evolve

from tests.own_rules import DiscardHigh, FirstTrick, NoAceLead, Times
from tests.playing import SUITS, finished, until
from trickcore import (
    CardSet,
    ChooseMoon,
    Deal,
    Game,
    Match,
    Rank,
    RulesError,
    Suit,
)
from trickcore.games import PRESETS, barbu, hearts
from trickcore.rules import (
    AfterHands,
    AfterRounds,
    AskPick,
    AtTarget,
    DealerLeads,
    DealersChoice,
    DealersLeftLeads,
    Dominoes,
    Doubling,
    Each,
    FollowSuit,
    ForTrick,
    GoingOut,
    HolderLeads,
    InTurn,
    Moon,
    MustDiscard,
    MustTrump,
    NoLead,
    Partners,
    Pass,
    PerCard,
    PerTrick,
    PlayRule,
    Quota,
    Rule,
    Sum,
    TeamBids,
    Tricks,
)

PLAIN = barbu.NO_TRICKS
OPTIONS = {option.name: option for option in (*hearts.OPTIONS, *barbu.OPTIONS)}


@define
class Mutable(PlayRule):
    def allowed(self, turn):
        return turn.hand


def with_hands(*changes):
    hands = dict(enumerate(SUITS)) | dict(changes)
    return Deal.start(PLAIN, list(hands.values()))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (
            lambda: hearts.game(queen_breaks=True),
            r"unknown option 'queen_breaks'; did you mean 'queen_breaks_hearts'\?",
        ),
        (lambda: barbu.game(xyz=1), "unknown option 'xyz'; choose from 'declarer', "),
        (lambda: hearts.contract(moom="off"), "did you mean 'moon'"),
        (lambda: hearts.game(opening="dealer_lfet"), "did you mean 'dealer_left'"),
        (lambda: hearts.game(must_break_hearts=1), "must be True or False, not 1"),
        (lambda: hearts.game(target=True), "target must be a whole number"),
        (lambda: hearts.game(target=0), "target must be at least 1"),
        (lambda: hearts.game(players=7), "players must be at most 6"),
        (lambda: hearts.game(players=2), "players must be at least 3"),
        (lambda: hearts.game(players=4.0), "players must be a whole number"),
        (lambda: hearts.game(passing=[]), "passing must be a list"),
        (lambda: hearts.game(passing="left"), "passing must be a list"),
        (lambda: hearts.game(passing=["lefft"]), "did you mean 'left'"),
        (lambda: hearts.game(passing=["across"], players=3), "cannot go 'across' with 3 players"),
        (lambda: hearts.contract("across", players=5), "cannot go 'across' with 5 players"),
        (lambda: hearts.contract("up"), "Pass.direction cannot be 'up'"),
        (
            lambda: hearts.game(pass_size=11, players=5, passing=["hold"]),
            "pass_size must be at most 10",
        ),
        (lambda: PRESETS["spot"].game([1]), "must be a mapping"),
        (
            lambda: evolve(PLAIN, passing=Pass("left", 14)),
            "pass of 14 cards is larger than a hand of 13",
        ),
        (
            lambda: evolve(PLAIN, seats=2, passing=Pass("second_left")),
            "cannot go 'second_left' with 2",
        ),
        (lambda: evolve(PLAIN, seats=3), "52 cards cannot be dealt evenly to 3"),
        (lambda: evolve(PLAIN, pack=""), "0 cards cannot be dealt"),
        (lambda: evolve(PLAIN, name=" "), "Contract.name must be a line of text"),
        (lambda: evolve(PLAIN, name="a\nb"), "must be a line of text"),
        (lambda: evolve(PLAIN, play=Tricks), r"did you mean Tricks\(\)"),
        (lambda: evolve(PLAIN, scoring=-2), "Contract.scoring must be a Scoring"),
        (lambda: evolve(PLAIN, scoring=ForTrick(14, 1)), "no trick 14 in a hand of 13"),
        (lambda: evolve(PLAIN, scoring=GoingOut([1, 2, 3, 4])), "GoingOut scores dominoes"),
        (
            lambda: evolve(PLAIN, scoring=Partners(PerTrick(1)), seats=2),
            "2 seats cannot form partnerships",
        ),
        (lambda: hearts.game(players=5).swap(Moon, Partners(PerTrick(1))), "5 seats cannot form"),
        (lambda: evolve(barbu.DOMINOES, scoring=PerTrick(1)), "PerTrick cannot score dominoes"),
        (lambda: evolve(barbu.DOMINOES, scoring=ForTrick(1, 1)), "ForTrick cannot score dominoes"),
        (lambda: evolve(barbu.DOMINOES, scoring=Moon(FirstTrick())), "nobody can shoot the moon"),
        (
            lambda: evolve(barbu.DOMINOES, scoring=GoingOut([1])),
            "needs 4 scores, one a seat, not 1",
        ),
        (
            lambda: evolve(barbu.DOMINOES, pack=CardSet.pack() - CardSet.of(Rank.NINE)),
            "gaps: the clubs lack 9♣",
        ),
        (
            lambda: evolve(barbu.DOMINOES, pack=CardSet.pack() - CardSet("KD KH QH JH")),
            "the diamonds lack K♦",
        ),
        (lambda: evolve(barbu.DOMINOES, pack=CardSet.of(*list(Rank)[5:])), "pack with gaps"),
        (lambda: evolve(hearts.contract(), pack=CardSet.of(Rank.ACE)), "nobody can hold 2♣"),
        (
            lambda: evolve(PLAIN, pack=CardSet.of(Rank.ACE), play=Tricks(stop_after="2C")),
            "would stop at once",
        ),
        (lambda: Tricks([MustTrump()]), "needs a trump suit"),
        (lambda: Tricks([FollowSuit]), r"did you mean FollowSuit\(\)"),
        (lambda: Tricks(FollowSuit()), "Tricks.rules must be a list"),
        (lambda: Tricks(trump="X"), "Tricks.trump"),
        (lambda: PerCard("", 1), "at least one card"),
        (lambda: PerTrick(0.5), "PerTrick.points must be a whole number"),
        (lambda: GoingOut([1, True]), "must be a whole number"),
        (lambda: Sum([]), "at least one scoring"),
        (lambda: Moon(Moon(PerTrick(1)) + PerTrick(1)), "Moon cannot wrap Moon"),
        (lambda: Moon(Partners(PerTrick(1))), "Moon cannot wrap Partners"),
        (lambda: Partners(Partners(PerTrick(1))), "Partners cannot wrap Partners"),
        (lambda: PLAIN.add(Mutable()), "must be immutable"),
        (lambda: PLAIN.add(barbu.NO_HEARTS), "must be a PlayRule, Scoring or Step"),
        (lambda: barbu.DOMINOES.add(FollowSuit()), "takes no play rules"),
        (lambda: PLAIN.drop(NoLead), "'no_tricks' has no NoLead"),
        (lambda: PLAIN.drop(PerTrick(1)), r"has no PerTrick\(points=1\)"),
        (lambda: PLAIN.drop(PerTrick), "needs its PerTrick: swap it"),
        (lambda: PLAIN.drop(DealerLeads), "needs its DealerLeads"),
        (lambda: PLAIN.swap(FollowSuit, PerTrick(1)), "must be a PlayRule"),
        (lambda: PLAIN.swap(FollowSuit, None), "must be a rule object"),
        (lambda: Game("g", []), "at least one contract"),
        (lambda: barbu.game().add(PLAIN), "two contracts are named 'no_tricks'"),
        (lambda: barbu.game().add(hearts.contract()), "differ in their best"),
        (lambda: hearts.game().add(hearts.contract(players=3).named("x")), "differ in their seats"),
        (lambda: barbu.game().drop("no_queen"), "did you mean 'no_queens'"),
        (lambda: barbu.game().drop(Moon), "'barbu' has no Moon"),
        (lambda: barbu.game().drop(AfterRounds), "Game.ending must be"),
        (lambda: barbu.game().swap("no_king", PerTrick(1)), "must be a Contract"),
        (lambda: barbu.game().swap("no_king", None), "must be a rule object"),
        (lambda: barbu.game().add(Doubling(duty=8)), "8 doubles cannot be met in 7 contracts"),
        (lambda: barbu.game().add(Doubling(declarer_only=["trump"])), "did you mean 'trumps'"),
        (lambda: hearts.game().add(Doubling(duty=1)), "needs the DealersChoice schedule"),
        (lambda: Game("g", [PLAIN, barbu.NO_HEARTS], ending=AtTarget(1)), "no total can reach 1"),
        (lambda: Deal.start(hearts.game(), SUITS), "must be a Contract"),
        (lambda: Deal.start(PLAIN, SUITS[:3]), "4 seats need 4 hands, not 3"),
        (lambda: Deal.start(PLAIN, SUITS, dealer=4), "there is no dealer 4"),
        (lambda: Deal.start(PLAIN, "2C"), "the hands must be a list"),
        (lambda: with_hands((1, SUITS[1] | CardSet("2C"))), "overlap: 2♣ is dealt more than once"),
        (lambda: with_hands((2, "2H")), "seat 2 holds 1 card, not 13"),
        (
            lambda: Deal.start(evolve(PLAIN, pack="2C 3C 4C 5C"), ["2C", "3C", "4C", "AS"]),
            "seat 3 holds A♠, which this pack",
        ),
        (lambda: Match.start(PLAIN), "must be a Game"),
        (lambda: Match.start(hearts.game(), seed="7"), "the seed must be a whole number"),
        (lambda: Match.start(hearts.game(), seed=2**256), "must fit in 256 bits"),
        (lambda: Match.start(hearts.game(), dealer=-1), "there is no dealer -1"),
        (
            lambda: Match.start(hearts.game(), deals=[SUITS, SUITS[:2]]),
            "deal 2: 4 seats need 4 hands",
        ),
        (lambda: Match.start(hearts.game(), 0).events(0, since=-1), "since must be at least 0"),
        (lambda: Deal.start(PLAIN, SUITS).events(0, since=-1), "since must be at least 0"),
    ],
)
def test_what_cannot_work_is_refused_when_it_is_made(make, message):
    with pytest.raises(RulesError, match=message):
        make()


def test_what_just_works_is_not_refused():
    assert evolve(PLAIN, passing=Pass("left", 13), scoring=ForTrick(13, 1)).hand_size == 13
    assert (
        evolve(barbu.DOMINOES, play=Dominoes("high"), pack=CardSet.of(*list(Rank)[5:])).hand_size
        == 8
    )
    assert (
        evolve(
            barbu.DOMINOES, pack=CardSet.pack() - SUITS[0], seats=3, scoring=GoingOut([2, 1, 0])
        ).hand_size
        == 13
    )
    assert Game("g", [PLAIN, barbu.DOMINOES], ending=AtTarget(1)).seats == 4
    assert Game("g", [PLAIN.add(PerCard("2C", 1))], ending=AtTarget(1)).best == "high"
    assert barbu.game().add(Doubling(duty=7)).doubling.duty == 7


@pytest.mark.parametrize("preset", PRESETS.values(), ids=repr)
def test_a_presets_listed_defaults_are_the_ones_it_plays(preset):
    assert preset.game({option.name: option.default for option in preset.options}) == preset.game()


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_value_of_an_option_makes_a_different_game(option):
    make = hearts.game if option in hearts.OPTIONS else barbu.game
    make = partial(make, players=3) if option.name == "kitty" else make
    values = {"flag": [True, False], "number": [1, 2], "list": [[c] for c in option.choices]}
    games = [make(**{option.name: value}) for value in values.get(option.kind, option.choices)]
    assert len(set(games)) == len({game.describe() for game in games}) == len(games) > 1


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("doubling", " Yes", True),
        ("doubling", "off", False),
        ("jack_of_diamonds", "−10", -10),
        ("players", "3", 3),
        ("moon", "OFF", "off"),
        ("passing", "left, hold", ("left", "hold")),
    ],
)
def test_an_option_reads_what_people_type(name, text, value):
    assert OPTIONS[name].parse(text) == value


@pytest.mark.parametrize("name", ["doubling", "target", "players", "moon", "passing"])
def test_an_option_names_itself_when_it_cannot_read(name):
    with pytest.raises(RulesError, match=name):
        OPTIONS[name].parse("maybe")


def test_a_contract_is_derived_in_one_expression():
    queens, hand = CardSet.of(Rank.QUEEN), hearts.contract("left", jack_of_diamonds=-10)
    assert (
        PLAIN.add(MustDiscard(queens)).swap(PerTrick, PerCard(queens, -6)).named("no_queens")
        == barbu.NO_QUEENS
    )
    assert hand.drop(PerCard("JD", -10)).drop(Pass) == hearts.contract()
    assert hand.drop(NoLead) == hearts.contract(
        "left", jack_of_diamonds=-10, must_break_hearts=False
    )
    assert hand.swap(HolderLeads, DealersLeftLeads()).play.opening == DealersLeftLeads()
    assert hand.drop(PerCard("QS", 13)).scoring == Moon(PerCard(SUITS[2], 1)) + PerCard("JD", -10)
    assert evolve(PLAIN, scoring=Partners(PerTrick(1))).swap(
        PerTrick, PerTrick(2)
    ).scoring == Partners(PerTrick(2))


def test_a_game_is_derived_in_one_expression():
    assert barbu.game().drop(MustDiscard) == barbu.game(forced_discard=False)
    assert barbu.game(doubling=True).drop(Doubling) == barbu.game()
    assert barbu.game().swap(DealersChoice, DealersChoice(rotating=True)) == barbu.game(
        declarer="rotating"
    )
    assert hearts.game().add(PerCard("JD", -10)) == hearts.game(jack_of_diamonds=-10)
    assert barbu.game().add(NoAceLead()).contracts[5:] == (
        barbu.TRUMPS.add(NoAceLead()),
        barbu.DOMINOES,
    )
    assert barbu.game().drop(PLAIN).contracts == barbu.game().contracts[1:]


def test_doubling_follows_a_contract_that_is_dropped_or_swapped():
    game = barbu.classic().drop("dominoes").swap("trumps", barbu.TRUMPS.named("atout"))
    assert game.doubling == Doubling(2, ["atout"])


def test_contracts_in_turn_and_the_length_of_a_match():
    game = Game(
        "g", [PLAIN, barbu.TRUMPS], InTurn([Pass("left", 1), Pass("hold"), Pass("right", 2)])
    )
    results = finished(Match.start(game, 1)).results
    assert [r.contract.name for r in results] == ["no_tricks", "trumps"] * 2 + [
        "trumps",
        "no_tricks",
    ] * 2
    assert [r.contract.passing.direction for r in results[:4]] == ["left", "hold", "right", "left"]
    assert len(finished(Match.start(game.swap(AfterRounds, AfterHands(3)), 1)).results) == 3
    twice = finished(Match.start(evolve(game, schedule=DealersChoice(), ending=AfterRounds(2)), 1))
    assert [r.dealer for r in twice.results] == [0, 0, 1, 1, 2, 2, 3, 3] * 2


def test_the_moons_question_passes_through_a_users_wrapper():
    hand = hearts.contract(moon="choice")
    deal = until(
        Deal.start(evolve(hand, scoring=Times(hand.scoring, 2)), SUITS), lambda d: not d.legal_cards
    )
    assert deal.apply(0, ChooseMoon("subtract")).scores == (-52, 0, 0, 0)


def test_plain_rule_classes_are_values_too():
    assert PLAIN.add(DiscardHigh()) == PLAIN.add(DiscardHigh()) != PLAIN.add(NoAceLead())


def test_the_house_rules_are_printed_from_the_rule_objects():
    assert hearts.omnibus(
        players=3, hearts_instead_of_queen=True, passing=["left", "hold"]
    ).describe().split("\n") == [
        "3 players get 17 cards each. The deal moves to the left after each hand. Passes go "
        "round in turn: 3 cards to the left, then none. The match ends after the hand in which a "
        "total reaches 100. A tie is shared. The lowest total wins.",
        "hearts: Taking each heart scores 1 point. Taking Q♠ scores 13 points. Taking all "
        "of these points is shooting the moon. Then the shooter scores 0 and each opponent scores "
        "all those points. Taking J♦ scores -10 points. There are no trumps. Whoever holds 2♣ "
        "plays first. Players must follow the suit led if they can. The first lead must be 2♣. A "
        "heart may not be led until a heart has been played, unless the leader holds nothing else "
        "but Q♠. Nobody may play a heart or Q♠ on the first trick if another card is legal. The "
        "pack has no 2♦.",
    ]


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        (
            barbu.NO_HEARTS.scoring,
            "Taking A♥ scores -6 points. Taking each heart other than A♥ scores -2 points.",
        ),
        (PerCard("2C 3D", 2), "Taking each of 2♣ and 3♦ scores 2 points."),
        (
            barbu.NO_LAST_TWO.scoring,
            "The 12th trick scores -10 points. The 13th trick scores -20 points.",
        ),
        (
            MustDiscard(CardSet.of(Rank.ACE)),
            "A player who cannot follow suit must discard an ace if possible.",
        ),
        (
            Tricks([], trump=Suit.CLUBS, stop_after="KH"),
            "Clubs are trumps. The dealer plays first. The hand ends once K♥ has been taken.",
        ),
        (
            Partners(PerTrick(1)),
            "Each trick scores 1 point. Players who sit opposite are partners, and share their "
            "points.",
        ),
        (Pass("second_right", 1), "Each player passes 1 card to the second right."),
        (Pass("hold"), "No cards are passed."),
        (AfterHands(2), "The match lasts 2 hands. A tie is shared."),
        (NoAceLead(), "You may not lead an ace."),
        (Times(PerTrick(1), 2), "Times"),
    ],
)
def test_each_rule_says_what_it_does(rule, text):
    assert rule.describe() == text


@pytest.mark.parametrize(
    ("make", "least"),
    [
        (lambda n: Pass("left", n), 1),
        (lambda n: ForTrick(n, 5), 1),
        (AfterHands, 1),
        (AfterRounds, 1),
        (AtTarget, 1),
        (Doubling, 0),
        (lambda n: Quota(["a"], n), 1),
        (Each, 1),
        (lambda n: TeamBids(per_trick=n), 1),
        (lambda n: TeamBids(nil=n), 0),
        (lambda n: TeamBids(bag_limit=n), 0),
        (lambda n: AskPick(0, "show", n, 5), 0),
        (lambda n: AskPick(0, "show", 0, n), 0),
    ],
)
def test_the_least_number_that_a_rule_takes(make, least):
    assert make(least) != make(least + 1)
    with pytest.raises(RulesError, match=f"at least {least}, not {least - 1}|must not be 0"):
        make(least - 1)


def test_swapping_the_way_to_play_leaves_the_new_one_alone():
    new = Tricks(rules=[], trump=Suit.CLUBS)
    assert barbu.NO_QUEENS.swap(Tricks, new).play is new


def test_plain_classes_are_equal_by_class_and_state():
    class One(Rule):
        def __init__(self, n):
            self.n = n

    class Other(One):
        pass

    assert One(1) == One(1)
    assert One(1) not in (One(2), Other(1))


def test_descriptions():
    assert Dominoes().describe().startswith("The dealer plays any card, and its rank is the base.")
    assert Dominoes(base="declared").describe().startswith("The dealer names the base rank")
    assert evolve(barbu.NO_TRICKS, passing=Pass("second_left", 1)).describe() == (
        "Each trick scores -2 points. Each player passes 1 card to the second left. There are no "
        "trumps. The dealer plays first. Players must follow the suit led if they can."
    )


def test_a_target_needs_something_to_score_above_0():
    Game("ones", [evolve(barbu.NO_TRICKS, scoring=PerTrick(1))], ending=AtTarget(5))
    with pytest.raises(RulesError, match="nothing scores above 0"):
        Game("noughts", [evolve(barbu.NO_TRICKS, scoring=PerTrick(0))], ending=AtTarget(5))


def test_schedules_describe_themselves():
    assert InTurn([Pass("right")]).describe().endswith(". Each player passes 3 cards to the right.")
    assert DealersChoice(rotating=True).describe().endswith("after each hand.")
    assert DealersChoice().describe().endswith("once the dealer has chosen them all.")
