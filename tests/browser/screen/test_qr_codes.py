"""The codes on the big screen, as a camera reads them."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support.people import Host

WIFI = "WIFI:T:WPA;S:Attic;P:open sesame;;"
ADD_A_WHITE_SQUARE = """() => {
    const square = document.body.appendChild(document.createElement("div"));
    square.style.cssText = `position: fixed; top: 0; left: 0; width: 8px; height: 8px;
        background: #fff; color-scheme: light`;
}"""


def open_the_wifi_form(host):
    host.tap("More")
    host.tap("Wi-Fi QR code")


def set_wifi(host, name, password):
    open_the_wifi_form(host)
    host.page.get_by_label("Network name").fill(name)
    host.page.get_by_label("Password").fill(password)
    host.tap("Show")


def test_the_wifi_code_scans_beside_the_games(host, url):
    set_wifi(host, "Ana;s", "pa:ss word")
    assert host.scans(2) == [r"WIFI:T:WPA;S:Ana\;s;P:pa\:ss word;;", url]


def test_correcting_the_networks_name_keeps_its_password(host, url):
    set_wifi(host, "Atic", "open sesame")
    host.sees("Atic")
    host.page.reload()
    open_the_wifi_form(host)
    host.page.get_by_label("Network name").fill("Attic")
    host.press("Enter")
    expect(host.page.locator(".wifi")).to_contain_text("Attic")
    assert host.scans(2) == [WIFI, url]

    open_the_wifi_form(host)
    host.tap(host.page.get_by_label("This network uses WPA3 only"))
    host.tap("Show")
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    assert host.scans(2) == [WIFI.replace("T:WPA", "T:SAE"), url]

    open_the_wifi_form(host)
    expect(host.page.get_by_label("This network uses WPA3 only")).to_be_checked()
    host.page.get_by_label("Network name").fill("Cafe")
    host.tap(host.page.get_by_label("This network has no password"))
    host.tap("Show")
    expect(host.page.locator(".wifi")).to_contain_text("Cafe")
    assert "sesame" not in host.scans(2)[0]

    open_the_wifi_form(host)
    host.tap("Remove")
    assert host.scans() == [url]


def test_a_wifi_code_set_during_a_game_shows_at_once_and_stays_at_hand(host, room, url):
    room.seat(3).deal()
    host.is_at("words")
    set_wifi(host, "Attic", "open sesame")
    host.sees("1. Join the Wi-Fi")
    assert host.scans(2) == [WIFI, url]
    host.tap("Close")
    expect(host.page.locator("header").get_by_label("Wi-Fi QR code")).to_be_visible()
    host.tap(host.page.get_by_title("How to join"))
    host.sees("1. Join the Wi-Fi")


def test_a_locked_table_shows_no_code_to_scan(host, room, url):
    def is_locked():
        expect(host.page.get_by_role("img", name="Table locked")).to_be_visible()
        assert host.codes() == []

    room.seat(3)
    assert host.scans() == [url]
    host.tap("Players")
    host.tap(host.page.get_by_label("Lock the table"))
    host.tap("Close")
    host.sees("No newcomers.")
    is_locked()
    room.deal()
    host.is_at("words")
    is_locked()
    host.tap("More")
    host.tap("All tables")
    host.is_at("overview")
    is_locked()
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


def test_all_tables_keeps_the_wifi_code_at_hand(host, url):
    set_wifi(host, "Attic", "open sesame")
    host.sees("Attic")
    host.tap("More")
    host.tap("All tables")
    host.is_at("overview")
    host.tap("Wi-Fi QR code")
    assert host.scans(2) == [WIFI, url]
