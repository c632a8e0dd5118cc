"""Checks of a page's connection."""

from tests.support.waiting import wait_until


def is_answered(person):
    """Wait until the page's socket has answered all that was sent, and brought the latest view."""
    wait_until(lambda: person.page.evaluate("isAnswered()"), "an answer")
