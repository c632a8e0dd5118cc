import time

PATIENCE = 20  # seconds; only a failing test ever waits this long


def wait_until(condition, what="a condition", seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value
