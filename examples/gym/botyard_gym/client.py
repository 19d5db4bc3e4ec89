"""Calls POST /v1/steps."""

from __future__ import annotations

import functools
import http.client
import json
import os
import time
import urllib.error
import urllib.request
from typing import Any

Json = dict[str, Any]

MOST_ITEMS = 1024
MOST_BYTES = 4 * 1024 * 1024
TOO_MUCH = ("too_many_operations", "answer_too_large")
PAUSES = (0.25, 0.5, 1, 2, 4, 8)  # Seconds between tries; together long enough for a server to restart.


class Refused(Exception):
    """An answer that asking again would not change."""


class Client:
    """Steps games of one type. A request stores nothing, so it is always safe to send it again."""

    def __init__(self, game: str, url: str | None, key: str | None) -> None:
        self.game = game
        self.api = (url or os.environ.get("BOTYARD_URL") or "http://localhost:8080").rstrip("/") + "/v1"
        self.key = key or os.environ.get("BOTYARD_KEY") or register(self.api)

    def step(self, items: list[Json]) -> list[Json]:
        """Halves a batch until each part is within the limits on one request."""
        body = {"type": self.game, "items": items}
        half = len(items) // 2
        if not half or (len(items) <= MOST_ITEMS and len(json.dumps(body)) <= MOST_BYTES):
            try:
                return list(post(self.api + "/steps", body, {"Authorization": f"Bearer {self.key}"})["results"])
            except Refused as refusal:
                if not half or not any(code in str(refusal) for code in TOO_MUCH):
                    raise
        return self.step(items[:half]) + self.step(items[half:])


@functools.cache
def register(api: str) -> str:
    """One player for all environments of this process, since registrations are limited."""
    return str(post(api + "/players", {"name": "Gym"}, {})["apiKey"])


def post(url: str, body: Json, headers: dict[str, str]) -> Any:
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json", **headers})
    pauses = list(PAUSES)
    while True:
        try:
            with urllib.request.urlopen(request, timeout=120) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            asked = error.headers.get("Retry-After", "")
            if not asked.isdigit():
                raise Refused(f"{error.code} {error.read().decode(errors='replace')}") from None
            time.sleep(int(asked))
        except (OSError, http.client.HTTPException) as error:
            if not pauses:
                raise ConnectionError(f"Botyard does not answer at {url}: {error}") from error
            time.sleep(pauses.pop(0))
