"""docs/hosting.md is true: its limits are the server's, and its nginx recipe works."""

import asyncio
import re
import shutil
import ssl
import subprocess
from dataclasses import asdict
from pathlib import Path

import aiohttp
import pytest

from kortbord.server.limits import Limits
from kortbord.server.site import read_public_url
from tests.server.clients import Browser, play_alone
from tests.server.harness import free_port

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def test_every_limit_is_listed_with_its_default():
    assert {name: int(value) for name, value in re.findall(r"\| `(\w+)` \| (\d+) \|", MANUAL)} == asdict(Limits())


@pytest.fixture
def nginx(app, tmp_path):
    """The recipe, with only its ports, name and certificate changed. Gives the address and a trusting context."""
    if not (shutil.which("nginx") and shutil.which("openssl")):
        pytest.skip("needs nginx and openssl")
    folder, port = tmp_path / "nginx", free_port()
    folder.mkdir()
    certify = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost"
    certify += " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1].replace("/etc/ssl/cards.example.org", str(folder))
    for old, new in [(" 443 ", f" 127.0.0.1:{port} "), (":8052", f":{app.port}"), ("cards.example.org", "localhost")]:
        recipe = recipe.replace(old, new)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    config = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {recipe} }}"
    (folder / "nginx.conf").write_text(config)
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        yield f"https://localhost:{port}", ssl.create_default_context(cafile=folder / "fullchain.pem")
        proxy.terminate()


async def test_a_game_is_played_through_the_nginx_recipe(app, nginx):
    url, trust = nginx
    await app.start(public=read_public_url(url))
    browser = Browser(url, ssl=trust)
    for _ in range(100):
        try:
            page = await browser.get("/")
            break
        except aiohttp.ClientConnectorError:
            await asyncio.sleep(0.05)
    async with browser:
        assert page.headers["Set-Cookie"].endswith("; Secure")
        table = await browser.create(seats=["human", "random"], name="Åse")
        assert table["url"] == f"{url}/t/{table['id']}"
        socket = await browser.connect(table)
        assert socket.table["you"] == {"seats": [0], "host": True, "owner": False}
        await play_alone(socket)
