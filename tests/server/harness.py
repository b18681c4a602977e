"""A real `kortbord serve` process on loopback, which a test can start, kill and restart."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing

from kortbord.server.identity import new_id
from kortbord.store.database import FILE_NAME

QUICK = ("all=100x", "bot_milliseconds=1")
START_SECONDS = 240  # the first start compiles both games


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`with Server(tmp_path) as server:` gives a server whose games are ready. It keeps its port when restarted.

    With a `hostname`, it also answers to that name, for a browser that maps the name to loopback.
    """

    def __init__(self, folder, *flags, hostname=None, limits=(), env=None):
        self.data = folder / "data"
        self.port = free_port()
        self.local_url = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{hostname}:{self.port}" if hostname else self.local_url
        self.process = None
        self._log = folder / "server.log"
        self._env = env
        self._flags = [*flags, *(f"--limit={limit}" for limit in (*QUICK, *limits))]
        if hostname:
            self._flags.append(f"--public-url={self.url}")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def owner_key(self):
        return re.findall(r"/owner/(\S+)", self.log)[-1]

    @property
    def owner_url(self):
        return f"{self.url}/owner/{self.owner_key}"

    def start(self, *, ready=True):
        """With `ready=False`, return as soon as requests are answered."""
        command = [sys.executable, "-u", "-m", "kortbord", "serve", "--lang=en", "--no-browser"]
        command += [f"--port={self.port}", f"--data={self.data}", *self._flags]
        self._log.parent.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)
        deadline = time.monotonic() + START_SECONDS
        while self._health() not in ((200,) if ready else (200, 503)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask for a clean shutdown, and return the exit status."""
        self.process.terminate()
        return self.process.wait(20)

    def restart(self):
        self.kill()
        return self.start()

    def stage(self, game, bots=None):
        """Store a table where `game` stands, and return its id. Its seats are free, or given to `{seat: level}`."""
        table_id, record = new_id(), game.record()
        seats = [{"name": name, "bot": (bots or {}).get(seat)} for seat, name in enumerate(record.players)]
        setup = {"game": record.game, "options": record.options, "start": record.start, "seats": seats, "host": {}}
        steps = [(None, " ".join(game.chance)), *((move, "") for move in game.moves)]
        with closing(sqlite3.connect(self.data / FILE_NAME)) as database, database:
            table = table_id, record.game, json.dumps(setup)
            database.execute("INSERT INTO tables VALUES (?, ?, 'playing', NULL, 0, 0, ?)", table)
            rows = [(table_id, version, *step, game.round, game.turn) for version, step in enumerate(steps, 1)]
            database.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, 0)", rows)
        return table_id

    def _health(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.local_url}/api/health", timeout=10) as response:
                return response.status
        except urllib.error.HTTPError as error:
            return error.code
        except OSError:
            return None
