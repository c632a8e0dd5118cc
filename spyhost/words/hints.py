"""What the imposter has to go on: a hint of their own, and a category that everyone is shown."""

import json
from functools import cache
from importlib.resources import files
from random import Random

from msgspec import Struct

from spyhost.game.word import Word, fold
from spyhost.words import bank, languages, pictures
from spyhost.words.entry import Entry
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.themes import Themes, is_named_after, without_copy_number
from spyhost.words.vocabulary.senses import bare, senses_of, terms_of

# The names of these bundled themes say nothing about what their words are.
NO_CATEGORIES = frozenset({"classic", "everyday", "kids", pictures.THEME})


class Hints(Struct, frozen=True):
    category: str | None = None
    hint: str = ""  # the imposter's secret


def hints_for(word: Word, entry: Entry, category: str | None, rng: Random) -> Hints:
    """A hint that holds the word, or its meaning, is left out.

    A category that holds it is still shown, because its absence would help to guess the word.
    """
    secret = fold(without_note(word.text.replace(word.picture, ""))) or fold(word.text)
    clues = [clue for clue in entry.shared_clues if secret not in fold(clue)]
    if senses := senses_of(entry.meaning):
        clues = [
            it for it in clues if senses.isdisjoint({*senses_of(it), *map(fold, terms_of(it))})
        ]
    return Hints(category, rng.choice(clues) if clues else category or "")


def category_of(entry: Entry, theme: str, themes: Themes, language: str) -> str | None:
    """It is never a meaning of its list."""
    category, paired = _category(entry, theme, themes, language), themes.with_meanings.get(theme)
    return None if category and paired and bare(category) in paired.telling_names else category


def _category(entry: Entry, theme: str, themes: Themes, language: str) -> str | None:
    """A heading counts unless it ends in a number, and a file's name only if it is a known one."""
    if theme not in themes.own:
        category = entry.theme or theme  # A pair of pictures has a category of its own.
        return None if category in NO_CATEGORIES else category
    list_name = next(each.name for each in themes.lists.values() if theme in each.themes)
    if entry.theme and not is_named_after(list_name, entry.theme):
        return None if entry.theme[-1].isdigit() else entry.theme
    file_name = without_copy_number(entry.theme or theme)
    return file_name if fold(file_name) in _known_categories(language) else None


@cache
def _known_categories(language: str) -> frozenset[str]:
    bundled = bank.theme_names() - NO_CATEGORIES
    locale = files("spyhost") / "locales" / f"{language}.json"
    texts = json.loads(locale.read_bytes())["themes"] if locale.is_file() else {}
    translated = [texts.get(f"theme.{name}", name) for name in bundled]
    listed = [name for code in ("en", language) for name in languages.get(code).categories.split()]
    return frozenset(map(fold, (*listed, *bundled, *translated)))
