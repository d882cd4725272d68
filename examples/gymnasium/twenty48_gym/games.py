"""Games on the server that step together. Both environments are views of these."""

import hashlib
import io
import json
import os
import secrets
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from .connection import Connection, ServerError

RENDER_MODES = ["ansi", "rgb_array"]
LETTERS = np.frombuffer(b"UDLR", np.uint8)
NO_MOVES, OTHER_END = 1, 2
NO_SUCH_VERSION = 1 << 62


@dataclass
class Outcome:
    """Each array has a row for each game."""

    boards: NDArray[np.uint8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Games:
    def __init__(
        self,
        count: int,
        *,
        size: int | tuple[int, int] = 4,
        rules: dict[str, Any] | None = None,
        afterstates: bool = False,
        render_mode: str | None = None,
        url: str | None = None,
        patience: float = 60,
    ) -> None:
        """`rules` are the API's, such as {"merge": "once-per-line"}. `patience` is the seconds to keep retrying."""
        if not 1 <= count <= 1000:
            raise ValueError("One request steps from 1 to 1,000 games.")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES}.")
        rows, columns = (size, size) if isinstance(size, int) else size
        self._rules = {"rows": rows, "columns": columns} | (rules or {})
        self._shape = (self._rules["rows"], self._rules["columns"])
        if self._rules.get("swaps") or self._rules.get("removals"):
            raise ValueError("The four actions are moves, so the rules cannot have swaps or removals.")
        top = 62 if self._rules.get("tiles", "powers-of-two") == "powers-of-two" else 127
        self.board_space = spaces.Box(0, top, self._shape, np.uint8)
        self.render_mode = render_mode
        self._count, self._afterstates = count, afterstates
        self._server = Connection(url or os.environ.get("TWENTY48_URL") or "http://localhost:8080", patience)
        self._ids: list[str] = []
        self._watch_ids: list[str] = []
        self._seeds = [secrets.token_hex(16) for _ in range(count)]
        self._scores: NDArray[np.int64] = np.zeros(count, np.int64)
        self._versions = self._ended = self._scores

    def reset(self, seeds: Sequence[int | None]) -> Outcome:
        """A game that is given no seed takes the hash of its last, as it does when the server restarts it."""
        if self._ids and self._ended.all() and all(seed is None for seed in seeds):
            return self.step(np.zeros(self._count, int))
        self._seeds = [
            sha256(last) if seed is None else str(seed) for seed, last in zip(seeds, self._seeds, strict=True)
        ]
        self._erase()
        items = [{"seed": seed, "rules": self._rules, "requestId": str(uuid.uuid4())} for seed in self._seeds]
        games = json.loads(self._server.send("POST", "batch/games", {"items": items}))["items"]
        self._ids, self._watch_ids = [game["id"] for game in games], [game["watchId"] for game in games]
        self._scores = np.zeros(self._count, np.int64)
        # A step that expects another version changes nothing, and shows each game with its afterstates.
        return self._take(self._request("U" * self._count, [NO_SUCH_VERSION] * self._count))

    def step(self, actions: ArrayLike) -> Outcome:
        chosen = np.asarray(actions)
        if chosen.shape != (self._count,) or chosen.dtype.kind not in "iu" or chosen.min() < 0 or chosen.max() > 3:
            raise ValueError("Give one action for each game: 0 up, 1 down, 2 left or 3 right.")
        self._require_games()
        answer = self._request(LETTERS[chosen].tobytes().decode(), self._versions.tolist())
        if (np.array(answer["versions"]) > self._versions + 1).any():
            raise ServerError("Someone else has played one of these games. Call reset.")
        restarted = np.flatnonzero(self._ended)
        for index in restarted:
            self._seeds[index] = sha256(self._seeds[index])
        self._scores[restarted] = 0
        return self._take(answer)

    def render(self, index: int) -> Any:
        if self.render_mode is None:
            return None
        self._require_games()
        if self.render_mode == "ansi":
            return self._server.send("GET", f"games/{self._watch_ids[index]}/board.txt").decode()
        picture = self._server.send("GET", f"games/{self._watch_ids[index]}/board.png")
        return np.array(Image.open(io.BytesIO(picture)).convert("RGBA").convert("RGB"))

    def watch_url(self, index: int) -> str:
        self._require_games()
        return f"{self._server.url}/watch.html?game={self._watch_ids[index]}"

    def close(self) -> None:
        self._erase()
        self._server.close()

    def _request(self, moves: str, versions: list[int]) -> Any:
        """A repeat cannot move twice: a game that has moved has another version, and only shows its state."""
        body = {
            "ids": self._ids,
            "moves": moves,
            "expectedVersions": versions,
            "restart": True,
            "afterstates": self._afterstates,
        }
        answer = json.loads(self._server.send("POST", "batch/step", body, lambda text: b'"status":503' in text))
        for each in answer["problems"]:
            if each["problem"]["code"] != "version-conflict":
                raise ServerError(f"Game {each['index']}: {each['problem']['detail']}")
        return answer

    def _take(self, answer: Any) -> Outcome:
        # The rise in scores is the reward even if the answer that had the points was lost.
        scores = np.array(answer["scores"], np.int64)
        rewards = (scores - self._scores).astype(np.float64)
        self._versions, self._scores, self._ended = (
            np.array(answer["versions"]),
            scores.copy(),
            np.array(answer["ended"]),
        )
        legal = np.array(answer["legal"])[:, None] >> np.arange(4) & 1
        info = {"action_mask": legal.astype(np.int8), "score": scores}
        if self._afterstates:
            info["afterstates"] = np.array(answer["afterCells"], np.uint8).reshape(-1, 4, *self._shape)
            info["after_points"] = np.array(answer["afterPoints"], np.int64)
        boards = np.array(answer["cells"], np.uint8).reshape(-1, *self._shape)
        return Outcome(boards, rewards, self._ended == NO_MOVES, self._ended == OTHER_END, info)

    def _erase(self) -> None:
        if self._ids:
            self._server.send("DELETE", "me")
            self._ids = []

    def _require_games(self) -> None:
        if not self._ids:
            raise RuntimeError("Call reset first.")


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
