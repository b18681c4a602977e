"""A real `kortbord serve` process on loopback, which a test can start, kill and restart."""

import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

START_SECONDS = 240  # the first start compiles both games


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`with Server(tmp_path) as server:` gives a server whose games are ready. It keeps its port when restarted.

    With a `hostname`, it also answers to that name, for a browser that maps the name to loopback.
    """

    def __init__(self, folder, *flags, hostname=None, limits=("all=100x",), env=None):
        self.data = folder / "data"
        self.port = free_port()
        self.local_url = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{hostname}:{self.port}" if hostname else self.local_url
        self.process = None
        self._log = folder / "server.log"
        self._env = env
        self._flags = [*flags, *(f"--limit={limit}" for limit in limits)]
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

    def _health(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.local_url}/api/health", timeout=10) as response:
                return response.status
        except urllib.error.HTTPError as error:
            return error.code
        except OSError:
            return None
