"""A pause shows the standings and the way in, and no card."""

from tests.pages.screen.steps import from_the_menu, open_tv, win_as_civilians
from tests.pages.support.table import id_of, script_seat


def test_a_pause_covers_a_word_that_is_kept_showing_until_space_resumes(join, host, room):
    zed = join("Zed")
    for label in ("Menu", "Keep my word showing until I hide it", "Close"):
        zed.tap(label)
    room.seat(3, spies=1, white=False).deal()
    word = zed.uncovers_card()
    from_the_menu(host, "Pause")
    assert (host.headline, zed.headline) == ("Intermission", "Intermission")
    assert word not in zed.text
    host.press("Space")
    zed.has(".card[aria-expanded=false]")

    room.host.do("pause", paused=True)
    zed.page.reload()
    zed.sees("Every card stays covered")
    assert zed.texts(".card") == []


def test_the_standings_leave_out_points_that_the_ending_has_not_shown(server, devices, room):
    tv = open_tv(devices, server)
    win_as_civilians(room.seat(4).deal()).host.do("pause", paused=True)
    assert tv.texts(".ranked-score") == ["0"] * 4
    tv.has(".ticket .qr img")
    room.deal().vote_out(room.with_role("civilian")[0]).host.do("pause", paused=True)
    assert tv.texts(".ranked-score") == ["2", "2", "2", "0"]
    assert "Civilian" not in tv.text


def test_a_phone_with_the_controls_pauses_and_resumes_between_games(join, room):
    zed = join("Zed")
    script_seat(room, zed)
    room.seat(3).host.do("promote", player=id_of(room, "Zed"))
    zed.tap("Pause")
    zed.sees("Intermission")
    assert "Start the game" not in zed.buttons
    zed.tap("Resume")
    assert "paused" not in room.view
