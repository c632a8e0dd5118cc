"""One device of the soak, which outlives its connections."""

import json
import time
from itertools import count

from tests.bench.wire import Link

MESSAGES_PER_SECOND, BURST = 90, 50  # within the server's 100 and 200


class Phone:
    """The big screen is one too, with no `id`. Each message waits in `unchecked` to be searched."""

    def __init__(self, name):
        self.name = name
        self.id = self.token = self.link = self.view = None
        self.named = {"vote": set(), "hunch": set()}
        self.answers, self.unchecked = {}, []
        self._refs = count(1)
        self._paid_until = 0.0

    def connect(self, port):
        self.link, self.view = Link(port), None

    def let_go(self):
        """Forget the connection without closing it, and return it."""
        link, self.link = self.link, None
        return link

    def seconds_to_wait(self, messages):
        """Book some messages against this phone's rate."""
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + messages / MESSAGES_PER_SECOND
        return self._paid_until - now - BURST / MESSAGES_PER_SECOND

    def prepare(self, message):
        """A new `ref`, and the frame that carries the message with it."""
        ref = next(self._refs)
        if message["type"] in self.named:
            self.named[message["type"]].add(message["target"])
        return ref, self.link.encode({**message, "ref": ref})

    def take(self, text):
        message = json.loads(text)
        self.unchecked.append((text, message))
        match message["type"]:
            case "view":
                self.view = message
                if self.id is None and message["you"]["seats"]:
                    self.id = message["you"]["seats"][0]["id"]
            case "welcome":
                self.token = message["token"]
            case "ok" | "error":
                self.answers.setdefault(message.get("ref"), []).append(message.get("code", "ok"))
