"""The clock that paces a page: its animations, and the guard against double taps.

It runs fast unless a device is opened with `real_clock=True` or `speed=0`.
A test of the pacing holds it, and says how much time passes.
"""

from contextlib import contextmanager
from pathlib import Path

FAST = 20  # times real time
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def install(context, speed):
    context.add_init_script(f"{_SCRIPT}testClock.setSpeed({speed});")


def wait(page, milliseconds):
    """Let that much time pass on the page's clock, be it fast, held or real."""
    page.evaluate(
        "ms => window.testClock ? testClock.wait(ms) : new Promise(done => setTimeout(done, ms))",
        milliseconds,
    )


@contextmanager
def held(*pages):
    """Inside, only `wait` moves the clock of these pages. A reload lets it go."""
    for page in pages:
        page.evaluate("testClock.setSpeed(0)")
    yield
    for page in pages:
        page.evaluate(f"testClock.setSpeed({FAST})")
