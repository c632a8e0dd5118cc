"""Guesses, clues and lists in each language's grammar and script. The cases are model-labelled."""

from pathlib import Path

import pytest

from spyhost.game.word import Word
from spyhost.web.assets.locales import language_of
from spyhost.words import bank
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.guessing.guesses import is_right
from spyhost.words.reader import read_list

TABLE = (Path(__file__).parents[1] / "data" / "guesses-by-language.tsv").read_text(encoding="utf-8")
CASES = [line.split("\t") for line in TABLE.split("\n")[1:] if line]
# The theme, the two words and the level; a theme and a level; and what Excel saves as there.
HEADERS = {
    "de": ("Kategorie;Wort der Zivilisten;Spionwort;Schwierigkeit", "Tiere;schwer", "cp1252"),
    "it": ("Argomento;Parola dei civili;Parola della spia;Livello", "Animali;difficile", "cp1252"),
    "pt": ("Assunto;Palavra dos civis;Palavra do espião;Dificuldade", "Animais;difícil", "cp1252"),
    "id": ("Kategori,Kata warga,Kata mata-mata,Tingkat", "Hewan,sulit", "cp1252"),
    "ja": ("ジャンル,市民のお題,ウルフのお題,難易度", "動物,難しい", "cp932"),
    "ko": ("주제,시민 제시어,라이어 제시어,난이도", "동물,어려움", "cp949"),
    "zh-TW": ("類別,平民題目,臥底題目,難度", "動物,困難", "cp950"),
    "ar": ("الموضوع,كلمة المواطنين,كلمة الجاسوس,المستوى", "حيوانات,صعب", "cp1256"),
}


def test_a_guess_is_judged_by_the_grammar_of_its_language():
    assert {case[0] for case in CASES} == HEADERS.keys()
    wrong = [
        (language, word, guess)
        for language, verdict, word, guess in CASES
        if is_right(guess, Word(word), spy_word=Word("Quux"), language=language)
        != (verdict == "match")
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("word", "guess"), [("Cap", "cape"), ("Teach", "teacher"), ("Phone", "I phone")]
)
def test_those_grammars_do_not_reach_into_a_list_of_unknown_language(word, guess):
    assert not is_right(guess, Word(word), spy_word=Word("Quux"))


@pytest.mark.parametrize(
    ("language", "word", "clue", "holds"),
    [
        ("de", Word("Löwe"), "zwei Loewen", True),
        ("ar", Word("قمر"), "ضوء بالقمر", True),
        ("ar", Word("حر"), "بحر", False),
        ("ja", Word("鯛", ("たい",)), "食べたい", False),
        ("ja", Word("鯛", ("たい",)), "タイ", True),
        ("ja", Word("鯛", ("たい",)), "鯛めし", True),
        ("ja", Word("いぬ"), "いぬのえさ", True),
        ("ko", Word("징"), "특징", False),
        ("ko", Word("징 (악기)"), "특징", False),
        ("ko", Word("징"), "징 소리", True),
        ("ko", Word("고양이"), "고양이가 좋아", True),
    ],
)
def test_a_clue_is_refused_only_for_really_holding_the_word(language, word, clue, holds):
    assert holds_word(clue, word, language) == holds


@pytest.mark.parametrize("language", HEADERS)
@pytest.mark.parametrize("as_excel_saves", [False, True])
def test_a_list_with_native_headers_is_read(language, as_excel_saves):
    header, cells, code_page = HEADERS[language]
    mark = ";" if ";" in header else ","
    theme, level = cells.split(mark)
    pairs = [[word.text for word in entry.words] for entry in bank.themes(language)["animals"][:20]]
    text = "\r\n".join([header, *(mark.join([theme, *pair, level]) for pair in pairs)])
    entries = read_list(text.encode(code_page if as_excel_saves else "utf-8")).entries
    assert [[word.text for word in entry.words] for entry in entries] == pairs
    assert {(entry.theme, entry.level) for entry in entries} == {(theme, 3)}


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("zh-TW zh-HK zh_MO.UTF-8 zh-Hant zh-Hant-CN zh-tw", "zh-TW"),
        ("zh zh-CN zh_SG zh-Hans-HK", "zh"),
        ("pt pt-BR pt_PT", "pt"),
        ("ar-EG", "ar"),
        ("sv tw", None),
    ],
)
def test_a_tag_finds_its_language(tags, code):
    assert set(map(language_of, tags.split())) == {code}
