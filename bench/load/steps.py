"""A plain Python client that steps escape games by simulations and in batches, and prints the steps a second.

usage: steps.py PORT SECONDS
"""

from __future__ import annotations

import http.client
import itertools
import json
import random
import statistics
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from typing import Any

Post = Callable[[str, object], Any]

BATCH = 1024
ROUNDS = 5
MOVES = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "teleport", "stay"]
PROGRAMS = [[{"move": move}] for move in MOVES]

connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
headers = {"Content-Type": "application/json"}
seeds = map(str, itertools.count())


def with_urllib(route: str, body: object) -> Any:
    """As the example bots do it, with a connection for each request."""
    request = urllib.request.Request(
        f"http://{connection.host}:{connection.port}/v1/{route}", json.dumps(body).encode(), headers
    )
    with urllib.request.urlopen(request) as answer:
        return json.load(answer)


def with_one_connection(route: str, body: object) -> Any:
    connection.request("POST", "/v1/" + route, json.dumps(body).encode(), headers)
    answer = connection.getresponse()
    if answer.status >= 300:
        sys.exit(f"{route}: {answer.status} {answer.read()!r}")
    return json.load(answer)


def simulations(post: Post) -> Iterator[int]:
    """One turn in each request, from the position in the last answer. Yields the turns played."""
    for seed in seeds:
        game = {"status": "active", "turn": 1, "escape": None}
        while game["status"] == "active":
            request = {"type": "escape", "seed": seed, "turn": game["turn"], "escape": game["escape"]}
            game = post("simulations", {**request, "programs": random.choice(PROGRAMS)})
            yield 1


def batches(post: Post) -> Iterator[int]:
    """One turn of every game in each request. An item that only begins a game is not counted."""
    states: list[str | None] = [None] * BATCH
    while True:
        items = [
            {"state": state, "programs": programs} if state else {"seed": next(seeds)}
            for state, programs in zip(states, random.choices(PROGRAMS, k=BATCH))
        ]
        played = BATCH - states.count(None)
        states = [
            None if result["finished"] else result["state"]
            for result in post("steps", {"type": "escape", "items": items})["results"]
        ]
        yield played


def rate(requests: Iterator[int], seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while steps == 0 or time.perf_counter() - start < seconds:
        steps += next(requests)
    return steps / (time.perf_counter() - start)


headers["Authorization"] = "Bearer " + with_urllib("players", {"name": "Steps"})["apiKey"]
ways = {
    "urllib": (simulations(with_urllib), batches(with_urllib)),
    "one connection": (simulations(with_one_connection), batches(with_one_connection)),
}
# All take turns, so that a drift in the machine's speed meets each. The first half of the rounds is a warm-up.
rounds = [
    {name: [rate(way, float(sys.argv[2])) for way in pair] for name, pair in ways.items()} for _ in range(2 * ROUNDS)
]
medians = {name: [statistics.median(each[name][way] for each in rounds[ROUNDS:]) for way in (0, 1)] for name in ways}
print(json.dumps(medians))
