"""Work that takes a while, and is therefore done without the party's lock."""

import threading

# One piece at a time, so that the tables share the interpreter with one thread at most.
long_work = threading.Lock()
