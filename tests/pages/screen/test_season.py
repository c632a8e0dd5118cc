import pytest

from spyhost.wire.club import FiledEvening, FiledGame, KeptClub, Member
from tests.pages.screen.steps import from_the_menu, open_host, open_tv, win_as_civilians
from tests.party.helpers import win

LAST_WEEK = 1_700_000_000


def bring_a_club(server, names):
    """In one game each, the first won the most points, as a spy, and caught the second."""
    members = tuple(Member(name, name, n % 20, LAST_WEEK - n) for n, name in enumerate(names))
    games = tuple(
        FiledGame(name, LAST_WEEK, "spies", ((name, "spy", len(names) - n, False),))
        for n, name in enumerate(names)
    )
    caught = ((names[0], "civilian", 0, False), (names[1], "spy", 0, True))
    games += (FiledGame("last", LAST_WEEK + 1, "civilians", caught, (names[:2],)),)
    with server.party.locked():
        server.party.club.bring_back(KeptClub(members, evenings=(FiledEvening("e", games),)))


def ranking(host):
    return host.texts(".league .fit")


@pytest.fixture
def season(server, devices):
    """The big screen, with the season open."""
    bring_a_club(server, ("Ana", "Bo", "<b>Cy</b>"))
    host = open_host(devices, server)
    host.tap("The season")
    return host


def manage(host, *labels):
    for label in ("Manage the club", *labels):
        host.tap(label)


def test_a_first_evening_has_the_season_in_the_menu_only(server, devices, room):
    win(room.seat(3), "civilians")
    room.advance_to("lobby")
    host = open_host(devices, server)
    assert "The season" not in host.buttons
    from_the_menu(host, "The season")
    assert sorted(ranking(host)) == ["Ana", "Bo", "Cy"]
    host.tap("Who catches whom")
    assert "No catch has been shown" in host.dialog
    assert "Only ballots shown in a match count" in host.dialog
    room.deal()
    assert not host.dialog


def test_the_table_and_the_catches(season):
    assert ranking(season) == ["Ana", "Bo", "<b>Cy</b>"]
    assert season.texts(".league thead th")[2:5] == ["Games", "Civilian wins", "Spy wins"]
    first = [text.replace(" ", "") for text in season.texts("[data-place='1'] td")]
    assert first == ["1", "2", "1/1", "1/1", "2", "2", "3"]
    season.tap("Who catches whom")
    assert season.texts(".catches p, .catches b") == ["Ana caught Bo", "×1"]


def test_200_members_are_paged_and_found_by_name(server, devices):
    bring_a_club(server, (*(f"Guest {n}" for n in range(199)), "Zoë"))
    host = open_host(devices, server)
    host.tap("The season")
    assert len(ranking(host)) == 12
    host.tap("Previous page")
    assert (ranking(host)[-1], host.texts(".page-number")) == ("Zoë", ["Page 17 of 17"])
    manage(host)
    assert "There are 188 more" in host.dialog
    host.fills("Find a name", "zoe")
    assert host.texts("dialog .tag .fit") == ["Zoë"]


def test_a_member_is_renamed_unless_the_name_is_taken(season):
    manage(season, "Bo", "Rename")
    season.fills("Name", "ana")
    season.tap("Save")
    assert "Another member has that name" in season.toast
    season.fills("Name", "Bob")
    season.tap("Save")
    assert ranking(season)[1] == "Bob"


def test_merging_and_forgetting_ask_first(season):
    manage(season, "<b>Cy</b>", "Merge with another member", "Bo")
    assert "one person, called Bo?" in season.dialog
    season.tap("Merge")
    assert (ranking(season), season.texts(".league .total")) == (["Ana", "Bo"], ["3", "3"])
    for answer, left in (("Cancel", ["Ana", "Bo"]), ("Forget", ["Bo"])):
        for label in ("Ana", "Forget", answer):
            season.tap(label)
        assert ranking(season) == left
    season.tap("Forget everyone")
    assert ranking(season) == ["Bo"]
    season.tap("Forget everyone")
    assert "The club has no members" in season.dialog


def test_two_who_both_have_a_seat_are_refused_a_merge_before_the_question(season, room):
    room.seat(2)
    manage(season, "Ana", "Merge with another member", "Bo")
    assert "Both have a seat now" in season.toast
    assert "Merge" not in season.buttons


def test_there_are_no_results_to_download_before_tonights_first_game(season):
    assert "Manage the club" in season.buttons
    assert "Download tonight’s results" not in season.buttons


def test_a_new_season_leaves_the_last_one_to_look_at(season):
    manage(season, "Start a new season", "Start a new season")
    assert not season.control("Start a new season").enabled
    season.tap("Close")
    assert "Season 2" in season.dialog
    assert not ranking(season)
    season.tap("Earlier season")
    assert "Season 1" in season.dialog
    assert len(ranking(season)) == 3


def test_the_remark_is_in_the_lobby_and_waits_for_the_podium(server, devices, room):
    bring_a_club(server, ("Ana", "Bo", "Cy"))
    room.seat(3, match=3)
    host, tv = open_host(devices, server), open_tv(devices, server)
    assert host.texts(".club-remark") == tv.texts(".club-remark") != []
    assert "The season" not in tv.buttons
    win_as_civilians(room.deal()).host.move("end_match")
    host.tap("Podium")
    tv.has("footer .club-remark")
    assert host.texts(".club-remark") == tv.texts(".club-remark")
