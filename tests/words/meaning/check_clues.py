"""Check pairs/*/clues.tsv: `python -m tests.words.meaning.check_clues [LANGUAGE ...]`.

It cannot tell whether a clue is true of its word.
"""

import sys
import tomllib
from functools import cache
from pathlib import Path

from spyhost.game.word import Word, fold
from spyhost.words import bank, pictures
from spyhost.words.meaning import stored
from spyhost.words.meaning.fairness import is_fair
from spyhost.words.meaning.vocabulary import is_unspaced, key_of, keys_of

LONGEST_CLUE = 30
FEWEST_CLUES, FEWEST_OF_A_KIND = 10, 2
UNFIT = tomllib.loads(Path(__file__).with_name("unfit.toml").read_text("utf-8"))


@cache
def bank_words(language):
    """Each with every spelling that any of its pairs gives it."""
    entries = (entry for theme in bank.themes(language).values() for entry in theme)
    also = {}
    for word in (
        *(word for entry in entries for word in entry.words),
        *pictures.names(language).values(),
    ):
        also.setdefault(word.text, set()).update(word.also)
    return {text: Word(text, tuple(sorted(spellings))) for text, spellings in also.items()}


@cache
def unfit_terms(language):
    return frozenset(map(key_of, UNFIT[language.partition("-")[0]].split()))


def fault_of(clue, word, language):
    if (
        not 0 < len(clue) <= LONGEST_CLUE
        or clue != " ".join(clue.split())
        or not clue.isprintable()
    ):
        return "is too long, or has a stray character"
    unfit = unfit_terms(language)
    if any(
        key in unfit or (is_unspaced(key) and any(each in key for each in unfit))
        for key in keys_of(clue)
    ):
        return "is not fit for a family"
    return None if is_fair(clue, word, language) else "holds the word or a part of it"


def faults_in(language, every=1):
    """With `every`, it reads only each so-manieth word."""
    words = bank_words(language)
    for text, row in list(stored.read_clues(language).items())[::every]:
        where, tiers = f"{language}, {text}:", stored.tiers_of(row)
        clues = [clue for tier in tiers for clue in tier]
        if text not in words:
            yield f"{where} it is not a word of the bank"
            continue
        if len(tiers) != 3 or len(clues) < FEWEST_CLUES or min(map(len, tiers)) < FEWEST_OF_A_KIND:
            yield f"{where} it has too few clues"
        if len(set(map(fold, clues))) < len(clues):
            yield f"{where} a clue is repeated"
        for clue in clues:
            if fault := fault_of(clue, words[text], language):
                yield f"{where} {clue!r} {fault}"


if __name__ == "__main__":
    faults = [fault for each in sys.argv[1:] or bank.languages() for fault in faults_in(each)]
    sys.exit("\n".join(faults) or None)
