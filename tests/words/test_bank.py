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
from spyhost.words.reader import read_list

ROOT = Path(__file__).parents[2]
HEADER = b"word_a,word_b,level,clue_1,clue_2,clue_3,also_a,also_b\n"
START = HEADER + b"Cat,Dog,1,pet,fur,bowl,,Hound\n"
REQUIRED_THEMES = {"classic", "food", "movies", "travel", "sport", "everyday"}
NOTE = re.compile(r"(?: \(|（)([^()（）]+)[)）]$")

every_language = pytest.mark.parametrize("language", bank.languages())


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def entries(language):
    return [entry for theme in bank.themes(language).values() for entry in theme]


def bare(word):
    return NOTE.sub("", word.text)


def spellings(word):
    return {fold(text) for text in (bare(word), *word.also)}


def test_the_pages_and_the_bank_have_the_same_twelve_languages():
    assert set(bank.languages()) == set(locales.languages())
    assert len(bank.languages()) == 12


@every_language
def test_each_language_has_enough_pairs_and_the_usual_themes(language):
    least = {"en": 1200, "es": 350, "fr": 350, "zh": 350}.get(language, 300)
    assert len(entries(language)) - len(bank.themes(language)["practice"]) >= least
    assert set(bank.themes(language)) >= REQUIRED_THEMES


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


@every_language
def test_every_row_is_read_exactly_as_written(language):
    for theme, its_entries in bank.themes(language).items():
        _, *rows = rows_of(ROOT / "pairs" / language / f"{theme}.csv")
        for row, entry in zip(rows, its_entries, strict=True):
            a, b = entry.words
            also = ["|".join(word.also) for word in entry.words]
            assert row == [a.text, b.text, str(entry.level), *entry.shared_clues, *also], theme


@every_language
def test_a_copy_of_a_theme_reads_the_same_as_a_hosts_own_list(language):
    for theme, its_entries in bank.themes(language).items():
        word_list = read_list((ROOT / "pairs" / language / f"{theme}.csv").read_bytes())
        assert (word_list.entries, word_list.notes) == (its_entries, ()), theme


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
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
    ],
)
def test_a_malformed_theme_is_an_error_that_names_the_file_and_line(tmp_path, content, complaint):
    (tmp_path / "food.csv").write_bytes(content)
    with pytest.raises(bank.BankError, match=rf"food\.csv, {complaint}"):
        bank.read_theme(tmp_path / "food.csv")


def test_a_theme_saved_by_excel_on_windows_is_well_formed(tmp_path):
    (tmp_path / "pets.csv").write_bytes(b"\xef\xbb\xbf" + START.replace(b"\n", b"\r\n"))
    [entry] = bank.read_theme(tmp_path / "pets.csv")
    assert entry == Entry((Word("Cat"), Word("Dog", ("Hound",))), None, 1, ("pet", "fur", "bowl"))


def test_a_language_that_the_bank_lacks_has_no_themes():
    assert bank.themes("..") == {}


@every_language
def test_every_pair_has_a_level_and_three_different_clues_that_are_neither_word(language):
    for entry in entries(language):
        clues = {fold(clue) for clue in entry.shared_clues}
        assert entry.level in (1, 2, 3), entry
        assert len(clues) == 3, entry
        assert not any(clues & spellings(word) for word in entry.words), entry


@every_language
def test_every_level_has_pairs_for_an_evening(language):
    levels = Counter(entry.level for entry in entries(language))
    assert min(levels[level] for level in (1, 2, 3)) >= 20, levels


@every_language
def test_no_pair_is_there_twice_in_any_theme_or_order(language):
    pairs = Counter(key_of(Word(bare(word)) for word in each.words) for each in entries(language))
    assert [pair for pair, count in pairs.items() if count > 1] == []


@every_language
def test_no_word_is_in_more_than_two_pairs(language):
    words = Counter(fold(word.text) for entry in entries(language) for word in entry.words)
    assert [word for word, count in words.items() if count > 2] == []


@every_language
def test_no_spelling_of_one_word_is_a_right_guess_for_the_other(language):
    for entry in entries(language):
        first, second = map(spellings, entry.words)
        assert not first & second, entry
        assert "" not in first | second, entry


@every_language
def test_no_clue_holds_either_word_since_it_may_be_the_imposters_hint(language):
    giveaways = [
        (word.text, entry.shared_clues)
        for entry in entries(language)
        for word in entry.words
        if holds_word(" and ".join(entry.shared_clues), word, language)
    ]
    assert giveaways == []


@every_language
def test_a_note_is_not_needed_in_a_guess_and_does_not_name_the_other_word(language):
    noted = [
        (word, other, NOTE.search(word.text))
        for entry in entries(language)
        for word, other in (entry.words, entry.words[::-1])
        if set(word.text) & set("()（）")
    ]
    assert noted
    for word, other, note in noted:
        assert note, word
        assert note[0].startswith("（") == (language in ("ja", "zh", "zh-TW")), word
        assert is_right(bare(word), word, spy_word=other, language=language), word
        assert not is_right(bare(other), word, spy_word=other, language=language), word
        assert not holds_word(note[1], other, language), word


@pytest.mark.parametrize(
    ("language", "word", "partner"),
    [
        ("en", "Triangle (instrument)", "Cowbell"),
        ("en", "Queen (band)", "ABBA"),
        ("en", "Madagascar (movie)", "Ice Age"),
        ("en", "Grease (movie)", "Mamma Mia"),
        ("en", "Polo (sport)", "Rodeo"),
        ("en", "Rock (music)", "Pop"),
        ("en", "Country (music)", "Folk"),
        ("en", "Elf (movie)", "Home Alone"),
        ("en", "Squash (sport)", "Badminton"),
        ("en", "Extra (in a movie)", "Stunt double"),
        ("en", "Twister (game)", "Limbo"),
        ("en", "Amazon (river)", "Nile"),
        ("en", "Amazon (company)", "eBay"),
        ("de", "Madagascar (Film)", "Ice Age"),
        ("es", "Queen (grupo)", "Los Beatles"),
        ("pt", "Triângulo (instrumento)", "Chocalho"),
        ("ja", "ロック（音楽）", "ジャズ"),
        ("zh", "金刚（电影）", "侏罗纪公园"),
    ],
)
def test_a_word_that_alone_means_something_else_has_a_note(language, word, partner):
    pairs = (entry.words for entry in entries(language))
    assert any((word, partner) in ((a.text, bare(b)), (b.text, bare(a))) for a, b in pairs)


@pytest.mark.parametrize(
    ("language", "pair"),
    [
        ("en", {"Highlighter", "Sticky note"}),
        ("en", {"Blender", "Mixer"}),
        ("de", {"Regenschirm", "Gummistiefel"}),
        ("pt", {"Liquidificador", "Batedeira"}),
        ("zh-TW", {"紅綠燈", "斑馬線"}),
    ],
)
def test_companions_and_near_synonyms_are_no_pair(language, pair):
    assert pair not in [set(map(bare, entry.words)) for entry in entries(language)]
