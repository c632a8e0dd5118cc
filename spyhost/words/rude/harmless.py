"""Words and phrases that pass although they hold a listed word. They must be typed undisguised."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from spyhost.words import languages
from spyhost.words.entry import Entry
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.rude.finding import Found, Text
from spyhost.words.rude.letters import UNSPACED, letter_of, written

Harmless = frozenset[str]

MOST_WORDS_AROUND = 6  # on each side of what was found, short of the whole text

# A sign that can stand for a letter is not here, or "$hit" would pass as "hit".
_BETWEEN_WORDS = re.compile(r"""[\s\-‐–—'’`"“”«».,:;?/_、。，・]+""")
_BETWEEN_MEANINGS = re.compile("[,;/、，；]")


def as_spelt(texts: Iterable[str]) -> Harmless:
    """With their accents, so that "râpe" does not excuse "rape"."""
    return frozenset(_key(written(text)).strip("!¡¿ ") for text in texts)


def however_spelt(texts: Iterable[str]) -> Harmless:
    """Accents may be left out, but not added: "cono" does not excuse "coño"."""
    keys = as_spelt(texts)
    accented = (key for key in keys if not key.isascii())
    return keys.union("".join(letter_of(each).plain for each in key) for key in accented)


def of_entries(entries: Iterable[Entry]) -> Harmless:
    return however_spelt(form for entry in entries for form in _texts_of(entry))


def whole(text: Text) -> str:
    return _key(text.written)


def phrases_around(text: Text, found: Found) -> set[str]:
    """Those that hold all of what was found, and begin and end where a word may."""
    letters, size = text.letters, len(text.letters)

    def may_part(at: int) -> bool:
        return text.is_edge[at] or letters[at].script in (*UNSPACED, "hangul")

    starts = [at for at in range(found.start + 1) if may_part(at) and letters[at].plain != " "]
    ends = [
        at
        for at in range(found.end, size + 1)
        if letters[at - 1].plain != " "
        and (may_part(at) or (letters[at].plain == "s" and text.is_edge[at + 1]))  # a plural
    ]
    most = MOST_WORDS_AROUND + 1
    around = (text.written[start:end] for start in starts[-most:] for end in ends[:most])
    return {whole(text), *map(_key, around)}


def _key(text: str) -> str:
    return _BETWEEN_WORDS.sub(" ", text).strip()


def _texts_of(entry: Entry) -> Iterator[str]:
    """A word also counts without its note or its article, as it does in a guess."""
    yield from entry.shared_clues
    spellings = [text for word in entry.words for text in (word.text, *word.also)]
    meanings = {entry.meaning, *_BETWEEN_MEANINGS.split(entry.meaning)} if entry.meaning else ()
    for text in (*spellings, *meanings):
        yield text
        if not text.isalpha():
            yield (bare := without_note(text))
            article, _, rest = _key(bare).partition(" ")
            if article.lower() in _articles():
                yield rest


@cache
def _articles() -> frozenset[str]:
    listed = (it for each in languages.every() for it in (*each.articles, *each.ambiguous_articles))
    return frozenset(map(_key, listed))
