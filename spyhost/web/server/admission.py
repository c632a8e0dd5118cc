"""How much of an HTTP request is read, decided before the app sees it."""

import re

from spyhost.words.reader import MAX_LIST_BYTES

MAX_HEAD_BYTES = 16 * 1024
MAX_BODY_BYTES = 64 * 1024
KEPT_OF_A_LIST = MAX_LIST_BYTES + 1  # one byte over reaches the reader, which says why
# No browser sends a request before it has the last answer. A program may, up to this many.
MAX_PIPELINED = 4

# A method, and then the rest of a line that ends as HTTP's lines do; or a beginning of that.
_HTTP_SO_FAR = re.compile(rb"\s*+[A-Za-z-]*+(?:\Z| [^\r\n]*+(?:\r?\Z|\r\n))")


def could_be_http(received: bytes) -> bool:
    """TLS, for one, never sends the empty line that ends a head: it waits for our answer."""
    return _HTTP_SO_FAR.match(received) is not None


def takes_a_list(method: str, path: str) -> bool:
    """Whether the host may send more than `MAX_BODY_BYTES` here."""
    return method == "POST" and path in ("/lists", "/memory")
