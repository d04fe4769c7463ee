"""Guesses at the hidden hands: all that are possible, only those, and all equally likely."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from math import factorial, prod
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.compositions import any_contract, games
from tests.own_rules import DiscardHigh, EachPicks, NoAceLead
from tests.playing import SUITS, contract_of, finished, fresh, played, rewound, states, until
from trickcore import CardSet, Contract, Deal, PassCards, RulesError, Suit
from trickcore._cards.cardset import from_mask
from trickcore.bots import sample_hands
from trickcore.bots._knowledge import determinization
from trickcore.bots._knowledge.inference import infer
from trickcore.bots._lanes import dealing
from trickcore.games import barbu, hearts
from trickcore.rules import (
    Each,
    FirstLead,
    FollowSuit,
    MustOvertrump,
    MustTrump,
    NoLead,
    Pass,
    PerTrick,
    PlayRule,
    Tricks,
)
from trickcore.testing import deals, matches, position

viewers = st.none() | st.integers(0, 7)


def view_of(state, viewer):
    return state.view(viewer and viewer % state.view(None).seats)


@settings(max_examples=settings().max_examples * 4)
@given(any_contract.flatmap(deals), viewers)
def test_the_true_hands_are_never_ruled_out(deal, viewer):
    view = view_of(deal, viewer)
    limits, _ = infer(view)
    for hand, possible in zip(deal.hands, limits.possible, strict=False):
        assert hand <= from_mask(possible)
    assert Deal.from_view(view, deal.hands).hands == deal.hands


@settings(max_examples=settings().max_examples * 3)
@given(any_contract.flatmap(deals), viewers)
def test_no_guess_is_impossible(deal, viewer):
    view = view_of(deal, viewer)
    for guess in sample_hands(view, Random(0), 6):
        twin = Deal.from_view(view, guess)
        assert (twin.hands, twin.view(view.seat), twin.events(view.seat)) == (
            guess,
            view,
            deal.events(view.seat),
        )


@given(games().flatmap(matches), viewers)
def test_a_guess_in_a_match_keeps_its_doubles_duties_and_open_contracts(match, viewer):
    view = view_of(match, viewer)
    twin = Deal.from_view(view, sample_hands(view, Random(0), 1)[0])
    assert twin.view(view.seat) == match.deal.view(view.seat)


def every_possible_deal(view, unseen):
    """By trying every way to share the unseen cards out, and playing the hand again."""

    def shares(cards, sizes):
        if not sizes:
            yield ()
        for hand in map(CardSet, combinations(cards, sizes[0]) if sizes else ()):
            yield from ((hand, *rest) for rest in shares(cards - hand, sizes[1:]))

    possible = set()
    for others in shares(unseen, view.hand_sizes[1:]):
        with suppress(RulesError):
            possible.add(Deal.from_view(view, (view.hand, *others)).hands)
    return possible


def ways(sizes):
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


@pytest.mark.slow
@pytest.mark.parametrize("most_splits", [dealing._MAX_SPLITS, 0], ids=["counting", "walking"])
@settings(max_examples=settings().max_examples * 2)
@given(any_contract.flatmap(deals))
def test_small_endings_match_the_full_enumeration(most_splits, deal):
    def unseen(view):
        return contract_of(deal).pack - view.hand - CardSet(card for _, card in view.plays)

    def is_small(view):
        sizes = view.hand_sizes[1:]
        return ways([*sizes, len(unseen(view)) - sum(sizes)]) <= 420

    view = until(rewound(deal), lambda d: d.is_over or is_small(d.view(0))).view(0)
    assume(is_small(view))
    possible = every_possible_deal(view, unseen(view))
    with patch.object(dealing, "_MAX_SPLITS", most_splits):
        counts = Counter(sample_hands(view, Random(0), 30 * len(possible)))
    assert set(counts) == possible
    # Chi-squared has a mean of one for each degree of freedom, and a variance of two.
    freedom = len(possible) - 1
    assert (
        sum((n - 30) ** 2 / 30 for n in counts.values()) <= freedom + 5 * (2 * freedom) ** 0.5 + 5
    )


def test_eight_seats_that_must_overtrump_are_guessed_without_counting_every_split():
    play = Tricks([FollowSuit(), MustTrump(), MustOvertrump()], trump=Suit.SPADES)
    deal = fresh(Contract("crowd", play, PerTrick(1), seats=8, dealing=Each(6)))
    view = until(deal, lambda later: len(later.tricks) == 2).view(0)
    with patch.object(dealing, "deal_by_random_walk", wraps=dealing.deal_by_random_walk) as walk:
        guesses = sample_hands(view, Random(0), 50)
    assert walk.called
    assert len(set(guesses)) == 50
    assert all(Deal.from_view(view, guess).view(0) == view for guess in guesses)


def test_a_whole_deal_is_uniform_card_by_card():
    view = fresh(hearts.contract("left")).view(0)
    counts = Counter(
        (seat, card)
        for guess in sample_hands(view, Random(1), 6000)
        for seat in (1, 2, 3)
        for card in guess[seat]
    )
    assert len(counts) == 3 * 39
    assert all(abs(n - 2000) < 4.5 * (6000 * 2 / 9) ** 0.5 for n in counts.values())


def held_by(seat, view):
    """The cards that a seat holds in some guess, and in every guess."""
    guessed = [guess[seat] for guess in sample_hands(view, Random(0), 400)]
    return CardSet(c for hand in guessed for c in hand), CardSet(
        set.intersection(*map(set, guessed))
    )


def test_a_discard_that_is_no_queen_shows_a_void_and_no_queens():
    deal = position(
        barbu.NO_QUEENS, trick="5S 2D", hand="3S 4S 5C", others=["QC QD 6S", "QH 7S", "3D 4D"]
    )
    assert held_by(3, deal.view(0)) == (CardSet("3D 4D"), CardSet("3D 4D"))


def test_a_trump_not_played_is_not_held():
    deal = position(
        barbu.TRUMPS,
        trump=Suit.HEARTS,
        trick="5S 2D",
        hand="3S 4S 5C",
        others=["2H 3H 6C", "4H 7C", "3D 4D"],
    )
    assert held_by(3, deal.view(0))[0] == CardSet("3D 4D 6C 7C")


def test_the_cards_passed_and_the_card_that_leads_are_placed():
    deal = Deal.start(hearts.contract("left", opening="any_club"), SUITS)
    for seat in range(4):
        deal = deal.apply(seat, PassCards(list(SUITS[seat])[-3:]))
    assert held_by(3, deal.view(2))[1] == CardSet("QH KH AH")
    assert held_by(0, deal.play("5C").view(2))[1] == CardSet("2C")


def test_a_users_rule_that_ignores_the_hand_is_read_exactly():
    deal = position(
        barbu.NO_TRICKS.add(NoAceLead()), trick="AS", hand="2S 3S", others=["4S AD", "5S 6S", "AH"]
    )
    assert infer(deal.view(0)).exact
    assert held_by(3, deal.view(0))[0] == CardSet("AD AH")


def test_a_spared_card_leaves_a_doubt_that_is_settled_by_checking():
    contract = barbu.NO_TRICKS.add(NoLead(SUITS[2], spared="QS")).add(FirstLead(SUITS[2]))
    view = position(
        contract, trick="QS", hand="2S 3S 4S", others=["2H 3H 5S", "4H 6S 7S", "5H 2C"]
    ).view(0)
    assert not infer(view).exact
    assert all(not guess[3] <= SUITS[2] for guess in sample_hands(view, Random(0), 300))


class AlwaysHighest(PlayRule):
    def allowed(self, turn):
        return {max(turn.cards, key=lambda card: card.rank)}


@pytest.mark.parametrize("rule", [AlwaysHighest(), DiscardHigh()], ids=type)
def test_guesses_are_found_even_when_hardly_any_deal_is_possible(rule):
    for deal in list(states(fresh(barbu.NO_TRICKS.add(rule))))[8::11]:
        guesses = sample_hands(deal.view(0), Random(0), 12)
        assert all(Deal.from_view(deal.view(0), guess).hands == guess for guess in guesses)
        assert len(guesses) == 12


class ByShape(PlayRule):
    """Each card tells how many of every suit its player held."""

    def allowed(self, turn):
        shape = tuple(len(turn.hand & suit) for suit in SUITS)
        return {Random(str(shape)).choice(list(turn.cards))}


def hardly_possible():
    return list(states(fresh(barbu.NO_TRICKS.add(ByShape()))))[12]


def test_a_walk_finds_guesses_where_drawing_them_afresh_would_not():
    view = hardly_possible().view(0)
    guesses = sample_hands(view, Random(0), 12)
    assert len(set(guesses)) > 6
    assert all(Deal.from_view(view, guess).hands == guess for guess in guesses)


def test_a_search_for_a_possible_deal_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr(determinization, "_MAX_REPAIRS", 1)
    deal = hardly_possible()
    with pytest.raises(RulesError, match="no deal could be found"):
        sample_hands(deal.view(0), Random(0), 5)


def test_the_count_is_checked():
    view = finished(fresh(barbu.NO_KING)).view(0)
    assert (sample_hands(view, Random(0), 0), sample_hands(view, Random(0), 1)) == (
        [],
        [(CardSet(),) * 4],
    )
    with pytest.raises(RulesError, match="count must be at least 0"):
        sample_hands(view, Random(0), -1)


def swapped(deal, a, b):
    pair = CardSet([a, b])
    return [hand ^ pair if hand & pair else hand for hand in deal.hands]


AFTER_A_TRICK = played(Deal.start(hearts.contract(), SUITS), "2C 2D 2H 2S")
AFTER_A_PASS = until(Deal.start(hearts.contract("left"), SUITS), lambda d: d.legal_cards)


@pytest.mark.parametrize(
    ("deal", "seat", "hands", "message"),
    [
        (AFTER_A_TRICK, 0, swapped(AFTER_A_TRICK, "3C", "3D"), "seat 0 knows that it holds"),
        (
            AFTER_A_TRICK,
            3,
            swapped(AFTER_A_TRICK, "3C", "3D"),
            "the play so far would have been different",
        ),
        (AFTER_A_TRICK, 0, swapped(AFTER_A_TRICK, "2H", "3H"), "nobody can hold 2♥"),
        (AFTER_A_TRICK, None, SUITS, "seat 0 must hold 12 cards"),
        (
            AFTER_A_PASS,
            0,
            [AFTER_A_PASS.hands[s] for s in (0, 2, 1, 3)],
            "seat 1 must hold .*, from the pass",
        ),
    ],
)
def test_hands_that_the_seat_can_rule_out_are_refused(deal, seat, hands, message):
    with pytest.raises(RulesError, match=message):
        Deal.from_view(deal.view(seat), hands)


def test_a_known_card_that_either_of_two_seats_may_have_discarded():
    """The dealer's turned card may have been passed on before everyone discarded."""
    dealing, steps = Each(5, "dealers_last"), [EachPicks("discard")]
    contract = Contract(
        "c", Tricks(), PerTrick(1), passing=Pass("left", 1), dealing=dealing, steps=steps
    )
    view = until(fresh(contract), lambda deal: deal.legal_cards).view(3)
    guesses = sample_hands(view, Random(0), 400)
    assert {Deal.from_view(view, hands).view(3) for hands in guesses} == {view}
    discarded = [hands for hands in guesses if not any(view.turned in hand for hand in hands)]
    assert len(discarded) > len(guesses) / 2
