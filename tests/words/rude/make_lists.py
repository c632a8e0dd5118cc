"""Writes `spyhost/data/rude-words.toml` from the LDNOOBW lists and `reviewed.toml`.

npm pack naughty-words@1.2.0 && tar xzf naughty-words-1.2.0.tgz
python -m tests.words.rude.make_lists package
"""

import json
import sys
import textwrap
import tomllib
from pathlib import Path

from spyhost.words import bank, pictures
from spyhost.words.meaning.stored import read_vectors
from spyhost.words.rude import lists
from spyhost.words.rude.finding import SHORT, Text
from spyhost.words.rude.letters import UNSPACED, letter_of, words_of

REVIEWED = Path(__file__).with_name("reviewed.toml")
HEADER = """\
# Rude words, for a classroom's filter. tests/words/rude/make_lists.py writes this file.
# Adapted from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words,
# © 2012–2020 Shutterstock, Inc., under CC BY 4.0. See rude-words-licence.txt.
"""
SPACED = ("en", "fr", "es", "de", "it", "pt", "id", "ar", "ko")
COMMON_WORDS = 2500  # of each language


def entries(text):
    return [entry for each in text.replace("\n", " ").split(",") if (entry := each.strip())]


def pattern_of(entry):
    """With the stars that its script calls for."""
    if entry.startswith("=") or "*" in entry:
        return entry.removeprefix("=").lower()
    scripts = {letter_of(each).script for each in "".join(words_of(entry))}
    if scripts.intersection(UNSPACED):
        return f"*{entry.lower()}*"
    return f"{entry}*" if "hangul" in scripts else entry.lower()


def language_of(code, source, reviewed):
    given = {key: entries(text) for key, text in reviewed.items()}
    file = source / f"{code}.json"
    listed = json.loads(file.read_bytes()) if file.exists() else []
    removed = set(given.get("remove", ()))
    assert removed <= set(listed), f"{code} does not list {removed - set(listed)}"
    here = set(map(pattern_of, given.get("here", ())))
    rude = {pattern_of(each) for each in (*listed, *given["add"]) if each not in removed}
    if code != "en":  # A word of a few Latin letters is a word or a name somewhere.
        here |= {
            each
            for each in rude
            if each.isascii() and len(each) <= SHORT and set(each) & set("aeiou")
        }
    return {
        "rude": rude - here,
        "rude_here": here,
        **{key: given.get(key, ()) for key in ("harmless_here", "beginnings", "endings")},
    }


def common_words(rude):
    """Those that are short, or that could be a piece of a rude word."""
    joined = " ".join("".join(words_of(each)) for each in rude)
    common = set("aeiouy")
    for code in SPACED:
        stored = read_vectors(code)
        ranked = sorted(zip(stored.weights, stored.terms, strict=True))[:COMMON_WORDS]
        terms = (term for _, term in ranked if len(term) > 1 or "가" <= term <= "힣")
        common.update(
            term for term in terms if term in joined or (term.isascii() and len(term) <= 4)
        )
    return common - {each.strip("*") for each in rude}


def array(key, values):
    items = " ".join(
        json.dumps(each, ensure_ascii=False).replace(" ", "\0") + ","
        for each in sorted(set(values))
    )
    lines = textwrap.wrap(items, 120, break_long_words=False, break_on_hyphens=False)
    return "\n".join([f"{key} = [", *lines, "]\n"]).replace("\0", " ")


def main(source):
    reviewed = tomllib.loads(REVIEWED.read_text(encoding="utf-8"))
    harmless = entries(reviewed.pop("harmless"))
    languages = {code: language_of(code, source, each) for code, each in reviewed.items()}
    rude = [word for each in languages.values() for word in each["rude"]]
    common = common_words(rude)
    write(harmless, common, languages)
    write([*harmless, *entries_that_hold_a_listed_word()], common, languages)


def entries_that_hold_a_listed_word():
    """Those of every bank, so that a table need load only its own."""
    finder = lists.load().finder
    for entry in {text for code in bank.languages() for text in texts_of_the_bank(code)}:
        text = Text(entry)
        found = list(finder.find(text))
        if found and all(each.end - each.start < len(text.letters) for each in found):
            yield text.written


def texts_of_the_bank(code):
    for theme in (*bank.themes(code).values(), pictures.entries(code)):
        for entry in theme:
            yield from entry.shared_clues
            yield from (text for word in entry.words for text in (word.text, *word.also))


def write(harmless, common, languages):
    parts = [HEADER, array("harmless", harmless), array("common", common)]
    for code, language in languages.items():
        parts += [f"\n[languages.{code}]\n", *(array(*each) for each in language.items())]
    lists.FILE.write_text("".join(parts), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
