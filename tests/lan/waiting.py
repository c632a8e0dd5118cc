"""Waiting for a condition instead of for a fixed time."""

import time

PATIENCE_SECONDS = 30


def wait_for(condition, seconds=PATIENCE_SECONDS):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while True:
        out_of_time = time.monotonic() > deadline
        if value := condition():
            return value
        assert not out_of_time, f"still not true after {seconds:.1f} s"
        time.sleep(0.02)
