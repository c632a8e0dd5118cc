"""The ways to a seat, and what a page says when it cannot reach the laptop."""

from playwright.sync_api import expect

from spyhost.game.refusal import Refused
from tests.browser.support import clock, interruptions
from tests.browser.support.connection import is_connected
from tests.browser.support.people import Guest
from tests.browser.support.relay import Relay
from tests.browser.support.shared_phone import adds_a_friend, sits_down
from tests.pages.support.table import deal_until, id_of, names, script_seat
from tests.support.waiting import wait_until


def test_a_name_at_another_table_is_asked_about(server, devices, room, url):
    room.host.do("add_table")
    [other] = set(server.party.tables) - {server.code}
    for name in ("Zed", "Yan"):
        room.join(name, other)
    zed, yan = (Guest(devices.phone(url), name) for name in ("Zed", "Yan"))
    expect(zed.page.get_by_label("Your name")).to_have_attribute("autocorrect", "off")
    yan.gives_name()
    yan.tap("Join as somebody new")
    yan.sees("You’re in!")
    zed.gives_name()
    zed.tap("That’s me: get my seat back")
    zed.sees("Asking the host for Zed’s seat")
    room.host.do("show_table", table=other)
    [claim] = room.view["you"]["controls"]["claims"]
    room.host.do("answer_claim", number=claim["number"], approve=True)
    zed.sees("You’re in!")
    zed.sees(f"Table {other}")
    assert names(room) == ["Zed", "Yan"]


def test_friends_queue_on_a_seated_phone_and_on_a_queued_one(devices, room, url):
    zed = sits_down(devices, url)
    room.host.do("rename", player=id_of(room, "Zed"), name="Zeddie")
    room.seat(11)
    adds_a_friend(zed, "Xi")
    expect(zed.page.locator(".toast")).to_have_text("Waiting for a seat: Xi")
    expect(zed.page.locator("main")).to_contain_text("Waiting for a seat: Xi")
    yan = sits_down(devices, url, "Yan", "Wu")
    yan.sees("Waiting for a seat: Yan and Wu")
    assert room.view["queue"] == 3
    zed.tap("Menu")
    zed.sees("The host chose the name Zeddie")
    expect(zed.button("Change a name")).to_have_count(0)
    zed.tap("Take Xi off the list")
    room.host.wait(lambda: room.host.view["queue"] == 2)
    yan.tap("Leave")
    room.host.wait(lambda: "queue" not in room.host.view)


def test_another_phone_rules_on_the_guess_of_the_one_with_the_controls(server, devices, room, url):
    zed = room.join("Zed")
    yan = sits_down(devices, url, "Yan")
    script_seat(room, yan)
    for name in ("Ana", "Bo", "Cy"):
        room.join(name)
    room.host.do("settings", preset="undercover")
    room.host.do("promote", player=zed.id)
    deal_until(room, "white", "Zed").vote_out(zed.id).advance_to("guess")
    for client in (room.host, *room.phones[1:]):
        client.close()
    zed.move("guess", text="zzzz")
    for _ in range(2):  # it asks first
        yan.tap("Count it as right")
    yan.sees("Mister White wins!")


def test_no_connection_goes_when_it_is_back_and_a_long_cut_hides_the_round(
    server, offline_devices, room
):
    with Relay(server) as relay:
        zed = Guest(offline_devices.phone(), "Zed")
        zed.page.add_init_script("""{
            const { setTimeout: later } = window;
            window.setTimeout = (run, ms) => {
                if (ms === 60000) window.waitAMinute = run;
                return later(run, ms);
            };
        }""")
        zed.page.goto(relay.join_url)
        is_connected(zed)
        with interruptions.outage([zed], [relay]):
            zed.gives_name()
            zed.sees(interruptions.REFUSED)
        expect(zed.page.locator(".banner")).to_have_count(0)
        zed.tap("Join")
        zed.is_at("lobby")
        room.seat(2).deal()
        zed.is_at("words")
        with interruptions.outage([zed], [relay]):
            zed.page.evaluate("waitAMinute()")
            expect(zed.page.locator("main")).to_have_text(
                "The game may have ended. If it has not, check your Wi-Fi."
            )
        zed.sees("Look at your word")

        laptop = Guest(offline_devices.laptop(f"{relay.url}/host#{server.key}"))
        laptop.sees("Zed")
        relay.cut()
        laptop.sees("spyhost is not answering. Trying again…")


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


def test_a_refusal_that_is_not_about_the_token_costs_no_seat(
    server, devices, room, url, monkeypatch
):
    zed, refusals = sits_down(devices, url), []

    def refuse(token):
        refusals.append(token)
        raise Refused("too_fast")

    with monkeypatch.context() as patch:
        patch.setattr(server.party.tokens, "device", refuse)
        zed.page.reload()
        wait_until(lambda: refusals)
        clock.wait(zed.page, 500)
    zed.page.reload()
    zed.sees("You’re in!")
    assert names(room) == ["Zed"]
