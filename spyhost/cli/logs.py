"""Errors reach the terminal without their text, and without holding up a request."""

import logging
import queue
import threading
import traceback
from logging.handlers import QueueHandler, QueueListener


class _WithoutSecrets(logging.Formatter):
    """An exception's text, or a value logged with it, may hold a word or a token."""

    def format(self, record: logging.LogRecord) -> str:
        kind, _, trace = record.exc_info or (None, None, None)
        where = "".join(traceback.format_tb(trace))
        what = kind.__name__ if kind else "error"
        return f"Unexpected {what} in {record.name}; the game goes on.\n{where}"


def start_logging() -> None:
    # A click in a Windows console blocks whoever prints, so one spare thread does the printing.
    records: queue.SimpleQueue[logging.LogRecord] = queue.SimpleQueue()
    handler = QueueHandler(records)
    handler.setFormatter(_WithoutSecrets())
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    QueueListener(records, logging.StreamHandler()).start()
    threading.excepthook = _log_uncaught


def _log_uncaught(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger("a thread").error("Uncaught", exc_info=failure.exc_value)
