"""JSON of any shape, YAML, and arrays in source code."""

import pytest

from spyhost.words.reader import Note
from spyhost.words.reader.read import read_list
from tests.words.reader.helpers import TWO, notes, pairs, refusal, themes, words


@pytest.mark.parametrize(
    "text",
    [
        '[["Cat","Dog"],["Tea","Coffee"]]',
        '[ [ "Cat" , "Dog" , ]\n, [ "Tea" , "Coffee" ] // last\n, ]',
        '[["civilian","spy"],["Cat","Dog"],["Tea","Coffee"]]',
        '[[1,"Cat","Dog"],[2,"Tea","Coffee"]]',
        '[{"x1":"Cat","zz":"Dog"},{"x1":"Tea","zz":"Coffee"}]',
        '[{"foo":"Cat","bar":"Dog","n":4,"ok":true},{"foo":"Tea","bar":"Coffee"}]',
        '[{"foo":"Cat","bar":"Dog","k":"x"},{"bar":"Coffee","foo":"Tea","k":"x"}]',
        '[{"civilian":"Cat","spy":"Dog"},{"spy":"Coffee","civilian":"Tea"}]',
        '[{"平民":"Cat","卧底":"Dog","备注":"x"},{"平民":"Tea","卧底":"Coffee"}]',
        '[{"id":1,"words":["Cat","Dog"],"tags":["a","b"]},{"id":2,"words":["Tea","Coffee"]}]',
        '[{"id":1,"duo":["Cat","Dog"]},{"id":2,"duo":["Tea","Coffee"]}]',
        '[{"pair":["Cat","Dog"]},{"pair":["Tea","Coffee"]}]',
        '[{"id":1,"pair":"Cat/Dog"},{"id":2,"pair":"Tea/Coffee"}]',
        '[{"word":"Cat","similar":["Dog"]},{"word":"Tea","similar":["Coffee"]}]',
        '[{"a":{"word":"Cat"},"b":{"word":"Dog"}},{"a":{"word":"Tea"},"b":{"word":"Coffee"}}]',
        '[{"foo":"Cat","bar":"Dog","meta":{"by":"Ana"}},{"foo":"Tea","bar":"Coffee","meta":{}}]',
        '[[{"text":"Cat"},{"text":"Dog"}],[{"text":"Tea"},{"text":"Coffee"}]]',
        '{"Cat":"Dog","Tea":"Coffee"}',
        '[{"Cat":"Dog"},{"Tea":"Coffee"}]',
        '{"p1":{"foo":"Cat","bar":"Dog"},"p2":{"foo":"Tea","bar":"Coffee"}}',
        '{"1":["Cat","Dog"],"2":["Tea","Coffee"]}',
        '{"civilian":["Cat","Tea"],"spy":["Dog","Coffee"]}',
        '{"civilian":{"0":"Cat","1":"Tea"},"spy":{"0":"Dog","1":"Coffee"}}',
        '["Cat / Dog","Tea / Coffee"]',
        '{"version":2,"by":{"x":"Ana","y":"Bo"},"for":["en","fr"],'
        '"data":{"pairs":[["Cat","Dog"],["Tea","Coffee"]]}}',
        '{"foo":"Cat","bar":"Dog"}\n{"foo":"Tea","bar":"Coffee"}\n',
        '["Cat","Dog"]\n["Owl" "Bat"]\n["Jam","Hon\n["Tea","Coffee"]',
        '["Cat","Dog"],\n["Tea","Coffee"],\n',
        "// mine\nconst pairs = [\n {a: 'Cat', b: 'Dog'}, /* x */\n {a: 'Tea', b: 'Coffee'},\n];",
        'Here you are:\n```json\n[["Cat","Dog"],\n["Tea","Coffee"]]\n```\nEnjoy, and have fun!',
        'Our list\n[["Cat","Dog"],["Tea","Coffee"]]',
        '[{"spy":"Owl"},{"foo":"Bat"},{"foo":"Cat","bar":"Dog"},{"foo":"Tea","bar":"Coffee"}]',
        '[{"key":"Cat","value":"Dog"},{"key":"Tea","value":"Coffee"}]',
        "PAIRS = [('Cat', 'Dog'), ('Tea', 'Coffee')]",
        '[["\\u0043at"," Dog "],["Tea","Coffee",null],null,[],["dog","cat"]]',
    ],
)
def test_shapes(text):
    assert pairs(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        '{"pets":[["Cat","Dog"]],"hot":[["Tea","Coffee"]]}',
        '{"pets":["Cat - Dog"],"hot":["Tea - Coffee"]}',
        '{"pets":{"Cat":"Dog"},"hot":{"Tea":"Coffee"}}',
        '{"en":{"pets":{"easy":[["Cat","Dog"]]},"hot":{"pairs":[["Tea","Coffee"]]}}}',
        '[{"name":"pets","pairs":[["Cat","Dog"]]},{"name":"hot","pairs":[["Tea","Coffee"]]}]',
        '[{"name":"pets","words":["Cat","Dog"]},{"name":"hot","words":["Tea","Coffee"]}]',
        '[{"category":"pets","u":"Cat","v":"Dog"},{"category":"hot","u":"Tea","v":"Coffee"}]',
    ],
)
def test_themes(text):
    assert pairs(text) == TWO
    assert themes(text) == ["pets", "hot"]


def test_a_wrapper_key_is_no_theme():
    assert read_list(b'{"pairs":[["Cat","Dog"]]}').entries[0].theme is None


def test_numbers_are_words_as_written():
    assert words("[[1984, 2001], [3.10, 7]]") == [["1984", "2001"], ["3.10", "7"]]


def test_a_repeated_key_loses_nothing():
    assert words('{"k":[["A1","B2"]],"k":[["C3","D4"]]}') == [["A1", "B2"], ["C3", "D4"]]


def test_skipped_items_are_named_by_line():
    found = read_list(b'[\n["Cat","Dog"],\n["Owl"],\n["\\ud800","Bat"],\n["Dog","Cat"]\n]')
    assert found.notes == (Note("one_word", 3), Note("bad_characters", 4), Note("repeat", 5))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('[\n["Cat","Dog"],\n["Tea","Cof', 3),
        ('[\n["Cat","Dog"]\n["Tea","Coffee"]\n]', 3),
        ('{"a" "b"}', 1),
        ('[["Cat","Dog"],\n["Tea","Coffee"] // ,["Owl","Bat"]]', 2),
        ('[ // ours\n["Cat","Dog"],\n["Tea" "Coffee"]\n]', 3),
        ('{"pets":\n[["Cat","Dog"]],\n"hot":[["Tea" "Coffee"]]}', 3),
        pytest.param('[["Cat","Dog"],' + "\n" * 100_000, 1, id="cut off before blank lines"),
        ("import x;\nconst pairs = [\n['Cat', 'Dog']\n['Tea', 'Coffee']];", 4),
        pytest.param("[" * 100_000, 1, id="deep"),
    ],
)
def test_broken_json_is_refused_with_its_line(text, line):
    assert refusal(text) == Note("bad_json", line)


def test_yaml_aliases_cannot_multiply_without_end(monkeypatch):
    monkeypatch.setattr("spyhost.words.reader.formats.syntax.MAX_CELLS", 5_000)
    lines = ["a0: &a0 [Cat, Dog]", "name: [x]"]
    lines += [f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 12)]
    assert refusal("\n".join(lines)) == Note("too_many_cells")


ARRAY = "[\n  ['Cat', 'Dog'], // pets\n  ['Tea', 'Coffee'],\n]"


@pytest.mark.parametrize(
    "text",
    [
        f"const pairs = {ARRAY};\n\nexport default pairs;",
        f"import type {{ Pair }} from './x';\nexport const pairs: Pair[] = {ARRAY} as const;",
        f"type P = {{ a: string, b: string }};\nconst all: [string, string][] = {ARRAY};",
        f"'use strict';\nmodule.exports = Object.freeze({ARRAY});",
        f"const look = {{ color: 'red', size: 'big' }};\nconst pairs = {ARRAY};",
        f"const look = {{\n  color: pick(),\n}};\nconst pairs = {ARRAY};",
        f"/*\nconst old = [['Owl', 'Bat']];\n*/\nfunction pairs() {{\n  return {ARRAY};\n}}",
        f"<?php\n$pairs = {ARRAY};",
        "const a = [[`Cat`, `Dog`]];\nconst b = [{ us: 'Tea', them: 'Coffee' }];",
        '"""Words, for us."""\nimport random\n__all__ = ["PAIRS", "pick"]\n\n'
        'PAIRS: list[tuple[str, str]] = [\n    ("Cat", "Dog"),  # pets\n    ("Tea", "Coffee"),\n]\n'
        "\ndef pick(a, b):\n    return random.choice(PAIRS)",
        'PAIRS = (\n    ("Cat", "Dog"),\n    ("Tea", "Coffee"),\n)\nprint(PAIRS)',
        'PAIRS = {"Cat": "Dog", "Tea": "Coffee"}\nprint(PAIRS)',
    ],
)
def test_arrays_in_source_code(text):
    assert pairs(text) == TWO


def test_the_code_around_an_array_is_named_as_skipped():
    assert notes(f"import x;\nconst pairs = {ARRAY};\nuse(pairs);") == [("title", 1), ("title", 6)]
