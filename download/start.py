"""What the download runs. It is meant for a double-click, so an error must stay on the screen."""

import sys
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from spyhost.cli import main
from spyhost.words import reader_process


def do_without_ssl() -> None:
    """The download for Windows has no `ssl`. simple_websocket imports it, only for its client."""
    if not find_spec("ssl"):
        import_module("asyncio")  # It works with no `ssl`, but not with an empty one.
        sys.modules["ssl"] = ModuleType("ssl")
        import_module("simple_websocket")
        del sys.modules["ssl"]


def start_by_double_click() -> None:
    try:
        return main([])
    except SystemExit:
        pass  # It has said why.
    except Exception:
        traceback.print_exc()
    with suppress(EOFError, KeyboardInterrupt, RuntimeError):  # nobody is there
        input("\nPress Enter to close this window. ")
    sys.exit(1)


if sys.argv[1:2] == [reader_process.CHILD_FLAG]:
    reader_process.answer_as_child(*sys.argv[2:])
else:
    do_without_ssl()
    if sys.argv[1:]:
        main()
    else:
        start_by_double_click()
