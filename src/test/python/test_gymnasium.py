"""The installed package, against the packaged SQLite server."""

import http.client
import os
import subprocess
import sys
import tempfile
import threading
import unittest
import warnings
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import gymnasium
import numpy as np
import twenty48_gym
from gymnasium.utils.env_checker import check_env, data_equivalence

import processes

running = ExitStack()
server = None


def setUpModule():
    global server
    database = running.enter_context(processes.sqlite())
    server = running.enter_context(processes.server(processes.ROOT / "target/quarkus-app/quarkus-run.jar", database))
    os.environ["TWENTY48_URL"] = f"http://127.0.0.1:{server.port}"


def tearDownModule():
    running.close()


def run(env, steps):
    """Everything that a seeded run returns, with a reset in the middle."""
    random = np.random.default_rng(1)
    with closing(env):
        seen = [env.reset(seed=7)]
        for step in range(steps):
            seen.append(env.reset() if step == steps // 2 else env.step(random.integers(4, size=env.num_envs)))
    return seen


class Saboteur(BaseHTTPRequestHandler):
    """A proxy that passes every request on, but drops one answer in three and puts a 503 in place of one in seven."""

    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as upstream:
            upstream.request(self.command, self.path, body, self.headers)
            response = upstream.getresponse()
            answer = response.read()
        self.server.requests += 1
        if self.server.requests % 3 == 1:
            self.close_connection = True
            return
        status, answer = (503, b"") if self.server.requests % 7 == 0 else (response.status, answer)
        self.send_response_only(status)
        self.send_header("Content-Length", len(answer))
        self.end_headers()
        self.wfile.write(answer)

    do_POST = do_DELETE = relay


class EnvironmentTest(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(server.database.number("select count(*) from game"), 0, "close deletes the games")

    def assert_same_run(self, one, other):
        for step, (first, second) in enumerate(zip(one, other, strict=True)):
            self.assertTrue(data_equivalence(first, second, exact=True), f"step {step}: {first} and {second}")

    def test_gymnasium_accepts_it_without_a_warning(self):
        with warnings.catch_warnings(), closing(gymnasium.make("Twenty48-v0", afterstates=True).unwrapped) as env:
            warnings.simplefilter("error")
            check_env(env)

    def test_the_vector_equals_single_environments_step_for_step(self):
        for options, end in (
            ({"size": (2, 3), "afterstates": True}, 2),
            ({"rules": {"maxMoves": 9, "merge": "once-per-line"}}, 3),
        ):
            vector = gymnasium.make_vec("Twenty48-v0", 4, **options)
            self.assertIsInstance(vector, twenty48_gym.Twenty48VectorEnv)
            seen = run(vector, 120)
            self.assert_same_run(seen, run(gymnasium.make_vec("Twenty48-v0", 4, "sync", **options), 120))
            self.assertGreater(sum(step[end].sum() for step in seen if len(step) == 5), 4)

    def test_lost_answers_and_503s_change_nothing(self):
        with ThreadingHTTPServer(("127.0.0.1", 0), Saboteur) as proxy:
            proxy.requests = 0
            threading.Thread(target=proxy.serve_forever, daemon=True).start()
            options = {"num_envs": 8, "size": 2, "afterstates": True}
            disturbed = run(
                gymnasium.make_vec("Twenty48-v0", url=f"http://127.0.0.1:{proxy.server_port}", **options), 80
            )
            proxy.shutdown()
        self.assertGreater(proxy.requests, 120)
        self.assert_same_run(disturbed, run(gymnasium.make_vec("Twenty48-v0", **options), 80))

    def test_it_shows_what_the_server_has(self):
        with closing(gymnasium.make("Twenty48-v0", render_mode="ansi")) as env:
            _, info = env.reset(seed=1)
            board, *_ = env.step(env.action_space.sample(info["action_mask"]))
            game = server.client().get(f"/v1/games/{env.unwrapped.watch_url().partition('=')[2]}")
            self.assertEqual((game["seed"], game["moveCount"]), ("1", 1))
            self.assertEqual(game["grid"], np.where(board, 2 ** board.astype(int), 0).tolist())
            self.assertIn("moves 1, playing", env.render())

    def test_mistakes_are_named(self):
        with self.assertRaisesRegex(twenty48_gym.ServerError, "does not answer.*Start it"):
            twenty48_gym.Twenty48Env(url=f"http://127.0.0.1:{processes.free_port()}").reset()
        with closing(twenty48_gym.Twenty48Env(size=17)) as env:
            self.assertRaisesRegex(twenty48_gym.ServerError, "must be from 2 to 16", env.reset)
            self.assertRaisesRegex(ValueError, "0 up", env.step, -1)

    def test_the_trainer_beats_a_random_player_and_plots_its_curve(self):
        with tempfile.TemporaryDirectory() as folder:
            plot = Path(folder, "curve.png")
            command = [sys.executable, "examples/gymnasium/train.py", "--steps=400000", f"--plot={plot}"]
            self.assertRegex(subprocess.check_output(command, text=True), r"That is [2-9]\.\d times")
            self.assertTrue(plot.exists())
