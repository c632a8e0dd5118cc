"""Clues for a host's own word, borrowed from the written clues of the words that are like it."""

from collections import defaultdict
from functools import lru_cache
from heapq import nlargest
from math import exp, log

from spyhost.words.guessing.phrasing import without_note
from spyhost.words.meaning.fairness import holds_a_part
from spyhost.words.meaning.knowledge import Knowledge
from spyhost.words.meaning.stored import Tiers

LENDERS = 16
FOR_LIKENESS = 5.0  # of a lender, by its clues and by its name
SHARES = (1.0, 0.5, 0.2)  # how often a vague, a middling and a telling clue is true of a like word
FOR_CLOSENESS = 4.0  # of a clue to the word itself
WEIGHED = 60
OF_A_KIND = 4


@lru_cache(maxsize=256)
def clues_for(knowledge: Knowledge, word: str) -> Tiers:
    """The written ones, if it has any. Every borrowed one has been checked as they have."""
    return knowledge.written_clues(word) or _borrowed(knowledge, word)


def _borrowed(knowledge: Knowledge, word: str) -> Tiers:
    """A clue is probably true of it if several like words have it, and it is close to the word."""
    own = knowledge.concept(word)
    support: dict[str, float] = defaultdict(float)
    for lender in knowledge.similar(word, LENDERS):
        name = knowledge.meaning(without_note(lender)).direction
        likeness = knowledge.concept(lender).vector.cosine(own.vector.components)
        weight = exp(FOR_LIKENESS * (likeness + (own.vector.cosine(name) if name else 0)))
        for clues, share in zip(knowledge.written_clues(lender), SHARES, strict=True):
            for clue in clues:
                support[clue] += weight * share
    scores, closeness = {}, {}
    for clue in nlargest(WEIGHED, support, key=support.__getitem__):
        direction = knowledge.meaning(clue).direction
        if direction and not holds_a_part(clue, word, knowledge.language):
            closeness[clue] = own.vector.cosine(direction)
            scores[clue] = log(support[clue]) + FOR_CLOSENESS * closeness[clue]
    best = nlargest(3 * OF_A_KIND, scores, key=scores.__getitem__)
    likeliest = sorted(best[: 2 * OF_A_KIND], key=closeness.__getitem__)
    # It has no telling ones, so that kind holds the next best.
    return tuple(likeliest[:OF_A_KIND]), tuple(likeliest[OF_A_KIND:]), tuple(best[2 * OF_A_KIND :])
