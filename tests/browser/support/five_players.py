"""Five people who play by tapping: each on their own phone, or all on one."""

from playwright.sync_api import expect

from tests.browser.support import clock
from tests.browser.support.connection import is_answered
from tests.browser.support.people import Guest
from tests.pages.support.steps import A_MOMENT_MS
from tests.support.room import NAMES

FIVE = NAMES[:5]


class TableOfFive:
    """The server is looked at only to learn who holds what. Every move is a tap."""

    def __init__(self, server, devices, url, host, *, one_phone):
        self.server, self.host, self.one_phone = server, host, one_phone
        if one_phone:
            self.phones = dict.fromkeys(FIVE, Guest.joins(devices, url, FIVE[0]))
            host.tap("One phone for all")
            host.page.get_by_label("Number of players").select_option("5")
            for number, name in enumerate(FIVE, 1):
                host.page.get_by_label(f"Player {number}").fill(name)
            host.tap("Play on one phone")
        else:
            self.phones = {name: Guest.joins(devices, url, name) for name in FIVE}
        host.sees("Players 5/12")

    @property
    def game(self):
        return self.server.table.play.game

    def name(self, player):
        return self.server.table.seating.player(player).name

    def with_role(self, role):
        cast = self.game.cast
        return [self.name(each) for each in cast.still_in if cast.roles[each] == role]

    def holders(self, twist):
        return list(map(self.name, self.game.holders(twist)))

    def choose_settings(self, *ticked, **selected):
        self.host.tap("Settings")
        for label in ticked:
            self.host.tap(self.host.page.get_by_role("checkbox", name=label))
        for label, option in selected.items():
            self.host.chooses(label, option)
        is_answered(self.host)
        self.host.tap("Close")

    def take(self, name):
        if self.one_phone:
            self.phones[name].tap(f"I am {name}")
        return self.phones[name]

    def look_at_the_cards(self):
        """What each card says, and the sizes that they have."""
        texts, sizes = {}, set()
        for name in FIVE:
            phone = self.take(name)
            expect(phone.button("Show my word")).to_be_visible()
            clock.wait(phone.page, A_MOMENT_MS)
            texts[name], *size = phone.page.locator(".card").evaluate(_UNCOVER_AND_MEASURE)
            sizes.add(tuple(size))
            phone.tap("Hide and pass on" if self.one_phone else "Got it")
        self.host.is_at("clues")
        return texts, sizes

    def talk(self):
        self.host.is_at("clues")
        while self.game.step.awaits == "clue":
            self.host.tap("Next speaker")
            is_answered(self.host)
        self.host.tap("Open the vote")
        self.host.is_at("vote")

    def vote(self, first, second=None):
        """Everyone votes `first` out, or ties them with `second`."""
        if self.game.settings.voting == "hands":
            for name in filter(None, (first, second)):
                self.host.tap(self.host.page.locator(".roster").get_by_role("button", name=name))
            self.host.tap("2 are tied" if second else f"{first} is out")
        else:
            self.cast_ballots(first, second)
        self.host.is_at("reveal")
        expect(self.host.page.locator(".stamp").first).to_be_visible()

    def cast_ballots(self, first, second=None):
        voters = list(map(self.name, self.game.awaited))
        others = [
            name
            for name in map(self.name, self.game.step.candidates)
            if name not in (first, second)
        ]
        ballots = dict.fromkeys(voters, first) | {first: second or others[0]}
        if second:
            ballots |= {others[0]: second, others[1]: others[0]}
        for voter in voters:
            self.take(voter).votes_for(ballots[voter])

    def names(self, chooser, target, send):
        phone = self.phones[chooser]
        phone.tap(phone.page.locator(".roster").get_by_role("button", name=target, exact=True))
        phone.tap(send.format(target))


_UNCOVER_AND_MEASURE = """card => {
    const covered = card.textContent;
    card.click();
    const lines = card.querySelectorAll("small").length;
    return [card.textContent, covered, card.offsetHeight, lines];
}"""
