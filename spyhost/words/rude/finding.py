"""Finding listed words in a text, although letters are swapped, repeated, masked or spaced out."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from spyhost.words.rude.letters import MASKS, UNSPACED, Letter, letter_of, words_of, written

MOST_MASKED = 4  # letters of one word
SHORT = 3  # So few letters are too often something else, once swapped or given an ending.
LONG = 7  # So many letters are seldom a part of another word.

_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"[\d .,:+*#()!-]+")
_ELIDED = re.compile(r"(?<=\w['’])\w\b|\b\w(?=['’]\w)")  # as in "it's hit" and "non c'è"
_THRICE = re.compile(r"(.)\1\1")


class Affixes(NamedTuple):
    """What may be joined to a whole word in one language."""

    beginnings: frozenset[str] = frozenset()
    endings: frozenset[str] = frozenset()
    open_beginnings: tuple[str, ...] = ()  # anything may come before these


class Listed(NamedTuple):
    words: tuple[str, ...]
    open_start: bool  # anything may be joined to its start
    open_end: bool
    affixes: Affixes
    only_in: str = ""  # a language, if the word is harmless in others

    @classmethod
    def of(cls, pattern: str, affixes: Affixes, only_in: str = "") -> "Listed":
        """A star at either end of the pattern stands for any letters."""
        return cls(words_of(pattern), pattern[0] == "*", pattern[-1] == "*", affixes, only_in)


class Found(NamedTuple):
    listed: Listed
    start: int
    end: int


class Text:
    def __init__(self, typed: str) -> None:
        self.written = written(typed)
        self.letters = [letter_of(each) for each in self.written]
        scripts = ["", *(each.script for each in self.letters), ""]
        # For each place between two letters, whether a word may begin or end there.
        self.is_edge = [a != b or a in ("", "emoji") for a, b in pairwise(scripts)]

    def plain(self, start: int, end: int) -> str:
        return "".join(each.plain for each in self.letters[start:end])

    def word_around(self, start: int, end: int) -> tuple[int, int]:
        while not self.is_edge[start]:
            start -= 1
        while not self.is_edge[end]:
            end += 1
        return start, end


class _Node:
    __slots__ = ("after", "listed")

    def __init__(self) -> None:
        self.after: dict[str, _Node] = {}
        self.listed: tuple[Listed, ...] = ()


class Finder:
    """A tree of letters, so that the time does not grow with the number of words."""

    def __init__(self, words: Iterable[Listed], common: Container[str]) -> None:
        """`common` words side by side are no disguise, as in "pen is"."""
        self._common = common
        self._root = _Node()
        for listed in words:
            node = self._root
            for letter in "".join(listed.words):
                node = node.after.get(letter) or node.after.setdefault(letter, _Node())
            node.listed += (listed,)

    def find(self, text: Text) -> Iterator[Found]:
        for start, letter in enumerate(text.letters):
            for reading in letter.readings:
                if node := self._root.after.get(reading):
                    found = _follow(text, start, node)
                    yield from (each for each in found if self._counts(text, each))

    def _counts(self, text: Text, found: Found) -> bool:
        listed, start, end = found
        if not _stands_as_listed(text, found):
            return False
        typed, meant = text.plain(start, end), "".join(listed.words)
        if typed == meant or text.letters[start].script in UNSPACED:
            return True
        if _NUMBER.fullmatch(typed):
            return False
        if typed.isascii() and typed.isalpha():
            # One doubled letter too often makes another word of a short one, as in "coon".
            is_open = listed.open_start and listed.open_end
            return len(meant) > SHORT or is_open or _THRICE.search(typed) is not None
        is_in_stars = text.written[start - 1 : start] == "*"  # as in *hug*
        if typed[-1] in MASKS and (len(meant) < SHORT or is_in_stars):
            return False
        has_gaps = any(_is_only_a_gap(each) for each in text.letters[start:end])
        is_the_phrase = tuple(_LETTERS_AND_DIGITS.findall(typed)) == listed.words
        return is_the_phrase or not has_gaps or self._is_split_up(text, found)

    def _is_split_up(self, text: Text, found: Found) -> bool:
        """It must begin where a word does, or "this hit" would count."""
        listed, start, end = found
        if not _stands_as_listed(text, found._replace(listed=listed._replace(open_start=False))):
            return False
        first, last = text.word_around(start, end)
        typed = text.plain(first, last)
        pieces = _LETTERS_AND_DIGITS.findall(typed)
        if len(pieces) > 1 and all(piece.isdigit() for piece in pieces[1:]):
            return False  # as in "a 5.5"
        if len(pieces) > 1 and all(len(piece) == 1 for piece in pieces):
            return len("".join(listed.words)) > SHORT or not _is_spelt_further(text, first, last)
        if re.match(r"\d+\W* ", typed):
            return False  # a number, and then a word
        is_whole = _stands_as_listed(text, found._replace(listed=listed._replace(open_end=False)))
        elided = _ELIDED.findall(text.written, max(first - 2, 0), last + 2)
        are_words = all(each in self._common or each in elided or each.isdigit() for each in pieces)
        is_prose = are_words and not re.search(r"[*#_@$]|\w\.\w", typed)
        return not is_prose and (is_whole or " " not in typed)


def _follow(text: Text, start: int, first: _Node) -> Iterator[Found]:
    """Every listed word that the text can be read as, from `start` on."""
    letters, masked_in = text.letters, {first: 0}  # the nodes reached, and by how many masks
    may_be_masked = letters[start].script == "spaced"
    yield from (Found(each, start, start + 1) for each in first.listed)
    for at in range(start + 1, len(letters)):
        letter, before = letters[at], letters[at - 1]
        reached: dict[_Node, int] = {}
        is_a_gap = letter.script in ("", "emoji")
        is_a_repeat = letter.plain == before.plain and not is_a_gap and letter.script != "chinese"
        is_a_mask = letter.plain in MASKS and before.plain != " " and may_be_masked
        follows_a_letter = not _is_only_a_gap(before)
        # A mask leads to many nodes, which would be slow to carry over a long gap.
        is_one_space = letter.plain == " " and before.script != ""
        for node, masked in masked_in.items():
            if is_a_gap and (is_one_space or not masked):
                reached[node] = masked
            following = [node.after[each] for each in letter.readings if each in node.after]
            if is_a_repeat:
                following.append(node)
            elif is_a_mask and masked < MOST_MASKED and (masked or follows_a_letter):
                following, masked = list(node.after.values()), masked + 1
            for each in following:
                reached.setdefault(each, masked)
                if each.listed:
                    yield from (Found(listed, start, at + 1) for listed in each.listed)
        if not reached:
            return
        masked_in = reached


def _is_only_a_gap(letter: Letter) -> bool:
    return letter.script in ("", "emoji") and letter.readings == letter.plain


def _stands_as_listed(text: Text, found: Found) -> bool:
    """Whether nothing is joined to it but what its pattern and its language allow."""
    listed, start, end = found
    first, last = text.word_around(start, end)
    before, after = text.plain(first, start), text.plain(end, last)
    if len(itself := text.plain(start, end)) >= SHORT and not before:
        after = after.removeprefix(itself * after.count(itself))  # the word over and over
    beginnings, endings, open_beginnings = listed.affixes
    if before and not (
        listed.open_start or before in beginnings or before.endswith(open_beginnings)
    ):
        return False
    if not after or listed.open_end or after in endings:
        return True
    return any(_is_disguised_at(text, end, ending) for ending in endings)


def _is_disguised_at(text: Text, start: int, ending: str) -> bool:
    """As "head" is in "d1ckh3ad"."""
    letters = text.letters[start : (end := start + len(ending))]
    return (
        len(letters) == len(ending)
        and text.is_edge[end]
        and not all(each.script for each in letters)
        and all(meant in each.readings for meant, each in zip(ending, letters, strict=True))
    )


def _is_spelt_further(text: Text, start: int, end: int) -> bool:
    """As "a s s" is in "c l a s s". The words "a" and "u" are no part of a spelling."""
    before, after = text.written[:start], text.written[end:]
    return bool(re.search(r"\b[b-tv-z]\W$", before) or re.match(r"\W[a-tv-z]\b", after))
