#!/usr/bin/env python3
"""Plays one or two policies on a fixed list of seeds, and says how well they do.

A policy is a Python function of the grid and the legal directions, which returns up, down, left or right.
"""

import argparse
import json
import os
import runpy
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TextIO

from twenty48_api import DIRECTIONS, MAX_ITEMS, call, review

Policy = Callable[[list[list[int]], list[str]], object]

# A game stops, with its score as it stands, after this many illegal attempts in a row.
PATIENCE = 10


@dataclass
class Episode:
    game: Any
    losses: list[float] = field(default_factory=list)
    illegal: int = 0
    illegal_in_a_row: int = 0


def load(name: str) -> Policy:
    path, _, function = name.rpartition(":")
    if not os.path.isfile(path):
        sys.exit(f"{name} must be a file and a function, as in agent.py:choose.")
    sys.path.insert(0, os.path.dirname(path))
    policy: Policy | None = runpy.run_path(path).get(function)
    if not callable(policy):
        sys.exit(f"{path} has no function {function}.")
    return policy


def evaluate(name: str, policy: Policy, count: int, size: int, log: TextIO) -> list[Episode]:
    requests = [{"seed": f"evaluate {number}", "rules": {"rows": size, "columns": size}} for number in range(count)]
    episodes = [Episode(game) for game in call("batch/games", {"items": requests})["items"]]
    try:
        while playing := [each for each in episodes if each.game["legalMoves"] and each.illegal_in_a_row < PATIENCE]:
            moves = sum(each.game["moveCount"] for each in episodes)
            print(f"\r{name}: {count - len(playing)} of {count} games over, {moves:,} moves", end="", file=sys.stderr)
            for step in play_once(policy, playing):
                print(json.dumps({"policy": name} | step, default=repr), file=log)
    finally:
        print(file=sys.stderr)
        call("batch/delete", {"ids": [each.game["id"] for each in episodes]})
    return episodes


def play_once(policy: Policy, episodes: list[Episode]) -> list[dict[str, Any]]:
    steps, moving = [], []
    for each in episodes:
        game = each.game
        played = policy([row.copy() for row in game["grid"]], game["legalMoves"].copy())
        legal = played in DIRECTIONS and played in game["legalMoves"]
        steps.append(
            {
                "seed": game["seed"],
                "move": game["moveCount"] + 1,
                "grid": game["grid"],
                "played": played,
                "legal": legal,
                "points": 0,
            }
        )
        each.illegal += not legal
        each.illegal_in_a_row = 0 if legal else each.illegal_in_a_row + 1
        if legal:
            moving.append((each, steps[-1]))
    verdicts = review([{"grid": step["grid"], "played": step["played"]} for _, step in moving])
    results = (
        call("batch/moves", {"items": [{"id": each.game["id"], "moves": step["played"]} for each, step in moving]})[
            "items"
        ]
        if moving
        else []
    )
    for (each, step), verdict, result in zip(moving, verdicts, results, strict=True):
        if result["problem"]:
            sys.exit(result["problem"]["detail"])
        step |= verdict | {"points": result["points"]}
        each.game = result["game"]
        if verdict["loss"] is not None:
            each.losses.append(verdict["loss"])
    return steps


def interval(values: list[float], sign: str = "") -> str:
    """The mean, with half the width of its 95% interval. Each value is one game's, as games are independent."""
    if len(values) < 2:
        return "unknown"
    return f"{statistics.fmean(values):{sign}.1f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", help="FILE:FUNCTION")
    parser.add_argument("rival", nargs="?", help="another, to compare with")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--size", type=int, default=4, help="the side of the board")
    parser.add_argument(
        "--steps", type=argparse.FileType("w"), default=os.devnull, help="a file for every step, as JSON Lines"
    )
    options = parser.parse_args()
    if not 2 <= options.games <= MAX_ITEMS:
        parser.error(f"--games must be from 2 to {MAX_ITEMS}")
    scores = []
    for name, policy in [(name, load(name)) for name in (options.policy, options.rival) if name]:
        episodes = evaluate(name, policy, options.games, options.size, options.steps)
        scores.append([each.game["score"] for each in episodes])
        loss = interval([statistics.fmean(each.losses) for each in episodes if each.losses])
        illegal = sum(each.illegal for each in episodes)
        print(f"{name}: mean score {interval(scores[-1])}, mean loss a move {loss}, {illegal} illegal attempts")
    if options.rival:
        lead = interval([one - other for one, other in zip(*scores, strict=True)], "+")
        print(f"{options.policy} scores {lead} beside {options.rival}, seed for seed")
