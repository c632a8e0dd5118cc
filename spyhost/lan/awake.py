"""Keeps the laptop and its screen awake during a party, where the system allows it."""

import logging
import threading

RELEASE_SECONDS = 0.5

log = logging.getLogger(__name__)


class KeepAwake:
    """wakepy can block on D-Bus, and must be entered and left on one thread, so it gets its own."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._wanted = False
        self._closed = False
        self._thread: threading.Thread | None = None

    def set(self, wanted: bool) -> None:
        """Returns at once, and is cheap to repeat."""
        with self._changed:
            if self._closed or wanted == self._wanted:
                return
            if self._thread is None:
                thread = threading.Thread(target=self._run, name="awake", daemon=True)
                try:
                    thread.start()
                except RuntimeError:  # out of threads; the next call tries again
                    return
                self._thread = thread
            self._wanted = wanted
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        # If this runs out, the system lets go anyway when the process ends.
        if self._thread:
            self._thread.join(RELEASE_SECONDS)

    def _run(self) -> None:
        while self._wait_until(wanted=True):
            try:
                from wakepy import keep

                # Not just `running`: nobody touches the big screen, and it must not go dark.
                with keep.presenting(on_fail="pass"):
                    self._wait_until(wanted=False)
            except Exception:
                log.debug("Cannot keep the computer awake", exc_info=True)
                self._wait_until(wanted=False)

    def _wait_until(self, *, wanted: bool) -> bool:
        """False when closed instead."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._wanted == wanted)
            return not self._closed
