import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from spyhost.game.word import Word, fold
from spyhost.web.assets import locales
from spyhost.words import bank
from spyhost.words.entry import Entry
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.guessing.guesses import is_right
from spyhost.words.picker import key_of
from spyhost.words.reader.read import read_list
from tests.words.cases import all_entries, cases, entries, sample_and_whole

ROOT = Path(__file__).parents[2]
HEADER = b"word_a,word_b,level,clue_1,clue_2,clue_3,also_a,also_b\n"
START = HEADER + b"Cat,Dog,1,pet,fur,bowl,,Hound\n"
REQUIRED_THEMES = {"classic", "food", "movies", "travel", "sport", "everyday"}
NOTE = re.compile(r"(?: \(|（)([^()（）]+)[)）]$")
MALFORMED = [
    (b"", "line 1: the header must be"),
    (b"a,b\nCat,Dog\n", "line 1: the header must be"),
    (HEADER, "line 1: the header must be followed by pairs"),
    (START + b"Tea,Coffee,1,hot,cup,leaf,\n", "line 3: a row must have 8 cells, not 7"),
    (START + b"\n", "line 3: a row must have 8 cells, not 0"),
    (START + b"Tea,Coffee,4,hot,cup,leaf,,\n", "line 3: the level must be"),
    (START + b"Tea,,1,hot,cup,leaf,,\n", "line 3: a word or a clue must have 1 to 60"),
    (START + b"Tea,Coffee,1,hot,,leaf,,\n", "line 3: a word or a clue must have"),
    (START + b"Tea,Coffee,1,hot,cup,leaf,Chai|,\n", "line 3: a word or a clue must have"),
    (START + b"Tea," + b"e" * 61 + b",1,hot,cup,leaf,,\n", "line 3: a word or a clue must"),
    (START + b"Tea, Coffee,1,hot,cup,leaf,,\n", "line 3: ' Coffee' has a stray space"),
    (START + b"Tea,TEA,1,hot,cup,leaf,,\n", "line 3: the two words must differ"),
    (START + b'"Tea"s,Coffee,1,hot,cup,leaf,,\n', "line 3: ',' expected"),
    (START + b"Th\xe9,Coffee,1,hot,cup,leaf,,\n", "line 3: the text must be UTF-8"),
]
# Alone, the first word would be read as something else. The second is its partner.
NEED_A_NOTE = {
    "en": """
        Triangle (instrument)=Cowbell; Queen (band)=ABBA; Madagascar (movie)=Ice Age
        Grease (movie)=Mamma Mia; Polo (sport)=Rodeo; Rock (music)=Pop; Country (music)=Folk
        Elf (movie)=Home Alone; Squash (sport)=Badminton; Extra (in a movie)=Stunt double
        Twister (game)=Limbo; Amazon (river)=Nile; Amazon (company)=eBay
    """,
    "de": "Madagascar (Film)=Ice Age",
    "es": "Queen (grupo)=Los Beatles",
    "pt": "Triângulo (instrumento)=Chocalho",
    "ja": "ロック（音楽）=ジャズ",
    "zh": "金刚（电影）=侏罗纪公园",
}
COMPANIONS_AND_SYNONYMS = {
    "en": "Highlighter=Sticky note; Blender=Mixer",
    "de": "Regenschirm=Gummistiefel",
    "pt": "Liquidificador=Batedeira",
    "zh-TW": "紅綠燈=斑馬線",
}


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def bare(word):
    return NOTE.sub("", word.text)


def spellings(word):
    return {fold(text) for text in (bare(word), *word.also)}


def test_the_pages_and_the_bank_have_the_same_languages():
    assert set(bank.languages()) == set(locales.languages())
    assert len(bank.languages()) >= 12


def test_each_language_has_the_usual_themes_and_enough_pairs_at_every_level():
    for language in bank.languages():
        least = {"en": 1200, "es": 350, "fr": 350, "zh": 350}.get(language, 300)
        levels = Counter(entry.level for entry in entries(language))
        assert levels.total() >= least, language
        assert min(levels[level] for level in (1, 2, 3)) >= 20, language
        assert set(bank.themes(language)) >= REQUIRED_THEMES, language


def test_the_100_starter_pairs_are_in_their_themes_and_credited():
    _, *starters = rows_of(ROOT / "tests" / "data" / "starter-pairs.csv")
    english = {
        (theme, *map(bare, entry.words))
        for theme, its_entries in bank.themes("en").items()
        for entry in its_entries
    }
    assert len(starters) == 100
    assert set(map(tuple, starters)) <= english
    assert "PlaySobr" in (ROOT / "pairs" / "README.md").read_text(encoding="utf-8")


def theme_files():
    """Each file of the bank, with the entries that were read from it."""
    return [
        (bank.FOLDER / language / f"{theme}.csv", its_entries)
        for language in bank.languages()
        for theme, its_entries in bank.themes(language).items()
    ]


def test_every_row_is_read_exactly_as_written():
    for file, its_entries in theme_files():
        for row, entry in zip(rows_of(file)[1:], its_entries, strict=True):
            a, b = entry.words
            also = ["|".join(word.also) for word in entry.words]
            assert row == [a.text, b.text, str(entry.level), *entry.shared_clues, *also], file


@sample_and_whole
def test_a_copy_of_a_theme_reads_the_same_as_a_hosts_own_list(step):
    for file, its_entries in theme_files()[::step]:
        word_list = read_list(file.read_bytes())
        assert (word_list.entries, word_list.notes) == (its_entries, ()), file


def test_a_malformed_theme_is_an_error_that_names_the_file_and_line(tmp_path):
    for content, complaint in MALFORMED:
        (tmp_path / "food.csv").write_bytes(content)
        with pytest.raises(bank.BankError, match=rf"food\.csv, {complaint}"):
            bank.read_theme(tmp_path / "food.csv")


def test_a_theme_saved_by_excel_on_windows_is_well_formed(tmp_path):
    (tmp_path / "pets.csv").write_bytes(b"\xef\xbb\xbf" + START.replace(b"\n", b"\r\n"))
    [entry] = bank.read_theme(tmp_path / "pets.csv")
    assert entry == Entry((Word("Cat"), Word("Dog", ("Hound",))), None, 1, ("pet", "fur", "bowl"))


def test_a_language_that_the_bank_lacks_has_no_themes():
    assert bank.themes("..") == {}


def test_a_pair_has_three_different_clues_and_no_spelling_is_a_clue_or_the_other_word():
    for _, entry in all_entries():
        first, second = map(spellings, entry.words)
        clues = set(map(fold, entry.shared_clues))
        assert len(first | second | clues) == len(first) + len(second) + 3, entry
        assert "" not in first | second, entry


def test_no_pair_is_there_twice_and_no_word_is_in_more_than_two_pairs():
    rows = all_entries()
    pairs = Counter((code, key_of(Word(bare(it)) for it in each.words)) for code, each in rows)
    words = Counter((code, fold(word.text)) for code, each in rows for word in each.words)
    assert [pair for pair, count in pairs.items() if count > 1] == []
    assert [word for word, count in words.items() if count > 2] == []


@sample_and_whole
def test_no_clue_holds_either_word_since_it_may_be_the_imposters_hint(step):
    giveaways = [
        (word.text, entry.shared_clues)
        for language, entry in all_entries(step)
        for word in entry.words
        if holds_word(" and ".join(entry.shared_clues), word, language)
    ]
    assert giveaways == []


@sample_and_whole
def test_a_note_is_not_needed_in_a_guess_and_does_not_name_the_other_word(step):
    noted = [
        (language, word, other)
        for language, entry in all_entries()
        for word, other in (entry.words, entry.words[::-1])
        if set(word.text) & set("()（）")
    ]
    assert len({language for language, _, _ in noted}) >= 12
    for language, word, other in noted[::step]:
        note = NOTE.search(word.text)
        assert note, word
        assert note[0].startswith("（") == language.startswith(("ja", "zh")), word
        assert is_right(bare(word), word, spy_word=other, language=language), word
        assert not is_right(bare(other), word, spy_word=other, language=language), word
        assert not holds_word(note[1], other, language), word


def test_a_word_that_alone_means_something_else_has_a_note():
    rows = ((language, *entry.words) for language, entry in all_entries())
    pairs = {(code, x.text, bare(y)) for code, a, b in rows for x, y in ((a, b), (b, a))}
    assert set(cases(NEED_A_NOTE)) <= pairs


def test_companions_and_near_synonyms_are_not_pairs():
    for language, *pair in cases(COMPANIONS_AND_SYNONYMS):
        assert set(pair) not in [set(map(bare, entry.words)) for entry in entries(language)]
