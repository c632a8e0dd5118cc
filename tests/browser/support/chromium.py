"""Chromium on an insecure origin, as a phone on the Wi-Fi has it."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.browser.support import clock
from tests.support.chromium import find_chromium
from tests.support.servers import INSECURE_HOST
from tests.support.waiting import PATIENCE

PHONE = {"width": 375, "height": 667}
PROJECTOR = {"width": 1280, "height": 720}
FLAGS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

expect.set_options(timeout=PATIENCE * 1000)


_running = []


@contextmanager
def launch():
    """One that is running already is shared, because Playwright starts only once in a thread."""
    if _running:
        yield _running[0]
        return
    with sync_playwright() as playwright:
        _running.append(playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS))
        try:
            yield _running[0]
        finally:
            _running.pop().close()


class Devices:
    """Opens pages, each with storage of its own, and notes what none of them may do."""

    def __init__(self, browser):
        self.console_errors, self.page_errors, self.outside_requests = [], [], []
        self._browser = browser
        self._contexts = []

    def phone(self, url=None, **options):
        return self._page(url, **{"viewport": PHONE, "has_touch": True, **options})

    def laptop(self, url=None, **options):
        return self._page(url, **{"viewport": PROJECTOR, **options})

    def close(self):
        for context in self._contexts:
            context.close()

    def _page(self, url, *, real_clock=False, speed=clock.FAST, **options):
        # Drawing animations without a graphics card is most of what a test would cost.
        usual = {"locale": "en-US", "reduced_motion": None if real_clock else "reduce"}
        context = self._browser.new_context(**{**usual, **options})
        self._contexts.append(context)
        if not real_clock:
            clock.install(context, speed)
        context.add_init_script(path=Path(__file__).with_name("sockets.js"))
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.page_errors.append(error.error.stack))
        context.on("request", self._note_request)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _note_console(self, message):
        if message.type == "error":
            self.console_errors.append(message.text)

    def _note_request(self, request):
        if urlsplit(request.url).hostname not in (INSECURE_HOST, "127.0.0.1", None):
            self.outside_requests.append(request.url)
