"""Advancing the state through a hand's remaining steps. Steps do not depend on hidden cards."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from trickcore import Call, Card, CardSet, Contract, Declare, Outcome, ScoreItem, Scoring, Suit
from trickcore._cache import cached_by_value
from trickcore._cards.masks import mask_of
from trickcore._engine.board import Board
from trickcore._engine.hand_state import HandSetup, HandState, PlayResult
from trickcore._engine.procedure import after_move, after_play, start_hand, with_kitty_shown
from trickcore._engine.questions import CallQuestion, Question
from trickcore._moves.moves import PASS, Move
from trickcore._rules.scoring.moon import moon_chooser
from trickcore._rules.scoring.scoring import team_items

# After this many rounds of default calls, the other calls are tried in turn so that the step ends.
_MAX_DEFAULT_ROUNDS = 3
# A later choice between more calls than this is not searched in advance.
_MAX_BRANCHES = 4


class Assumptions(NamedTuple):
    """The inputs for choosing default moves."""

    hands: Mapping[int, CardSet] = {}
    #: How many tricks each seat that has yet to bid expects; by default, an equal share.
    share: float | None = None
    may_pass: bool = True


def with_default_moves(state: HandState, assumptions: Assumptions = Assumptions()) -> HandState:
    """Return the state after every pending question is answered with its default move."""
    while (question := state.question) is not None:
        state = after_move(state, question.to_act[0], _default_move(state, question, assumptions))
    return state


def trump_strength(hand: CardSet, suit: Suit) -> int:
    return sum(card.rank + 10 for card in hand & CardSet.of(suit))


def best_trump_lead(hand: CardSet) -> Card:
    """Return the card to lead when the suit led becomes trumps."""
    return max(hand, key=lambda card: (trump_strength(hand, card.suit), card.rank))


def next_call(state: HandState, seat: int, assumptions: Assumptions) -> list[HandState]:
    """Look ahead to the seat's next call in a later step, if it has one.

    Return the state after each call that it may make.
    """
    current_steps = state.steps if state.step_turns else None
    while (question := state.question) is not None:
        is_later = state.steps != current_steps
        if isinstance(question, CallQuestion) and seat in question.to_act and is_later:
            calls = [c for c in question.ask.calls if not isinstance(c.value, Suit)]
            suits = [c for c in question.ask.calls if c not in calls]
            suits.sort(key=lambda call: _call_priority(call, state, seat, assumptions))
            calls += suits[:2]
            if len(calls) > _MAX_BRANCHES:
                calls = []
            return [after_move(state, seat, call) for call in calls]
        state = after_move(state, question.to_act[0], _default_move(state, question, assumptions))
    return []


def _default_move(state: HandState, question: Question, assumptions: Assumptions) -> Move:
    seat = question.to_act[0]
    if not isinstance(question, CallQuestion):
        known = assumptions.hands.get(seat, CardSet())
        moves = question.legal_moves(known._mask) if known else ()
        return (moves or question.legal_moves(_possible_cards(state, seat)._mask))[0]
    calls, rounds = question.ask.calls, len(state.step_turns) // state.seats
    if rounds >= _MAX_DEFAULT_ROUNDS:
        return calls[rounds % len(calls)]
    return min(calls, key=lambda call: _call_priority(call, state, seat, assumptions))


def _call_priority(
    call: Call, state: HandState, seat: int, assumptions: Assumptions
) -> tuple[int, float]:
    """Return a sort key: a pass first, then a bid near the seat's share, then its best suit."""
    if call == PASS:
        return 0 if assumptions.may_pass else 4, 0
    if isinstance(call.value, int):
        equal_share = state.rules.hand_size / state.seats
        share = equal_share if assumptions.share is None else assumptions.share
        return 1, abs(call.value - share)
    if isinstance(call.value, Suit):
        return 2, -trump_strength(assumptions.hands.get(seat, CardSet()), call.value)
    return 3, 0


def _possible_cards(state: HandState, seat: int) -> CardSet:
    others = [card for holder, card in state.shown if holder != seat]
    return state.rules.contract.pack - CardSet([*others, *filter(None, [state.turned])])


@cached_by_value(512)
def typical_state(contract: Contract, declaration: Declare | None, dealer: int) -> HandState:
    """Return the state of a representative hand of the contract, just after the declaration."""
    turned = min(contract.pack) if contract.dealing.turn_up else None
    state = start_hand(HandSetup((contract,), dealer, declaration is not None), turned)
    return state if declaration is None else after_move(state, dealer, declaration)


@cached_by_value(256)
def typical_play(contract: Contract) -> HandState:
    """Return a representative hand of the contract that is not thrown in, just before the play."""
    start = typical_state(contract, contract._compiled.declarations[0], 0)
    state = with_default_moves(start)
    return with_default_moves(start, Assumptions(may_pass=False)) if state.thrown_in else state


def final_outcome(state: HandState, play: PlayResult, held: int = 0) -> Outcome:
    """Return the outcome after the last card, before any later steps. See `final_items`."""
    return _with_kitty(state, play, held)[0].outcome(play, is_over=True)


def _with_kitty(state: HandState, play: PlayResult, held: int) -> tuple[HandState, int]:
    if state.rules.shows_kitty:
        held = held or mask_of(card._index for trick in play.tricks for card in trick.cards)
        state = with_kitty_shown(state, held)
    return state, held


def final_items(
    scoring: Scoring,
    state: HandState,
    play: PlayResult,
    held: int = 0,
) -> tuple[ScoreItem, ...]:
    """Return the score items of a finished hand. A shooter who may choose is assumed to add.

    ``held`` is the mask of all the seats' cards. By default it is those in the tricks.
    """
    state, held = _with_kitty(state, play, held)
    if not any(step.after_play for step in state.rules.contract.steps):
        items = team_items(scoring, state.outcome(play, is_over=True))
        if moon_chooser(items, ()) is None:
            return items
    state = with_default_moves(after_play(state, play, held))
    return () if state.thrown_in else team_items(scoring, state.outcome(play, is_over=True))


def finished_board(board: Board, state: HandState) -> Board:
    """Return a fully played board with ``state`` advanced through the remaining steps."""
    return evolve(board, hand_state=with_default_moves(state))
