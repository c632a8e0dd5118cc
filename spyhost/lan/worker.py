"""A background thread that keeps something in the state that was last asked for."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")


class Worker(Generic[State]):
    """Calls `maintain` for as long as a state is wanted. The thread starts when one first is.

    `maintain` does its waiting in `wait_for_change`, and returns once the state has changed.
    """

    def __init__(self, name: str, maintain: Callable[[State], None]) -> None:
        self._name = name
        self._maintain = maintain
        self._changed = threading.Condition()
        self._wanted: State | None = None
        self._closed = False
        self._thread: threading.Thread | None = None

    def want(self, state: State | None) -> None:
        """Returns at once, and is cheap to repeat."""
        with self._changed:
            if self._closed or state == self._wanted:
                return
            if self._thread is None:
                thread = threading.Thread(target=self._run, name=self._name, daemon=True)
                try:
                    thread.start()
                except RuntimeError:  # The system is out of threads, so the next call tries again.
                    return
                self._thread = thread
            self._wanted = state
            self._changed.notify()

    def wait_for_change(self, state: State, seconds: float | None = None) -> bool:
        """Returns whether `state` stopped being wanted within that time."""
        with self._changed:
            return self._changed.wait_for(lambda: self._wanted != state, seconds)

    def close(self, seconds: float) -> None:
        """Waits no longer than this for `maintain` to return."""
        with self._changed:
            self._closed, self._wanted = True, None
            self._changed.notify()
        if self._thread:
            self._thread.join(seconds)

    def _run(self) -> None:
        while state := self._next_state():
            self._maintain(state)

    def _next_state(self) -> State | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted or self._closed)
            return self._wanted
