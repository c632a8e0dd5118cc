"""Errors reach the terminal without their text, and without holding up a request."""

import logging
import threading
import traceback

from spyhost.cli.printer import Printer


class _WithoutSecrets(logging.Formatter):
    """An exception's text, or a value logged with it, may hold a word or a token."""

    def format(self, record: logging.LogRecord) -> str:
        kind, _, trace = record.exc_info or (None, None, None)
        where = "".join(traceback.format_tb(trace))
        what = kind.__name__ if kind else "error"
        return f"Unexpected {what} in {record.name}; the game goes on.\n{where}"


class _ToPrinter(logging.Handler):
    def __init__(self, printer: Printer) -> None:
        super().__init__()
        self._printer = printer

    def emit(self, record: logging.LogRecord) -> None:
        self._printer.print(self.format(record))


def start_logging(printer: Printer) -> None:
    handler = _ToPrinter(printer)
    handler.setFormatter(_WithoutSecrets())
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    logging.captureWarnings(True)
    threading.excepthook = _log_uncaught


def _log_uncaught(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger("a thread").error("Uncaught", exc_info=failure.exc_value)
