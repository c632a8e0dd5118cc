"""The command without `--no-browser`, whose browser only prints what it is asked to open."""

import sys

from tests.support.servers import Command

PROGRAM = """
import sys, webbrowser
sys.argv.remove("--no-browser")
webbrowser.open = lambda url: sys.stdout.write(f"Opened: {url}\\n") and sys.stdout.flush()
import spyhost.__main__
"""


class WithABrowser(Command):
    def __init__(self):
        super().__init__(command=(sys.executable, "-c", PROGRAM), env={"BROWSER": "any"})
        assert f"Opened: {self.host_url}\n" in self.said_first or self.opens() == self.host_url

    def opens(self):
        """The next address that it opens."""
        return self._printed("Opened: ")
