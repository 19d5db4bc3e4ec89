"""Checks the installed examples/gym. .ci/clients runs it, with the service's address in BOTYARD_URL."""

import warnings

import botyard_gym
import gymnasium
import numpy as np
from botyard_gym.games import MOVES
from gymnasium.utils.env_checker import check_env, data_equivalence

warnings.simplefilter("error")  # Most of what check_env finds is only a warning.
ESCAPE, MINING = "Botyard/Escape-v0", "Botyard/Mining-v0"
STAY, NOTHING = MOVES.index("stay"), np.zeros(6, int)


def ending(name, action, **options):
    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    total, terminated, truncated = 0, False, False
    while not (terminated or truncated):
        seen, reward, terminated, truncated, info = env.step(action)
        assert seen in env.observation_space
        total += reward
    assert total == info["score"]
    return info["reason"], terminated, truncated, total


def check_vector(name, **options):
    """It must do what Gymnasium's own vector of single environments does, through several endings."""
    ours = gymnasium.make_vec(name, 3, **options)
    theirs = gymnasium.make_vec(name, 3, vectorization_mode="sync", **options)
    assert isinstance(ours, botyard_gym.BotyardVectorEnv)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ours.action_space.seed(5)
    endings = 0
    for _ in range(8):
        actions = ours.action_space.sample()
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        assert step[0] in ours.observation_space
        endings += (step[2] | step[3]).sum()
    assert endings >= 6


for name in (ESCAPE, MINING):
    check_env(gymnasium.make(name).unwrapped)

assert ending(ESCAPE, STAY, rules={"turnLimit": 3, "robotsPerLevel": 0}) == ("turn_limit", False, True, 3)
assert ending(ESCAPE, STAY, rules={"width": 5, "height": 5, "robotsPerLevel": 12})[:3] == ("caught", True, False)
assert ending(MINING, NOTHING, rules={"turnLimit": 2}, opponent="idle") == ("turn_limit", False, True, 0)
assert ending(MINING, NOTHING, rules={"pointLimit": 5}, seat=1) == ("point_limit", True, False, 0)

check_vector(ESCAPE, rules={"turnLimit": 3, "width": 9, "height": 9})
check_vector(MINING, rules={"turnLimit": 3}, opponent={"source": "mine; forward"})
assert len(gymnasium.make_vec(ESCAPE, 1025).reset()[0]["sensors"]) == 1025
wordy = gymnasium.make_vec(MINING, 80, opponent={"script": "program = [left] #" + "x" * 60_000})
wordy.reset()
assert len(wordy.step(wordy.action_space.sample())[1]) == 80  # More than one body holds.

try:
    gymnasium.make(ESCAPE, rules={"widht": 9})
    raise AssertionError("A misspelt rule was taken")
except botyard_gym.Refused as refusal:
    assert "Did you mean `width`?" in str(refusal)
print("The Gymnasium environments pass.")
