import pytest

from spyhost.words.reader import ListError, Note
from spyhost.words.reader.read import read_list


def words(text):
    return [[word.text for word in entry.words] for entry in read_list(text.encode()).entries]


@pytest.mark.parametrize(
    "text",
    [
        '[["Cat","Dog"],["Tea","Coffee"]]',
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
    assert words(text) == [["Cat", "Dog"], ["Tea", "Coffee"]]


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
    assert words(text) == [["Cat", "Dog"], ["Tea", "Coffee"]]
    assert [entry.theme for entry in read_list(text.encode()).entries] == ["pets", "hot"]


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
        pytest.param("[" * 100_000, 1, id="deep"),
    ],
)
def test_broken_json_is_refused_with_its_line(text, line):
    with pytest.raises(ListError) as refusal:
        read_list(text.encode())
    assert refusal.value.note == Note("bad_json", line)
