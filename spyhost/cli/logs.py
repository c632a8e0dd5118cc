"""Errors reach the terminal without their text, and without holding up a request."""

import logging
import threading
import traceback

from spyhost.cli.printer import Printer


class _WithoutSecrets(logging.Handler):
    """An exception's text, or a value logged with it, may hold a word or a token."""

    def __init__(self, printer: Printer) -> None:
        super().__init__()
        self._printer = printer

    def emit(self, record: logging.LogRecord) -> None:
        kind, _, trace = record.exc_info or (None, None, None)
        where = "".join(traceback.format_tb(trace))
        what = kind.__name__ if kind else "error"
        self._printer.print(f"Unexpected {what} in {record.name}; the game goes on.\n{where}")


def start_logging(printer: Printer) -> None:
    logging.basicConfig(level=logging.ERROR, handlers=[_WithoutSecrets(printer)])
    logging.captureWarnings(True)
    threading.excepthook = _log_uncaught


def _log_uncaught(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger("a thread").error("Uncaught", exc_info=failure.exc_value)
