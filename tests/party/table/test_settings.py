import pytest

from tests.party.helpers import controls, refused


def test_the_lobby_says_what_would_be_dealt_or_why_nothing_can(room):
    assert room.seat(2).view["problem"] == "too_few"
    assert refused(room.host, "deal") == "bad_setup"
    assert room.seat(6, preset="undercover").view["setup"] == {"spies": 2, "white": True}
    assert room.seat(6, spies=0).view["setup"] == {"spies": 0, "white": True}
    assert room.seat(6, spies=None, white=False).view["setup"] == {"spies": 2, "white": False}
    assert room.seat(6, spies=3).view["problem"] == "too_many_spies"


def test_settings_changed_in_a_game_wait_for_the_next_deal(room):
    view = room.seat(5).deal().seat(5, white=True, voting="hands").view
    assert (view["setup"]["white"], view["voting"]) == (False, "secret")
    view = room.deal().view
    assert (view["setup"]["white"], view["voting"]) == (True, "hands")


@pytest.mark.parametrize(
    ("players", "twists", "is_warned"),
    [(4, [], False), (3, [], True), (7, [], False), (6, ["lovers"], True), (7, ["lovers"], False)],
)
def test_the_warning_of_one_wrong_vote_allows_for_the_lovers(room, players, twists, is_warned):
    room.seat(players, twists=twists, spies=2 if players > 4 else 1)
    assert room.view.get("one_wrong_vote_loses", False) == is_warned


def test_two_hosts_who_each_tick_something_both_get_it(room):
    ana = room.join("Ana")
    room.host.do("promote", player=ana.id)
    room.host.do("settings", themes=["food"])
    for host, twist, theme in ((room.host, "judge", "sport"), (ana, "ghosts", "music")):
        host.do("toggle", setting="twists", value=twist, on=True)
        host.do("toggle", setting="themes", value=theme, on=True)
    ana.do("toggle", setting="themes", value="food", on=False)
    settings = controls(ana)["settings"]
    assert (settings["twists"], settings["themes"]) == (["ghosts", "judge"], ["music", "sport"])
    for twist in ("surprise", "mime"):
        ana.do("toggle", setting="twists", value=twist, on=True)
        assert controls(ana)["settings"]["twists"] == [twist]
    for setting in ("themes", "twists"):
        assert ana.refusal("toggle", setting=setting, value="nothing", on=True) == "bad_message"
