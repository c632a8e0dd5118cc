"""The Wi-Fi between a browser and the server, on loopback, with everything that goes wrong."""

import re
import socket
import threading
from contextlib import suppress

from tests.support.servers import INSECURE_HOST


class Relay:
    """Passes TCP on to `server`, and to nowhere else. A browser may also use it as its proxy.

    `sockets` is what becomes of a WebSocket: it is `working`, `refused`, `hanging` with no answer
    to its handshake, or `silent` after it.
    """

    def __init__(self, server, sockets="working"):
        self.sockets = sockets
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://{INSECURE_HOST}:{self.port}"
        self.join_url = f"{self.url}/{server.code}"
        self._state, self._fatal_words = "up", None
        self._lines, self._sizes = set(), []
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def downloaded(self):
        """Every byte that the server has sent through it: headers, bodies and frames."""
        return sum(self._sizes)

    def cut(self):
        """End every connection, and each new one at once."""
        for line in self._turn("cut"):
            line.end()

    def black_hole(self):
        """Swallow everything. The connections of this time look open, and stay dead for ever."""
        for line in self._turn("black hole"):
            line.asks = line.answers = False

    def lose_answers(self):
        """As `black_hole`, but the server still hears what is said."""
        for line in self._turn("no answers"):
            line.answers = False

    def break_after(self, words):
        """End the connection that next carries `words` to the server, in place of its answer."""
        self._fatal_words = words

    def restore(self):
        self._turn("up")

    def reset(self):
        """End every connection, and let new ones work."""
        for line in self._turn("up"):
            line.end()

    def end_the_dead(self):
        """End the connections that only look open, as a time-out does in the end."""
        for line in self._turn(self._state):
            if not line.answers:
                line.end()

    def _turn(self, state):
        with self._lock:
            self._state = state
            return list(self._lines)

    def _fate(self, request):
        if self._fatal_words and self._fatal_words in request:
            self._fatal_words = None
            return "broken"
        return self.sockets if request.startswith(b"GET /ws ") else None

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[browser], daemon=True).start()

    def _serve(self, browser):
        with suppress(OSError), browser, socket.create_connection(self._target) as server:
            with self._lock:
                if self._state == "cut":
                    return
                line = _Line(browser, server, self._state != "black hole", self._state == "up")
                self._lines.add(line)
            try:
                line.carry(self._fate, self._sizes.append)
            finally:
                with self._lock:
                    self._lines.remove(line)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()


class _Line:
    """One connection. `asks` and `answers` say which of its directions still work."""

    def __init__(self, browser, server, asks, answers):
        self.asks, self.answers, self._broken = asks, answers, False
        self._browser, self._server = browser, server
        for end in (browser, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def carry(self, fate_of, note_size):
        back = threading.Thread(target=self._carry_answers, args=[note_size], daemon=True)
        back.start()
        with suppress(OSError):
            while data := self._browser.recv(65536):
                if data.startswith(b"CONNECT "):
                    if not data.startswith(f"CONNECT {INSECURE_HOST}:".encode()):
                        break
                    self._browser.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                    continue
                if re.match(rb"\w+ http://(?!%b:)" % INSECURE_HOST.encode(), data):
                    break
                fate = fate_of(data)
                self._broken = fate == "broken"
                if fate == "refused":
                    break
                if fate == "hanging":
                    self.asks = self.answers = False
                if self.asks:
                    self._server.sendall(data)
                if fate == "silent":
                    self.asks = False
        self.end()
        back.join()

    def end(self):
        for end in (self._browser, self._server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _carry_answers(self, note_size):
        with suppress(OSError):
            while (data := self._server.recv(65536)) and not self._broken:
                if self.answers:
                    note_size(len(data))
                    self._browser.sendall(data)
        if self.answers:
            self.end()
