"""A scenario as a PettingZoo AEC environment."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from october73.engine.terms import Side
from october73.lab.encoding import SIDES, encodings, rewards
from october73.lab.set_ups import SetUp
from october73.records.game import Game


class Environment(AECEnv):  # type: ignore[misc]
    game: Game
    """The game under way. Our own opponents can choose from it."""

    def __init__(self, set_up: SetUp, max_moves: int, render_mode: str | None = None) -> None:
        super().__init__()
        self.metadata = {
            "name": "october73_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi"):
            raise ValueError("The only render mode is 'ansi'.")
        self.render_mode = render_mode
        self.actions, self.observations = encodings(set_up.rules())
        self.possible_agents = [side.value for side in SIDES]
        self._set_up, self._max_moves, self._seeds = set_up, max_moves, Random()
        self.action_spaces = {
            agent: spaces.Discrete(self.actions.size) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (self.observations.size,), np.float32),
                action_mask=spaces.Box(0, 1, (self.actions.size,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the dice that `new_game` would, and settles later unseeded resets too."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._set_up.new_game(self._seeds.getrandbits(64) if seed is None else seed)
        self._moves = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = str(self.game.side)

    def observe(self, agent: str) -> dict[str, Any]:
        mask, decision = np.zeros(self.actions.size, np.int8), self.game.decision
        if decision and decision.side == agent:
            mask[self.actions.legal(decision)] = 1
        vector = self.observations.observe(self.game, Side(agent))
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that is masked out raises IllegalAction, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("An agent that is still playing must act.")
        self.game.apply(self.actions.text(int(action)))
        self._moves += 1
        if self.game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, rewards(self.game.state), strict=True))
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, self._moves >= self._max_moves)
            self.agent_selection = str(self.game.side)

    def render(self) -> str | None:
        return self.game.position() if self.render_mode else None

    def close(self) -> None:
        pass
