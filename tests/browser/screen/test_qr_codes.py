"""The codes on the big screen, as a camera reads them."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support.people import Host
from tests.pages.screen.steps import from_the_menu

WIFI = "WIFI:T:WPA;S:Attic;P:open sesame;;"
ADD_A_WHITE_SQUARE = """() => {
    const square = document.body.appendChild(document.createElement("div"));
    square.style.cssText = `position: fixed; top: 0; left: 0; width: 8px; height: 8px;
        background: #fff; color-scheme: light`;
}"""


def set_wifi(host, name, password=None, tick=None):
    from_the_menu(host, "Wi-Fi QR code")
    host.fills("Network name", name)
    if password:
        host.page.get_by_label("Password").fill(password)
    if tick:
        host.tap(host.page.get_by_label(tick))
    host.tap("Show")
    host.sees(name)


def test_the_wifi_code_scans_and_correcting_the_name_keeps_the_password(host, url):
    set_wifi(host, "Ana;s", "pa:ss word")
    assert host.scans(2) == [r"WIFI:T:WPA;S:Ana\;s;P:pa\:ss word;;", url]
    host.page.reload()
    set_wifi(host, "Attic", tick="This network uses WPA3 only")
    assert host.scans(2) == [r"WIFI:T:SAE;S:Attic;P:pa\:ss word;;", url]
    set_wifi(host, "Loft")
    assert host.scans(2) == [r"WIFI:T:SAE;S:Loft;P:pa\:ss word;;", url]
    set_wifi(host, "Cafe", tick="This network has no password")
    assert host.scans(2) == ["WIFI:T:nopass;S:Cafe;;", url]
    from_the_menu(host, "Wi-Fi QR code")
    host.tap("Remove")
    assert host.scans() == [url]


def test_a_wifi_code_set_in_a_game_shows_at_once_and_all_tables_invites_to_a_lobby(
    server, host, room, url
):
    room.seat(3).deal()
    host.is_at("words")
    set_wifi(host, "Attic", "open sesame")
    assert host.scans(2) == [WIFI, url]
    host.tap("Close")
    other = server.add_table()
    from_the_menu(host, "All tables")
    host.is_at("overview")
    assert host.scans() == [f"{server.public_url}/{other}"]
    host.tap("Wi-Fi QR code")
    assert host.scans(2) == [WIFI, url]


def test_a_locked_table_shows_no_code_to_scan(host, room, url):
    def is_locked(scene):
        host.is_at(scene)
        expect(host.page.get_by_role("img", name="Table locked")).to_be_visible()
        assert host.codes() == []

    room.seat(3)
    host.tap("Players")
    host.tap(host.page.get_by_label("Lock the table"))
    host.tap("Close")
    is_locked("lobby")
    room.deal()
    is_locked("words")
    from_the_menu(host, "All tables")
    is_locked("overview")
    room.host.do("lock", locked=False)
    assert host.scans() == [url]


@pytest.mark.parametrize("preference", ["light", "dark"])
def test_both_codes_scan_under_forced_dark_mode(server, devices, room, url, preference):
    host = Host.opens(devices, server, color_scheme=preference)
    chromium = host.page.context.new_cdp_session(host.page)
    chromium.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    host.page.evaluate(ADD_A_WHITE_SQUARE)
    repainted = Image.open(BytesIO(host.page.screenshot())).convert("L").getpixel((4, 4))
    assert repainted < 64, "forced dark mode is not on"

    room.host.do("wifi", name="Attic", password="open sesame")
    assert host.scans(2) == [WIFI, url]
    room.seat(3).deal()
    host.is_at("words")
    assert host.scans(2) == [WIFI, url]
    host.tap(host.page.get_by_title("How to join"))
    host.sees("1. Join the Wi-Fi")
    assert host.scans(2) == [WIFI, url]


def test_a_wide_window_that_just_watches_becomes_a_big_screen(devices, url):
    display = Host(devices.laptop(url))
    display.tap("Just watch")
    assert display.scans() == [url]
