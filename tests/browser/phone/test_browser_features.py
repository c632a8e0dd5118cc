"""What only a real browser has: focus, input methods, Back, other tabs and failed downloads."""

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import names, script_seat


def test_a_new_view_takes_neither_the_focus_nor_a_half_typed_name(devices, room, url):
    guest = Guest.joins(devices, url, "Zoe")
    guest.tap("Menu")
    guest.tap("Change a name")
    box = guest.page.get_by_label("Name", exact=True)
    box.fill("Zo")
    room.seat(3)
    guest.page.get_by_text("Cy").wait_for()
    guest.page.keyboard.type("ya\n")
    room.host.wait(lambda: room.host.view["players"][0]["name"] == "Zoya")


def test_an_input_method_outlasts_a_view_and_its_enter_sends_nothing(devices, room, url):
    zed = Guest.joins(devices, url, "Zed")
    room.seat(3, clue_style="together").deal().advance_to("clues")
    box = zed.page.get_by_label("Your clue")
    keyboard = zed.page.context.new_cdp_session(zed.page)
    box.click()
    with clock.held(zed.page):
        spelling = "zhe shi yi ge hen chang hen chang de pin yin ju zi"
        keyboard.send(
            "Input.imeSetComposition", {"text": spelling, "selectionStart": 50, "selectionEnd": 50}
        )
        room.phones[1].move("clue", text="warm")
        is_answered(zed)
        settle = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", settle)
        keyboard.send("Input.insertText", {"text": "很烫"})
        expect(box).to_have_value("很烫")
        zed.page.keyboard.press("Enter")
        zed.sees("Your clue: 很烫")


def test_back_to_a_shared_phones_page_does_not_bring_the_word_back(devices, room, url):
    phone = sits_down(devices, url, "Zed", "Yan")
    room.seat(2).deal()
    phone.tap("I am Zed")
    phone.tap("Show my word")
    phone.page.goto("about:blank")
    phone.page.go_back()
    phone.sees("Zed has seen the word")
    expect(phone.page.locator(".card")).to_have_count(0)


def test_two_tabs_of_one_phone_join_play_and_leave_together(devices, url, room):
    first = Guest(devices.phone(url), "Ana")
    second = Guest(first.page.context.new_page())
    second.page.goto(url)
    second.sees("Your name")
    script_seat(room, first.sits_down())
    second.sees("You’re in!")
    room.seat(4).deal().advance_to("vote")
    assert first.reads_card() == second.reads_card()
    second.votes_for("Bo")
    first.sees("You voted for Bo")

    room.host.move("abandon")
    for label in ("Menu", "Leave the table", "Leave"):
        second.tap(label)
    for tab in (first, second):
        tab.sees("You left the table.")
    assert names(room) == ["Bo", "Cy", "Di"]


def test_a_page_whose_script_does_not_arrive_says_so(server, offline_devices):
    page = offline_devices.phone()
    apology = page.get_by_role("link", name="This page has not loaded. Reload it.")
    for path, missing in (("/host", "**/main.js"), ("/print", "**/text/**"), ("/", "**/static/**")):
        page.route(missing, lambda route: route.abort())
        page.goto(server.public_url + path)
        page.evaluate("document.getAnimations().forEach(each => each.finish())")
        expect(apology).to_be_visible()
        expect(page.locator(".too-old")).to_be_hidden()
        page.unroute(missing)
    apology.click()
    expect(page.get_by_role("textbox")).to_be_visible()
    expect(page.locator(".not-loaded")).to_have_count(0)
    offline_devices.page_errors.clear()  # the text that could not be imported
