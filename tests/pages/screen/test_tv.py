"""A TV's own browser at /tv, and the laptop's side of it."""

import pytest

from tests.pages.screen.steps import from_the_menu, open_tv
from tests.pages.support.people import Host
from tests.support.servers import InProcess

SAMSUNG_BACK = 10009


def types(tv, keys):
    for key in keys:
        tv.press(key, after_ms=0)


@pytest.mark.parametrize("path", ["tv", "display"])
def test_it_asks_for_the_code_which_a_keyboard_can_give(server, devices, path):
    tv = Host(devices.open(f"{server.url}/{path}"))
    tv.sees("Which table?")
    types(tv, ["m", "Backspace", *server.code.lower()])
    tv.is_at("lobby")
    assert "Mute (M)" in tv.buttons


def test_asking_for_another_table_outlasts_a_reload_and_can_be_cancelled(server, devices):
    tv = open_tv(devices, server)
    for cancel in (
        lambda: tv.tap("Cancel"),
        lambda: tv.press("Escape"),
        lambda: tv.press("", keyCode=SAMSUNG_BACK),
    ):
        from_the_menu(tv, "Which table?")
        tv.sees("Enter the four letters")
        cancel()
        tv.is_at("lobby")
    from_the_menu(tv, "Which table?")
    tv.page.reload()
    tv.sees("Enter the four letters")


def test_after_a_restart_with_no_memory_it_asks_for_the_new_code(server, devices):
    tv = open_tv(devices, server)
    server.stop()
    tv.sees("The host has stopped the game.")
    with InProcess(port=server.port) as again:
        tv.sees("Waiting for the big screen")
        again.party.stop_restoring()
        tv.sees("No table has that code.")
        types(tv, again.code)
        tv.is_at("lobby")


def test_the_lobby_explains_a_tv_and_offers_a_phone_the_controls(server, devices, join, host, room):
    host.tap("More")
    host.tap("Show on a TV")
    for way in ("With a cable", "By casting", server.code):
        assert way in host.dialog
    host.tap("Close")
    zed = join("Zed")
    room.seat(3)
    assert not host.texts(".prompt")

    tv = open_tv(devices, server)
    host.sees("A TV is showing the game.")
    assert "Start the game" not in [*zed.buttons, *tv.buttons]
    host.tap("Give Zed the controls")
    tv.sees("Zed’s phone starts the game.")
    assert not host.texts(".prompt")
    zed.tap("Start the game")
    tv.is_at("words")

    room.host.move("abandon")
    zed.page.close()
    host.tap("Give Ana the controls")
    tv.sees("Ana’s phone starts the game.")
