"""The sentences of the English locale, for the terminal."""

from spyhost.web.assets import locales
from spyhost.words.reader import Note


def in_english(key: str) -> str:
    return str(next(each[key] for each in locales.sections("en").values() if key in each))


def describe(note: Note) -> str:
    """What the reader of word lists noted, after the sheet and the line that it is about."""
    places = {"sheet": note.sheet, "line": note.line}
    place = ", ".join(f"{name} {value}" for name, value in places.items() if value)
    sentence = in_english(f"list.{note.code}").format(detail=note.detail)
    return f"{place}: {sentence}" if place else sentence
