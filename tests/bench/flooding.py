"""A phone that writes as fast as the server takes it.

It reads its answers, so that it is not simply cut off. If that still happens, it reconnects.
"""

import selectors
import time

BATCH_BYTES = 32 * 1024


def flood(messages_for, connect, seconds):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with connect() as link, selectors.DefaultSelector() as selector:
            batch = b"".join(link.encode(message) for message in messages_for(link))
            batch, unsent = batch * (BATCH_BYTES // len(batch) + 1), b""
            selector.register(link, selectors.EVENT_READ | selectors.EVENT_WRITE)
            while not link.closed and (left := deadline - time.monotonic()) > 0:
                for _, events in selector.select(left):
                    if events & selectors.EVENT_READ:
                        _discard_answers(link)
                    if events & selectors.EVENT_WRITE and not link.closed:
                        unsent = unsent or batch
                        unsent = unsent[_send_some(link, unsent) :]
            link.close(reset=True)  # or the server would still be reading this in the next row


def _discard_answers(link):
    """Unparsed, because a pong would land in the middle of a half-sent frame."""
    try:
        link.closed |= not link.socket.recv(1 << 16)
    except ConnectionError:
        link.closed = True


def _send_some(link, data):
    try:
        return link.socket.send(data)
    except BlockingIOError:
        return 0
    except ConnectionError:
        link.closed = True
        return 0
