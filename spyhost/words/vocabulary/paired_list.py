"""What a list with meanings has beside its words."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from msgspec import Struct, json

from spyhost.words.entry import Entry
from spyhost.words.picker import Playable, key_of
from spyhost.words.vocabulary.senses import bare, senses_of

LONG_MEANING = 30  # bytes, which is about one line of a card


class PairedList(Struct, frozen=True):
    pairs: tuple[tuple[Playable, ...], ...]  # for each of the list's themes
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
        pairs = tuple(_pairs_of(theme, by_text) for theme in themes.values())
        names = set(map(bare, {name, *themes, *(each.theme or "" for each in entries)}))
        telling = frozenset(it for each in entries for it in senses_of(each.meaning) & names)
        return cls(pairs, max(sizes), median(sizes) > LONG_MEANING, telling)


def _pairs_of(theme: Iterable[Entry], by_text: Mapping[str, Entry]) -> tuple[Playable, ...]:
    pairs: dict[frozenset[str], Playable] = {}
    for each in theme:
        texts = frozenset({each.words[0].text, each.partner})
        if (other := by_text.get(each.partner)) and len(texts) == 2 and texts not in pairs:
            pair = Entry((*each.words, *other.words), each.theme, each.level)
            pairs[texts] = Playable(key_of(pair.words), pair, (each.meaning, other.meaning))
    return tuple(pairs.values())
