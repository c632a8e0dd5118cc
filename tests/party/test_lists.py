"""The host's own lists add up, have names, and can be deleted."""

import pytest

from tests.party.helpers import add_list, add_table, controls, post, words_on


def in_play(client):
    return controls(client)["settings"]["themes"]


def lists(room):
    return {each["name"]: each["themes"] for each in controls(room.host).get("lists", ())}


def test_lists_added_one_after_another_are_all_in_play(room):
    for name in ("a.csv", "b.csv", "c.csv"):
        add_list(room, name, f"{name} one,{name} two")
    assert in_play(room.host) == ["a", "b", "c"]


def test_bundled_themes_that_the_host_put_back_stay_on(room):
    add_list(room, "a", "Oak,Elm")
    room.host.do("settings", themes=["a", "food"])
    add_list(room, "b", "Ash,Yew")
    assert in_play(room.host) == ["a", "b", "food"]


def test_an_added_list_never_replaces_one_of_a_like_name(room):
    for name in ("party.csv", "party.txt", "party.csv"):
        add_list(room, name, "Oak,Elm")
    assert lists(room) == {
        "party.csv": ["party"],
        "party.txt": ["party (2)"],
        "party.csv (2)": ["party (3)"],
    }


def test_without_a_mode_a_list_still_replaces_its_namesake_and_plays_alone(room):
    add_list(room, "other", "Ash,Yew")
    for name, text in [("party.csv", b"Oak,Elm"), ("party.txt", b"Fir,Pine")]:
        post(room.server, f"/lists?table={room.server.code}&name={name}", text)
    assert (list(lists(room)), in_play(room.host)) == (["other", "party"], ["party"])
    assert words_on(room.seat(3).deal().phones) == {"Fir", "Pine"}


def test_a_list_is_switched_on_at_every_table_at_once(room):
    other = room.introduce("host", key=room.server.key, table=add_table(room))
    add_list(room, "ours", "Oak,Elm")
    assert "ours" not in in_play(other)
    room.host.do("use_list", name="ours")
    assert in_play(other) == in_play(room.host) == ["ours"]


def test_a_deleted_list_ends_no_game_and_leaves_no_table_without_words(room):
    bundled = in_play(room.host)
    add_list(room, "ours", "Oak,Elm")
    room.seat(3).deal().host.do("delete_list", name="ours")
    assert (lists(room), in_play(room.host)) == ({}, bundled)
    assert words_on(room.phones) == {"Oak", "Elm"}
    assert room.host.refusal("delete_list", name="ours") == "bad_target"


def test_another_reading_can_be_previewed_and_then_take_the_lists_place(room):
    text = "Oak,Elm,Ash\nCat,Dog,Fox\n"
    name = add_list(room, "ours", text, reading="groups")["name"]
    preview = add_list(room, "ours", text, mode="preview", reading="pairs")
    assert preview == {"words": [["Oak", "Elm"], ["Cat", "Dog"]]}
    assert add_list(room, "ours", text, reading="pairs", replaces=name)["readings"][0] == "pairs"
    assert (lists(room), in_play(room.host)) == ({"ours": ["ours"]}, ["ours"])
    assert add_list(room, "ours", text, reading="upside down")["code"] == "bad_message"


def test_the_words_language_is_told_unless_they_may_be_the_hosts_own(room):
    assert room.seat(3, language="fr").deal().view["language"] == "fr"
    add_list(room, "ours", "Oak,Elm")
    assert "language" not in room.deal().view


def test_deleting_the_last_list_brings_back_the_themes_that_were_on(room):
    room.host.do("settings", themes=["food"])
    for name in "ab":
        add_list(room, name, "Oak,Elm")
    for name in "ab":
        room.host.do("delete_list", name=name)
    assert in_play(room.host) == ["food"]


def test_another_reading_stays_on_wherever_the_list_was(room):
    other = room.introduce("host", key=room.server.key, table=room.server.add_table())
    text = "Furry,Cat,Dog\nHot,Tea,Coffee"
    add_list(room, "a", text)
    other.do("settings", themes=["a", "food"])
    add_list(room, "a", text, replaces="a", reading="themes")
    assert sorted(in_play(room.host)) == ["Furry", "Hot"]
    assert sorted(in_play(other)) == ["Furry", "Hot", "food"]


def test_replaces_means_nothing_outside_the_add_mode(room):
    other = room.introduce("host", key=room.server.key, table=room.server.add_table())
    add_list(room, "a", "Oak,Elm")
    other.do("settings", themes=["a"])
    add_list(room, "b", "Ash,Yew", mode="replace", replaces="a")
    assert (in_play(room.host), in_play(other)) == (["b"], ["a"])


VOCABULARY = "le frigo - fridge\nle four - oven\nla porte - door"


def test_a_list_in_doubt_is_not_kept_until_the_question_is_answered(room):
    assert add_list(room, "french", VOCABULARY, ask=1) == {
        "choices": ["meanings", "pairs", "hints"],
        "skippable": [{"line": 1, "skipped": False}],
    }
    assert add_list(room, "french", VOCABULARY, ask=1, reading="meanings")["single_words"] == 3
    assert lists(room) == {}
    room.host.do("settings", preset="imposter")
    report = add_list(room, "french", VOCABULARY, ask=1, reading="meanings", skip="1")
    assert (report["kind"], report["singles"], report["pairs"]) == ("meanings", True, 2)
    assert words_on(room.seat(3).deal().phones) - {None} <= {"le four", "la porte"}
    assert add_list(room, "french", VOCABULARY, skip="one")["code"] == "bad_message"


def test_a_plain_list_is_kept_with_no_question(room):
    assert add_list(room, "ours", "Cat, Dog\nTea, Coffee", ask=1)["pairs"] == 2


def test_with_nobody_to_ask_imposter_deals_the_first_column_alone(room):
    room.seat(3, preset="imposter")
    report = add_list(room, "ours", "Cat|Purr|Milk\nDog|Bark|Bone")
    assert [note["code"] for note in report["notes"]] == ["taken_as_hints"]
    assert set().union(*(words_on(room.deal().phones) for _ in range(2))) == {"Cat", "Dog", None}


def test_imposter_deals_each_word_of_a_category_once_under_its_theme(room):
    room.seat(3, preset="imposter")
    add_list(room, "ours", "category,word\nPets,Cat\nPets,Dog\nFood,Jam\nFood,Egg")
    dealt = {min(words_on(room.deal().phones) - {None}): room.view["theme"] for _ in range(4)}
    assert dealt == {"Cat": "Pets", "Dog": "Pets", "Jam": "Food", "Egg": "Food"}


@pytest.mark.parametrize("preset", ["classic", "imposter"])
@pytest.mark.parametrize("lonely", [1, 30])  # so many themes become one
def test_both_presets_play_a_category_list_whichever_it_was_added_at(room, preset, lonely):
    room.seat(3, preset=preset)
    alone = {f"Tool {number}": f"Shed {number}" for number in range(lonely)}
    rows = ["Tiere;Igel", "Tiere;Dachs", *(f"{theme};{word}" for word, theme in alone.items())]
    assert add_list(room, "ours", "\n".join(["Kategorie;Wort", *rows]))["pairs"] == 1
    assert controls(room.host)["lists"][0]["pairs"] == 1
    room.host.do("settings", preset="imposter")
    dealt = set().union(*(words_on(room.deal().phones) for _ in rows))
    assert dealt == {"Igel", "Dachs", *alone, None}
    room.host.do("settings", preset="classic")
    assert {words_on(room.deal().phones) for _ in range(2)} == {frozenset({"Igel", "Dachs"})}


def test_an_answer_about_a_header_that_leaves_the_kind_in_doubt_is_followed_up(room):
    room.host.do("settings", preset="imposter")
    text = "Front,Back\nZebu,Okapi\nQuasar,Pulsar\nLarch,Yew"
    assert add_list(room, "ours", text, ask=1)["choices"] == []
    assert "pairs" in add_list(room, "ours", text, ask=1, skip="")["choices"]
    assert add_list(room, "ours", text, ask=1, skip="", reading="pairs")["pairs"] == 4
