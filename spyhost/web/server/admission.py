"""How much of an HTTP request is read, decided before the app sees it."""

from spyhost.words.reader import MAX_LIST_BYTES

MAX_HEAD_BYTES = 16 * 1024
MAX_BODY_BYTES = 64 * 1024
KEPT_OF_A_LIST = MAX_LIST_BYTES + 1  # one byte over reaches the reader, which says why
