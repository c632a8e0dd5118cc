"""What people do with the pages: they read them and tap them, and nothing else."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support import clock
from tests.pages.support.steps import A_MOMENT_MS, AN_ANIMATION_MS, GuestSteps, HostSteps
from tests.support.waiting import wait_until


def box_of(locator):
    """Playwright finds the element and then measures it, and a redraw may replace it in between."""
    return wait_until(locator.bounding_box, "an element to measure")


class Person:
    def __init__(self, page):
        self.page = page

    def tap(self, target):
        """Tap a locator, or the button that reads `target`, and mean it."""
        control = self._control(target)
        expect(control).to_be_visible()
        clock.wait(self.page, A_MOMENT_MS)
        control.click()

    def press(self, key="Space"):
        """Press a key, and mean it."""
        clock.wait(self.page, A_MOMENT_MS)
        self.page.keyboard.press(key)

    def tap_twice(self, target, after_ms, once=lambda: None):
        """Tap, and by accident tap that spot again, `once` the first tap has had its effect."""
        control = self._control(target)
        with clock.held(self.page):
            expect(control).to_be_visible()
            clock.wait(self.page, AN_ANIMATION_MS)  # whose end gives a button a new meaning
            control.hover()
            box = box_of(control)
            spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.mouse.click(*spot)
            once()
            clock.wait(self.page, after_ms)
            self.page.mouse.click(*spot)

    def _control(self, target):
        return self.button(target) if isinstance(target, str) else target

    def button(self, label):
        """In the topmost dialog, whenever one is open."""
        on_top = self.page.locator("body, dialog").last
        return on_top.get_by_role("button", name=label, exact=True)

    def fills(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def has(self, selector):
        expect(self.page.locator(selector).first).to_be_attached()

    def sees(self, text):
        shown = self.page.locator(".page, main, dialog, .toast").get_by_text(text)
        expect(shown.filter(visible=True).first).to_be_visible()

    @property
    def headline(self):
        return self.page.locator("main h1").inner_text()


class Host(Person, HostSteps):
    """At the big screen."""

    @classmethod
    def opens(cls, devices, server, **options):
        host = cls(devices.laptop(f"{server.url}/host#{server.key}", **options))
        host.is_at("lobby")
        return host

    def sees_the_stamp(self, text):
        expect(self.page.locator(".stamp")).to_have_text(text)

    def chooses(self, setting, label):
        """In the settings."""
        self.tap(self.page.get_by_role("group", name=setting).get_by_role("button", name=label))

    def codes(self):
        """What a camera reads off the screen now, or off the dialog that lies over it."""
        dialog = self.page.evaluate(_TOPMOST_DIALOGS_BOX)
        picture = Image.open(BytesIO(self.page.screenshot(clip=dialog)))
        return sorted(code.text for code in zxingcpp.read_barcodes(picture))

    def scans(self, count=1):
        """`codes`, once there are `count` of them."""
        return wait_until(lambda: len(texts := self.codes()) == count and texts, f"{count} codes")

    def pastes(self, text):
        self.page.context.grant_permissions(["clipboard-write", "clipboard-read"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("ControlOrMeta+V")

    def drops(self, *paths):
        """Drag files in from the desktop."""
        chromium = self.page.context.new_cdp_session(self.page)
        files = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            chromium.send(
                "Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": files}
            )


class Guest(Person, GuestSteps):
    """At a phone."""

    def __init__(self, page, name=None):
        super().__init__(page)
        self.name = name

    @classmethod
    def joins(cls, devices, url, name, **options):
        return cls(devices.phone(url, **options), name).sits_down()

    def reads_card(self):
        """Uncover the card, and cover it again. Mister White reads None."""
        card = self.page.locator(".card")
        expect(card).to_have_attribute("aria-expanded", "false")
        word = wait_until(lambda: card.evaluate(_TAP_AND_READ), "the word")
        return None if word == "Mister White" else word

    def votes_for(self, name):
        named = self.page.get_by_text(name, exact=True)
        self.tap(self.page.locator(".roster button").filter(has=named))
        self.tap(f"Vote for {name}")


_TOPMOST_DIALOGS_BOX = """() =>
    [...document.querySelectorAll("dialog")].pop()?.getBoundingClientRect().toJSON()"""
# In one go, because a card covers itself after a few seconds, however slow the machine.
_TAP_AND_READ = """card => {
    card.click();
    const word = card.querySelector(".fit")?.textContent;
    if (word) card.click(); // If the tap guard took the first click, this one might uncover it.
    return word;
}"""


def roles_from(words):
    """Who is what, given each name's word: names by `civilian`, `spy` and `white`."""
    dealt = [word for word in words.values() if word]
    role_of = {None: "white", max(dealt, key=dealt.count): "civilian"}
    roles = {"civilian": [], "spy": [], "white": []}
    for name, word in words.items():
        roles[role_of.get(word, "spy")].append(name)
    return roles
