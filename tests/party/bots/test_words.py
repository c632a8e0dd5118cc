"""Which pairs are dealt to computer players."""

import pytest

from spyhost.party.bots import known_pairs
from spyhost.words import bank, meaning
from tests.party.bots.tables import play_until, with_computers
from tests.party.collection.offers import offer, opened
from tests.party.evening.restarts import memory_of, restarted
from tests.party.helpers import VERSION_1, controls, give, refused, upload, wait, words_on
from tests.support.direct import DirectRoom

KNOWN, UNKNOWN, HALF_KNOWN = ("Cat", "Pizza"), ("Qwxz", "Zzyq"), ("Dog", "Xqzv")


def with_a_list(room, *pairs):
    upload(room.server, "ours", *pairs)
    return with_computers(room.seat(2), 1)


@pytest.mark.parametrize("theme", ["food", "pictures"])
def test_they_play_the_themes_that_the_host_chose(room, theme):
    with_computers(room.seat(2, themes=[theme], language="fr"), 1)
    view = play_until(room.deal(), "discussion").view
    assert {clue["text"] for clue in view["board"]}.isdisjoint("…")
    if theme == "pictures":
        assert room.phones[0].seat["picture"]
    else:
        food = {word.text for entry in bank.themes("fr")["food"] for word in entry.words}
        assert words_on(room.phones) <= food


def test_the_lobby_counts_the_pairs_that_are_left_out_and_none_of_them_is_dealt(room):
    assert wait(with_a_list(room, KNOWN, UNKNOWN, HALF_KNOWN), 1)["left_out"] == 2
    for _ in range(6):
        assert words_on(room.deal().phones) <= set(KNOWN)
    room.host.move("abandon")
    room.host.do("remove", player="p3")
    assert "left_out" not in room.view


def test_with_no_pair_left_there_is_no_deal_until_another_theme_is_on(room):
    assert wait(with_a_list(room, UNKNOWN), 1)["problem"] == "unknown_words"
    assert refused(room.host, "deal") == "bad_setup"
    room.host.do("toggle", setting="themes", value="food", on=True)
    assert words_on(room.deal().phones).isdisjoint(UNKNOWN)


@pytest.mark.parametrize(("pair", "phase"), [(KNOWN, "words"), (UNKNOWN, "lobby")])
def test_a_deal_waits_until_they_have_read_the_list(room, pair, phase):
    assert with_a_list(room, pair).deal().view["phase"] == "lobby"
    assert wait(room, 1)["phase"] == phase


@pytest.mark.parametrize("is_kept", [False, True])
def test_nothing_in_the_lobby_tells_whether_they_know_what_a_guest_wrote(is_kept):
    def lobby(pair):
        room = DirectRoom()
        offer(opened(room)[0], *pair)
        if is_kept:
            room.host.do("keep_collection", untitled="Ours")
            room.host.do("settings", themes=["Ours"])
        view = wait(with_computers(room, 1), 1)
        return view.get("left_out"), view.get("problem"), view["collection"]

    assert lobby(KNOWN) == lobby(UNKNOWN)


def test_the_data_is_loaded_by_the_tick_and_only_where_one_has_sat_down(room, monkeypatch):
    def load(language):
        assert not server.party._lock._is_owned()
        loaded.append(language)

    loaded, server = [], room.server
    known_pairs.of_the_bank.cache_clear()
    monkeypatch.setattr(meaning, "load", load)
    wait(room.seat(3, clue_style="typed", language="de").deal(), 1)
    room.host.move("abandon")
    with_computers(room, 1)
    assert loaded == []
    assert wait(room, 1) and loaded == ["de"]
    server = (again := restarted(room)).server
    assert wait(again, 1) and loaded == ["de", "de"]


def test_stored_settings_that_name_the_practice_theme_open(room):
    usual = controls(room.host)["settings"]["themes"]
    give(room.server, VERSION_1 | {"lists": [], "settings": {"themes": ["practice"], "match": 3}})
    settings = controls(room.host)["settings"]
    assert (sorted(settings["themes"]), settings["match"]) == (sorted(usual), 3)

    memory, again = memory_of(room.seat(3)), DirectRoom()
    memory["evening"]["tables"][0]["settings"]["themes"] = ["practice"]
    give(again.server, memory)
    assert again.deal().view["phase"] == "words"
