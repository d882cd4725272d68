"""Moves a second, each round against a run of the yardstick just before it."""

import selectors
import socket
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

import processes
from measure import ROUNDS, SECONDS, WARM_UP, Load, milliseconds, report, yardstick
from processes import HOST, Builds, Server


def against_yardstick(name: str, server: Server, load: Load, warm_up: int = WARM_UP) -> None:
    load.warm_up(server, warm_up)
    with yardstick(64) as requests:
        rounds = [(requests(), load.on_new_games(server)) for _ in range(ROUNDS)]
    report(f"{name}: moves a second", (run.rate for _, run in rounds))
    report("  yardstick requests a second", (rate for rate, _ in rounds))
    report("  ratio", (run.rate / rate for rate, run in rounds))
    if not load.games:
        report("  median latency", (run.median for _, run in rounds), "ms")
        report("  p99 over median", (run.p99 / run.median for _, run in rounds))


def sqlite(builds: Builds) -> None:
    with processes.sqlite() as database, processes.server(builds.sqlite, database) as server:
        against_yardstick("Single moves", server, Load())
        one_connection(server)
        against_yardstick("Batches of 1,000 x 1", server, Load(4, games=1000, together=True), warm_up=3)
        against_yardstick("The same, games picked at random", server, Load(4, games=1000), warm_up=0)
        long_lists = Load(4, games=100, moves=100, pool=50_000, together=True)
        against_yardstick("Batches of 100 x 100", server, long_lists, warm_up=1)


def versus(builds: Builds) -> None:
    """Single moves on this build and an earlier one, taking turns so that both meet the same machine."""
    if not builds.earlier:
        print("  Skipped, as no --earlier build was given.")
        return
    load = Load()
    with (
        processes.sqlite() as present_data,
        processes.sqlite() as earlier_data,
        processes.server(builds.sqlite, present_data) as present,
        processes.server(builds.earlier, earlier_data) as earlier,
    ):
        load.warm_up(present)
        load.warm_up(earlier)
        with yardstick(64) as requests:
            rounds = [(requests(), load.on_new_games(present).rate, load.on_new_games(earlier).rate) for _ in range(5)]
    report("Single moves a second", (now for _, now, _ in rounds))
    report("  over the yardstick", (now / bare for bare, now, _ in rounds))
    report("  the earlier build over the yardstick", (before / bare for bare, _, before in rounds))
    report("  over the earlier build", (now / before for _, now, before in rounds))


def one_connection(server: Server) -> None:
    load = Load(1, pool=1000)
    load.warm_up(server, 2)
    with yardstick(1) as requests:
        rounds = [(bare_commit(), 1000 / requests(), 1000 / load.on_new_games(server).rate) for _ in range(ROUNDS)]
    report("One connection: a move", (move for _, _, move in rounds), "ms")
    report("  bare commit", (commit for commit, _, _ in rounds), "ms")
    report("  yardstick request", (request for _, request, _ in rounds), "ms")
    report("  ratio to their sum", (move / (commit + request) for commit, request, move in rounds))


def bare_commit() -> float:
    """Milliseconds for SQLite alone to update one number durably, once its log has reached its full size."""
    with processes.sqlite() as database, closing(sqlite3.connect(database.file, isolation_level=None)) as connection:
        connection.executescript(
            "pragma journal_mode=wal; pragma synchronous=full; create table t (n); insert into t values (0)"
        )

        def commit_many() -> None:
            for _ in range(2000):
                connection.execute("update t set n = n + 1")

        commit_many()
        return milliseconds(commit_many) / 2000


def postgres(builds: Builds) -> None:
    with processes.postgres() as database, processes.server(builds.postgres, database) as server:
        against_yardstick("Single moves", server, Load())


def native(builds: Builds) -> None:
    with processes.postgres() as database:
        with processes.server(builds.native, database) as server:
            against_yardstick("Single moves", server, Load(), warm_up=1)
            report("Peak resident memory", [server.mebibytes("VmHWM")], "MiB")
        for name, build in (("native", builds.native), ("JVM", builds.postgres)):
            starts = []
            for _ in range(ROUNDS):
                with processes.server(build, database) as server:
                    starts.append(server.seconds_to_ready)
            report(f"From launch to a first answer, {name}", starts, "s")


def streams(builds: Builds) -> None:
    load = Load()
    with processes.postgres() as database, processes.server(builds.postgres, database) as server:
        ids = server.create(load.pool)
        with watching(server, ids[:2000]):
            load.warm_up(server)
            # PostgreSQL publishes its counters up to ten seconds late.
            time.sleep(11)
            commits = "select xact_commit from pg_stat_database where datname = current_database()"
            before = database.number(commits)
            time.sleep(10)
            report("Statements a second with no moves (a tick is 0.4 s)", [(database.number(commits) - before) / 10])
        server.delete(ids)
        ratios = []
        for _ in range(ROUNDS):
            alone = load.on_new_games(server)
            ids = server.create(load.pool)
            with watching(server, ids[:2000]):
                ratios.append(load.on(server, ids, SECONDS).rate / alone.rate)
            server.delete(ids)
        report("Moves with 2,000 of the games watched, over none", ratios)


@contextmanager
def watching(server: Server, ids: list[str]) -> Iterator[None]:
    """Keeps a stream open on each game, and reads all that they send."""
    done = threading.Event()
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        for game in ids:
            stream = stack.enter_context(socket.create_connection((HOST, server.port), timeout=30))
            stream.sendall(f"GET /v1/games/{game}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            if b" 200 " not in stream.recv(4096):
                raise RuntimeError("A stream was refused")
            selector.register(stream, selectors.EVENT_READ, stream)

        def drain() -> None:
            while not done.wait(0.5):
                for key, _ in selector.select(0):
                    key.data.recv(1 << 16)

        reader = threading.Thread(target=drain)
        reader.start()
        try:
            yield
        finally:
            done.set()
            reader.join()
