"""`kortbord serve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kortbord.cli.console import console, say
from kortbord.cli.data import DataFolder, data_folder
from kortbord.core.text import Text

if TYPE_CHECKING:
    from kortbord.server.site import Site

HELP = Text("Host tables, and open the games in the browser.")
DEFAULT_PORT = 8052


def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help=say(Text("The port; 0 takes any free one.")))
    ] = DEFAULT_PORT,
    data: DataFolder = None,
    lan: Annotated[bool, typer.Option("--lan", help=say(Text("Let phones on the same network join.")))] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help=say(Text("The address of a reverse proxy in front of the server."))),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say(Text("Do not open the browser.")))] = False,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help=say(Text("Change a limit, such as sockets=500 or all=10x."))),
    ] = None,
) -> None:
    import asyncio
    import logging

    from kortbord.server import run
    from kortbord.server.limits import Limits
    from kortbord.server.site import read_public_url

    limits = Limits.parse(limit or ())
    public = None if public_url is None else read_public_url(public_url)
    folder = data_folder(data)
    logging.basicConfig(format="%(asctime)s  %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("kortbord").setLevel(logging.INFO)

    def on_start(site: "Site", owner_key: str) -> None:
        welcome(site, owner_key, folder)
        if not no_browser:
            _open_browser(f"{site.local_url}/owner/{owner_key}")

    asyncio.run(run.serve(folder, port, lan=lan, public=public, limits=limits, on_start=on_start))


def welcome(site: "Site", owner_key: str, folder: Path) -> None:
    lan_urls = site.lan_urls
    _print(Text("Kortbord is open at {url}", url=site.local_url))
    if site.public:
        _print(Text("For everyone else: {url}", url=site.public))
    if lan_urls:
        _print(Text("For phones on this network: {url}", url=lan_urls[0]))
        _print_qr(lan_urls[0])
        for url in lan_urls[1:]:
            _print(Text("If that does not work, try {url}", url=url))
    elif site.lan:
        _print(Text("This machine seems to be on no network, so phones cannot reach it yet."))
    _print(Text("The owner's link, which shows every table. Keep it to yourself:"))
    for url in [site.local_url, *lan_urls[:1], *([str(site.public)] if site.public else [])]:
        print(f"  {url}/owner/{owner_key}")
    _print(Text("Games are saved in {folder}. Ctrl-C stops the server.", folder=folder))


def _print(text: Text) -> None:
    console().print(say(text), soft_wrap=True)


def _print_qr(url: str) -> None:
    import io

    import segno

    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    # The blocks are the light squares, so the colours are fixed whatever the terminal's own are.
    console().print(code.getvalue().rstrip("\n"), style="bright_white on black")


def _open_browser(url: str) -> None:
    import os
    import sys
    import threading
    import webbrowser

    # Without a desktop, a text browser would take over this terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
