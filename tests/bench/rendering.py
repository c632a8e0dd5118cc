"""In Chromium with a slow processor: how soon a phone is usable, and the big screen's frames."""

from statistics import median, quantiles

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


def measure(_options):
    with launch() as browser, Command() as server:
        devices = Devices(browser)
        seconds = median(seconds_to_name_box(devices, server.join_url) for _ in range(LOADS))
        target = verdict("at most 1.5 s", seconds <= 1.5)
        yield "Phone on a poor network, scan to name box", f"{seconds:.2f} s", target
        for players in (8, 20):
            times = frame_times(devices, players)
            figure = f"median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms"
            yield f"Big screen frame through a verdict and an end, {players} players", figure, ""
