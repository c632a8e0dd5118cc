"""What the imposter has to go on: a hint of their own, and a category that everyone is shown."""

import json
import re
from functools import cache
from importlib.resources import files
from random import Random

from msgspec import Struct

from spyhost.game.word import Word, fold
from spyhost.words import bank, languages, pictures, practice
from spyhost.words.entry import Entry
from spyhost.words.themes import MAX_THEME_NAME, Themes

# Bundled themes that say whom their pairs suit, and nothing of what they are.
NO_CATEGORIES = frozenset({"classic", "everyday", "kids", pictures.THEME, practice.THEME})
_COPY = re.compile(r" \(\d+\)$")  # as a second theme of one name gets


class Hints(Struct, frozen=True):
    category: str | None = None
    hint: str = ""  # the imposter's secret


def hints_for(word: Word, entry: Entry, category: str | None, rng: Random) -> Hints:
    """A hint that holds the word is left out. A category never is: its absence would tell."""
    secret = fold(word.text.partition("(")[0]) or fold(word.text)
    clues = [clue for clue in entry.shared_clues if secret not in fold(clue)]
    return Hints(category, rng.choice(clues) if clues else category or "")


def category_of(entry: Entry, theme: str, themes: Themes, language: str) -> str | None:
    """A heading counts, unless it only numbers a part. A file's name may be anything."""
    if theme not in themes.own:
        category = entry.theme or theme  # a pair of pictures has its own
        return None if category in NO_CATEGORIES else category
    name = entry.theme or _COPY.sub("", theme)
    list_name = next(each for each, its_themes in themes.lists.items() if theme in its_themes)
    file_name = _COPY.sub("", list_name)
    stems = {file_name, file_name.rpartition(".")[0]}
    if _COPY.sub("", name) in {stem[:MAX_THEME_NAME] for stem in stems}:
        return name if fold(name) in _known_categories(language) else None
    return None if name[-1].isdigit() else name


@cache
def _known_categories(language: str) -> frozenset[str]:
    bundled = bank.theme_names() - NO_CATEGORIES
    locale = files("spyhost") / "locales" / f"{language}.json"
    texts = json.loads(locale.read_bytes())["themes"] if locale.is_file() else {}
    translated = [texts.get(f"theme.{name}", name) for name in bundled]
    listed = [name for code in ("en", language) for name in languages.get(code).categories.split()]
    return frozenset(map(fold, (*listed, *bundled, *translated)))
