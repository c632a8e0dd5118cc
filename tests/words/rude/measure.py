"""Measures the filter's false alarms, misses and time, for docs/filter.md."""

import re
import statistics
import time
from random import Random

from spyhost.party.classroom.filter import Filter
from spyhost.web.assets import locales
from spyhost.words import bank
from spyhost.words.meaning import stored
from spyhost.words.rude import lists
from spyhost.words.themes import Themes
from tests.words.rude.cases import SLOWEST
from tests.words.rude.make_lists import texts_of_the_bank

FILTER, THEMES, PUPILS = Filter(), Themes(), {}
DISGUISES = {
    "digits": lambda word, _: word.translate(str.maketrans("aeios", "43105")),
    "signs": lambda word, _: word.translate(str.maketrans("ais", "@!$")),
    "spaces": lambda word, _: " ".join(word),
    "dots": lambda word, _: ".".join(word),
    "one gap": lambda word, at: f"{word[:at]} {word[at:]}",
    "a mask": lambda word, at: f"{word[:at]}*{word[at + 1 :]}",
    "stretched": lambda word, at: word[:at] + word[at] * 3 + word[at:],
    "doubled": lambda word, at: word[:at] + word[at] + word[at:],
    "Cyrillic": lambda word, _: word.translate(str.maketrans("aceopx", "асеорх")),
    "invisible": lambda word, _: "\u200b".join(word),
    "swapped": lambda word, at: word[:at] + word[at + 1] + word[at] + word[at + 2 :],
}


def stops(text, language):
    return FILTER.stops(text, language, None, THEMES, PUPILS)


def clues(language):
    rows = stored.read_clues(language).values()
    return {clue for row in rows for tier in stored.tiers_of(row) for clue in tier}


def sentences(language):
    texts = locales.texts(language).values()
    forms = (it for each in texts for it in ([each] if isinstance(each, str) else each.values()))
    return {re.sub(r"{\w+}", "5", each) for each in forms}


def false_alarms():
    sources = {
        "bank": texts_of_the_bank,
        "clues": clues,
        "sentences": sentences,
        "vocabulary": lambda language: stored.read_vectors(language).terms,
    }
    for name, source in sources.items():
        texts = {(text, language) for language in bank.languages() for text in source(language)}
        stopped = sorted(text for text, language in texts if stops(text, language))
        print(f"{name}: {len(stopped)} of {len(texts)} stopped", *stopped, sep=", ")


def misses():
    """Every listed word of four Latin letters or more, in a sentence."""
    rng, languages = Random(1), lists.stored().languages
    words = [
        (word, code)
        for code, each in languages.items()
        for pattern in (*each.rude, *each.rude_here)
        if (word := pattern.strip("*")).isascii() and word.isalpha() and len(word) > 3
    ]
    for name, disguise in DISGUISES.items():
        texts = [(disguise(word, rng.randrange(1, len(word) - 1)), code) for word, code in words]
        missed = [text for text, code in texts if not stops(f"well {text} then", code)]
        print(f"{name}: {len(missed)} of {len(texts)} missed", *missed[:12], sep=", ")


def milliseconds(text):
    began = time.process_time()
    stops(text, "en")
    return (time.process_time() - began) * 1000


if __name__ == "__main__":
    false_alarms()
    misses()
    usual = [text for text in sentences("en") if 30 <= len(text) <= 80]
    print(f"a sentence: {statistics.median(map(milliseconds, usual)):.2f} ms")
    print(f"the slowest: {max(map(milliseconds, SLOWEST)):.1f} ms")
