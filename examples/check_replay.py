#!/usr/bin/env python3
"""Plays a Twenty48 replay from standard input, without the server, and prints where it ends."""

import hashlib
import json
import sys

replay = json.load(sys.stdin)
rules = replay["rules"]
width, size = rules["columns"], rules["rows"] * rules["columns"]
cells = [tile for row in replay["grid"] for tile in row] if replay["grid"] else [0] * size
score = replay["score"] or 0
spawns = 0

# The cells of each line, read from the edge that the tiles slide toward.
left = [list(range(start, start + width)) for start in range(0, size, width)]
up = [list(range(start, size, width)) for start in range(width)]
lines = {"L": left, "U": up, "R": [line[::-1] for line in left], "D": [line[::-1] for line in up]}


def spawn() -> None:
    global spawns
    digest = hashlib.sha256(f"{spawns}:{replay['seed']}".encode()).digest()
    place, kind = int.from_bytes(digest[:4], "big"), int.from_bytes(digest[4:8], "big")
    empty = [index for index, tile in enumerate(cells) if not tile]
    cells[empty[place % len(empty)]] = 4 if kind % 100 < rules["fourPercent"] else 2
    spawns += 1


def slide(line: list[int]) -> int:
    tiles, points = [cells[index] for index in line if cells[index]], 0
    for i in range(len(line)):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1] and (rules["merge"] == "classic" or not points):
            tiles[i] += tiles.pop(i + 1)
            points += tiles[i]
    for index in line:
        cells[index] = tiles.pop(0) if tiles else 0
    return points


for _ in range(0 if replay["grid"] else rules["startTiles"]):
    spawn()
for number, move in enumerate(replay["moves"], 1):
    before = cells.copy()
    score += sum(slide(line) for line in lines[move])
    if cells == before:
        sys.exit(f"Move {number} changes nothing, so this game was never played.")
    spawn()

grid = [[cells[index] for index in line] for line in left]
print(json.dumps({"score": score, "grid": grid, "seedHash": hashlib.sha256(replay["seed"].encode()).hexdigest()}))
