"""Encoding views as arrays for a policy, and decoding its action numbers as moves."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from types import MappingProxyType
from typing import SupportsIndex, TypeAlias, final

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from trickcore import (
    Bot,
    Card,
    CardSet,
    Contract,
    Game,
    IllegalMove,
    Move,
    Refusal,
    RulesError,
    View,
)
from trickcore._cards.cardset import as_cardset
from trickcore._checks import check_kind
from trickcore._rules.game import as_game
from trickcore.bots._input_checks import seat_to_move
from trickcore.pettingzoo._actions import Actions, action_name, has_doubles
from trickcore.pettingzoo._observations import Observations
from trickcore.prompts import ToPass, ToPick

_Policy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8], Random], SupportsIndex]
_NO_CARDS = CardSet()


class Encoder:
    """The state that an `Encoding` and an `Env` both need. It does not check its inputs."""

    def __init__(self, game: Game | Contract) -> None:
        self.game = rules = as_game(game)
        self.is_match = rules is game
        self.contract_names = {contract.name for contract in rules.contracts}
        self.observations = Observations(rules, self.is_match)
        self.actions = [Actions(rules, seat) for seat in range(rules.seats)]
        self.action_count = len(self.actions[0].moves)

    def __reduce__(self) -> tuple[object, ...]:
        # Building it again keeps the caches out of pickles and copies.
        return Encoder, (self.game if self.is_match else self.game.contracts[0],)


@final
class Encoding:
    """Converts views to observations and moves to actions, exactly as an `Env` of this game does.

    >>> from random import Random
    >>> from trickcore.games import barbu
    >>> from trickcore.testing import position
    >>> first_legal = Encoding(barbu.NO_QUEENS).bot(lambda obs, mask, rng: mask.argmax())
    >>> first_legal.choose(position(barbu.NO_QUEENS, trick="5S", hand="3C QC QD").view(0), Random())
    Play('QC')

    The encoding of a contract leaves out the totals of the match. So a policy that was trained on
    single hands can also play that contract in a match. Another bot must then choose the contracts
    and the doubles. :doc:`/ecosystem` describes the observation.
    """

    def __init__(self, game: Game | Contract) -> None:
        self._encoder = Encoder(game)

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return self._encoder.observations.size

    @property
    def action_count(self) -> int:
        """The number of actions, which is also the length of a mask."""
        return self._encoder.action_count

    @property
    def action_names(self) -> tuple[str, ...]:
        """A name for each action, by its number: ``"Q♠"``, ``"bid 3"``, ``"double seat+1"``."""
        return tuple(map(action_name, self._encoder.actions[0].moves))

    @property
    def layout(self) -> Mapping[str, slice]:
        """The slice of an observation that holds each feature, in order. They cover it once."""
        return MappingProxyType(self._encoder.observations.layout)

    def actions(self, view: View, move: Move) -> tuple[int, ...]:
        """Return the actions that make a move: one, or in a pass or a pick one for each card.

        A pick that could have had more cards has one more action, which ends it. An illegal move
        raises `~trickcore.IllegalMove`.
        """
        return self._encoder.actions[self._check_view(view)].numbers(view, _legal(view, move))

    def move(self, view: View, actions: Iterable[SupportsIndex]) -> Move:
        """Return the move that these actions make: the inverse of `actions`.

        It raises `~trickcore.IllegalMove` unless they make exactly one legal move.
        """
        decoder = self._encoder.actions[self._check_view(view)]
        made: Move | CardSet = _NO_CARDS
        check_kind("actions", actions, Iterable, "a list of action numbers")
        for action in actions:
            if not isinstance(made, CardSet):
                raise IllegalMove(
                    Refusal("not_a_move", f"Further actions follow the move: {made}.")
                )
            made = decoder.apply(view, made, action)
        if isinstance(made, CardSet):
            raise IllegalMove(
                Refusal("not_a_move", f"The move is not complete. {view.prompt.text}")
            )
        return _legal(view, made)

    def observe(
        self, view: View, picked: Iterable[Card | str] | str = _NO_CARDS
    ) -> NDArray[np.float32]:
        """Return the observation of a seat's view.

        :param picked: The cards chosen so far in a pass or a pick, which is made a card at a time.
        """
        seat = self._check_view(view)
        return self._encoder.observations.encode(view, seat, _checked_picks(view, picked))

    def mask(self, view: View, picked: Iterable[Card | str] | str = _NO_CARDS) -> NDArray[np.int8]:
        """Return 1 for each legal action and 0 for the others. ``picked`` is as in `observe`."""
        seat = self._check_view(view)
        return self._encoder.actions[seat].mask(view, _checked_picks(view, picked))

    def bot(
        self, policy: Callable[[NDArray[np.float32], NDArray[np.int8], Random], SupportsIndex]
    ) -> Bot:
        """Return a bot that plays the action that ``policy(observation, mask, rng)`` returns.

        In a pass or a pick, the policy is called for each card. An action outside the mask raises
        `~trickcore.IllegalMove`. The bot can be pickled if the policy can.
        """
        check_kind(
            "the policy", policy, Callable, "a function of an observation, a mask and an rng"
        )
        return _PolicyBot(self, policy)

    def _check_view(self, view: View) -> int:
        """Check that the view belongs to a seat in this game, and return the seat."""
        check_kind("the view", view, View, "a View, such as match.view(seat)")
        if view.seat is None:
            raise RulesError("an observation is of a seat's view, and not of a spectator's")
        encoder, state = self._encoder, view._state.hand_state
        game = encoder.game
        contracts = state.setup.contracts if state.contract is None else [state.contract]
        # A shorter hand is allowed, because `position` builds endgames.
        is_short_enough = encoder.is_match or state.rules.hand_size <= game.contracts[0].hand_size
        is_known = all(contract.name in encoder.contract_names for contract in contracts)
        if state.seats != game.seats or not is_known or not is_short_enough:
            raise RulesError(f"this encoding is of {game!r}, which cannot have {view!r}")
        lacks_doubling = view.phase == "double" and not has_doubles(game)
        if not encoder.observations.has_phase_of(view) or lacks_doubling:
            raise RulesError(f"this encoding is of {game!r}, which has no {view.phase} phase")
        return view.seat

    def __repr__(self) -> str:
        return f"<Encoding of {self._encoder.game!r}>"


@frozen
class _PolicyBot:
    encoding: Encoding
    policy: _Policy

    def choose(self, view: View, rng: Random) -> Move:
        seat, encoding, picked = seat_to_move(view), self.encoding, _NO_CARDS
        while True:
            action = self.policy(encoding.observe(view, picked), encoding.mask(view, picked), rng)
            move = encoding._encoder.actions[seat].apply(view, picked, action)
            if not isinstance(move, CardSet):
                return _legal(view, move)
            picked = move


def _legal(view: View, move: Move) -> Move:
    if (refusal := view.check(move)) is not None:
        raise IllegalMove(refusal)
    return move


def _checked_picks(view: View, picked: Iterable[Card | str] | str) -> CardSet:
    if not (cards := as_cardset(picked)):
        return cards
    match view.prompt:
        case ToPass(most) if len(cards) < most and cards <= view.hand:
            return cards
        case ToPick(offered, _, most) if len(cards) < most and cards <= offered:
            return cards
    raise RulesError(f"{cards} cannot be the start of a pass or a pick here. {view.prompt.text}")
