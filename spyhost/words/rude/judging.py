"""Whether a text is rude: it holds a listed word, and no harmless phrase holds that word."""

from collections.abc import Iterable, Sequence
from functools import cache

from spyhost.words import bank, pictures
from spyhost.words.rude import harmless, lists
from spyhost.words.rude.finding import LONG, Affixes, Finder, Listed, Text
from spyhost.words.rude.harmless import Harmless
from spyhost.words.rude.letters import UNSPACED, letter_of, words_of


def holds_a_listed_word(
    text: Text, language: str, others: Iterable[str | None], passing: Sequence[Harmless]
) -> bool:
    """A pupil chooses the phone's language, so the `others` only ever add words."""
    bundled, own = lists.load(), lists.list_for(language)
    in_play = ("", own, *map(lists.list_for, others))
    passing = (bundled.harmless, bundled.harmless_in.get(own, frozenset()), *passing)
    for found in bundled.finder.find(text):
        if found.listed.only_in in in_play:
            phrases = harmless.phrases_around(text, found)
            if all(each.isdisjoint(phrases) for each in passing):
                return True
    return False


def holds_an_added_word(text: Text, added: Finder, passing: Sequence[Harmless]) -> bool:
    """Somebody chose these words, so only a longer phrase excuses one."""
    for found in added.find(text):
        itself = harmless.as_spelt([text.written[found.start : found.end]])
        phrases = harmless.phrases_around(text, found) - itself
        if all(each.isdisjoint(phrases) for each in passing):
            return True
    return False


def finder_of(words: Iterable[str]) -> Finder:
    """A short one counts as a whole word with some common affixes, where its script has words."""
    bundled = lists.load()
    english, french, arabic = (bundled.affixes[code] for code in ("en", "fr", "ar"))
    affixes = Affixes(
        english.beginnings | french.beginnings | arabic.beginnings,
        english.endings | arabic.endings,
        english.open_beginnings + french.open_beginnings,
    )
    listed = []
    for parts in filter(None, map(words_of, words)):
        first, last = letter_of(parts[0][0]).script, letter_of(parts[-1][-1]).script
        is_long = len(parts) == 1 and len(parts[0]) >= LONG
        open_start, open_end = first in UNSPACED, last in (*UNSPACED, "hangul")
        listed.append(Listed(parts, open_start or is_long, open_end or is_long, affixes))
    return Finder(listed, bundled.common)


@cache
def of_the_bank(language: str) -> Harmless:
    themes = [*bank.themes(language).values(), pictures.entries(language)]
    return harmless.of_entries(entry for theme in themes for entry in theme)
