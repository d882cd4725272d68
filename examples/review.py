#!/usr/bin/env python3
"""Says where a game went wrong. It takes a game's ID, or a 2048verse replay file."""

import argparse
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twenty48_api import DIRECTIONS, call, review

Grid = list[list[int]]

VERSE_DIGITS = (
    string.digits
    + string.ascii_lowercase
    + string.ascii_uppercase
    + bytes(range(0xC0, 256)).decode("latin-1")
    + "\xa4\xbe"
)
PLOT_WIDTH, BARS = 60, "▁▂▃▄▅▆▇█"


@dataclass
class Move:
    grid: Grid
    score: int
    """Both are from before the move."""
    verdict: Any


def of_game(game: str) -> tuple[list[Move], int]:
    moves: list[Move] = []
    while True:
        history, verdicts = (call(f"games/{game}/{part}?after={len(moves)}&limit=1000") for part in ("moves", "review"))
        for before, verdict in zip([history["start"], *history["items"]], verdicts["items"], strict=False):
            for edit in history["edits"]:
                if edit["after"] == len(moves):
                    apply(edit, before["grid"])
            moves.append(Move(before["grid"], before["score"], verdict))
        if verdicts["nextAfter"] is None:
            return moves, [history["start"], *history["items"]][-1]["score"]


def apply(edit: Any, grid: Grid) -> None:
    tiles = [grid[cell["row"]][cell["column"]] for cell in edit["cells"]]
    for cell, tile in zip(edit["cells"], tiles[::-1] if edit["kind"] == "swap" else [0], strict=True):
        grid[cell["row"]][cell["column"]] = tile


def read_verse(path: Path) -> tuple[int, int, list[int]]:
    """The rows, the columns and the records of a file."""
    try:
        text = path.read_text("latin-1").rstrip("\r\n ")
    except OSError as error:
        sys.exit(f"{path} cannot be read: {error.strerror}.")
    head = re.match(r"([2-8])x([2-8])-[^_]*_", text)
    if not head:
        sys.exit(f"{path} must begin with its size and mode, as in 4x4-1_, and be saved as Latin-1.")
    for place, character in enumerate(text[head.end() :], head.end() + 1):
        if character not in VERSE_DIGITS:
            sys.exit(f"{path} is damaged at character {place}, {character!r}. Was it saved as UTF-8, not Latin-1?")
    digits = [VERSE_DIGITS.index(character) for character in text[head.end() :]]
    if len(digits) % 3 or len(digits) < 6:
        sys.exit(f"{path} ends in the middle of record {len(digits) // 3 + 1}.")
    records = [digits[at] << 14 | digits[at + 1] << 7 | digits[at + 2] for at in range(0, len(digits), 3)]
    return int(head[1]), int(head[2]), records


def of_file(path: Path) -> tuple[list[Move], int]:
    rows, columns, records = read_verse(path)
    grid, score, moves, spawns = [[0] * columns for _ in range(rows)], 0, [], []
    for number, record in enumerate(records, -1):
        place = f"Move {number} of {path}" if number > 0 else f"Start tile {number + 2} of {path}"
        if number > 0:
            played = DIRECTIONS[record & 3]
            slide = call("positions/preview", {"grid": grid})[played]
            if not slide["moved"]:
                sys.exit(f"{place} goes {played}, which changes nothing. The file is damaged.")
            moves.append(Move(grid, score, {"grid": grid, "played": played}))
            grid, score = slide["grid"], score + slide["points"]
        kind, column, row = record >> 2 & 3, record >> 4 & 7, record >> 7 & 7
        if kind > 1 or row >= rows or column >= columns or grid[row][column]:
            sys.exit(f"{place} has a new tile that cannot be, in row {row + 1}, column {column + 1}.")
        spawns.append((grid, (row, column, 2 << kind)))
        grid = with_tile(grid, *spawns[-1][1])
    for move, verdict, (slid, spawn) in zip(moves, review([move.verdict for move in moves]), spawns[2:], strict=True):
        move.verdict = verdict | {"luck": luck_of(slid, spawn) if verdict["expected"] else None}
    return moves, score


def with_tile(grid: Grid, row: int, column: int, tile: int) -> Grid:
    copy = [cells.copy() for cells in grid]
    copy[row][column] = tile
    return copy


def luck_of(slid: Grid, came: tuple[int, int, int]) -> float | None:
    """A position's review knows of no spawn, so this reviews each one that could have come."""
    empty = [(row, column) for row, cells in enumerate(slid) for column, tile in enumerate(cells) if not tile]
    chances = {(*cell, tile): share / len(empty) for cell in empty for tile, share in ((2, 0.9), (4, 0.1))}
    verdicts = dict(zip(chances, review([{"grid": with_tile(slid, *spawn)} for spawn in chances]), strict=True))
    if not verdicts[came]["expected"]:
        return None
    return best_of(verdicts[came]) - sum(chance * best_of(verdicts[spawn]) for spawn, chance in chances.items())


def best_of(verdict: Any) -> float:
    return float(verdict["expected"].get(verdict["best"], 0))


def report(moves: list[Move], score: int) -> None:
    agreed = sum(move.verdict["played"] == move.verdict["best"] for move in moves)
    print(f"{score:,} points in {len(moves):,} moves, of which {agreed:,} were the server's choice too.")
    judged = {number: move for number, move in enumerate(moves, 1) if move.verdict["expected"]}
    if not judged:
        print("The server has no values for these moves.")
        return
    prospects = [move.score + best_of(move.verdict) for move in judged.values()] + [score]
    top, width = max(*prospects, 1), min(PLOT_WIDTH, len(prospects))
    samples = (prospects[column * (len(prospects) - 1) // (width - 1)] for column in range(width))
    print(f"Prospects, from 0 to {top:,.0f}: {''.join(BARS[round(each / top * (len(BARS) - 1))] for each in samples)}")
    print(f"Given away: {sum(move.verdict['loss'] for move in judged.values()):,.0f} points")
    print(f"Luck: {sum(move.verdict['luck'] or 0 for move in judged.values()):+,.0f} points")
    for number, move in sorted(judged.items(), key=lambda each: -each[1].verdict["loss"])[:5]:
        if move.verdict["loss"]:
            print("\nMove {}: {best} was better than {played}, by {loss:,.0f} points".format(number, **move.verdict))
            print("\n".join("".join(f"{tile or '.':>6}" for tile in row) for row in move.grid))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="an ID that starts with g_ or w_, or a file")
    source = parser.parse_args().game.strip()
    report(*(of_game(source) if re.fullmatch(r"[gw]_\w+", source, re.ASCII) else of_file(Path(source))))
