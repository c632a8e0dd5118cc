"""People who press everything twice, beside a twin table that is told each move exactly once.

Both servers have the same seed. So the twin is what the players meant, and after every press the
real table has to be the same. The seed alone says when a repeat comes and where the network fails:
the pages' clocks are held, and each step waits for the one before.
"""

from contextlib import ExitStack, contextmanager
from random import Random

from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList
from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.interruptions import CUT_OFF
from tests.browser.support.people import Person
from tests.browser.support.relay import Relay
from tests.browser.support.timeouts import without_deadlines
from tests.pages.support.steps import A_MOMENT_MS
from tests.support.room import Room
from tests.support.servers import InProcess

WORDS = ("Quokka", "Wombat")  # which no page has in a sentence of its own
NO_WORD = "No word for you"
CUT_CHANCE = 0.2
OUTAGE_CHANCE = 0.03
_ONLY_HERE = ("table", "version", "shown_for", "evening")  # its code, and what depends on time

_AIM = """(control, [pause, across, down]) => {
    testClock.advance(pause);
    control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const spot = [left + width * across, top + height * down];
    return control.contains(document.elementFromPoint(...spot)) && spot;
}"""
# To the tap guard, every press is then long ago.
_NO_TAP_GUARD = """() => {
    let readings = 0;
    testClock.performance.now = () => ++readings * 10_000;
}"""
_ON_SHOW = """() => ({
    text: document.body.textContent,
    holder: document.querySelector(".holder bdi")?.textContent,
    hasBallot: !!document.querySelector("[data-yours] .roster button"),
})"""


class DoubleTappingTable(ExitStack):
    def __init__(self, server, devices, seed, is_guarded=True):
        super().__init__()
        self.server, self.devices, self.is_guarded = server, devices, is_guarded
        self.random = Random(seed)
        self.cuts = 0
        self.real = self.enter_context(Room(server))
        self.twin = self.enter_context(Room(self.enter_context(InProcess())))
        for room in (self.real, self.twin):
            with room.server.party.locked():
                words = OwnList.of("marsupials", [Entry(tuple(map(Word, WORDS)))])
                name = room.server.party.words.themes.add(words)
            room.host.do("use_list", name=name)

    def arrange(self, kind, **fields):
        """What is set up at both tables by other means than the pages."""
        for room in (self.real, self.twin):
            room.host.do(kind, **fields)

    def phone(self, *, shared):
        return self._open(self.devices.phone(), self.server.code, shared)

    def big_screen(self):
        return self._open(self.devices.laptop(), f"host#{self.server.key}", False)

    def _open(self, page, path, shared):
        relay = self.enter_context(Relay(self.server))
        without_deadlines(page).goto(f"{relay.url}/{path}")
        page.evaluate("testClock.setSpeed(0)")
        if not self.is_guarded:
            page.evaluate(_NO_TAP_GUARD)
        return DoubleTapper(page, self, relay, shared)

    def check(self, after):
        got, meant = _state(self.real), _state(self.twin)
        wrong = {part: got.get(part) for part in got | meant if got.get(part) != meant.get(part)}
        assert not wrong, f"the table is not what was meant {after}: {wrong}"


def _state(room):
    view = {field: value for field, value in room.view.items() if field not in _ONLY_HERE}
    view["players"] = [{**player, "online": None} for player in view["players"]]
    view["you"] = {**view["you"], "phone_languages": None}  # The twin's phones name none.
    game = room.server.table.play.game
    view["ballots"] = game and [
        game.step.secret_move("vote", player["id"]) for player in view["players"]
    ]
    return view


class DoubleTapper(Person):
    """At one device. `holder` is who has it in hand, and `may_see` the secret that is theirs."""

    def __init__(self, page, table, relay, shared):
        super().__init__(page)
        self.table, self.relay, self.shared = table, relay, shared
        self.holder = self.may_see = None

    def tap(self, target, *, opens=False, may_cut=True):
        """The twin has been told what this means. With `opens`, it is to leave a dialog open."""
        self._get_ready()
        random, control = self.table.random, self._control(target)
        aim = [A_MOMENT_MS, random.uniform(0.2, 0.8), random.uniform(0.2, 0.8)]
        spot = control.evaluate(_AIM, aim)
        assert spot, f"{target} is covered"
        self._twice(lambda: self.page.mouse.click(*spot), target, opens, may_cut)

    def press(self, key="Space", *, opens=False):
        self._get_ready()
        clock.wait(self.page, A_MOMENT_MS)
        self._twice(lambda: self.page.keyboard.press(key), key, opens, may_cut=True)

    def submit(self, label, **effects):
        """Send a form, by its button or by Enter."""
        if self.table.random.random() < 0.5:
            self.tap(label, **effects)
        else:
            self.press("Enter", **effects)

    def _get_ready(self):
        # An outage covers the card, and so has to wait until its owner has read it.
        if self.table.random.random() < OUTAGE_CHANCE and not self.may_see:
            self.table.cuts += 1
            self.relay.cut()
            self.sees(CUT_OFF)
            self._check_secrets()
            self.relay.restore()
        is_answered(self)

    def _twice(self, press, what, opens, may_cut):
        random = self.table.random
        delay = random.randint(50, 900)
        is_cut = may_cut and random.random() < CUT_CHANCE
        is_back_in_time = random.random() < 0.5 or not is_cut

        def repeat():
            clock.wait(self.page, delay)
            press()

        with self._network(is_cut):
            press()
            if not is_back_in_time:
                repeat()
        if is_back_in_time:
            is_answered(self)
            repeat()
        is_answered(self)
        after = f"after {what} twice, {delay} ms apart"
        self.table.check(after)
        dialogs = self.page.locator("dialog").all_text_contents()
        assert len(dialogs) <= opens, f"the page is not what was meant {after}: {dialogs}"
        self._check_secrets()

    @contextmanager
    def _network(self, is_cut):
        if is_cut:
            self.table.cuts += 1
            self.table.random.choice([self.relay.black_hole, self.relay.lose_answers])()
        yield
        if is_cut:
            self._check_secrets()
            self.relay.reset()

    def _check_secrets(self):
        shown = self.page.evaluate(_ON_SHOW)
        if not self.table.twin.view["winner"]:
            secrets = {secret for secret in (*WORDS, NO_WORD) if secret in shown["text"]}
            assert secrets <= {self.may_see}, "a word is shown to the wrong person"
        if self.shared:
            assert shown.get("holder") in (None, self.holder), "the wrong person's screen is shown"
            assert self.holder or not shown["hasBallot"], "a ballot lies open"
            assert "You voted for" not in shown["text"], "a ballot is told to the next person"
