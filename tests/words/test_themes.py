import pytest

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.words import bank
from spyhost.words.entry import Entry
from spyhost.words.picker import key_of
from spyhost.words.themes import (
    MAX_OWN_THEMES,
    MAX_THEME_NAME,
    MAX_THEMES_IN_A_LIST,
    OwnList,
    Themes,
    bundled,
)
from tests.support.raw_clients import as_host, fetch


def entry(*words, **fields):
    return Entry(tuple(map(Word, words)), **fields)


def test_a_pair_in_two_chosen_themes_is_played_once():
    themes = Themes()
    themes.add(OwnList.of("mine", [entry("dog", "cat")]))
    classic = themes.playable("en", {"classic"})
    assert len(themes.playable("en", {"classic", "mine"})) == len(classic)


def test_an_own_theme_never_takes_the_name_of_another():
    themes, food = Themes(), OwnList.of("food", [entry("a", "b")])
    assert [themes.add(food), themes.add(food)] == ["food", "food (2)"]
    assert list(themes.own) == ["food (2)", "food (3)"]


def test_a_list_replaces_only_the_list_of_the_same_name():
    themes, long_name = Themes(), "x" * MAX_THEME_NAME
    for name, word in [(long_name + "1", "old"), (long_name + "2", "b"), (long_name + "1", "new")]:
        themes.add_within_limits(OwnList.of(name, [entry(word, "z")]), in_place_of=name)
    assert {entries[0].entry.words[0].text for entries in themes.own.values()} == {"new", "b"}


def test_a_list_with_very_many_themes_becomes_one():
    entries = [entry(f"a{n}", "b", theme=f"t{n}") for n in range(MAX_THEMES_IN_A_LIST + 1)]
    assert list(OwnList.of("mine", entries).themes) == ["mine"]
    assert len(OwnList.of("mine", entries[1:]).themes) == MAX_THEMES_IN_A_LIST


def test_a_list_past_the_limit_is_refused_and_the_others_stay():
    themes = Themes()
    for n in range(MAX_OWN_THEMES):
        themes.add_within_limits(OwnList.of(f"list {n}", [entry("a", "b")]))
    before = dict(themes.own)
    with pytest.raises(Refused, match="too_many_lists"):
        themes.add_within_limits(OwnList.of("one more", [entry("a", "b")]))
    assert themes.own == before


def test_lists_of_large_groups_are_limited_by_their_words():
    group = entry(*(f"w{n}" for n in range(100)))
    one = OwnList.of("groups", [group])
    half = OwnList("half", one.themes, one.texts * 3000)
    themes = Themes()
    themes.add_within_limits(half)
    themes.add_within_limits(half)
    with pytest.raises(Refused, match="too_many_lists"):
        themes.add_within_limits(one)


def test_a_pair_of_the_bank_stays_played_when_a_word_gains_a_note(monkeypatch):
    monkeypatch.setattr(bank, "themes", lambda _: {"music": [entry("Queen (band)", "ABBA")]})
    [noted] = bundled.__wrapped__("en")["music"]
    assert noted.key == key_of([Word("Queen"), Word("ABBA")])


def test_a_remembered_theme_with_a_bundled_themes_name_gets_a_number_and_still_plays(room):
    rows = [{"words": ["Aunt May", "Uncle Bob"]}]
    stored = {"name": "christmas", "themes": [{"name": "christmas", "rows": rows}]}
    memory = {"version": 1, "settings": {"themes": ["christmas"]}, "lists": [stored], "played": []}
    fetch(room.server, "/memory", memory, as_host(room.server))
    room.seat(3).deal()
    words = {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}
    assert words == {"Aunt May", "Uncle Bob"}
    saved = fetch(room.server, "/memory", headers=as_host(room.server)).json
    assert saved["settings"]["themes"] == ["christmas (2)"]
    assert saved["lists"] == [stored | {"themes": [{"name": "christmas (2)", "rows": rows}]}]
