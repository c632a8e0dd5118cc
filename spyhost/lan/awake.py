"""Keeps the laptop and its screen awake during a party, where the system allows it."""

import logging

from spyhost.lan.worker import Worker

RELEASE_SECONDS = 0.5  # If this runs out, the system lets go anyway when the process ends.

log = logging.getLogger(__name__)


class KeepAwake:
    """wakepy can block on D-Bus, and must be entered and left on one thread, so it gets its own."""

    def __init__(self) -> None:
        self._worker: Worker[bool] = Worker("awake", self._stay_awake)

    def set(self, wanted: bool) -> None:
        self._worker.want(wanted or None)

    def close(self) -> None:
        self._worker.close(RELEASE_SECONDS)

    def _stay_awake(self, wanted: bool) -> None:
        try:
            from wakepy import keep

            # Not just `running`: nobody touches the big screen, and it must not go dark.
            with keep.presenting(on_fail="pass"):
                self._worker.wait_for_change(wanted)
        except Exception:
            log.debug("Cannot keep the computer awake", exc_info=True)
            self._worker.wait_for_change(wanted)
