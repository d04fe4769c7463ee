"""Strategies for games that nobody planned: random options, and random mixes of rule objects."""

from hypothesis import strategies as st

from tests.own_rules import DiscardHigh, FirstTrick, NoAceLead, Times
from trickcore import CardSet, Contract, Rank, Suit, rules
from trickcore.games import PRESETS, barbu, hearts
from trickcore.testing import card_sets

PRESET_CONTRACTS = [
    *dict.fromkeys(c for preset in PRESETS.values() for c in preset.game().contracts),
    hearts.contract("left", players=5, moon="subtract", no_tricks_bonus=-5),
    hearts.contract("across", opening="any_club", moon="choice", queen_breaks_hearts=True),
    hearts.contract(
        opening="dealer_left", hearts_instead_of_queen=True, points_on_first_trick=False
    ),
    *barbu.game(stop_early=True).contracts[1:4],
]

suits = st.sampled_from(list(Suit))
points = st.integers(-20, 20)
some_cards = st.one_of(
    suits.map(CardSet.of), st.sampled_from(list(Rank)).map(CardSet.of), card_sets(1, 12)
)
maybe_cards = st.just(CardSet()) | some_cards


def play_rules(trumps, own):
    return st.one_of(
        st.builds(rules.MustDiscard, some_cards),
        st.builds(rules.NoLead, some_cards, maybe_cards, maybe_cards),
        st.builds(rules.FirstLead, some_cards),
        st.builds(rules.NotOnFirstTrick, some_cards),
        st.sampled_from([rules.FollowSuit(), *[rules.MustTrump(), rules.MustOvertrump()] * trumps]),
        *[st.sampled_from([NoAceLead(), DiscardHigh()])] * own,
    )


@st.composite
def trick_scorings(draw, seats, tricks, own):
    plain = st.one_of(
        st.builds(rules.PerCard, some_cards, points),
        st.builds(rules.PerTrick, points),
        st.builds(rules.ForTrick, st.integers(1, tricks), points),
        st.builds(rules.NoTricksBonus, points),
        *[st.builds(FirstTrick, points)] * own,
    )
    scoring = rules.Sum(draw(st.lists(plain, min_size=1, max_size=3)))
    if draw(st.booleans()):
        scoring = rules.Moon(scoring, draw(st.sampled_from(["add", "subtract", "choice"])))
    if draw(st.booleans()):
        scoring += draw(plain)
    if seats in (4, 6) and draw(st.integers(0, 4)) == 4:
        scoring = rules.Partners(scoring)
    return Times(scoring, 2) if own and draw(st.integers(0, 4)) == 4 else scoring


@st.composite
def contracts(draw, own=True, most_ranks=13):
    """Any contract: 2 to 6 seats, a whole or a stripped pack, tricks or dominoes."""
    seats = draw(st.sampled_from([4, 4, 4, 3, 5, 2, 6]))
    lengths = [n for n in range(2, most_ranks + 1) if 4 * n >= 2 * seats]
    if draw(st.integers(0, 4)) == 4 and (even := [n for n in lengths if 4 * n % seats == 0]):
        play = rules.Dominoes(
            draw(st.sampled_from(["low", "high"])),
            draw(st.sampled_from(["first_card", "declared"])),
        )
        pack = CardSet.of(*list(Rank)[: draw(st.sampled_from(even[::-1]))])
        scoring = rules.GoingOut(draw(st.lists(points, min_size=seats, max_size=seats)))
        scoring = Times(scoring, 3) if own and draw(st.booleans()) else scoring
    else:
        cards = list(CardSet.of(*list(Rank)[-draw(st.sampled_from(lengths[::-1])) :]))
        pack = CardSet(cards[len(cards) % seats :])
        trump = draw(st.none() | suits | st.just("declared"))
        extra = draw(st.lists(play_rules(trump is not None, own), max_size=4))
        opening = st.sampled_from([rules.DealerLeads(), rules.DealersLeftLeads()])
        play = rules.Tricks(
            rules=[rules.FollowSuit()] * draw(st.sampled_from([1, 1, 1, 0])) + extra,
            opening=draw(opening | st.sampled_from(list(pack)).map(rules.HolderLeads)),
            trump=trump,
            stop_after=draw(maybe_cards) & pack,
        )
        scoring = draw(trick_scorings(seats, len(pack) // seats, own))
    direction = draw(st.sampled_from(["hold", "hold", "left", "right"]))
    passing = rules.Pass(direction, draw(st.integers(1, len(pack) // seats)))
    return Contract(
        "mixed", play, scoring, draw(st.sampled_from(["high", "low"])), pack, seats, passing
    )


any_contract = st.sampled_from(PRESET_CONTRACTS) | contracts()


@st.composite
def games(draw):
    """Any preset, with any of its options changed."""
    preset = draw(st.sampled_from(list(PRESETS.values())))
    numbers = {"pass_size": st.integers(1, 10), "target": st.integers(1, 60)}
    values = {
        "flag": lambda o: st.booleans(),
        "choice": lambda o: st.sampled_from(o.choices),
        "number": lambda o: numbers.get(o.name, st.integers(-10, 5)),
        "list": lambda o: st.lists(
            st.sampled_from([c for c in o.choices if c != "across"]), min_size=1, max_size=3
        ),
    }
    optional = {o.name: values[o.kind](o) for o in preset.options}
    short = {"target": optional.pop("target")} if "target" in optional else {}
    return preset.game(draw(st.fixed_dictionaries(short, optional=optional)))
