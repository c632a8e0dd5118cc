"""The default command, run on a computer of a simulated LAN, and its big screen."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from urllib.parse import urlsplit

import websocket

from tests.lan.qr_scanner import draw_path, scan
from tests.support.waiting import PATIENCE, wait_until


def fetch(computer, url, host_header=None):
    """The status that a browser on this computer would get."""
    return _get(computer, url, host_header)[0]


def _get(computer, url, host_header=None):
    def get():
        parts = urlsplit(url)
        with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)) as server:
            server.request("GET", parts.path, headers={"Host": host_header or parts.netloc})
            with server.getresponse() as response:
                return response.status, response.read()

    return computer.call(get)


class Spyhost:
    def __init__(self, laptop, log, cleanup):
        self._laptop = laptop
        self._log = log
        with log.open("wb") as output:
            self._process = subprocess.Popen(
                laptop.command(sys.executable, "-m", "spyhost", "--no-browser"),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                env={**os.environ, "WAKEPY_FAKE_SUCCESS": "1"},
            )
        cleanup.callback(self._process.wait)
        cleanup.callback(self._process.kill)
        self.join_url = self._printed_url("Join")
        self.table = self.join_url.rpartition("/")[2]

        host_url = urlsplit(self._printed_url("Host"))
        line = laptop.call(socket.create_connection, (host_url.hostname, host_url.port))
        cleanup.enter_context(line).settimeout(PATIENCE)
        self._local_url = f"http://{host_url.netloc}"
        self._screen = websocket.create_connection(f"ws://{host_url.netloc}/ws", socket=line)
        self._network = {}
        self.send(type="host", key=host_url.fragment)
        self.send(type="follow")

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def send(self, **message):
        self._screen.send(json.dumps(message))

    def shows(self, seconds=PATIENCE, **expected):
        """Waits until the big screen has been told this about the network, and returns it all."""
        deadline = time.monotonic() + seconds
        while not expected.items() <= self._network.items():
            self._screen.settimeout(max(deadline - time.monotonic(), 0.01))
            try:
                # Pings are returned too, or each would start the timeout afresh.
                opcode, data = self._screen.recv_data(control_frame=True)
            except websocket.WebSocketTimeoutException:
                raise AssertionError(f"after {seconds:.1f} s: {self._network}") from None
            if opcode == websocket.ABNF.OPCODE_TEXT:
                message = json.loads(data)
                assert message["type"] != "error", message
                if message["type"] == "network":
                    self._network = message
        return self._network

    def next_network_message(self):
        """What the big screen is told about the network, once that has changed."""
        self._network = {}
        return self.shows(type="network")

    def scan_qr_code(self):
        _, svg = _get(self._laptop, f"{self._local_url}/qr/{self.table}.svg")
        side, path = re.search(r'viewBox="0 0 (\d+).* d="(.*?)"', svg.decode(), re.DOTALL).groups()
        return scan(draw_path(int(side), path))

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(PATIENCE)
        assert "Traceback" not in self.output, self.output

    def _printed_url(self, label):
        def printed():
            assert self._process.poll() is None, self.output
            return re.search(rf"^{label}: (\S+)\n", self.output, re.MULTILINE)

        return wait_until(printed)[1]
