"""Film a real game for the README: `python -m tests.trailer --help`."""

import time
from io import BytesIO
from pathlib import Path

import click
from PIL import Image

from tests.browser.support.chromium import Devices, launch
from tests.browser.support.people import Guest
from tests.pages.support.table import script_seat
from tests.support.room import Room
from tests.support.servers import InProcess

SCREEN, PHONE, GAP = (800, 450), (253, 450), 10
# Every machine has Arial, or on Linux a font of the same widths.
USE_ARIAL = "document.documentElement.style.fontFamily = 'Arial'"


class Camera:
    def __init__(self, screen, phone):
        self.pages = screen, phone
        self.frames, self.milliseconds = [], []

    def film(self, seconds):
        end = time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            frame = Image.new("RGB", (SCREEN[0] + GAP + PHONE[0], SCREEN[1]), "#43506e")
            for page, size, left in zip(
                self.pages, (SCREEN, PHONE), (0, SCREEN[0] + GAP), strict=True
            ):
                shot = Image.open(BytesIO(page.screenshot(type="jpeg", quality=95)))
                frame.paste(shot.resize(size, Image.LANCZOS), (left, 0))
            self.frames.append(frame)
            self.milliseconds.append(round(1000 * (time.monotonic() - began)))


def play(room, guest, film):
    for name in ("Bo", "Chloé", "Dev", "Emi"):
        room.join(name)
        film(0.4)
    film(0.8)
    [spy] = room.deal().with_role("spy")
    film(1.3)
    guest.page.locator(".card").click()
    film(1.6)
    room.advance_to("clues")
    for _ in range(2):
        film(1.1)
        room.host.move("next")
    while room.view["speaker"]:
        room.host.move("next")
    film(0.8)
    suspect, *others = room.with_role("civilian")
    for player in (spy, suspect, *others):
        room.phone(player).move("point", target=suspect if player in (spy, others[0]) else spy)
        film(0.6)
    film(0.8)
    room.advance_to("vote")
    for voter, target in {
        spy: suspect,
        others[0]: suspect,
        **dict.fromkeys([suspect, *others[1:]], spy),
    }.items():
        film(0.4)
        room.vote({voter: target})
    film(7.2)
    room.host.move("next")
    film(7.5)


@click.command(context_settings={"show_default": True})
@click.option("--out", type=click.Path(path_type=Path), default="docs/images/game.webp")
@click.option("--frames", type=click.Path(path_type=Path), help="Also save each frame here.")
def main(out, frames):
    """Film a real game, on the big screen and one phone."""
    with InProcess(seed=4, insecure=True) as server, Room(server) as room, launch() as browser:
        devices = Devices(browser)
        room.host.do("settings", themes=["food", "animals", "travel", "sport"], level="easy")
        screen = devices.laptop(f"{server.url}/host#{server.key}", real_clock=True)
        guest = Guest.joins(devices, f"{server.public_url}/{server.code}", "Ana", real_clock=True)
        script_seat(room, guest)
        screen.locator(".title-card").wait_for(state="detached")
        for page in (screen, guest.page):
            page.evaluate(USE_ARIAL)
        camera = Camera(screen, guest.page)
        play(room, guest, camera.film)
    first, *rest = camera.frames
    first.save(
        out, save_all=True, append_images=rest, duration=camera.milliseconds, loop=0, quality=70
    )
    if frames:
        frames.mkdir(parents=True, exist_ok=True)
        for number, frame in enumerate(camera.frames):
            frame.save(frames / f"{number:03}.png")
    click.echo(f"{out}: {len(camera.frames)} frames")


if __name__ == "__main__":
    main()
