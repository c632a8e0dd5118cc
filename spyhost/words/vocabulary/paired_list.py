"""What a list with meanings has beside its words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from msgspec import Struct, json

from spyhost.game.word import fold
from spyhost.words.entry import Entry
from spyhost.words.picker import Playable, key_from
from spyhost.words.vocabulary.senses import bare, senses_of

LONG_MEANING = 30  # bytes, which is about one line of a card


class PairedList(Struct, frozen=True):
    singles: tuple[tuple[Playable, ...], ...]  # for each of the list's themes
    pairs: tuple[tuple[Playable, ...], ...]
    longest_meaning: int  # in bytes of JSON
    has_long_meanings: bool  # definitions, rather than translations
    # Names that are also a meaning. All the words go without such a category, so that its absence
    # points to none of them.
    telling_names: frozenset[str]

    @classmethod
    def of(cls, name: str, themes: Mapping[str, Sequence[Entry]]) -> "PairedList | None":
        entries = [entry for theme in themes.values() for entry in theme]
        sizes = [len(json.encode(each.meaning)) for each in entries if each.meaning]
        if not sizes or any(len(each.words) > 1 for each in entries):
            return None
        by_text = {each.words[0].text: each for each in entries}
        keys = _keys_of(by_text)
        singles = tuple(tuple(_playable(keys, it) for it in theme) for theme in themes.values())
        pairs = tuple(_pairs_of(theme, by_text, keys) for theme in themes.values())
        names = set(map(bare, {name, *themes, *(each.theme or "" for each in entries)}))
        telling = frozenset(it for each in entries for it in senses_of(each.meaning) & names)
        return cls(singles, pairs, max(sizes), median(sizes) > LONG_MEANING, telling)


def _keys_of(texts: Iterable[str]) -> dict[str, str]:
    """Each is folded, unless that would make one word of "ou" and "où"."""
    folded = {text: fold(text) for text in texts}
    uses = Counter(folded.values())
    return {text: key if uses[key] == 1 else text.lower() for text, key in folded.items()}


def _playable(keys: Mapping[str, str], *rows: Entry) -> Playable:
    """Of one word, or of the pair that two make."""
    first, words = rows[0], tuple(each.words[0] for each in rows)
    entry = first if len(rows) == 1 else Entry(words, first.theme, first.level)
    key = key_from(keys[word.text] for word in words)
    return Playable(key, entry, tuple(each.meaning for each in rows))


def _pairs_of(
    theme: Iterable[Entry], by_text: Mapping[str, Entry], keys: Mapping[str, str]
) -> tuple[Playable, ...]:
    pairs: dict[frozenset[str], Playable] = {}
    for each in theme:
        texts = frozenset({each.words[0].text, each.partner})
        if (other := by_text.get(each.partner)) and len(texts) == 2 and texts not in pairs:
            pairs[texts] = _playable(keys, each, other)
    return tuple(pairs.values())
