"""Finding known terms in typed text, despite inflections, typos, clitics and missing spaces."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from spyhost.game.word import fold
from spyhost.words.guessing.scripts import plainest

LONGEST_TERM = 16
LONGEST_ENDING = 3
LONG_WORD = 11  # whose ending may be two letters longer
SHORTEST_STEM = 4
MOST_REPAIRS = 3  # in one text, because each tries hundreds of spellings

# Katakana stands apart, since nothing else shows where a Japanese word ends.
_TOKEN = re.compile(r"[ァ-ヺ][ァ-ヺー]*|(?:[^\W_ァ-ヺ]|[\u0300-\u036f\u064b-\u0652])+")
_ARABIC_FINALS = str.maketrans("ةىیک", "هييك")
# "And", "so", "with", "for", "like" and "the" are written as part of the next word.
_ARABIC_CLITICS = [
    re.compile(f"^{each}(?=..)") for each in ("[وف]?[بلك]?ال|[وف]?لل", "[وفبلك]", "[وف][بلك]")
]


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text))


def key_of(token: str) -> str:
    """The form in which a term is listed. It is not fit to be shown."""
    key = fold(token)
    return key if key.isascii() else plainest(key).translate(_ARABIC_FINALS)


def keys_of(text: str) -> list[str]:
    return [key for token in tokens_of(text) if (key := key_of(token))]


def is_chinese(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"


def is_kana(character: str) -> bool:
    return "\u3040" <= character <= "\u30ff"


def is_hangul(character: str) -> bool:
    return "\uac00" <= character <= "\ud7af"


def is_arabic(character: str) -> bool:
    return "\u0600" <= character <= "\u06ff"


def is_unspaced(key: str) -> bool:
    return any(is_chinese(each) or is_kana(each) for each in key)


def common_start(one: str, other: str) -> int:
    """How many letters they begin with alike."""
    alike = takewhile(bool, map(str.__eq__, one, other))
    return sum(alike)


def without_clitics(key: str) -> list[str]:
    if not is_arabic(key[:1]):
        return []
    return [key[found.end() :] for clitics in _ARABIC_CLITICS if (found := clitics.match(key))]


class Vocabulary:
    def __init__(self, terms: list[str]) -> None:
        self._terms = terms  # sorted
        self._all = f" {' '.join(terms)} ".encode()
        letters = Counter("".join(terms[::10])).most_common(32)
        self._letters = [letter for letter, _ in letters if letter.isalpha()]

    def place_of(self, key: str) -> int | None:
        place = bisect_left(self._terms, key)
        return place if place < len(self._terms) and self._terms[place] == key else None

    def terms_in(self, text: str) -> list[list[int]]:
        """For each part of the text that is understood, the terms that it may stand for."""
        found: list[list[int]] = []
        repairs = 0
        for key in keys_of(text):
            if known := self._places([key]):
                found.append(known)
            elif is_unspaced(key) or is_hangul(key[0]):
                found += [[place] for place in self._pieces(key)]
            elif repairs < MOST_REPAIRS:
                repairs += 1
                found += self._repaired(key)
        return found

    def could_be_words(self, text: str) -> bool:
        """Whether it is spelt as this language's words are. A rare word is, and "xkqzv" is not."""
        keys = [key[:LONGEST_TERM] for key in keys_of(text)[:MOST_REPAIRS]]
        if any(map(is_chinese, "".join(keys))) or "".join(keys).isdigit():
            return True
        triples = [f" {key} "[at : at + 3] for key in keys for at in range(len(key))]
        unseen = sum(triple.encode() not in self._all for triple in triples)
        return unseen * 8 < len(triples) and len(set(triples)) * 3 > len(triples) * 2

    def _repaired(self, key: str) -> list[list[int]]:
        bare = without_clitics(key)
        with_article = [f"ال{each}" for each in (key, *bare)] if is_arabic(key[0]) else []
        if known := self._places(bare + with_article):
            return [known]
        alike = [place for each in (key, *bare) for place in self._same_stem(each)]
        if known := list(dict.fromkeys(alike + self._places(list(self._retyped(key))))):
            return [known]
        pieces = self._pieces(key)
        is_a_compound = sum(len(self._terms[place]) for place in pieces) >= 0.6 * len(key)
        return [[place] for place in pieces] if is_a_compound else []

    def _places(self, keys: list[str]) -> list[int]:
        return [place for key in keys if (place := self.place_of(key)) is not None]

    def _same_stem(self, key: str) -> list[int]:
        """The terms that differ from it in the shortest ending."""
        shortest = SHORTEST_STEM - is_arabic(key[0])  # Arabic writes no short vowels
        ending = LONGEST_ENDING + 2 * (len(key) >= LONG_WORD)
        for end in range(len(key), max(shortest, len(key) - ending) - 1, -1):
            start = bisect_left(self._terms, key[:end])
            if found := [
                place
                for place, term in enumerate(self._terms[start : start + 8], start)
                if common_start(term, key) >= max(end, len(term) - LONGEST_ENDING)
            ]:
                return found
        return []

    def _retyped(self, key: str) -> Iterator[str]:
        """Every spelling that is one slip of the finger away."""
        if not SHORTEST_STEM <= len(key) <= LONGEST_TERM:
            return
        for at in range(len(key) + 1):
            head, tail = key[:at], key[at:]
            following = bisect_left(self._terms, head)
            if not "".join(self._terms[following : following + 1]).startswith(head):
                return  # no term begins so, and a later slip would keep this beginning
            yield head + tail[1:]
            yield head + tail[1:2] + tail[:1] + tail[2:]
            for letter in self._letters:
                yield head + letter + tail
                yield head + letter + tail[1:]

    def _pieces(self, key: str) -> list[int]:
        """The longest known terms, from left to right."""
        places, at = [], 0
        while at < len(key):
            first = key[at]
            if is_chinese(first) or (is_hangul(first) and at == 0):
                shortest = 1
            else:
                shortest = 2 if is_kana(first) or is_hangul(first) else SHORTEST_STEM
            for end in range(min(len(key), at + LONGEST_TERM), at + shortest - 1, -1):
                if (place := self.place_of(key[at:end])) is not None:
                    places.append(place)
                    at = end
                    break
            else:
                at += 1
        return places
