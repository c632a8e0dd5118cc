"""How alike two words of a list are, from all that the list and the word vectors tell."""

from collections import Counter
from collections.abc import Sequence
from math import dist, log

from spyhost.words import meaning
from spyhost.words.entry import Entry
from spyhost.words.meaning.stored import unit
from spyhost.words.vocabulary.language import language_of
from spyhost.words.vocabulary.senses import article_and_rest, terms_of

# Beside a cosine, which is about 0.1 for unrelated words and 0.6 for close ones.
FOR_SHARED_TERMS = 0.4
FOR_THE_SAME_ARTICLE = 0.03  # A clue's "he" or "she" then fits both words.
FOR_TWO_VERBS = 0.1
MOST_WITH_VECTORS = 2_000  # words in a list. Understanding more would take too long.

Direction = tuple[float, ...]


class Likeness:
    """Words are known by their places in `entries`."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        words = [each.words[0].text for each in entries]
        meanings = [each.meaning for each in entries]
        self.language = language_of(words)
        explained_in = language_of(meanings)
        has_english = "en" in (self.language, explained_in)  # whose vectors are much the best
        self._directions = [
            _directions(texts, language)
            for texts, language in ((words, self.language), (meanings, explained_in or "en"))
            if language and (language == "en" or not has_english)
            if len(entries) <= MOST_WITH_VECTORS
        ]
        self._terms = _shared_terms(
            [terms_of(a) | terms_of(b) for a, b in zip(words, meanings, strict=True)]
        )
        self._articles = [article_and_rest(each)[0] for each in words]
        self._is_a_verb = [article_and_rest(each)[0] == "to" for each in meanings]

    def of(self, one: int, other: int) -> float:
        cosines = [
            1 - dist(side[one], side[other]) ** 2 / 2
            for side in self._directions
            if side[one] and side[other]
        ]
        terms = self._terms[one]
        shared = sum(terms[term] for term in terms.keys() & self._terms[other].keys())
        return (
            sum(cosines) / (len(cosines) or 1)
            + FOR_SHARED_TERMS * min(1, shared)
            + FOR_THE_SAME_ARTICLE * (self._articles[one] == self._articles[other])
            + FOR_TWO_VERBS * (self._is_a_verb[one] == self._is_a_verb[other])
        )


def _directions(texts: Sequence[str], language: str) -> list[Direction]:
    """One that is not understood has none."""
    knowledge = meaning.load(language)
    vectors = (knowledge.concept(article_and_rest(text)[1]).vector.components for text in texts)
    return [unit(each) if any(each) else () for each in vectors]


def _shared_terms(terms: Sequence[set[str]]) -> list[dict[str, float]]:
    """A term weighs the more, the fewer words have it. A short one, like "of", weighs little."""
    uses = Counter(term for each in terms for term in each)
    weights = {
        term: log(len(terms) / count) / log(len(terms)) / (4 if _is_short(term) else 1)
        for term, count in uses.items()
        if count > 1
    }
    return [{term: weights[term] for term in each if term in weights} for each in terms]


def _is_short(term: str) -> bool:
    return term.isascii() and len(term) < 4
