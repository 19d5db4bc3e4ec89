"""The environments. The server keeps nothing, so each holds its games' states itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .client import Client, Json
from .games import Escape, Game, Mining, Observation

GAMES: dict[str, Callable[..., Game]] = {"escape": Escape, "mining": Mining}


class Table:
    """Where the games of an environment are played: one server, one type of game and its rules."""

    def __init__(
        self, game: str, rules: Json | None = None, url: str | None = None, key: str | None = None, **options: Any
    ) -> None:
        self.client = Client(game, url, key)
        self.rules = rules or {}
        # The sizes of the spaces depend on the rules, whose defaults only the server knows.
        [start] = self.client.step([{"seed": "any", "rules": self.rules}])
        self.game = GAMES[game](start, **options)

    def begin(self, chance: np.random.Generator) -> Json:
        return {"seed": str(chance.integers(2**63)), "rules": self.rules}

    def go_on(self, result: Json, action: Any) -> Json:
        return {"state": result["state"], "programs": self.game.programs(action)}

    def reward(self, result: Json) -> float:
        return float(result["points"][self.game.seat])

    def info(self, result: Json) -> Json:
        info = {"state": result["state"], "score": self.game.score(result)}
        if result["finished"]:
            info["reason"] = result["result"]["reason"]
            info["won"] = result["result"].get("winner") == self.game.seat
        return info


def is_truncated(result: Json) -> bool:
    """Time ran out, so a learner should still count on what would have followed."""
    return bool(result["finished"] and result["result"]["reason"] == "turn_limit")


def is_terminated(result: Json) -> bool:
    return bool(result["finished"] and not is_truncated(result))


class BotyardEnv(gymnasium.Env[Observation, Any]):
    """One game, with a request for each step."""

    def __init__(self, game: str, render_mode: None = None, **options: Any) -> None:
        self.table = Table(game, **options)
        self.observation_space = self.table.game.observation_space
        self.action_space = self.table.game.action_space
        self.result: Json | None = None

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        item = self.table.begin(self.np_random)
        [self.result] = self.table.client.step([item])
        return self.table.game.observe(self.result), {**self.table.info(self.result), "seed": item["seed"]}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        if self.result is None:
            raise ResetNeeded("Call reset() before step().")
        if action not in self.action_space:
            raise ValueError(f"{action!r} is not in {self.action_space}")
        table = self.table
        [result] = table.client.step([table.go_on(self.result, action)])
        self.result = result
        observation = table.game.observe(result)
        return observation, table.reward(result), is_terminated(result), is_truncated(result), table.info(result)


class BotyardVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Many games, with one request for a step of all. A game that has ended begins anew in the next step."""

    def __init__(self, game: str, num_envs: int = 1, render_mode: None = None, **options: Any) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.table = Table(game, **options)
        self.num_envs = num_envs
        self.single_observation_space = self.table.game.observation_space
        self.single_action_space = self.table.game.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.chances = [np_random()[0] for _ in range(num_envs)]
        self.results: list[Json] = []

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """With one number as the seed, game i goes as a single environment with that seed plus i would."""
        if seed is not None:
            seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed
            if len(seeds) != self.num_envs:
                raise ValueError(f"Give one seed, or {self.num_envs}, not {len(seeds)}")
            super().reset(seed=seeds[0])
            self.chances = [np_random(each)[0] for each in seeds]
        return self._send([self.table.begin(chance) for chance in self.chances])

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Json]:
        if not self.results:
            raise ResetNeeded("Call reset() before step().")
        actions = np.asarray(actions)
        if actions not in self.action_space:
            raise ValueError(f"{actions!r} is not in {self.action_space}")
        observations, infos = self._send(
            [
                self.table.begin(chance) if result["finished"] else self.table.go_on(result, action)
                for result, action, chance in zip(self.results, actions.tolist(), self.chances)
            ]
        )
        rewards = np.array([self.table.reward(result) for result in self.results])
        terminated = np.array([is_terminated(result) for result in self.results])
        truncated = np.array([is_truncated(result) for result in self.results])
        return observations, rewards, terminated, truncated, infos

    def _send(self, items: list[Json]) -> tuple[Observation, Json]:
        self.results = self.table.client.step(items)
        infos: Json = {}
        for index, (item, result) in enumerate(zip(items, self.results)):
            info = self.table.info(result)
            self._add_info(infos, {**info, "seed": item["seed"]} if "seed" in item else info, index)
        seen = [self.table.game.observe(result) for result in self.results]
        return {name: np.stack([each[name] for each in seen]) for name in seen[0]}, infos
