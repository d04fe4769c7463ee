"""A match behind PettingZoo's agent-environment-cycle interface."""

from collections.abc import Mapping
from operator import index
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
    PassCards,
    Play,
    Refusal,
    RulesError,
    View,
    prompts,
)
from trickcore._checks import check_choice, check_kind, check_seat
from trickcore._play.game import as_game
from trickcore._wording import shown
from trickcore.pettingzoo._encoding import BOUND, action_mask, actions_of, observation

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]


class Env(AECEnv[str, Observation, int]):
    """A PettingZoo AEC environment. An episode is a match of a game, or one hand of a contract.

    The agents are ``player_0`` and so on, by seat. As each hand ends they are rewarded with their
    scores, negated where low is best. An action outside the mask raises `~trickcore.IllegalMove`
    and changes nothing. :doc:`/ecosystem` lays out the actions and the observation.

    :param opponents: Bots, by seat. They move inside `step`, and their seats are not agents.
    :param render_mode: ``"ansi"`` for `render` to return text, ``"human"`` to print every step.
    """

    def __init__(
        self,
        game: Game | Contract,
        opponents: Mapping[int, Bot] | None = None,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        self.metadata = {
            "name": "trickcore_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode is not None:
            check_choice("render_mode", render_mode, ["ansi", "human"])
        self.render_mode = render_mode
        self._single_hand = isinstance(game, Contract)
        self._game = game = as_game(game)
        self._opponents = dict(opponents or {})
        for seat, bot in self._opponents.items():
            check_kind(f"the opponent at seat {check_seat(seat, game.seats)}", bot, Bot, "a Bot")
        self._seats = {f"player_{s}": s for s in range(game.seats) if s not in self._opponents}
        if not self._seats:
            raise RulesError("every seat has an opponent: leave one for an agent")
        self._actions = {agent: actions_of(game, seat) for agent, seat in self._seats.items()}
        self._rng = Random()
        self.possible_agents = list(self._seats)
        self._begin()

        shapes = self.observe(self.possible_agents[0])
        count, size = len(shapes["action_mask"]), len(shapes["observation"])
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
        """The view that an agent's observation is made from."""
        check_choice("the agent", agent, self.possible_agents)
        return self._view(self._seats[agent])

    def _view(self, seat: int) -> View:
        return (self._match.deal if self._single_hand else self._match).view(seat)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """A dictionary of ``observation`` and ``action_mask``."""
        space: spaces.Space[Observation] = self.observation_spaces[agent]
        return space

    def action_space(self, agent: str) -> spaces.Space[int]:
        """One discrete action for each move; a pass is made a card at a time."""
        space: spaces.Space[int] = self.action_spaces[agent]
        return space

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Start a new episode. A seed fixes it and all that follow. No options are used."""
        if seed is not None:
            self._rng = Random(int(seed))
        self._begin()
        self._hand_over()

    def _begin(self) -> None:
        dealer = self._rng.randrange(self._game.seats)
        self._match = Match.start(self._game, self._rng.getrandbits(128), dealer)
        self._bot_rng = Random(self._rng.getrandbits(128))
        self._picked, self._paid = CardSet(), self._match.totals
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """What an agent sees, made from its view alone. Out of turn, its mask is empty."""
        view, acting = self.view(agent), agent == self.agent_selection
        picked = self._picked if acting else CardSet()
        mask = action_mask(view, picked, self._actions[agent])
        return {
            "observation": observation(self._game, view, self._seats[agent], picked),
            "action_mask": mask if acting else np.zeros_like(mask),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action: `None` once it has terminated."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        actions, view = self._actions[agent], self.view(agent)
        if not isinstance(action, SupportsIndex) or not 0 <= index(action) < len(actions):
            message = f"{shown(action)} is not an action: they are 0 to {len(actions) - 1}."
            raise IllegalMove(Refusal("not_a_move", message))
        move, prompt = actions[action], view.prompt
        if isinstance(prompt, prompts.ToPass) and isinstance(move, Play):
            if move.card not in view.hand - self._picked:
                raise IllegalMove(Refusal("not_in_hand", f"You have no {move.card} left to pass."))
            self._picked |= CardSet(move.card)
            if len(self._picked) == prompt.size:
                self._match = self._match.apply(self._seats[agent], PassCards(self._picked))
                self._picked = CardSet()
        else:
            self._match = self._match.apply(self._seats[agent], move)
        self._cumulative_rewards[agent] = 0.0
        self._hand_over()

    def _hand_over(self) -> None:
        """Let the bots move, pay out for finished hands, and select the next agent."""
        while bots := [seat for seat in self._match.to_act if seat in self._opponents]:
            move = self._opponents[bots[0]].choose(self._view(bots[0]), self._bot_rng)
            self._match = self._match.apply(bots[0], move)
        match, good = self._match, 1 if self._game.best == "high" else -1
        self.rewards = {
            agent: float(good * (match.totals[seat] - self._paid[seat]))
            for agent, seat in self._seats.items()
        }
        self._paid = match.totals
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, match.is_over)
        self.agent_selection = self.agents[0] if match.is_over else f"player_{match.to_act[0]}"
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table with every hand open: returned in ``"ansi"`` mode, printed in ``"human"``."""
        if self.render_mode == "human":
            print(self._match)
        return str(self._match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
