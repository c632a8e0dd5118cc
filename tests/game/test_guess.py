from pathlib import Path

import pytest

from spyhost.game.word import Word, fold

TABLE = (Path(__file__).parents[1] / "data" / "guess-cases.tsv").read_text(encoding="utf-8")
CASES = [tuple(line.split("\t")) for line in TABLE.split("\n")[1:] if line]
OTHERS_OF_THE_SAME_KINDS = [
    ("match", "Piñata", "pinata"),
    ("match", "Phở", "PHO"),
    ("match", "Đà Nẵng", "da nang"),
    ("match", "Ærø", "aero"),
    ("match", "İstanbul", "istanbul"),
    ("match", "L’eau", "l´eau"),
    ("match", "哈利·波特", "哈利波特"),
    ("match", "ガラス", "ｶﾞﾗｽ"),
    ("match", "за́мок", "замок"),
    ("match", "שָׁלוֹם", "שלום"),
    ("match", "❤️", "❤"),
    ("differ", "パン", "バン"),
    ("differ", "їжак", "іжак"),
    ("differ", "C#", "C"),
    ("differ", "Cat", " - "),
]


@pytest.mark.parametrize(("verdict", "word", "guess"), CASES + OTHERS_OF_THE_SAME_KINDS)
def test_guess(verdict, word, guess):
    assert Word(word).accepts(guess) == (verdict == "match")


def test_another_spelling_counts_only_when_listed():
    assert Word("Donut", also=("Doughnut",)).accepts("DOUGH-NUT")
    assert not Word("Donut").accepts("Doughnut")


def test_plain_text_folds_as_it_does_beside_an_accent():
    for character in map(chr, range(128)):
        assert fold(f"é{character}") == fold(f"e{character}")
