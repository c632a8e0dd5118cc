import time

PATIENCE = 30  # seconds; only a failing test ever waits this long


def wait_until(condition, what="a condition", seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while True:
        out_of_time = time.monotonic() > deadline  # read first, so that there is one last look
        if value := condition():
            return value
        assert not out_of_time, f"gave up waiting for {what}"
        time.sleep(0.01)
