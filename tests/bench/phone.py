"""What a phone downloads, and how soon its name box works on a poor network.

Bytes are counted by a relay between Chromium and the server, so they are all that the server sent
over TCP: headers, bodies and WebSocket frames. The phone is the fifth guest, and the count runs
from the scan until its word shows.
"""

import socket
import threading
from contextlib import suppress
from statistics import median

from spyhost.web.locales import languages
from tests.browser.chromium import Devices, launch
from tests.browser.players import Guest
from tests.support.room import Room
from tests.support.servers import INSECURE_HOST, Command

POOR_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
LOADS = 7
# Notes when the name box first exists. The page's script makes it, so it works from then on.
STOPWATCH = """new MutationObserver(() => {
    if (document.querySelector("[name=name]")) window.usableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


class Meter:
    """Relays a port of its own to `self.target`, and counts what comes back."""

    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://{INSECURE_HOST}:{self.port}"
        self.target, self._chunks = None, []
        threading.Thread(target=self._accept, daemon=True).start()

    def take(self):
        """The bytes downloaded since the last call."""
        chunks, self._chunks = self._chunks, []
        return sum(chunks)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self.target))
                for ends in ((phone, server, False), (server, phone, True)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, counted):
        with suppress(OSError), source:
            while data := source.recv(65536):
                if counted:
                    self._chunks.append(len(data))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


def downloads(devices, language="en"):
    """Bytes from scan to word, and for a second visit until the word shows again."""
    with Meter() as meter, Command("--public-url", meter.url) as server, Room(server) as room:
        meter.target = server.port
        room.seat(4)
        guest = Guest(devices.phone(server.join_url, locale=language))
        guest.page.locator("[name=name]").fill("Eli")
        guest.page.locator(".main").click()
        guest.is_at("lobby")
        room.deal()
        guest.reads_card()
        cold = meter.take()

        guest.page.goto("about:blank")
        guest.page.goto(server.join_url)
        guest.reads_card()
        second = meter.take()
        guest.page.close()
        return cold, second


def seconds_to_name_box(devices, url):
    page = devices.phone()
    page.add_init_script(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", POOR_NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    page.locator("[name=name]").wait_for()
    seconds = page.evaluate("usableAt") / 1000
    page.context.close()
    return seconds


def measure():
    """Rows of measure, figure and target."""
    with launch() as browser:
        devices = Devices(browser)
        sizes = {language: downloads(devices, language) for language in languages()}
        with Command() as server:
            times = [seconds_to_name_box(devices, server.join_url) for _ in range(LOADS)]
    cold = ", ".join(f"{language} {size[0] / 1000:.1f}" for language, size in sizes.items())
    second = max(size[1] for size in sizes.values())
    return [
        ("Phone, cold download to its word", f"{cold} KB", "at most 30 KB"),
        ("Phone, second visit", f"{second / 1000:.1f} KB", "under 3 KB"),
        ("Phone, scan to name box, throttled", f"{median(times):.2f} s", "at most 1.5 s"),
    ]
