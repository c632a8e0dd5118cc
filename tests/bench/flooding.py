"""A phone that writes as fast as the server takes it.

It reads its answers, so that it is not simply cut off. If that still happens, it reconnects.
"""

import selectors
import time
from contextlib import suppress

BATCH_BYTES = 32 * 1024


def flood(messages_for, connect, seconds):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with connect() as link, selectors.DefaultSelector() as selector:
            batch = b"".join(link.encode(message) for message in messages_for(link))
            unsent = batch = batch * (BATCH_BYTES // len(batch) + 1)
            selector.register(link, selectors.EVENT_READ | selectors.EVENT_WRITE)
            with suppress(ConnectionError):
                while (left := deadline - time.monotonic()) > 0:
                    for _, events in selector.select(left):
                        # Unparsed, because a pong would land in the middle of a half-sent frame.
                        if events & selectors.EVENT_READ and not link.socket.recv(1 << 16):
                            raise ConnectionResetError
                        if events & selectors.EVENT_WRITE:
                            unsent = unsent[link.socket.send(unsent) :] or batch
            link.close(reset=True)  # or the server would still be reading this afterwards
