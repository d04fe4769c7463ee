"""A match behind PettingZoo's agent-environment-cycle interface."""

import sys
from collections.abc import Iterable, Mapping
from numbers import Integral
from random import Random
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from trickcore import (
    Bot,
    CardSet,
    Contract,
    Game,
    IllegalMove,
    Match,
    Refusal,
    RulesError,
    Suit,
    View,
)
from trickcore._checks import as_int, check_choice, check_kind, check_seat
from trickcore.bots._knowledge.points import checked_points, score_sign
from trickcore.bots._match_guards import apply_bot_move, check_bot, hand_limit
from trickcore.pettingzoo._encoding import Encoder
from trickcore.pettingzoo._observations import BOUND

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]
_NO_CARDS = CardSet()


class Env(AECEnv[str, Observation, int]):
    """A PettingZoo :term:`AEC` environment. An episode is a match of a game, or one hand of a
    contract.

    The agents are ``player_0``, ``player_1`` and so on, by seat. When a hand ends, each agent's
    reward is its score. If low scores are best, it is the negative of the score. An action outside
    the mask raises `~trickcore.IllegalMove` and changes nothing. :doc:`/ecosystem` describes the
    actions and the observation.

    :param opponents: Bots, by seat. They move inside `step`, and their seats are not agents.
    :param render_mode: ``"ansi"`` for `render` to return text, ``"human"`` to print every step.
    :param max_hands: An episode is truncated after this many hands. By default it is 1,000,
        unless the game fixes its number of hands.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it as an instance variable.)
        "name": "trickcore_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: Game | Contract,
        opponents: Mapping[int, Bot] | None = None,
        render_mode: Literal["ansi", "human"] | None = None,
        *,
        max_hands: int | None = None,
    ) -> None:
        self.metadata = dict(self.metadata)  # Wrappers change it, which must not reach other envs.
        if render_mode is not None:
            check_choice("render_mode", render_mode, ["ansi", "human"])
        self.render_mode = render_mode
        self._encoder = Encoder(game)
        self._game = game = self._encoder.game
        self._max_hands = hand_limit(game, max_hands)
        check_kind("opponents", opponents, Mapping | None, "a mapping of seats to bots")
        self._opponents = dict(opponents or {})
        for seat, bot in self._opponents.items():
            check_bot(f"the opponent at seat {check_seat(seat, game.seats)}", bot)
        self._seats = {f"player_{s}": s for s in range(game.seats) if s not in self._opponents}
        if not self._seats:
            raise RulesError("every seat has an opponent: leave one for an agent")
        # No generator is kept without a seed, so that copies of an env deal different hands.
        self._seeded_rng: Random | None = None
        self._running = False
        self._last_view: tuple[Match | None, View | None] = (None, None)
        self.possible_agents = list(self._seats)
        self._start_match(Random(), {})

        count, size = self._encoder.action_count, self._encoder.observations.size
        self.state_space = spaces.Box(-BOUND, BOUND, (size * game.seats,), np.float32)
        # Gymnasium's spaces are not typed by what their samples are, as PettingZoo expects.
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(count) for agent in self._seats
        }
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def match(self) -> Match:
        """The match in play, with every hand. It is for logging and saving, not for policies."""
        return self._match

    def view(self, agent: str) -> View:
        """Return the view that an agent's observation is made from."""
        if type(agent) is not str or agent not in self._seats:
            check_choice("the agent", agent, self.possible_agents)
        return self._view(self._seats[agent])

    def _view(self, seat: int) -> View:
        """Return a seat's view. The last one is cached, because `observe` and `step` share it."""
        match, view = self._last_view
        if view is None or match is not self._match or view.seat != seat:
            view = (self._match if self._encoder.is_match else self._match.deal).view(seat)
            self._last_view = self._match, view
        return view

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """Return a dictionary space of ``observation`` and ``action_mask``."""
        space: spaces.Space[Observation] = self.observation_spaces[agent]
        return space

    def action_space(self, agent: str) -> spaces.Space[int]:
        """Return a discrete space of moves. A pass or a pick is made one card at a time."""
        space: spaces.Space[int] = self.action_spaces[agent]
        return space

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Start a new episode. A seed decides this episode and all later ones.

        :param options: ``"hands"`` gives the cards of the first deal. ``"deals"`` gives those of
            several, as in `Match.start <trickcore.Match.start>`. ``"dealer"`` gives the first
            dealer, which is random by default, or 0 if you give cards. Other keys are ignored.
        """
        check_kind("options", options, Mapping | None, "a mapping")
        check_kind("the seed", seed, Integral | None, "a whole number")
        rng = self._seeded_rng
        if seed is not None:
            # `Random` ignores the sign of a number, so a negative seed is given as text.
            rng = Random(int(seed) if seed >= 0 else str(seed))
        self._start_match(rng or Random(), options or {})
        self._seeded_rng = rng
        self._advance()

    def _start_match(self, rng: Random, options: Mapping[str, Any]) -> None:
        deals = options.get("deals", ())
        if "hands" in options:
            if "deals" in options:
                raise RulesError("give either hands or deals in the options, and not both")
            check_kind("hands", options["hands"], Iterable, "a set of cards for each seat")
            deals = [options["hands"]]
        any_seat = rng.randrange(self._game.seats)
        dealer = options.get("dealer", 0 if "hands" in options or "deals" in options else any_seat)
        self._match = Match.start(self._game, rng.getrandbits(128), as_int(dealer), deals)
        self._bot_rng = Random(rng.getrandbits(128))
        self._picked, self._rewarded_totals = _NO_CARDS, self._match.totals
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """Return an agent's observation, made only from its view. Out of turn, the mask is 0."""
        view, seat, encoder = self.view(agent), self._seats[agent], self._encoder
        if agent == self.agent_selection:
            picked, mask = self._picked, encoder.actions[seat].mask(view, self._picked)
        else:
            picked, mask = _NO_CARDS, np.zeros(encoder.action_count, np.int8)
        return {"observation": encoder.observations.encode(view, seat, picked), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Return all seats' observations in order, for a central critic. See ``state_space``."""
        acting, seats = self._seats[self.agent_selection], range(self._game.seats)
        picks = [self._picked if seat == acting else _NO_CARDS for seat in seats]
        encode = self._encoder.observations.encode
        return np.concatenate([encode(self._view(s), s, picks[s]) for s in seats])

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action: `None` once it is terminated or truncated.

        An opponent that raises or moves illegally is a `~trickcore.bots.BotError`.
        """
        if not self._running or not self.agents:
            raise IllegalMove(Refusal("game_over", "No episode is running: call reset() first."))
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                message = "The episode has ended: call reset(). Until then, an Env takes only None."
                raise IllegalMove(Refusal("game_over", message))
            self._was_dead_step(None)  # type: ignore[arg-type]
            return
        seat = self._seats[agent]
        move = self._encoder.actions[seat].apply(self._view(seat), self._picked, action)
        if isinstance(move, CardSet):
            self._picked = move
        else:
            self._match, self._picked = self._match.apply(seat, move), _NO_CARDS
        self._cumulative_rewards[agent] = 0.0
        self._advance()

    def _advance(self) -> None:
        """Let the bots move, assign rewards for finished hands, and select the next agent."""
        self._running = False  # It stays false if an opponent raises.
        while self._opponents and (bots := [s for s in self._match.to_act if s in self._opponents]):
            seat, bot = bots[0], self._opponents[bots[0]]
            name, view = type(bot).__name__, self._view(seat)
            after = apply_bot_move(self._match, seat, view, name, bot, self._bot_rng)
            # A truncated episode goes on to an agent's turn, so that its last mask can be used.
            if after.scoresheet.hands_played > self._max_hands:
                break
            self._match = after
        self._running = True
        match = self._match
        self.rewards = dict.fromkeys(self._seats, 0.0)
        if match.totals != self._rewarded_totals:
            reward_sign = score_sign(self._game.contracts[0])
            for agent, seat in self._seats.items():
                points = checked_points(match.totals[seat] - self._rewarded_totals[seat])
                self.rewards[agent] = float(reward_sign * points)
            self._rewarded_totals = match.totals
            self._accumulate_rewards()
        if match.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        elif match.scoresheet.hands_played >= self._max_hands:
            self.truncations = dict.fromkeys(self.agents, True)
        acting = [f"player_{seat}" for seat in match.to_act if seat not in self._opponents]
        self.agent_selection = (acting or self.agents)[0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the table with all hands: return it in ``"ansi"`` mode, print it in ``"human"``."""
        if self.render_mode == "human":
            print(_printable(str(self._match), sys.stdout.encoding or "utf-8"))
        return str(self._match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, because there are no resources to release."""


def _printable(text: str, encoding: str) -> str:
    """Return the text with letters for suits, if the encoding has no symbols for them."""
    lacking = [suit for suit in Suit if not str(suit).encode(encoding, "ignore")]
    letters = {ord(str(suit)): suit.code for suit in lacking}
    return text.translate(letters).encode(encoding, "replace").decode(encoding)
