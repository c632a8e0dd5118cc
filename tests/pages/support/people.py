"""What people do with a page under jsdom.

`tap`, `fills`, `sees`, `has` and `is_at` let time pass on the page until they can succeed, as a
person would wait. Everything else reads the page as it is now.
"""

from base64 import b64encode
from types import SimpleNamespace

from tests.pages.support.steps import A_MOMENT_MS, GuestSteps, HostSteps


class Person:
    def __init__(self, page):
        self.page, self.network = page, page.network

    def _now(self, action, *values):
        __tracebackhide__ = True
        return self.page.ask("now", action, *values)

    def _patiently(self, action, *values):
        __tracebackhide__ = True
        return self.page.ask("patiently", action, *values)

    def wait(self, milliseconds):
        """Let that much time pass on this page's clock, and on no other."""
        self.page.ask("wait", milliseconds)

    def tap(self, label, within=None):
        """Tap a control of the topmost dialog or the page, once the tap guard allows it.

        `label` is its name, or one line of it. `within` is a selector or the name of a group,
        and with no label the first control in there is tapped.
        """
        self._patiently("canTap", label, within)
        self.tap_at_once(label, within)

    def tap_at_once(self, label, within=None):
        """As a slip of the finger would, whether or not the control takes it."""
        self._now("tap", label, within)

    def press(self, key="Space", *, after_ms=A_MOMENT_MS, **event):
        self.wait(after_ms)
        self._now("press", key, event)

    def fills(self, label, text):
        """Type into a field, or choose an option."""
        self._patiently("fill", label, text)

    def sees(self, text):
        self._patiently("sees", text)

    def has(self, selector):
        self._patiently("has", selector)

    def sees_the_stamp(self, text):
        self.has("p.stamp")
        assert self.texts("p.stamp") == [text]

    def control(self, label, within=None):
        """Whether it is `enabled`, `blocked`, `on` and `focused`, and its `value`."""
        return SimpleNamespace(**self._now("stateOf", label, within))

    def texts(self, selector):
        return self._now("texts", selector)

    def attributes(self, selector, name):
        return self._now("attributes", selector, name)

    @property
    def text(self):
        """Of the page, its dialogs and its toast."""
        return self._now("text")

    @property
    def buttons(self):
        """The names of those in the topmost dialog, or else on the page."""
        return self._now("buttons")

    @property
    def headline(self):
        return " ".join(self.texts("main h1"))

    @property
    def dialog(self):
        """The text of the topmost, or None."""
        return next(reversed(self.texts("dialog")), None)

    @property
    def toast(self):
        return "".join(self.texts(".toast"))


class Host(Person, HostSteps):
    """At the big screen."""

    def chooses(self, setting, label):
        """In the settings."""
        self.tap(label, within=setting)

    def pastes(self, text):
        self._now("transfer", "paste", text, [])

    def drops(self, *paths):
        files = [(path.name, b64encode(path.read_bytes()).decode()) for path in paths]
        self._now("transfer", "drop", "", files)


class Guest(Person, GuestSteps):
    """At a phone."""

    def __init__(self, page, name=None):
        super().__init__(page)
        self.name = name

    def uncovers_card(self):
        """Returns the word. Mister White reads None."""
        self.tap("Show my word")
        [word] = self.texts(".card .fit")
        return None if word == "Mister White" else word

    def reads_card(self):
        """Uncover the card, and cover it again."""
        self.has(".card:not([aria-disabled])")
        self.page.evaluate("document.querySelector('.card').click()")
        [word] = self.texts(".card .fit")
        self.page.evaluate("document.querySelector('.card').click()")
        return None if word == "Mister White" else word

    def votes_for(self, name):
        self.tap(name, within=".roster")
        self.tap(f"Vote for {name}")
