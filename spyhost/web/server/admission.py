"""How much of an HTTP request is read, decided before the app sees it."""

import re

from spyhost.wire.memory import MAX_MEMORY_BYTES
from spyhost.words.reader import MAX_LIST_BYTES

MAX_HEAD_BYTES = 16 * 1024
MAX_BODY_BYTES = 64 * 1024
# The host may post more to these. One byte over the limit reaches the route, which says why.
MAX_UPLOAD_BYTES = {"/lists": MAX_LIST_BYTES + 1, "/memory": MAX_MEMORY_BYTES + 1}
# No browser sends a request before it has the last answer. A program may, up to this many.
MAX_PIPELINED = 4

# A method, and then the rest of a line that ends as HTTP's lines do; or a beginning of that.
_HTTP_SO_FAR = re.compile(rb"\s*+[A-Za-z-]*+(?:\Z| [^\r\n]*+(?:\r?\Z|\r\n))")


def could_be_http(received: bytes) -> bool:
    """TLS, for one, never sends the empty line that ends a head: it waits for our answer."""
    return _HTTP_SO_FAR.match(received) is not None
