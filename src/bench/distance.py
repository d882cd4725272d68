"""What a database costs when it is far away, or moves."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import processes
from measure import ROUNDS, Load, report
from processes import HOST, ROOT, Builds, free_port

ROUND_TRIP = 20


def distant(builds: Builds) -> None:
    port, load = free_port(), Load(32)
    with processes.postgres() as database:
        delay = ["node", str(ROOT / "src/bench/delay.js"), str(port), str(database.port), str(ROUND_TRIP // 2)]
        with subprocess.Popen(delay) as proxy:
            try:
                far = {"QUARKUS_DATASOURCE_JDBC_URL": f"jdbc:postgresql://{HOST}:{port}/postgres"}
                with processes.server(builds.postgres, database, far) as server:
                    load.warm_up(server, 3)
                    runs = [load.on_new_games(server) for _ in range(ROUNDS)]
            finally:
                proxy.kill()
    report(f"Median move of 32 players, database {ROUND_TRIP} ms away", (run.median for run in runs), "ms")
    report("  in round trips", (run.median / ROUND_TRIP for run in runs))


def failover(builds: Builds) -> None:
    report("From a standby's promotion to the next write", (promotion(builds, 1 + 0.3 * n) for n in range(ROUNDS)), "s")


def promotion(builds: Builds, outage: float) -> float:
    """Crashes the primary under load, and promotes its synchronous standby after so many seconds."""
    with processes.postgres() as primary, processes.postgres(standby_of=primary) as standby:
        both = {
            "QUARKUS_DATASOURCE_JDBC_URL": f"jdbc:postgresql://{HOST}:{standby.port},{HOST}:{primary.port}/postgres"
        }
        with (
            processes.server(builds.postgres, standby, both | {"QUARKUS_LOG_LEVEL": "ERROR"}) as server,
            ThreadPoolExecutor(1) as thread,
        ):
            thread.submit(Load(16).on, server, server.create(1000), 7)
            time.sleep(3)
            primary.control("stop", "-m", "immediate")
            time.sleep(outage)
            standby.control("promote")
            promoted, client = time.monotonic(), server.client()
            while client.send("POST", "/v1/games")[0] != 201:
                if time.monotonic() - promoted > 30:
                    raise RuntimeError("Writes did not resume")
                time.sleep(0.01)
            return time.monotonic() - promoted
