"""Whether the server's live objects and resident memory stay level between quiet points.

At a quiet point every table is still open, and has no guest, score or connection. The bounds are
the same for a night of any length, so the longer the night, the smaller the leak that it finds.
"""

from tests.bench.report import MEGABYTE

OBJECTS_ALLOWED = 200
MEMORY_ALLOWED = 2 * MEGABYTE


class Growth:
    def __init__(self, server):
        self._server, self._objects, self._memory = server, [], []

    def measure(self):
        self._objects.append(self._server.live_objects())
        self._memory.append(self._server.system.memory_info().rss)

    def judge(self, outcome):
        """Objects from the first quarter on. The heap needs the second too, to reach its size."""
        objects = ", ".join(map(str, self._objects))
        memory = ", ".join(f"{size / MEGABYTE:.1f}" for size in self._memory) + " MB"
        outcome.figures["live objects by quarter"] = objects
        outcome.figures["resident memory by quarter"] = memory
        if self._objects[-1] - self._objects[0] > OBJECTS_ALLOWED:
            outcome.findings.append(f"live objects grew: {objects}")
        if self._memory[-1] - self._memory[1] > MEMORY_ALLOWED:
            outcome.findings.append(f"resident memory grew: {memory}")
