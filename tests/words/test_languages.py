"""The files of facts about languages. `guessing/` tests what their grammar does to a guess."""

import re
from typing import get_args

from spyhost.game.word import fold
from spyhost.words import bank, languages
from spyhost.words.reader.read import read_list

# Each has a header, the theme and level of a row, and the encoding that Excel uses there.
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


def test_every_language_of_the_bank_has_a_file_whose_patterns_compile():
    assert set(bank.languages()) <= set(languages.codes())
    for each in languages.every():
        for pattern, replacement in (*each.plurals, *each.spellings, (each.prefixes, "")):
            assert isinstance(re.sub(pattern, replacement, "word"), str)


def test_the_readme_explains_every_key():
    readme = (languages.FOLDER / "README.md").read_text(encoding="utf-8")
    tables = (*get_args(languages.Field), *get_args(languages.ListTerm))
    keys = {*languages.Language.__struct_fields__, *tables}
    assert keys <= set(re.findall(r"`\[?(\w+)]?`", readme))


def test_no_name_of_a_column_means_something_else_in_another_language():
    meanings = {}
    for each in languages.every():
        for column, names in each.columns.items():
            for name in names.split():
                assert meanings.setdefault(fold(name), column) == column, name


def test_a_list_with_native_headers_is_read_in_utf_8_and_as_excel_saves_it():
    for language, (header, cells, code_page) in HEADERS.items():
        mark = ";" if ";" in header else ","
        theme, level = cells.split(mark)
        pairs = [[it.text for it in entry.words] for entry in bank.themes(language)["animals"][:20]]
        text = "\r\n".join([header, *(mark.join([theme, *pair, level]) for pair in pairs)])
        for encoding in ("utf-8", code_page):
            entries = read_list(text.encode(encoding)).entries
            assert [[word.text for word in entry.words] for entry in entries] == pairs, encoding
            assert {(entry.theme, entry.level) for entry in entries} == {(theme, 3)}, encoding
