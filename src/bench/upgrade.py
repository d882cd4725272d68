"""The step from the last format to this one. It needs the last release, as --earlier and --earlier-postgres."""

import itertools
import json
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import processes
from measure import report
from processes import Builds, Database, Server

COLUMNS = """seed, board_columns, target, four_percent, start_tiles, merge_mode, given_start, created_at, board, score,
    move_count, undo_count, version, resigned, chunk_board, chunk_score, chunk_moves, updated_at"""
PLAYERS = 8


def pairs(builds: Builds) -> Iterator[tuple[str, Callable[[], AbstractContextManager[Database]], Path, Path]]:
    if builds.earlier:
        yield "SQLite", processes.sqlite, builds.earlier, builds.sqlite
    if builds.earlier_postgres:
        yield "PostgreSQL", processes.postgres, builds.earlier_postgres, builds.postgres
    if not (builds.earlier or builds.earlier_postgres):
        print("  Skipped, as no earlier build was given.")


def store_copies(server: Server, count: int) -> None:
    """Copies one game of 100 moves in the database, under random IDs."""
    (game,) = server.create(1)
    server.client().post("/v1/batch/moves", {"items": [{"id": game, "moves": "LDRD" * 25}]})
    on_sqlite = isinstance(server.database, processes.Sqlite)
    server.database.number(f"""insert into game (watch_id, {COLUMNS})
        with recursive n (i) as (select 1 union all select i + 1 from n where i < {count - 1})
        select {"randomblob(16)" if on_sqlite else "gen_random_uuid()"}, {COLUMNS} from n, game""")


def migration(builds: Builds) -> None:
    """The time is from the server's launch to its first answer."""
    for (label, opened, earlier, present), count in itertools.product(pairs(builds), (1_000_000, 10_000_000)):
        with opened() as database:
            with processes.server(earlier, database) as server:
                store_copies(server, count)
            with processes.server(present, database, patience=3600) as server:
                if database.number("select count(state) from game") != count:
                    raise RuntimeError("Games were lost")
                report(f"{count:,} games on {label}: games a second", [count / server.seconds_to_ready])
                report("  peak resident memory", [server.mebibytes("VmHWM")], "MiB")


def rollout(builds: Builds) -> None:
    """An earlier replica is left running, and players keep moving through it, while this build migrates."""
    for label, opened, earlier, present in pairs(builds):
        with opened() as database, processes.server(earlier, database) as old, ThreadPoolExecutor(PLAYERS) as threads:
            store_copies(old, 100_000)
            done = threading.Event()
            games = old.create(PLAYERS, {"rules": {"rows": 16, "columns": 16}})
            players = [threads.submit(play_until, done, old, game) for game in games]
            try:
                with processes.server(present, database) as new:
                    time.sleep(3)
                    done.set()
                    statuses: Counter[int] = Counter()
                    for game, player in zip(games, players, strict=True):
                        last, seen = player.result()
                        statuses += seen
                        stored = new.client().get(f"/v1/games/{game}")
                        # This build may show fields that the earlier one lacks.
                        if {field: stored[field] for field in last} != last:
                            raise RuntimeError(f"{last} was acknowledged, but {stored} is stored")
                        if old.client().send("GET", f"/v1/games/{game}")[0] < 500:
                            raise RuntimeError("The earlier replica still answers for a game")
            finally:
                done.set()
            print(
                f"  {label}: each game is as it was last acknowledged. The earlier replica's answers: {dict(statuses)}"
            )


def play_until(done: threading.Event, server: Server, game: str) -> tuple[Any, Counter[int]]:
    """Returns the game as it was last acknowledged, and how often each status came."""
    client, last = server.client(), None
    statuses: Counter[int] = Counter()
    for direction in itertools.takewhile(lambda _: not done.is_set(), itertools.cycle("LDRU")):
        status, answer = client.send("POST", f"/v1/games/{game}/moves/{direction}")
        statuses[status] += 1
        if status == 200:
            last = json.loads(answer)["game"]
        else:
            time.sleep(0.05)
    return last, statuses
