"""Devices whose pages run under jsdom, in one Node process that all tests share."""

import json
import subprocess
from pathlib import Path

_COMMAND = (
    "node",
    "--experimental-vm-modules",
    "--no-warnings",
    Path(__file__).with_name("main.js"),
)


class Devices(subprocess.Popen):
    def __init__(self):
        super().__init__(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, command, tab=None, *values):
        __tracebackhide__ = True
        print(json.dumps([command, tab, *values]), file=self.stdin, flush=True)
        reply = json.loads(self.stdout.readline())
        if "error" in reply:
            raise AssertionError("\n".join(reply["error"]))
        return reply.get("value")

    def open(self, url=None, *, locale="en-US", storage=None, init_script=None):
        """A tab on a new device. `storage` is what its `localStorage` holds already."""
        page = Page(self, self.ask("newDevice", None, locale, storage or {}))
        if init_script:
            page.add_init_script(init_script)
        if url:
            page.goto(url)
        return page

    def close_all(self):
        """Returns every error that a page has thrown or logged."""
        return self.ask("closeAll")


class Page:
    """One tab. What it shares with Playwright's page has the same name."""

    def __init__(self, devices, number):
        self._devices, self._number = devices, number
        self.network = Network(self)

    def ask(self, command, *values):
        __tracebackhide__ = True
        return self._devices.ask(command, self._number, *values)

    def goto(self, url):
        self.ask("load", url)

    def reload(self):
        self.ask("load")

    def close(self):
        """`goto` opens it again, with the device's storage but no history."""
        self.ask("unload")

    def new_tab(self):
        return Page(self._devices, self.ask("newTab"))

    def add_init_script(self, script):
        self.ask("addInitScript", script)

    def evaluate(self, script, argument=None):
        """An expression, or a function of `argument`."""
        return self.ask("now", "evaluate", script, argument)

    def set_hidden(self, hidden):
        self.ask("now", "setHidden", hidden)

    @property
    def url(self):
        return self.evaluate("location.href")

    @property
    def storage(self):
        return self.ask("storage")


class Network:
    """Between one device and the server. The faults are those of the browser tests' `Relay`."""

    def __init__(self, page):
        self._ask = page.ask

    def cut(self):
        """End every connection, and refuse new ones."""
        self._ask("turn", "cut", True)

    def black_hole(self):
        """Swallow everything. The connections of this time look open, and stay dead for ever."""
        self._ask("turn", "black hole", False)

    def lose_answers(self):
        """As `black_hole`, but the server still hears what is said."""
        self._ask("turn", "no answers", False)

    def restore(self):
        """Let new connections work. The page finds out as its clock moves."""
        self._ask("turn", "up", False)

    def reset(self):
        """End every connection, and let new ones work."""
        self._ask("turn", "up", True)

    def refuse(self, *parts):
        """Fail each address that contains one of these, such as `/ws` or `menu.js`."""
        self._ask("refuse", parts)

    @property
    def sent(self):
        """Every message that the device has put on a socket."""
        return self._ask("network", "sent")

    @property
    def requested(self):
        """The path of every HTTP request."""
        return self._ask("network", "requested")
