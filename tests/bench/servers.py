"""The three servers as processes on loopback, and tables at them with a vote open."""

import gzip
import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.bench.raw_client import Link, SocketIoLink
from tests.support.room import NAMES
from tests.support.servers import SPYHOST, free_port
from tests.support.waiting import PATIENCE

RELAY_FOLDER = Path(__file__).parent / "relays"
PRODUCT, SOCKET_IO, BARE_WS = "spyhost", "Socket.IO", "bare ws"
RELAYS = {SOCKET_IO: ("socketio.js", SocketIoLink), BARE_WS: ("ws.js", Link)}


def installed_command():
    script = shutil.which("spyhost", path=sysconfig.get_path("scripts"))
    return (script,) if script else SPYHOST


def install_relays():
    """Returns the versions of Node and of the packages."""
    npm, modules = shutil.which("npm"), RELAY_FOLDER / "node_modules"
    if not npm:
        sys.exit("The baselines need Node and npm.")
    manifests = {name: modules / name / "package.json" for name in ("socket.io", "ws")}
    if not all(path.exists() for path in manifests.values()):
        options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run([npm, "install", *options], cwd=RELAY_FOLDER, check=True, stdout=sys.stderr)
    node = subprocess.check_output(["node", "--version"], encoding="utf-8").strip()
    versions = {name: json.loads(path.read_bytes())["version"] for name, path in manifests.items()}
    return {"Node": node.removeprefix("v"), **versions}


@contextmanager
def compiled_product():
    """pip compiles what it installs. This gives a checkout its bytecode too, whatever is set."""
    with (
        tempfile.TemporaryDirectory() as cache,
        patch.dict(os.environ, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=cache),
    ):
        with started(PRODUCT):
            pass
        yield


def command_line(name, port):
    if name == PRODUCT:
        return [*installed_command(), "--bind", "127.0.0.1", "--no-browser", "--port", str(port)]
    return ["node", str(RELAY_FOLDER / RELAYS[name][0]), str(port)]


@contextmanager
def started(name):
    """Yields the process and its port, and the seconds from the command to its first page."""
    port = free_port()
    command, began = command_line(name, port), time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            while not serves(port, "/host"):
                if process.poll() is not None or time.perf_counter() - began > PATIENCE:
                    raise RuntimeError(f"{name} did not start")
                time.sleep(0.002)
            yield process, port, time.perf_counter() - began
        finally:
            process.kill()


def serves(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        return bool(response.read()) and response.status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()


def fetch_the_pages(port):
    """As a big screen and a phone do, since what is served from memory stays there."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:

        def get(path):
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            return gzip.decompress(connection.getresponse().read())

        for page in ("/host", "/"):
            for path in re.findall(r'"(static/[^"]+)"', get(page).decode()):
                get(f"/{path}")


def seat_table(port, key, code, changes=False):
    """The big screen's link and then the phones', each with its view of a freshly opened vote."""
    screen = Link(port)
    screen.do("host", key=key, table=code, changes=changes)
    links = [screen]
    for name in NAMES:
        links.append(Link(port))
        links[-1].do("join", table=code, name=name, changes=changes)
    screen.do("deal", step=screen.view["step"])
    while screen.view["phase"] != "vote":
        screen.do("next", step=screen.view["step"])
    for link in links:
        link.do("ping")
    return links


def copy_table(name, port, originals, changes):
    """Links to a relay, which sends each the view of one of `originals`, or a small change."""
    links = [RELAYS[name][1](port) for _ in originals]
    for link, view in zip(links, (each.view for each in originals), strict=True):
        change = {"type": "change", "version": view["version"], "you": {}}
        link.do("sit", table=view["table"], view=change if changes else view)
        link.view = view
    return links


def ballots(link):
    """Two votes that this phone can send in turn forever, each of which changes its ballot."""
    view = link.view
    others = [each for each in view["candidates"] if each != view["you"]["seats"][0]["id"]]
    return [{"type": "vote", "step": view["step"], "target": target} for target in others[:2]]
