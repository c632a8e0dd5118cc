"""The host's browser: the real big screen under jsdom, in tabs that share one storage."""

from pathlib import Path

from tests.pages.support.people import Host
from tests.pages.support.stored import everything_stored

WATCHER = Path(__file__).with_name("watcher.js").read_text(encoding="utf-8")
NEVER = float("inf")


class Laptop:
    def __init__(self, devices):
        self._device = devices.open()
        self.tabs = []  # the newest last

    def open(self, url):
        """In a new tab, which gives the server nothing until `release`."""
        page = self._device.new_tab()
        page.add_init_script(f"{WATCHER}watcher.hold();")
        page.goto(url)
        self.tabs.append(Host(page))

    def close_all_but(self, count):
        while len(self.tabs) > count:
            self.tabs.pop(0).page.close()

    def hold(self):
        self._in_each_tab("watcher.hold()")

    def release(self):
        self._in_each_tab("watcher.release()")

    def results_shown(self):
        """The tables whose result has come on show since the last call."""
        return {code for codes in self._in_each_tab("watcher.shown.splice(0)") for code in codes}

    def has_saved(self, revision):
        """Whether the newest tab has told the server so."""
        paths = [each["path"] for each in self.tabs[-1].page.evaluate("watcher.requests")]
        told = [path.partition("evening_revision=")[2] for path in paths]
        return any(int(each) >= revision for each in told if each)

    def is_saving_at(self, seconds):
        requests = [each for tab in self._in_each_tab("watcher.requests") for each in tab]
        fetches = [each for each in requests if each["method"] == "GET"]
        return any(each["began"] <= 1000 * seconds <= (each["ended"] or NEVER) for each in fetches)

    def is_restoring_at(self, seconds):
        """The page fetches nothing until it has given all that it has."""
        requests = self.tabs[-1].page.evaluate("watcher.requests")
        return not any(it["method"] == "GET" and it["began"] <= 1000 * seconds for it in requests)

    @property
    def stored(self):
        return repr(everything_stored(self.tabs[-1].page))

    def _in_each_tab(self, script):
        return [tab.page.evaluate(script) for tab in self.tabs]
