"""Requests to the server in TWENTY48_URL, for review.py and evaluate.py."""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

SERVER = os.environ.get("TWENTY48_URL", "http://localhost:8080")
DIRECTIONS = ["up", "down", "left", "right"]
MAX_ITEMS = 1000


def call(path: str, body: object = None) -> Any:
    """Posts the body if there is one, and waits for as long as the server is busy."""
    while True:
        try:
            with urlopen(f"{SERVER}/v1/{path}", None if body is None else json.dumps(body).encode(), 60) as response:
                return json.load(response)
        except HTTPError as error:
            problem = json.load(error)
            if problem["code"] not in ("rate-limited", "overloaded"):
                sys.exit(problem["detail"])
            time.sleep(int(error.headers["Retry-After"]))
        except OSError as error:
            sys.exit(f"The server at {SERVER} does not answer ({error}). Start it, or set TWENTY48_URL.")


def review(positions: list[Any]) -> list[Any]:
    pages = (positions[start : start + MAX_ITEMS] for start in range(0, len(positions), MAX_ITEMS))
    return [item for page in pages for item in call("positions/review", {"items": page})["items"]]
