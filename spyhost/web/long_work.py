"""Work that takes a while, and is therefore done without the party's lock."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SWITCH_SECONDS = 0.0002

_long_work = threading.Lock()


@contextmanager
def giving_way() -> Iterator[None]:
    """For long work, one piece at a time, that must not hold up the tables.

    Each send of a view waits for the interpreter anew, by default for 5 ms. A shorter wait cannot
    be the rule, because hundreds of threads that wake together would then do little but wait.
    """
    with _long_work:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)
