"""The real command is killed in the middle of a match, and every page finds its way back."""

import re
import time
from collections import Counter

from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host, roles_from
from tests.support.room import NAMES, Room
from tests.support.servers import INSECURE_HOST, Command, free_port

SECONDS_TO_COME_BACK = 5
# It notes when the page first reads so, because asking seven pages in turn takes time of its own.
NOTE_WHEN_BACK = """new MutationObserver(() => {
    if (document.body.textContent.includes("The game was interrupted")) window.backAt ??= Date.now();
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""  # noqa: E501


def deal(host, guests, label):
    """Returns the spy."""
    host.tap(label)
    words = {}
    for name, guest in guests.items():
        guest.is_at("words")
        words[name] = guest.reads_card()
    [spy] = roles_from(words)["spy"]
    return spy


def catch(spy, room, host, guests):
    """Three civilians name the spy, for 1 point each, and all four get 2 for the win."""
    room.advance_to("vote")
    *sharp, astray = [name for name in guests if name != spy]
    for name, target in {**dict.fromkeys(sharp, spy), astray: sharp[0], spy: astray}.items():
        guests[name].votes_for(target)
    host.sees_the_stamp("Spy")
    host.tap("Continue")
    host.sees("The civilians win!")
    return Counter([*sharp, *sharp, *sharp, astray, astray])


def test_five_phones_and_a_tv_come_back_in_game_two_and_finish_the_match(offline_devices):
    port, devices = free_port(), offline_devices
    public_url = f"http://{INSECURE_HOST}:{port}"
    with Command("--public-url", public_url, port=port) as server, Room(server) as room:
        room.host.do("settings", match=2)
        host = Host.opens(devices, server)
        tv = Host(devices.laptop(f"{public_url}/tv?table={server.code}"))
        guests = {name: Guest.joins(devices, server.join_url, name) for name in NAMES[:5]}
        host.tap("Not now")  # to giving a phone the controls
        points = catch(deal(host, guests, "Start the game"), room, host, guests)
        deal(host, guests, "Next game")
        room.advance_to("vote")
        guests["Ana"].votes_for("Bo")
        host.sees("Game 2 of 2")
        others = [tv, *guests.values()]
        for person in others:
            person.page.evaluate(NOTE_WHEN_BACK)
        server.process.kill()
        server.process.wait()

    with Command("--public-url", public_url, port=port) as server:
        for person in others:
            person.sees("Waiting for the big screen")
        host = Host(host.page.context.new_page())
        opened_at = time.time()
        host.page.goto(server.host_url)
        for person in (host, *others):
            person.sees("The game was interrupted")
        back_at = max(person.page.evaluate("backAt") for person in others) / 1000
        assert back_at - opened_at < SECONDS_TO_COME_BACK
        expect(host.page.locator(".prompt, dialog")).to_have_count(0)

        with Room(server) as room:
            points += catch(deal(host, guests, "Start the game"), room, host, guests)
        for screen in (host, tv):
            screen.has("[data-step='1'][data-shown]")
        for name in guests:
            place = 1 + sum(other > points[name] for other in points.values())
            for screen in (host, tv) if place <= 3 else ():
                step = screen.page.locator(".podium > li").filter(has_text=name)
                expect(step.locator(".podium-medal")).to_have_text(str(place))
                expect(step.locator(".podium-points")).to_have_text(f"{points[name]} pts")
            own = (
                guests[name]
                .page.locator(".roster")
                .last.locator("li", has_text=re.compile(f"^{name}"))
            )
            expect(own).to_contain_text(f"· {points[name]} pts")
        devices.close()
        assert server.errors == ""
