"""In Chromium with a slow processor: how soon a phone is usable, and the big screen's frames."""

import time
from random import Random
from statistics import median, quantiles

from playwright.sync_api import expect

from tests.bench.report import verdict
from tests.browser.support.chromium import Devices, launch
from tests.support.room import Room
from tests.support.servers import Command, InProcess

SLOWED = 4
POOR_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
LOADS = 3
POINTING_SECONDS = 10
POINTS_PER_SECOND = 20  # Each of twenty players changes their mind once a second.
# Notes when the name box first exists. The page's script makes it, so it works from then on.
STOPWATCH = """new MutationObserver(() => {
    if (document.querySelector("[name=name]")) window.usableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
NOTE_FRAMES = """() => {
    window.frames_ms = [];
    let last;
    requestAnimationFrame(function note(now) {
        if (last) frames_ms.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""


def seconds_to_name_box(devices, url):
    page = devices.phone()
    page.add_init_script(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", POOR_NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.goto(url)
    page.locator("[name=name]").wait_for()
    seconds = page.evaluate("usableAt") / 1000
    page.context.close()
    return seconds


def frame_times(devices, players):
    with InProcess() as server, Room(server) as room:
        page = devices.laptop(f"{server.url}/host#{server.key}", real_clock=True)
        [spy] = room.seat(players, spies=1).deal().advance_to("vote").with_role("spy")
        page.locator(".title-card").wait_for(state="detached")
        page.mouse.click(5, 5)  # which lets the sound play too
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.evaluate(NOTE_FRAMES)
        room.vote_out(spy)
        page.locator(".verdict .stamp").first.wait_for()
        room.advance_to("over")
        page.locator(".confetti i").last.evaluate(
            "piece => piece.getAnimations()[0].finished.then(() => {})"
        )
        times = page.evaluate("frames_ms")
        page.close()
        return times


def frame_times_while_pointing(devices):
    """Twenty players with three rounds of typed clues, who all point, and sometimes say a line."""
    with InProcess() as server, Room(server) as room:
        room.seat(20, clue_style="typed").deal().advance_to("clues").give_clues()
        for _ in range(2):
            room.host.move("more_clues")
            room.give_clues()
        page = devices.laptop(f"{server.url}/host#{server.key}", real_clock=True)
        phones = {phone.id: phone for phone in room.phones}
        step, chance = room.view["step"], Random(1)
        page.locator(".title-card").wait_for(state="detached")
        page.mouse.click(5, 5)
        page.locator(".interrogation").wait_for()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.evaluate(NOTE_FRAMES)
        began = time.monotonic()
        for turn, player in enumerate(list(phones) * POINTING_SECONDS):
            time.sleep(max(0, began + turn / POINTS_PER_SECOND - time.monotonic()))
            target = chance.choice([each for each in phones if each != player])
            phones[player].do("point", step=step, target=target)
            if turn % (POINTS_PER_SECOND + 1) == 0:
                phones[player].do("say", step=step, line="explain", target=target)
        times = page.evaluate("frames_ms")
        expect(page.locator(".points-at")).to_have_count(len(phones))
        page.close()
        return times


def p95(times):
    return round(quantiles(times, n=20)[-1])


def summary(times):
    return f"median {median(times):.0f} ms, p95 {p95(times)} ms"


def measure(_options):
    with launch() as browser, Command() as server:
        devices = Devices(browser)
        seconds = median(seconds_to_name_box(devices, server.join_url) for _ in range(LOADS))
        target = verdict("at most 1.5 s", seconds <= 1.5)
        yield "Phone on a poor network, scan to name box", f"{seconds:.2f} s", target
        for players in (8, 20):
            figure = summary(frame_times(devices, players))
            yield f"Big screen frame through a verdict and an end, {players} players", figure, ""
        times = frame_times_while_pointing(devices)
        target = verdict("p95 at most 17 ms", p95(times) <= 17)
        yield "Big screen frame while 20 players point", summary(times), target
