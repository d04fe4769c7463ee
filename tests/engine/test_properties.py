"""The engine's invariants, over every game and over random compositions of rule objects."""

import copy
import json
import pickle
from itertools import islice

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.compositions import PRESET_CONTRACTS, any_contract, contracts, games
from tests.own_rules import OWN_CLASSES
from tests.playing import as_given, finished, states
from tests.schemas import PUBLISHED
from trickcore import CardSet, Deal, Game, IllegalMove, Match, Play, records
from trickcore.games import barbu, hearts
from trickcore.rules import AfterHands, PlayRule, Tricks
from trickcore.testing import cards, check_contract, check_game, deals, hands, matches

TOTALS = {
    "no_tricks": -26,
    "no_hearts": -30,
    "no_queens": -24,
    "no_king": -20,
    "no_last_two": -30,
    "trumps": 65,
    "dominoes": 65,
}


@pytest.mark.parametrize("contract", PRESET_CONTRACTS, ids=repr)
def test_the_invariants_of_every_preset(contract):
    check_contract(contract, examples=4, total=TOTALS.get(contract.name))


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 2)
@given(contracts())
def test_the_invariants_of_any_composition(contract):
    check_contract(contract, examples=2)


@settings(max_examples=settings().max_examples // 2)
@given(games())
def test_the_invariants_under_any_options(game):
    check_game(game, examples=1)


@given(any_contract.flatmap(deals))
def test_the_tally_gives_what_the_items_add_up_to(deal):
    for state in (deal, finished(deal)):
        seats = range(len(deal.hands))
        assert state.scores == tuple(
            sum(i.points for i in state.items if i.seat == s) for s in seats
        )


@given(contracts(), st.integers(0, 200))
def test_any_composition_is_saved_and_loaded(contract, moves):
    *_, match = islice(states(Match.start(Game("g", [contract]), 1)), moves + 1)
    text = records.dumps(match)
    assert records.loads(text, OWN_CLASSES) == match
    assert PUBLISHED["record"].is_valid(json.loads(text))


@given(st.sampled_from(barbu.game().contracts + barbu.classic().contracts).flatmap(deals))
def test_a_barbu_contracts_scores_add_up_to_its_total(deal):
    assert sum(finished(deal).scores) == TOTALS[deal.contract.name]


@given(deals(hearts.contract("left")))
def test_a_hand_of_hearts_scores_26_or_a_moon(deal):
    scores = finished(deal).scores
    assert sum(scores) == 26 or sorted(scores) == [0, 26, 26, 26]


class Asked(PlayRule):
    """Has nothing to say, but makes the engine ask every rule at every card."""

    def allowed(self, turn):
        return CardSet.pack()


@given(any_contract.filter(lambda c: isinstance(c.play, Tricks)).flatmap(deals))
def test_remembered_situations_agree_with_asking_every_rule(deal):
    asked = Deal.start(deal.contract.add(Asked()), as_given(deal), deal.dealer)
    known = Deal.start(deal.contract, as_given(deal), deal.dealer)
    for seat, move in finished(deal).history:
        asked, known = asked.apply(seat, move), known.apply(seat, move)
        assert (asked.to_act, asked.legal_cards) == (known.to_act, known.legal_cards)


@given(any_contract.flatmap(deals) | games().flatmap(matches))
def test_states_and_views_are_values(state):
    for value in (state, state.view(0), state.events(0)):
        assert {value, pickle.loads(pickle.dumps(value)), copy.deepcopy(value)} == {value}
    assert finished(pickle.loads(pickle.dumps(state))) == finished(state)


class WholeMatch(RuleBasedStateMachine):
    """Plays, errs, undoes and saves, beside a plain list of the states so far."""

    @initialize(game=games(), data=st.data())
    def start(self, game, data):
        if data.draw(st.booleans()):
            game = evolve(game, ending=AfterHands(2))
        first_deals = data.draw(st.lists(hands(game.contracts[0]), max_size=1))
        self.line = [Match.start(game, data.draw(st.integers(0, 99)), deals=first_deals)]

    @precondition(lambda self: not self.line[-1].is_over)
    @rule(seed=st.integers(0, 999), moves=st.sampled_from([1, 3, 20, 60, 400]))
    def play_on(self, seed, moves):
        self.line += [
            match for match, _ in zip(states(self.line.pop(), seed), range(moves + 1), strict=False)
        ]

    @rule(seat=st.integers(-1, 5), card=cards())
    def try_any_card(self, seat, card):
        match = self.line[-1]
        if seat in match.to_act and Play(card) in match.legal_moves(seat):
            self.line.append(match.apply(seat, Play(card)))
        else:
            with pytest.raises(IllegalMove):
                match.apply(seat, Play(card))

    @precondition(lambda self: len(self.line) > 1)
    @rule()
    def undo(self):
        assert self.line.pop().undo() == self.line[-1]

    @rule()
    def save_and_load(self):
        loaded = records.loads(records.dumps(self.line[-1]), OWN_CLASSES)
        assert loaded == self.line[-1]
        self.line[-1] = loaded

    @invariant()
    def the_books_balance(self):
        match = self.line[-1]
        seats = range(match.game.seats)
        assert match.totals == tuple(sum(r.scores[s] for r in match.results) for s in seats)
        for result in match.results[-1:]:
            assert result.scores == tuple(
                sum(i.points for i in result.items if i.seat == s) for s in seats
            )
        assert match.is_over == bool(match.winners) == (not match.to_act) == match.view(0).is_over
        assert sum(len(deal.history) for deal in match.deals) == len(self.line) - 1


TestWholeMatch = WholeMatch.TestCase
TestWholeMatch.settings = settings(
    max_examples=settings().max_examples // 2, stateful_step_count=20
)
