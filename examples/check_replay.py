#!/usr/bin/env python3
"""Plays a Twenty48 replay from standard input, without the server, and prints where it ends.

Given a contest, it checks the whole table of a closed round instead, with the server in TWENTY48_URL.
"""

import argparse
import hashlib
import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

SERVER = os.environ.get("TWENTY48_URL", "http://localhost:8080")


def spawn(cells: list[int], number: int, seed: str, four_percent: int) -> None:
    digest = hashlib.sha256(f"{number}:{seed}".encode()).digest()
    place, kind = int.from_bytes(digest[:4], "big"), int.from_bytes(digest[4:8], "big")
    empty = [index for index, tile in enumerate(cells) if not tile]
    cells[empty[place % len(empty)]] = 4 if kind % 100 < four_percent else 2


def slide(cells: list[int], line: list[int], merge: str) -> int:
    tiles, points = [cells[index] for index in line if cells[index]], 0
    for i in range(len(line)):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1] and (merge == "classic" or not points):
            tiles[i] += tiles.pop(i + 1)
            points += tiles[i]
    for index in line:
        cells[index] = tiles.pop(0) if tiles else 0
    return points


def play(replay: Any) -> Any:
    rules, seed = replay["rules"], replay["seed"]
    width, size = rules["columns"], rules["rows"] * rules["columns"]
    cells = [tile for row in replay["grid"] for tile in row] if replay["grid"] else [0] * size
    score, start_tiles = replay["score"] or 0, 0 if replay["grid"] else rules["startTiles"]
    # The cells of each line, read from the edge that the tiles slide toward.
    left = [list(range(start, start + width)) for start in range(0, size, width)]
    up = [list(range(start, size, width)) for start in range(width)]
    lines = {"L": left, "U": up, "R": [line[::-1] for line in left], "D": [line[::-1] for line in up]}
    for number in range(start_tiles):
        spawn(cells, number, seed, rules["fourPercent"])
    for number, move in enumerate(replay["moves"], 1):
        before = cells.copy()
        score += sum(slide(cells, line, rules["merge"]) for line in lines[move])
        if cells == before or number > (rules.get("maxMoves") or number):
            sys.exit(f"Move {number} changes nothing or comes after the end, so this game was never played.")
        spawn(cells, start_tiles + number - 1, seed, rules["fourPercent"])
    grid = [[cells[index] for index in line] for line in left]
    return {"score": score, "grid": grid, "seedHash": hashlib.sha256(seed.encode()).hexdigest()}


def get(path: str) -> Any:
    try:
        with urlopen(f"{SERVER}/v1/{path}", timeout=60) as response:
            return json.load(response)
    except HTTPError as error:
        if error.code != 429:
            sys.exit(json.load(error)["detail"])
        time.sleep(int(error.headers["Retry-After"]))
        return get(path)
    except OSError as error:
        sys.exit(f"The server at {SERVER} does not answer ({error}). Start it, or set TWENTY48_URL.")


def check_round(contest: str, number: int) -> None:
    """Takes only each game's moves from the server: the rules are the contest's, and a shared seed is the round's."""
    rules = get(f"contests/{contest}")["rules"]
    path = f"contests/{contest}/standings?round={number}&limit=100"
    page = get(path)
    round_, table = page["round"], page["items"]
    if round_["status"] != "closed" or (round_["seedHash"] and not round_["seed"]):
        sys.exit(f"Round {number} keeps its seeds secret until 10 seconds after it closes.")
    while page["nextCursor"]:
        page = get(f"{path}&cursor={page['nextCursor']}")
        table += page["items"]
    for row in table:
        replay = get(f"games/{row['watchId']}/replay")
        end = play(replay | {"seed": round_["seed"] or replay["seed"], "rules": rules, "grid": None, "score": None})
        played = (end["score"], max(map(max, end["grid"])), len(replay["moves"]), end["seedHash"])
        if played != (row["score"], row["maxTile"], row["moveCount"], round_["seedHash"] or end["seedHash"]):
            sys.exit(f"The game of rank {row['rank']} does not give its standing.")
    order = sorted(table, key=lambda row: (-row["score"], row["reachedAt"], row["playerId"]))
    if [row["rank"] for row in order] != list(range(1, len(table) + 1)):
        sys.exit("The ranks are out of order.")
    print(f"All {len(table)} standings of round {number} follow from their moves. Seed hash: {round_['seedHash']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contest", nargs="?", help="a contest's ID, or daily")
    parser.add_argument("round", nargs="?", type=int, default=1)
    options = parser.parse_args()
    if options.contest:
        check_round(quote(options.contest, safe=""), options.round)
    else:
        print(json.dumps(play(json.loads(sys.stdin.buffer.read()))))
