"""How each game's positions become observations, and actions become programs."""

from __future__ import annotations

from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .client import Json

Observation = dict[str, NDArray[Any]]

MOVES = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "teleport", "stay")
WAYS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
SENSORS = ("x_dir", "y_dir", *(f"sense_{way}" for way in WAYS), *(f"junk_{way}" for way in WAYS), "level", "numbots")
EMPTY, PLAYER, STAIRS, ROBOT, HEAP = range(5)

BLOCKS = (None, "forward", "backward", "left", "right", "mine", "place")
TILES = ".?~#csg"
FACINGS = ("north", "east", "south", "west")
EFFECTS = ("movement_boost", "mining_boost", "movement_drag", "mining_jam")

LARGEST = 1_000_000_000


class Game(Protocol):
    """A game as the agent in one seat sees it."""

    seat: int
    observation_space: spaces.Space[Any]
    action_space: spaces.Space[Any]

    def observe(self, result: Json) -> Observation: ...

    def programs(self, action: Any) -> list[Json]: ...

    def score(self, result: Json) -> int: ...


class Escape(Game):
    """An action is an index into MOVES."""

    def __init__(self, start: Json) -> None:
        rules = start["escape"]["rules"]
        self.seat = 0
        self.shape = (rules["height"], rules["width"])
        self.action_space = spaces.Discrete(len(MOVES))
        self.observation_space = spaces.Dict(
            floor=spaces.Box(EMPTY, HEAP, self.shape, np.uint8),
            sensors=spaces.Box(0, LARGEST, (len(SENSORS),), np.int32),
        )

    def observe(self, result: Json) -> Observation:
        position = result["escape"]
        floor = np.zeros(self.shape, np.uint8)
        things = {
            STAIRS: [position["stairs"]],
            HEAP: position["heaps"],
            ROBOT: position["robots"],
            PLAYER: [position["player"]],
        }
        for thing, cells in things.items():
            for cell in cells:
                floor[cell["y"], cell["x"]] = thing
        return {"floor": floor, "sensors": np.array([position["sensors"][name] for name in SENSORS], np.int32)}

    def programs(self, action: Any) -> list[Json]:
        return [{"move": MOVES[action]}]

    def score(self, result: Json) -> int:
        return int(result["escape"]["score"])


class Mining(Game):
    """An action is an index into BLOCKS for each block of the budget. The opponent is a house bot or a program."""

    def __init__(self, start: Json, opponent: str | Json = "greedy", seat: int = 0) -> None:
        if seat not in (0, 1):
            raise ValueError(f"seat must be 0 or 1, not {seat!r}")
        rules, board = start["mining"]["rules"], start["mining"]["board"]
        self.seat = seat
        self.opponent = {"bot": opponent} if isinstance(opponent, str) else opponent
        self.action_space = spaces.MultiDiscrete([len(BLOCKS)] * rules["blockBudget"])
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, len(TILES) - 1, (len(board), len(board[0])), np.uint8),
            robots=spaces.Box(0, LARGEST, (2, 5 + len(EFFECTS)), np.int32),
            turn=spaces.Box(0, rules["turnLimit"], (2,), np.int32),
        )

    def observe(self, result: Json) -> Observation:
        position = result["mining"]
        robots = position["robots"]
        return {
            "board": np.array([[TILES.index(tile) for tile in row] for row in position["board"]], np.uint8),
            "robots": np.array([numbers_of(robots[self.seat]), numbers_of(robots[1 - self.seat])], np.int32),
            "turn": np.array([result["turn"], position["firstSeat"] == self.seat], np.int32),
        }

    def programs(self, action: Any) -> list[Json]:
        own = {"blocks": [{"op": BLOCKS[block]} for block in action if block]}
        return [own, self.opponent] if self.seat == 0 else [self.opponent, own]

    def score(self, result: Json) -> int:
        return int(result["mining"]["robots"][self.seat]["score"])


def numbers_of(robot: Json) -> list[int]:
    left = {effect["kind"]: effect["movementsLeft"] for effect in robot["effects"]}
    facing = FACINGS.index(robot["facing"])
    return [robot["x"], robot["y"], facing, robot["energy"], robot["score"], *(left.get(kind, 0) for kind in EFFECTS)]
