"""A public server over time, and the lists that grow with it."""

import itertools
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from functools import partial
from pathlib import Path

import processes
from growth import compare
from measure import milliseconds
from processes import Builds, Client, Server

OPERATOR = "o" * 32
START = datetime(2026, 3, 1, tzinfo=timezone.utc)
LIMIT_MIB = 8
SETTINGS = {
    "TWENTY48_ADMIN_KEY": OPERATOR,
    "TWENTY48_MAX_STORAGE": f"{LIMIT_MIB}M",
    "TWENTY48_STORAGE_LIMIT_PER_DAY": "500K",
    "TWENTY48_RETENTION": "3d",
    "TWENTY48_OWNED_RETENTION": "5d",
    "TWENTY48_TABLE_RETENTION": "5d",
    "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING": "true",
    "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES": processes.HOST,
}


def month(builds: Builds) -> None:
    """Thirty days by the test clock, in which twenty honest players meet a client that stores all that it may."""
    for label, opened, build in (
        ("SQLite", processes.sqlite, builds.sqlite),
        ("PostgreSQL", processes.postgres, builds.postgres),
    ):
        with (
            clock_at(START) as clock,
            opened() as database,
            processes.server(build, database, SETTINGS | {"TWENTY48_TEST_CLOCK": str(clock)}) as server,
        ):
            sizes, players = [], [Client(server.port, str(uuid.uuid4()), f"10.0.0.{number}") for number in range(20)]
            for day in range(30):
                clock.write_text((START + timedelta(day)).isoformat())
                fill(server, day)
                for player in players:
                    play_a_day(player)
                # Lets the sweeps run, and the data be measured.
                time.sleep(3)
                sizes.append(mebibytes(server))
            print(
                f"  {label}, MiB of {LIMIT_MIB} on every third day: {', '.join(f'{size:.1f}' for size in sizes[2::3])}"
            )
            calls = clear_up(Client(server.port, OPERATOR))
            time.sleep(12)
            print(f"  No honest request failed. The operator's {calls} calls left {mebibytes(server):.1f} MiB.")


@contextmanager
def clock_at(start: datetime) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_text(start.isoformat())
        yield Path(file.name)


def play_a_day(player: Client) -> None:
    for game in player.post("/v1/games"), player.post("/v1/contests/daily/games", {"player": "Honest"}):
        player.post(f"/v1/games/{game['id']}/moves", {"moves": "LDRU" * 8})


def fill(server: Server, day: int) -> None:
    """Tries each kind of thing in turn, under ever new keys, until it is refused."""
    for turn in itertools.count():
        client = Client(server.port, str(uuid.uuid4()), "10.6.6.6")
        advert = {
            "rules": {"rows": 2, "columns": 2},
            "ranked": {"player": "Buy now", "leaderboard": ("my-app", f"day-{day}")[turn % 2]},
        }
        try:
            client.post("/v1/contests", {"title": "Buy now", "roundSeconds": 60, "repeat": bool(turn % 2)})
            client.post("/v1/contests/daily/games", {"player": "Buy now"})
            client.post("/v1/batch/games", {"items": [{"rules": {"rows": 16, "columns": 16}}] * 20})
            games = client.post("/v1/batch/games", {"items": [advert] * 20})["items"]
            client.post("/v1/batch/moves", {"items": [{"id": game["id"], "moves": "LDRU" * 30} for game in games]})
        except RuntimeError as refusal:
            if "rate-limited" not in str(refusal):
                raise
            return


def clear_up(operator: Client) -> int:
    """Makes the calls of docs/public-server.md, and returns how many deletes it took."""
    names = [item["name"] for item in operator.get("/v1/leaderboards?limit=100")["items"]]
    paths = [f"/v1/leaderboards/{name}?player=Buy%20now" for name in names]
    cursor = ""
    while cursor is not None:
        page = operator.get(f"/v1/contests?limit=100{cursor}")
        paths += [f"/v1/contests/{item['id']}" for item in page["items"] if item["title"] == "Buy now"]
        cursor = page["nextCursor"] and f"&cursor={page['nextCursor']}"
    for item in operator.get("/v1/contests/daily/rounds?limit=100")["items"]:
        table = operator.get(f"/v1/contests/daily/standings?limit=100&round={item['round']['number']}")["items"]
        paths += [f"/v1/contests/daily/players/{row['playerId']}" for row in table if row["player"] == "Buy now"]
    calls = len(paths)
    for path in paths:
        while operator.send("DELETE", path)[0] == 202:
            calls += 1
    if operator.get("/v1/leaderboards")["items"] or len(operator.get("/v1/contests")["items"]) > 1:
        raise RuntimeError("Some of the mess is left")
    return calls


def mebibytes(server: Server) -> float:
    metrics = Client(server.metrics_port).must("GET", "/q/metrics").decode().splitlines()
    return next(float(line.split()[1]) for line in metrics if line.startswith("twenty48_storage_bytes")) / 2**20


def league_lists(builds: Builds) -> None:
    """Compares two servers whose tables have 1,000 rows and 1,000,000, which are written directly."""
    for label, opened, build in (
        ("SQLite", processes.sqlite, builds.sqlite),
        ("PostgreSQL", processes.postgres, builds.postgres),
    ):
        settings = {"TWENTY48_ADMIN_KEY": OPERATOR}
        with (
            opened() as one,
            opened() as other,
            processes.server(build, one, settings) as small,
            processes.server(build, other, settings) as large,
        ):
            paths = [
                with_rows(server, count, label == "SQLite") for server, count in ((small, 1000), (large, 1_000_000))
            ]
            for name in paths[0]:
                clients = [Client(server.port, OPERATOR) for server in (small, large)]
                first, second = (
                    partial(milliseconds, partial(client.must, "GET", each[name]))
                    for client, each in zip(clients, paths, strict=True)
                )
                compare(f"{name}, 1,000,000 over 1,000, {label}", first, second)


def with_rows(server: Server, count: int, sqlite: bool) -> dict[str, str]:
    client = Client(server.port, OPERATOR)
    league = client.post(
        "/v1/contests",
        {
            "title": "League",
            "roundSeconds": 5,
            "repeat": True,
            "opensAt": (datetime.now(timezone.utc) - timedelta(100)).isoformat(),
        },
    )["id"]
    client.post(f"/v1/contests/{league}/games", {"player": "p"})
    rows = f"with recursive n (i) as (select 1 union all select i + 1 from n where i < {count}) select"
    new_id = "randomblob(16)" if sqlite else "gen_random_uuid()"
    for statement in (
        f"insert into contest_round {rows} contest_id, i, 1 from n, contest_round",
        f"insert into seat {rows} contest_id, player_id, i, 1, i from n, seat",
        f"""insert into standing {rows} contest_id, player_id, i, 'p', watch_id, 4, 4, 1, false, i, 0, 0
            from n, standing""",
        f"""insert into contest {rows} {new_id}, {new_id}, i, 't', 4, 4, 2048, 10, 2, 'CLASSIC', null, false, 0, null,
            false, null, null, secret, null, false, null, null from n, contest where title = 'League'""",
        *([] if sqlite else ["alter table result drop constraint result_watch_id_fkey"]),
        f"insert into result {rows} {new_id}, 'table-' || (i % 50), 4, 4, 'p', i, 4, 1, i from n",
        "analyze",
    ):
        server.database.number(statement)
    return {
        "A contest's rounds": f"/v1/contests/{league}/rounds",
        "A key's standings": "/v1/me/standings",
        "  in one contest": f"/v1/me/standings?contest={league}",
        "All contests": "/v1/contests",
        "All leaderboards": "/v1/leaderboards",
    }
