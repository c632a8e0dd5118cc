"""The words that computer players know in one language, and how well a clue fits each.

It holds words and their clues. It does not hold which words make a pair.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest
from math import log
from typing import NamedTuple

from spyhost.game.word import Word
from spyhost.words import bank, pictures
from spyhost.words.guessing import forms
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.meaning import stored
from spyhost.words.meaning.stored import NEAR_TERMS, NEAREST, Tiers, Vector, unit
from spyhost.words.meaning.vocabulary import Vocabulary, keys_of

# A fit is a sum of these, fitted on the first 100 English pairs of the benchmark.
BASE, FOR_MATCHES, FOR_DIRECTION = -2.3, 1.25, 2.5
WORST_FIT, BEST_FIT = -2.0, 9.0
MOST_READINGS = 3  # of one misspelt word
MOST_TERMS = 8  # of one text
QUICK_MATCHES = 3  # the near terms that `suggested_by` looks at
CARRIES_SENSE = 64  # the least weight of a term that does, which "the" and "of" do not reach
FAMILIAR = 125  # the least `familiarity` of a host's word that can be given clues
WIDELY_SHARED = 0.008  # the share of all words that have a vague term among their clues

# Players ask about the same few texts again and again. All languages share each cache, which bounds
# the memory, and it does no harm that a cache keeps its `Knowledge` alive.
_remembered = lru_cache


class Meaning(NamedTuple):
    """What was understood of a text."""

    direction: tuple[float, ...] = ()  # empty if nothing was understood
    matches: tuple[Mapping[int, float], ...] = ()  # for each part, what each near term is worth
    terms: frozenset[int] = frozenset()  # those that carry its sense
    is_nonsense: bool = False
    is_vague: bool = False


class Concept(NamedTuple):
    """A word that could be on a card."""

    word: Word
    vector: Vector
    name_terms: frozenset[int]
    terms: frozenset[int]  # also those of its clues


class Knowledge:
    def __init__(self, language: str) -> None:
        self.language = language
        self._stored = data = stored.read_vectors(language)
        self._rows = stored.read_clues(language)
        self._vocabulary = Vocabulary(data.terms)
        self._near = stored.places_in(data.near)
        self._vectors = [
            stored.WORD_CODING.vector_at(data.word_vectors, place)
            for place in range(len(data.words))
        ]
        self._places = {word: place for place, word in enumerate(data.words) if word in self._rows}
        self._by_spelling = {
            _spelling(word): self._places[word]
            for word in sorted(self._places, key=len, reverse=True)
        }
        self._words_with: list[tuple[int, ...]] = [()] * len(data.terms)
        for place, terms in enumerate(data.word_terms):
            for term in stored.places_in(terms):
                self._words_with[term] += (place,)
        self._also, self._themes = _spellings_and_themes(language)
        forms.prepare(language)

    def knows(self, word: str) -> bool:
        """Whether a computer player can play this word."""
        if word in self._places or _spelling(word) in self._by_spelling:
            return True
        keys = keys_of(without_note(word))
        if self.language != "en" or not 1 <= len(keys) <= 2:
            return False
        places = map(self._vocabulary.place_of, keys)
        return all(at is not None and self._stored.familiarity[at] >= FAMILIAR for at in places)

    def words(self, theme: str | None = None, *, drawn: bool = False) -> list[str]:
        """Those of a bundled theme or a kind of picture, or else all. `drawn` keeps to pictures."""
        words = self._themes.get(theme or "", self._places)
        allowed = set(self._themes[pictures.THEME]) if drawn else self._places
        return [word for word in words if word in allowed and word in self._places]

    def written_clues(self, word: str) -> Tiers:
        """A host's own word has none."""
        place = self._place_of(word)
        return () if place is None else stored.tiers_of(self._rows[self._stored.words[place]])

    def fit(self, meaning: Meaning, concept: Concept) -> float:
        """The log of how much likelier a holder of that word is to give this clue than anybody."""
        if not meaning.direction:
            return 0.0
        if concept.name_terms and concept.name_terms <= meaning.terms:
            return WORST_FIT  # the game would have refused it
        matched = 0.0
        for evidence in meaning.matches:
            if shared := concept.terms.intersection(evidence):
                matched += max(map(evidence.__getitem__, shared))
        fit = (
            BASE + FOR_MATCHES * matched + FOR_DIRECTION * concept.vector.cosine(meaning.direction)
        )
        return WORST_FIT if fit < WORST_FIT else BEST_FIT if fit > BEST_FIT else fit

    @_remembered(256)
    def suggested_by(
        self, clues: tuple[str, ...], count: int, theme: str | None = None, *, drawn: bool = False
    ) -> list[str]:
        """The words that these clues point to, by a rough and quick form of `fit`."""
        understood = [each for each in map(self.meaning, clues) if each.direction]
        if not understood:
            return []
        total = [
            sum(column) for column in zip(*(each.direction for each in understood), strict=True)
        ]
        direction, weight = unit(total), FOR_DIRECTION * sum(each**2 for each in total) ** 0.5
        scores = [weight * vector.cosine(direction) for vector in self._vectors]
        for evidence in (part for each in understood for part in each.matches):
            for term in list(evidence)[:QUICK_MATCHES]:
                for place in self._words_with[term]:
                    scores[place] += FOR_MATCHES * evidence[term]
        places = self._places
        words = self.words(theme, drawn=drawn) if theme or drawn else places
        return nlargest(count, words, key=lambda word: scores[places[word]])

    @_remembered(256)
    def similar(self, word: str, count: int) -> list[str]:
        """The closest other words, the closest first."""
        concept, own = self.concept(word), self._place_of(word)
        direction = unit(concept.vector.components)
        scores = [vector.cosine(direction) for vector in self._vectors]
        others = (each for each, place in self._places.items() if place != own)
        return nlargest(count, others, key=lambda each: scores[self._places[each]])

    @_remembered(640)
    def concept(self, word: str) -> Concept:
        place = self._place_of(word)
        name = frozenset(
            at
            for key in keys_of(without_note(word))
            if (at := self._vocabulary.place_of(key)) is not None and self._carries_sense(at)
        )
        if place is not None:
            terms = frozenset(stored.places_in(self._stored.word_terms[place]))
            return Concept(Word(word, self._also.get(word, ())), self._vectors[place], name, terms)
        meaning = self.meaning(word)
        near = frozenset(term for evidence in meaning.matches for term in evidence)
        vector = Vector(meaning.direction or (0.0,) * stored.DIMENSIONS, 1.0)
        return Concept(pictures.illustrated(Word(word)), vector, name, near)

    def _place_of(self, word: str) -> int | None:
        return self._places.get(word, self._by_spelling.get(_spelling(word)))

    @_remembered(640)
    def meaning(self, text: str) -> Meaning:
        parts = self._vocabulary.terms_in(self._with_pictures_named(text))
        parts = [sorted(part, key=self._unlikeliness)[:MOST_READINGS] for part in parts]
        parts = nlargest(MOST_TERMS, parts, key=lambda part: self._stored.weights[part[0]])
        if not parts:
            is_nonsense = not (pictures.emoji_in(text) or self._vocabulary.could_be_words(text))
            return Meaning(is_nonsense=is_nonsense)
        weights = [(self._stored.weights[part[0]] + 1) / 256 for part in parts]
        total = [0.0] * stored.DIMENSIONS
        for part, weight in zip(parts, weights, strict=True):
            for term in part:
                share = weight / len(part)
                vector = stored.TERM_CODING.vector_at(self._stored.term_vectors, term)
                total = [a + share * b for a, b in zip(total, vector.components, strict=True)]
        scale = max(0.5, sum(weights)) ** 0.5
        matches = tuple(
            self._evidence(part, weight / scale)
            for part, weight in zip(parts, weights, strict=True)
        )
        main = [part[0] for part in parts if self._carries_sense(part[0])]
        rarest = min((len(self._words_with[term]) for term in main), default=len(self._places))
        is_vague = rarest >= WIDELY_SHARED * len(self._places) + 4
        return Meaning(unit(total), matches, frozenset(main), is_vague=is_vague)

    def _carries_sense(self, term: int) -> bool:
        return self._stored.weights[term] >= CARRIES_SENSE

    def _unlikeliness(self, term: int) -> tuple[int, int]:
        """A misspelt word is likelier to be a usual clue, or else a common word."""
        return -len(self._words_with[term]), self._stored.weights[term]

    def _evidence(self, terms: list[int], weight: float) -> dict[int, float]:
        """A near term says more of a word the nearer it is, and the fewer words have it."""
        evidence: dict[int, float] = {}
        for term in terms:
            for at in range(term * NEAR_TERMS, (term + 1) * NEAR_TERMS):
                near, nearness = self._near[at], self._stored.nearness[at] / NEAREST
                rarity = log(len(self._vectors) / len(self._words_with[near]))
                evidence[near] = max(evidence.get(near, 0.0), weight * nearness * rarity)
        return evidence

    def _with_pictures_named(self, text: str) -> str:
        if text.isascii():
            return text
        named = pictures.names(self.language)
        words = (named.get(each) or named.get(f"{each}\ufe0f") for each in text)
        return " ".join([text, *(word.text for word in words if word)])


def _spelling(word: str) -> str:
    """The same for a host's "bat" and the bank's "Bat (animal)"."""
    return "".join(keys_of(without_note(word)))


def _spellings_and_themes(language: str) -> tuple[dict[str, tuple[str, ...]], dict[str, list[str]]]:
    named = pictures.names(language)
    members: dict[str, list[Word]] = defaultdict(list)
    for theme, entries in bank.themes(language).items():
        members[theme] += [word for entry in entries for word in entry.words]
    for kind, listed in pictures.categories().items():
        members[kind] += [named[each] for each in listed if each in named]
    members[pictures.THEME] = list(named.values())
    also: dict[str, tuple[str, ...]] = {}
    for word in (word for words in members.values() for word in words if word.also):
        also[word.text] = tuple(sorted({*also.get(word.text, ()), *word.also}))
    # Sorted, so that nothing is left of who stood beside whom.
    return also, {theme: sorted({word.text for word in words}) for theme, words in members.items()}
