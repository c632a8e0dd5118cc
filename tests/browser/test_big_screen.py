"""The host's side of the show: keys, pacing, timers, sounds, settings and help."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Guest, Host
from tests.support.waiting import wait_until

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };"""
TIME = """selectors => {
    window.shown = {};
    new MutationObserver(() => {
        for (const [name, selector] of Object.entries(selectors)) {
            if (document.querySelector(selector)) shown[name] ??= Date.now();
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def host(server, devices):
    return Host.opens(devices, server)


def press_space(host):
    expect(host.page.locator(".main")).to_be_enabled()
    host.page.keyboard.press("Space")


def test_space_does_the_next_thing_even_after_a_click_elsewhere(host, room):
    room.seat(4)
    host.page.get_by_role("button", name="Classic").click()
    host.sees("3 civilians, 1 spy")
    press_space(host)
    host.is_at("words")
    press_space(host)
    host.is_at("clues")


def test_space_presses_the_button_that_was_tabbed_to(host, room):
    room.seat(4)
    host.button("Players").focus()
    host.page.keyboard.press("Tab")
    host.page.keyboard.press("Space")
    host.sees("Language of the words")
    assert room.view["phase"] == "lobby"


def test_a_double_click_calls_one_speaker(host, room):
    room.seat(4).deal().advance_to("clues")
    host.is_at("clues")
    before = room.view["step"]
    # The second press comes once the first has been answered, as it does on a quick network.
    host.page.clock.install()
    host.page.clock.pause_at(host.page.evaluate("Date.now()") / 1000 + 1)
    host.tap("Next speaker")
    host.sees("spoke")
    host.page.locator(".main").dispatch_event("click")
    host.tap("Settings")
    host.page.get_by_label("Voting").select_option("Show of hands")
    room.host.wait(lambda: room.host.view["you"]["controls"]["settings"]["voting"] == "hands")
    assert room.view["step"] == before + 1


def test_f_is_full_screen(host):
    host.page.keyboard.press("f")
    wait_until(lambda: host.page.evaluate("!!document.fullscreenElement"))


@pytest.mark.parametrize(("action", "scene"), [("New words", "words"), ("End the game", "lobby")])
def test_throwing_a_game_away_asks_first(host, room, action, scene):
    room.seat(4).deal().advance_to("clues")
    host.is_at("clues")
    for answer, phase in (("Cancel", "clues"), (action, scene)):
        host.tap("More")
        host.tap(action)
        host.sees("Throw this game away")
        host.tap(answer)
        host.is_at(phase)


def test_the_reveal_builds_up_and_no_phone_is_ahead_of_it(server, devices, host, room):
    guest = Guest.joins(devices, f"{server.public_url}/{server.code}", "Zoe")
    room.seat(4).deal().advance_to("vote")
    guest.is_at("vote")
    host.is_at("vote")
    host.page.evaluate(TIME, {"totals": ".totals", "who": ".star", "stamp": ".stamp"})
    guest.page.evaluate(TIME, {"stamp": ".hero .stamp", "told": ".note"})
    room.vote({phone.id: "p1" for phone in room.phones})
    closed_at = host.page.evaluate("Date.now()")
    room.host.move("next")

    guest.sees("You are out")
    expect(host.page.locator(".stamp")).to_be_visible()
    screen, phone = host.page.evaluate("shown"), guest.page.evaluate("shown")
    assert screen["totals"] < screen["who"] < screen["stamp"]
    assert min(phone["stamp"], phone["told"]) - closed_at >= 3000


def test_a_timer_counts_down_pauses_and_calls_the_next_speaker(host, room):
    room.seat(3, clue_seconds=600).deal().advance_to("clues")
    expect(host.page.get_by_role("timer")).not_to_have_text("600")
    host.tap("Pause")
    host.sees("paused")
    room.host.do("settings", clue_seconds=1)
    room.host.move("next")
    host.tap("Resume")
    host.sees("Who sounded odd?")


def test_sounds_play_until_muted_and_the_choice_is_remembered(host, room):
    host.page.evaluate(COUNT_NOTES + "0")
    host.page.get_by_role("button", name="Classic").click()
    room.seat(1)
    wait_until(lambda: host.page.evaluate("notes"))
    host.tap("Mute (M)")
    before = host.page.evaluate("notes")
    room.seat(2)
    host.sees("Players 2/12")
    assert host.page.evaluate("notes") == before
    host.page.reload()
    expect(host.button("Sound on (M)")).to_be_visible()


def test_the_wifi_code_scans_beside_the_games(server, host):
    host.tap("More")
    host.tap("Wi-Fi QR code")
    host.page.get_by_label("Network name").fill("Ana;s")
    host.page.get_by_label("Password").fill("pa:ss word")
    host.tap("Show")
    wifi = r"WIFI:T:WPA;S:Ana\;s;P:pa\:ss word;;"
    assert host.scans(2) == [wifi, f"{server.public_url}/{server.code}"]


def test_help_appears_when_nobody_has_arrived_after_45_seconds(server, devices, room):
    host = Host(devices.laptop())
    host.page.clock.install()
    host.page.goto(f"{server.url}/host#{server.key}")
    host.sees("Players 0/12")
    host.page.locator(".qr img").wait_for()
    host.page.clock.fast_forward(45_000)
    host.sees("No phone has reached this laptop yet")
    host.sees("Turn off mobile data")
    room.seat(1)
    host.sees("Players 1/12")


def test_the_settings_reach_the_table(host, room):
    host.tap("Settings")
    host.page.get_by_label("Language of the words").select_option("Français")
    host.page.get_by_label("How alike").select_option("Tight: very alike")
    host.page.get_by_label("Halloween").check()
    host.page.get_by_label("Sport").uncheck()
    host.page.get_by_label("Vote timer").select_option("30 seconds")
    settings = room.host.wait(
        lambda: (now := room.host.view["you"]["controls"]["settings"])["vote_seconds"] and now
    )
    assert (settings["language"], settings["level"]) == ("fr", "tight")
    assert "halloween" in settings["themes"]
    assert "sport" not in settings["themes"]


def test_a_pasted_list_is_reported_and_dealt_but_shown_only_on_request(host, room):
    host.tap("Settings")
    host.page.evaluate(PASTE, "1. Zebu - Yak\n2. Lonely\n3. Yak - Zebu")
    host.sees("Pasted list 1: 1 pair read")
    host.sees("Line 2: skipped")
    host.sees("Line 3: skipped, it repeats")
    assert "Zebu" not in host.page.content()

    host.tap("Show the words")
    host.tap("Show the words")
    host.sees("Zebu / Yak")
    room.seat(3).deal()
    assert {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones} == {"Zebu", "Yak"}


def test_a_dropped_file_is_read_or_refused_with_its_cause(server, offline_devices, room):
    host = Host.opens(offline_devices, server)
    host.page.evaluate(DROP, ["birds.csv", "Owl,Hawk\nSwan,Goose"])
    host.sees("birds.csv: 2 pairs read")
    host.page.locator("[type=file]").set_input_files(
        {"name": "scan.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n\x00"}
    )
    host.sees("scan.pdf was not added: PDF files cannot be read")
    assert room.view["you"]["controls"]["settings"]["themes"] == ["birds"]


def test_without_the_key_the_big_screen_says_where_to_find_it(server, devices):
    Host(devices.laptop(f"{server.url}/host")).sees("Open the Host link")
