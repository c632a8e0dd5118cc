"""The sentences of the English locale, for the terminal."""

import json
from functools import cache
from importlib.resources import files

from spyhost.words.reader import Note


@cache
def in_english(key: str) -> str:
    sections = json.loads((files("spyhost") / "locales" / "en.json").read_bytes()).values()
    return str(next(section[key] for section in sections if key in section))


def describe(note: Note) -> str:
    """What the reader of word lists noted, after the sheet and the line that it is about."""
    places = {"sheet": note.sheet, "line": note.line}
    place = ", ".join(f"{name} {value}" for name, value in places.items() if value)
    sentence = in_english(f"list.{note.code}").format(detail=note.detail)
    return f"{place}: {sentence}" if place else sentence
