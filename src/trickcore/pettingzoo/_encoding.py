"""A game's moves as action numbers, and its views as vectors."""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from trickcore import Card, CardSet, ChooseMoon, Double, Game, Move, Rank, Suit, View, prompts
from trickcore._cards.card import CARDS
from trickcore._play.legality import declarations
from trickcore._play.moves import PLAYS
from trickcore._rules.outcome import MOON_CHOICES

#: Scores are divided by this, and cut off at ``±BOUND``.
POINTS, BOUND = 100, 1000

_PHASES = ("declare", "pass", "double", "play", "moon", "over")


def actions_of(game: Game, seat: int) -> list[Move]:
    """What each action number means for a seat. Doubles count the other seats from its left."""
    others = [(seat + step) % game.seats for step in range(1, game.seats)]
    doubles = [Double(seats) for size in range(game.seats) for seats in combinations(others, size)]
    return [
        *PLAYS,
        *(way for contract in game.contracts for way in declarations(contract)),
        *(doubles if game.doubling is not None else []),
        *map(ChooseMoon, MOON_CHOICES),
    ]


def action_mask(view: View, picked: CardSet, actions: list[Move]) -> NDArray[np.int8]:
    """In a pass, the actions of the cards that may still be picked."""
    if isinstance(view.prompt, prompts.ToPass):
        legal: set[Move] = {PLAYS[card._index] for card in view.hand - picked}
    else:
        legal = set(view.legal_moves)
    return np.array([action in legal for action in actions], dtype=np.int8)


def observation(game: Game, view: View, seat: int, picked: CardSet) -> NDArray[np.float32]:
    """Seats are listed from the viewer's own, clockwise, so one policy can sit anywhere."""
    seats = [(seat + step) % game.seats for step in range(game.seats)]
    names = [contract.name for contract in game.contracts]
    trick, contract, layout = view.trick, view.contract, view.layout
    doubled = dict(view.doubles)
    plays = view.plays

    turn_played = [0.0] * len(CARDS)
    for turn, (_, card) in enumerate(plays, 1):
        turn_played[card._index] = turn / len(CARDS)
    parts: list[Iterable[float]] = [
        _cards(view.hand),
        _cards(view.sent | picked),
        _cards(view.received),
        _cards(() if trick is None else trick.cards),
        turn_played,
        _flags(_PHASES, [view.phase]),
        _flags(names, [] if contract is None else [contract.name]),
        _flags(Suit, [view.trump]),
        _flags(Rank, [] if layout is None else [layout.base]),
        _flags(range(game.seats), [view._board.preamble.offset]),
    ]
    for other in seats:
        won = [card for trick in view.tricks if trick.winner == other for card in trick.cards]
        parts += [
            _cards(card for player, card in plays if player == other),
            _cards(won),
            _flags(names, [left.name for left in view.contracts_left(other)]),
            _flags(seats, doubled.get(other, ())),
            _flags(range(game.seats), [place for place, s in enumerate(view.out) if s == other]),
            [other == view.dealer, other in view.to_act, other in view.passed],
            [_scaled(view.scores[other]), _scaled(view.totals[other] if view.totals else 0)],
        ]
    return np.array([value for part in parts for value in part], dtype=np.float32)


def _cards(cards: Iterable[Card]) -> list[float]:
    flags = [0.0] * len(CARDS)
    for card in cards:
        flags[card._index] = 1.0
    return flags


def _flags(choices: Iterable[object], chosen: Iterable[object]) -> list[bool]:
    chosen = list(chosen)
    return [choice in chosen for choice in choices]


def _scaled(points: int) -> float:
    return max(-BOUND * POINTS, min(BOUND * POINTS, points)) / POINTS
