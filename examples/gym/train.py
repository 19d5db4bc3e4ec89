#!/usr/bin/env python3
"""Learns Factory Escape with a table of Q-values, and compares the result with random moves.

BOTYARD_URL names the server (http://localhost:8080), and BOTYARD_KEY your key (a new player's).
"""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from botyard_gym import BotyardVectorEnv
from botyard_gym.games import MOVES, Observation
from numpy.typing import NDArray

TRAINING_SECONDS = 45
GAMES_AT_ONCE = 512
TEST_GAMES = 200
DISCOUNT, LEARNING_RATE, EXPLORATION = 0.95, 0.2, 0.1

Array = NDArray[Any]
chance = np.random.default_rng(0)
values = np.zeros((3 * 3 * 2**8, len(MOVES)))


def situations(seen: Observation) -> Array:
    """A row of the table for each game: the way to the stairs, and in which of eight directions danger is near."""
    sensors = seen["sensors"]
    across = np.digitize(sensors[:, 0], [97, 100])  # The sensor is 0, west (97) or east (100).
    down = np.digitize(sensors[:, 1], [115, 119])  # The sensor is 0, south (115) or north (119).
    danger = np.isin(sensors[:, 2:10], [1, 2]) | (sensors[:, 10:18] == 1)
    return np.asarray((across * 3 + down) * 2**8 + danger @ 2 ** np.arange(8))


def best_moves(seen: Observation) -> Array:
    return np.asarray(values[situations(seen)].argmax(axis=1))


def random_moves(seen: Observation) -> Array:
    return chance.integers(len(MOVES), size=len(seen["sensors"]))


def train() -> int:
    envs = BotyardVectorEnv("escape", GAMES_AT_ONCE)
    seen, _ = envs.reset(seed=0)
    playing = np.ones(GAMES_AT_ONCE, bool)
    steps, until = 0, time.monotonic() + TRAINING_SECONDS
    while time.monotonic() < until:
        moves = np.where(chance.random(GAMES_AT_ONCE) < EXPLORATION, random_moves(seen), best_moves(seen))
        rows = situations(seen)
        seen, points, terminated, truncated, _ = envs.step(moves)
        # Only a death has no future. The root keeps a rare big prize from drowning all else.
        targets = np.sqrt(points) + DISCOUNT * values[situations(seen)].max(axis=1) * ~terminated
        tried = rows[playing], moves[playing]
        values[tried] += LEARNING_RATE * (targets[playing] - values[tried])
        steps += int(playing.sum())
        playing = ~(terminated | truncated)  # The step after an ending only begins a new game.
    return steps


def mean_score(policy: Callable[[Observation], Array]) -> float:
    """Of one game on each of some seeds that training has not seen."""
    envs = BotyardVectorEnv("escape", TEST_GAMES)
    seen, _ = envs.reset(seed=1_000_000)
    playing, total = np.ones(TEST_GAMES, bool), 0.0
    while playing.any():
        seen, points, terminated, truncated, _ = envs.step(policy(seen))
        total += points[playing].sum()
        playing &= ~(terminated | truncated)
    return total / TEST_GAMES


if __name__ == "__main__":
    print(f"Random moves score {mean_score(random_moves):.0f}.")
    print(f"Trained on {train():,} steps.")
    print(f"The learned moves score {mean_score(best_moves):.0f}.")
