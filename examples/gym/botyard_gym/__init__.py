"""Botyard's games for Gymnasium. Importing this registers Botyard/Escape-v0 and Botyard/Mining-v0."""

import gymnasium

from .client import Refused
from .envs import BotyardEnv, BotyardVectorEnv

__all__ = ["BotyardEnv", "BotyardVectorEnv", "Refused"]

for _game in ("escape", "mining"):
    gymnasium.register(
        f"Botyard/{_game.title()}-v0",
        entry_point="botyard_gym:BotyardEnv",
        vector_entry_point="botyard_gym:BotyardVectorEnv",
        kwargs={"game": _game},
    )
