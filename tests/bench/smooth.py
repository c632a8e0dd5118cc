"""Whether the big screen keeps its frame rate through a verdict and an end, on a slow laptop."""

from statistics import median, quantiles

from tests.browser.chromium import Devices, launch
from tests.support.room import Room
from tests.support.servers import InProcess

SLOWED = 4
NOTE_FRAMES = """() => {
    window.frames_ms = [];
    let last;
    requestAnimationFrame(function note(now) {
        if (last) frames_ms.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""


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


def measure():
    with launch() as browser:
        devices = Devices(browser)
        for players in (8, 20):
            times = frame_times(devices, players)
            figure = f"{median(times):.0f} ms, {quantiles(times, n=20)[-1]:.0f} ms"
            yield (
                f"Big screen frame, CPU slowed {SLOWED}x, {players} players: median, p95",
                figure,
                "",
            )
