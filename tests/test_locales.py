"""Every language says everything, and English has a sentence for all that the code can ask for."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import get_args

from spyhost.game.refusal import ErrorCode
from spyhost.web.assets import locales
from spyhost.wire.pushes import Farewell
from spyhost.words import bank
from spyhost.words.reader import ListKind, Reading
from spyhost.words.reader.names import field_of

PACKAGE = Path(__file__).parents[1] / "spyhost"
LANGUAGES = sorted(path.stem for path in locales.FOLDER.glob("*.json"))
PLURAL_CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
# The key of t("key"), and both keys of t(condition ? "this" : "that").
LITERAL_KEYS = re.compile(r'\bt\(\s*(?:"([^"]+)"|[^"`\n]*?\? "([^"]+)" : "([^"]+)")\s*[,)]')


def texts(language):
    """Each sentence by its key. No page loads the section that names the language."""
    sections = locales.sections(language)
    return {
        key: text for name in sections if name != "language" for key, text in sections[name].items()
    }


def forms(text):
    return text if isinstance(text, dict) else {"other": text}


def placeholders(sentence):
    return set(re.findall(r"{(\w+)}", sentence))


def reader_source():
    files = [PACKAGE / "words" / "reader_process.py", *(PACKAGE / "words" / "reader").rglob("*.py")]
    return "".join(file.read_text(encoding="utf-8") for file in files)


def missing(keys, prefix=""):
    return {prefix + key for key in keys} - texts("en").keys()


def test_the_bundled_languages_are_found():
    assert {"en", "es", "fr", "zh"} <= set(LANGUAGES)


def test_a_tag_finds_its_language():
    tags = {
        "zh-TW": "zh-TW zh-HK zh_MO.UTF-8 zh-Hant zh-Hant-CN zh-tw",
        "zh": "zh zh-CN zh_SG zh-Hans-HK",
        "pt": "pt pt-BR pt_PT",
        "ar": "ar-EG",
        None: "sv tw",
    }
    for code, its_tags in tags.items():
        assert set(map(locales.language_of, its_tags.split())) == {code}


def test_each_language_has_a_name_of_its_own():
    names = locales.languages()
    assert len(set(names.values())) == len(names)
    # Two sections have a key called "name", and the other one labels a player's name.
    assert [code for code in names if names[code] == texts(code)["name"]] == []


def test_the_sections_and_keys_are_those_of_english_in_order_and_none_is_given_twice():
    def outline(language):
        # A dictionary would hide a key that is repeated within one section.
        sections = json.loads(locales.source(language), object_pairs_hook=list)
        return [(name, [key for key, _ in pairs]) for name, pairs in sections]

    counts = Counter(key for name, keys in outline("en") if name != "language" for key in keys)
    assert [key for key, count in counts.items() if count > 1] == []
    for language in LANGUAGES:
        assert outline(language) == outline("en"), language


def test_every_text_has_valid_plural_forms_and_the_placeholders_of_english():
    english = texts("en")
    for language in LANGUAGES:
        assert locales.languages()[language].strip()
        for key, text in texts(language).items():
            assert {"other"} <= forms(text).keys() <= PLURAL_CATEGORIES, (language, key)
            wanted = placeholders(forms(english[key])["other"])
            for category, sentence in forms(text).items():
                where = (language, key, category)
                required = wanted if category == "other" else wanted - {"n"}
                assert sentence.strip(), where
                assert required <= placeholders(sentence) <= wanted, where
                assert not re.search("[{}]", re.sub(r"{\w+}", "", sentence)), where


def test_every_error_code_has_a_sentence():
    assert not missing({*get_args(ErrorCode), "offline"}, "error.")


def test_every_note_of_the_reader_has_a_sentence():
    calls = re.findall(
        r"\b(?:Note|skip|guess|guess_about_all|_skip_line)\(([^,)]*)", reader_source()
    )
    codes = set(re.findall(r'"(\w+)"', " ".join(calls)))
    codes |= {"too_long", "bad_characters", "date", "unreadable", "empty_folder"}
    assert not missing(get_args(ListKind), "list.taken_as_")
    assert {"title", "same_words", "gave_up"} <= codes
    assert not missing(codes, "list.")
    assert not missing(get_args(Reading), "reading.")


def test_the_reader_knows_the_column_names_that_a_translation_suggests():
    for language in set(LANGUAGES) - {"en"}:
        names = re.findall("[«“„「](.+?)[»”“」]", texts(language)["list.unclear_columns"])
        assert [field_of(name.strip()) for name in names] == ["word", "word"], language


def test_every_bundled_theme_has_a_name():
    themes = {theme for language in bank.languages() for theme in bank.themes(language)}
    assert themes
    assert not missing(themes, "theme.")


def test_every_reason_for_a_bye_has_a_sentence():
    # A phone infers "restarted" from an unknown token, and "stopped" is shown as a banner.
    assert not missing({*get_args(Farewell), "restarted"}, "bye.")
    assert not missing({"stopped"})


def test_every_literal_key_in_the_scripts_exists():
    keys = {
        key
        for script in (PACKAGE / "static").rglob("*.js")
        for match in LITERAL_KEYS.findall(script.read_text(encoding="utf-8"))
        for key in match
        if key
    }
    assert {"title", "cancel"} <= keys
    assert not missing(keys)
