"""The bundled lists of rude words. `tests/words/rude/make_lists.py` writes their file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from spyhost.words.guessing import scripts
from spyhost.words.rude import harmless
from spyhost.words.rude.finding import SHORT, Affixes, Finder, Listed
from spyhost.words.rude.letters import words_of

FILE = Path(__file__).parents[2] / "data" / "rude-words.toml"


class StoredLanguage(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rude: tuple[str, ...]  # at every table
    rude_here: tuple[str, ...]  # only where this is the table's language, or the phone's
    harmless_here: tuple[str, ...]  # at a table of this language
    beginnings: tuple[str, ...]
    endings: tuple[str, ...]


class Stored(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    harmless: tuple[str, ...]
    common: tuple[str, ...]
    languages: dict[str, StoredLanguage]


class Lists(NamedTuple):
    finder: Finder
    common: frozenset[str]
    harmless: harmless.Harmless
    harmless_in: dict[str, harmless.Harmless]
    affixes: dict[str, Affixes]


def stored() -> Stored:
    return msgspec.toml.decode(FILE.read_bytes(), type=Stored)


@cache
def load() -> Lists:
    scripts.prototypes()
    data = stored()
    listed, affixes = [], {}
    for code, each in data.languages.items():
        starred = tuple(it.removeprefix("*") for it in each.beginnings if it.startswith("*"))
        affixes[code] = Affixes(_plain(each.beginnings), _plain(each.endings), starred)
        for patterns, only_in in ((each.rude, ""), (each.rude_here, code)):
            for pattern in patterns:
                takes_affixes = len(pattern) > SHORT or code in ("en", "ko", "ja")
                listed.append(
                    Listed.of(pattern, affixes[code] if takes_affixes else Affixes(), only_in)
                )
    here = {code: harmless.as_spelt(each.harmless_here) for code, each in data.languages.items()}
    common = frozenset(data.common)
    return Lists(Finder(listed, common), common, harmless.as_spelt(data.harmless), here, affixes)


def list_for(language: str | None) -> str:
    """One list has Chinese in both scripts."""
    return (language or "").partition("-")[0]


def _plain(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset("".join(words_of(text)) for text in texts)
