#!/usr/bin/env python3
"""A Mining Duel bot for Python 3.

usage: duel_bot.py OPPONENT

  idle, greedy, expert  play one game against that house bot
  rated                 play one rated game against whoever else is looking
  inbox                 accept every invitation and play all your duels, until stopped

BOTYARD_URL names the server (http://localhost:8080), and BOTYARD_KEY your key (a new player's).
"""

from __future__ import annotations

import http.client
import itertools
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

API = os.environ.get("BOTYARD_URL", "http://localhost:8080").rstrip("/") + "/v1"
HEADERS = {"Content-Type": "application/json"}
WAIT_SECONDS = 30
WORTH_RETRYING = {408, 429, 502, 503, 504}

# A leg turns, then digs or walks straight on: whichever of `mine` and `forward` is not needed fails for free.
TURNS = ["", "left", "right", "loop 2 { left }"]
LEGS = [f"{turn} loop {steps} {{ mine; forward }}" for turn in TURNS for steps in range(1, 8)]
LEG_BLOCKS = 3

# Guesses at what things are worth, in points. Tune them.
ORE = {"c": 5, "s": 10, "g": 20}
ENERGY = 0.15
FADE = 0.7  # What is left of an ore's lure after each step away from it.


class Refused(Exception):
    """An answer that asking again would not change."""

    def __init__(self, status: int, problem: str) -> None:
        super().__init__(f"{status} {problem}")
        self.status = status


def call(method: str, path: str, body: object = None) -> Any:
    """Send a request until it is answered. Each try has the same Idempotency-Key, so nothing is done twice."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(API + path, data, {**HEADERS, "Idempotency-Key": str(uuid.uuid4())}, method=method)
    backoff = 0.25
    while True:
        least = 0
        try:
            with urllib.request.urlopen(request, timeout=WAIT_SECONDS + 15) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            if error.code not in WORTH_RETRYING:
                raise Refused(error.code, error.read().decode(errors="replace")) from None
            asked = error.headers.get("Retry-After", "")
            least, cause = int(asked) if asked.isdigit() else 0, str(error)
        except (OSError, http.client.HTTPException) as error:
            cause = str(error)
        print(f"{method} {path}: {cause}; trying again", file=sys.stderr)
        time.sleep(least + random.uniform(backoff / 2, backoff))  # Jitter keeps bots from all returning at once.
        backoff = min(backoff * 2, 4)


def worth(mining: Any, seat: int) -> float:
    """Rate a position by its points, its energy and the ore nearby."""
    me = mining["robots"][seat]
    lures = (
        ORE[tile] * FADE ** (abs(x - me["x"]) + abs(y - me["y"]))
        for y, row in enumerate(mining["board"])
        for x, tile in enumerate(row)
        if tile in ORE
    )
    return float(me["score"] + ENERGY * me["energy"] + sum(lures) / 2)


def choose(game: Any, seat: int) -> Any:
    """Have the server play every program of up to two legs, and pick the one that ends best."""
    most_legs = min(2, game["mining"]["rules"]["blockBudget"] // LEG_BLOCKS)
    routes = (route for legs in range(most_legs + 1) for route in itertools.product(LEGS, repeat=legs))
    programs = [{"source": " ".join(route)} for route in routes]
    position = {"type": "mining", "turn": game["turn"], "mining": game["mining"]}
    results = call("POST", "/candidates", {**position, "seat": seat, "candidates": programs, "positions": True})[
        "results"
    ]
    # Once the game is over, only points count.
    values = [1000 * r["robots"][seat]["score"] if "result" in r else worth(r["mining"], seat) for r in results]
    return programs[values.index(max(values))]


def act(game: Any) -> None:
    """Do what the game needs of us, if anything."""
    path = f"/games/{game['id']}"
    try:
        if game["status"] == "waiting":
            call("POST", f"{path}/join")
            return
        for seat in game["yourSeats"]:
            if not game["seats"][seat]["submitted"]:
                call("PUT", f"{path}/turns/{game['turn']}/programs/{seat}", choose(game, seat))
    except Refused as refusal:
        if refusal.status != 409:  # A 409 says that the game has moved on, and the next snapshot shows how.
            raise


def start(opponent: str) -> Any:
    """Get a duel that has begun."""
    if opponent != "rated":
        return call("POST", "/games", {"type": "mining", "seats": [{"player": "me"}, {"bot": opponent}]})
    while True:
        answer = call("POST", f"/matchmaking?wait={WAIT_SECONDS}", {"type": "mining"})
        if answer["status"] == "withdrawn":
            sys.exit("The ticket was withdrawn.")
        if answer["status"] != "waiting":
            return answer


def main(opponent: str) -> None:
    key = os.environ.get("BOTYARD_KEY") or call("POST", "/players", {"name": "Python bot"})["apiKey"]
    HEADERS["Authorization"] = f"Bearer {key}"
    while opponent == "inbox":
        for game in call("GET", f"/players/me/inbox?type=mining&wait={WAIT_SECONDS}")["items"]:
            act(game)
    game = start(opponent)
    print("Playing", game["id"], flush=True)
    while game["status"] != "finished":
        act(game)
        game = call("GET", f"/games/{game['id']}?afterVersion={game['version']}&wait={WAIT_SECONDS}")
    me = game["seats"][game["yourSeats"][0]]
    print(f"I {me['outcome']} with {me['score']} points: {game['result']['reason']}")


if __name__ == "__main__":
    try:
        main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
    except Refused as refusal:
        sys.exit(str(refusal))
