"""Whether the server gives back its threads and descriptors, and keeps its memory level.

They are counted when every table is open, and has no guest, score or connection. The bounds are
the same for a run of any length, so the longer the run, the smaller the leak that it finds.
"""

import psutil

from tests.bench.report import MEGABYTE
from tests.support.waiting import wait_until

OBJECTS_ALLOWED = 200
MEMORY_ALLOWED = 2 * MEGABYTE
KEEP_AWAKE_THREADS = 1  # starts with the first guest, and stays
SECONDS_TO_RELEASE = 45  # two unanswered pings, and a margin


def handles(process):
    """The numbers of threads and of descriptors."""
    return process.num_threads(), process.num_handles() if psutil.WINDOWS else process.num_fds()


def check_handles(process, at_first, outcome):
    def are_released():
        threads, descriptors = handles(process)
        return threads <= at_first[0] + KEEP_AWAKE_THREADS and descriptors <= at_first[1]

    if psutil.LINUX:  # other systems add some of their own
        expect(are_released, "threads and descriptors to be released", outcome)
    outcome.figures["threads, descriptors"] = f"{at_first} at first, {handles(process)} at last"


def expect(condition, what, outcome):
    try:
        wait_until(condition, what, SECONDS_TO_RELEASE)
    except AssertionError as error:
        outcome.findings.append(str(error))


def check_growth(objects, memory, outcome):
    """Each has a count for every quarter. The heap needs two quarters to reach its size."""
    megabytes = [round(size / MEGABYTE, 1) for size in memory]
    outcome.figures |= {"live objects by quarter": objects, "resident MB by quarter": megabytes}
    if objects[-1] - objects[0] > OBJECTS_ALLOWED:
        outcome.findings.append(f"live objects grew: {objects}")
    if memory[-1] - memory[1] > MEMORY_ALLOWED:
        outcome.findings.append(f"resident memory grew: {megabytes} MB")


def check_exit(server, outcome):
    if status := server.interrupt():
        outcome.findings.append(f"the server's exit status was {status}")
    if server.errors:
        outcome.findings.append(f"the server logged: {server.errors[:2000]}")
