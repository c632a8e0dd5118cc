"""The language of a list's words, or of its meanings."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from spyhost.words import bank, meaning
from spyhost.words.vocabulary.senses import bare, terms_of

TEXTS_JUDGED = 200


def language_of(texts: Sequence[str]) -> str | None:
    """That of the bank which has the most of their words. English wins a tie."""
    terms = Counter(term for text in texts[:TEXTS_JUDGED] for term in {bare(text), *terms_of(text)})
    known = {
        language: sum(terms[word] for word in _words_of(language).intersection(terms))
        for language in ("en", *bank.languages())
    }
    best = max(known, key=known.__getitem__)
    return best if known[best] else None


@cache
def _words_of(language: str) -> frozenset[str]:
    return frozenset(map(str.lower, meaning.words_with_clues(language)))
