"""Install Kortbord as a user would, away from the checkout, and play both games through every door.

It builds a wheel, or installs its argument, such as a git URL, for the Python that runs it.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENDINGS = {"en": "Final score", "nb": "Sluttresultat"}
SHORT_GAMES = {"reco": {}, "garbage": {"contracts": ["set3+set3"]}}

# Runs in the new environment, with the aiohttp that Kortbord brought along.
PLAY_ONLINE = """
import aiohttp, asyncio, json, sys
async def main(url, table):
    async with aiohttp.ClientSession(url) as http:
        made = await (await http.post("/api/tables", json=table)).json()
        async with http.ws_connect(f"/api/tables/{made['id']}/ws") as socket:
            await socket.send_json({"type": "hello", "token": made["token"]})
            while not ((state := await socket.receive_json(timeout=60))["view"] or {}).get("winners"):
                if state["moves"]:
                    await socket.send_json({"type": "move", "version": state["version"], "move": state["moves"][0]})
        print(made["id"])
asyncio.run(main(sys.argv[1], json.loads(sys.argv[2])))
"""


def run(*command, typed=""):
    return subprocess.run(command, input=typed, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def fetch(url, language="en"):
    request = urllib.request.Request(url, headers={"Accept-Language": language})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=10) as response:
        return response.read()


def seconds_until_up(url, limit):
    start = time.monotonic()
    while time.monotonic() - start < limit:
        try:
            fetch(url)
            return time.monotonic() - start
        except OSError:
            time.sleep(0.05)
    raise TimeoutError(url)


def install(folder):
    venv.create(folder / "env", with_pip=True)
    pip = [folder / "env/bin/python", "-m", "pip", "--quiet"]
    if not sys.argv[1:]:
        run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", *(sys.argv[1:] or folder.glob("*.whl")))
    [package] = folder.glob("env/lib/*/site-packages/kortbord")
    return package


def contents(package):
    return {path: path.read_bytes() for path in package.rglob("*") if path.is_file()}


def check_server(binaries, package):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [binaries / "kortbord", "serve", "--no-browser", "--port", str(port), "--limit", "all=100x"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            print(f"The home page is up {seconds_until_up(url, 30):.1f} s after the very first start")
            print(f"Both games are compiled {seconds_until_up(f'{url}/api/health', 600):.0f} s later")
            for game, options in SHORT_GAMES.items():
                table = json.dumps({"game": game, "seats": ["human", "normal"], "options": options, "name": "North"})
                table_id = run(binaries / "python", "-c", PLAY_ONLINE, url, table).strip()
                for page in ("/", f"/t/{table_id}", f"/rules/{game}", "/pad"):
                    assert fetch(url + page, "nb") != fetch(url + page, "en"), page
            for path in contents(package / "server/static"):
                assert fetch(f"{url}/{path.relative_to(package / 'server')}") == path.read_bytes(), path
        finally:
            server.terminate()


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chdir(folder)
        package, binaries = install(folder), folder / "env/bin"
        run("chmod", "-R", "a-w", package)
        installed = contents(package)
        os.environ.update(XDG_DATA_HOME=f"{name}/data", KORTBORD_CACHE=f"{name}/cache", PYTHONUTF8="1")
        check_server(binaries, package)
        for game in SHORT_GAMES:
            for language, ending in ENDINGS.items():
                assert ending in run(binaries / "kortbord", "play", game, "--lang", language, typed="1\n" * 5000)
        assert contents(package) == installed, "the package folder was written to"  # root ignores permissions
        assert package / "py.typed" in installed
        run("chmod", "-R", "u+w", package)
    print(f"Installed on Python {sys.version.split()[0]}, both games play online and in the terminal")


if __name__ == "__main__":
    main()
