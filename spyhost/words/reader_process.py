"""Reads a word list in a child process, so that no file can end, exhaust or stall this one.

The child gets the list on standard input. It answers in lines of JSON: an `_Outcome`, then one
line for each entry, so that other threads get their turn while the answer is decoded.
"""

import faulthandler
import gc
import os
import subprocess
import sys
from contextlib import suppress

from msgspec import json, structs

from spyhost.words.entry import Entry
from spyhost.words.reader import ListError, Note, Options, WordList

# Several times what the largest lists within the reader's limits take.
MAX_SECONDS = 30.0
MAX_MEMORY_BYTES = 1024**3
CHILD_FLAG = "--read-a-list"

_Outcome = WordList | list[Note]  # a list without its entries, or a refusal's cause and notes


def read_in_a_process(data: bytes, options: Options | None = None) -> WordList:
    """As `read_and_pair`. A list that takes too much time or memory is a `ListError` too."""
    # The child imports from where this process does (-P), and saves no bytecode (-B). A download
    # with Python inside has only its own program to run.
    how = [CHILD_FLAG] if hasattr(sys, "frozen") else ["-P", "-B", "-m", __name__]
    command = [sys.executable, *how, str(MAX_SECONDS), json.encode(options).decode()]
    try:
        child = subprocess.run(
            command,
            input=data,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a traceback could quote a word
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            timeout=MAX_SECONDS,
            check=True,
        )
    except (subprocess.SubprocessError, OSError) as error:
        raise ListError(Note("gave_up")) from error
    first, *lines = child.stdout.splitlines()
    outcome: _Outcome = json.decode(first, type=_Outcome)
    if isinstance(outcome, list):
        cause, *notes = outcome
        raise ListError(cause, tuple(notes))
    return structs.replace(outcome, entries=tuple(map(json.Decoder(Entry).decode, lines)))


def read_and_pair(data: bytes, options: Options | None = None) -> WordList:
    """As `read_list`, and words with meanings are given their partners."""
    # Only the child pays for these, with their libraries and the word vectors.
    from spyhost.words.reader.read import read_list
    from spyhost.words.vocabulary.pairing import with_partners

    found = read_list(data, options)
    if any(entry.meaning for entry in found.entries):
        return structs.replace(found, entries=tuple(with_partners(found.entries)))
    return found


def answer_as_child(seconds: str, options: str) -> None:
    _limit_this_process(float(seconds))
    gc.disable()  # This process is short, and collecting would take much of its time.
    answer: list[_Outcome | Entry]
    try:
        found = read_and_pair(sys.stdin.buffer.read(), json.decode(options, type=Options | None))
        answer = [structs.replace(found, entries=()), *found.entries]
    except ListError as error:
        answer = [[error.note, *error.notes]]
    sys.stdout.buffer.write(json.Encoder().encode_lines(answer))


def _limit_this_process(seconds: float) -> None:
    # The parent keeps the time too, but it may be killed first.
    faulthandler.dump_traceback_later(seconds, exit=True)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # an abort must not write a file
        with suppress(ValueError, OSError):  # macOS refuses, as does a lower limit already set
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    answer_as_child(*sys.argv[1:])
