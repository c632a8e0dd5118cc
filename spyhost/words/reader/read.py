"""Reads a list as similar words, and again if that shows it to be of another kind."""

from spyhost.words.reader import FEWEST_SINGLE_WORDS, ListKind, Note, Options, Reading, WordList
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.kinds import kinds_of_list
from spyhost.words.reader.formats.by_content import read_as


def read_list(data: bytes, options: Options | None = None) -> WordList:
    """The distinct entries in `data`. Raises `ListError` when it gives none."""
    options = options or Options()
    as_similar = read_as("similar", data, options)
    kinds = kinds_of_list(as_similar)
    kind = options.kind or kinds[0]
    found = as_similar if kind == "similar" else read_as(kind, data, options)
    if not options.kind and kinds == ("singles",) and len(found.entries) < FEWEST_SINGLE_WORDS:
        kinds, found = ("similar",), as_similar
    if not found.has_words():
        raise found.refusal()

    notes = found.notes()
    if len(kinds) > 1 and not options.kind:
        notes = (Note(f"taken_as_{kind}"), *notes)
    is_uncertain = found.column_doubts or found.doubts_a_line
    if is_uncertain and not options.reading and options.skip is None:
        notes = (Note("uncertain"), *notes)
    readings = _readings([found.kind, *kinds], as_similar, found)
    skippable = found.skippable() if len(readings) > 1 or found.doubts_a_line else ()
    return WordList(tuple(found.entries.values()), notes, readings, found.kind, skippable)


def _readings(
    kinds: list[ListKind], as_similar: Collector, found: Collector
) -> tuple[Reading, ...]:
    """The one that was used, then the others that would make sense."""
    readings: list[Reading] = []
    for kind in dict.fromkeys(kinds):
        readings += as_similar.column_readings() if kind == "similar" else [kind]
    if found.header_doubts and len(readings) == 1 and found.kind == "similar":
        readings.clear()
    readings += found.header_doubts
    return tuple(dict.fromkeys([found.options.reading or readings[0], *readings]))
