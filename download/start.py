"""What the download runs. It is meant for a double-click, so an error must stay on the screen."""

import sys
import traceback
from contextlib import suppress

from spyhost.cli import main
from spyhost.words import reader_process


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
elif sys.argv[1:]:
    main()
else:
    start_by_double_click()
