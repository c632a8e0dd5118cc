"""A game with Mister White, played on the pages to a plan. The twin table hears each move first."""

from playwright.sync_api import expect

from tests.browser.phone.double_tapping import NO_WORD
from tests.browser.support import clock
from tests.browser.support.connection import is_answered

TIE, WRONG_GUESS, RIGHT_GUESS, SPY_CAUGHT = "tie", "wrong guess", "right guess", "spy caught"
BUILD_UP_MS = 7000


class PlannedGame:
    def __init__(self, table, phones, controls, voting, rounds):
        self.table, self.twin, self.random = table, table.twin, table.random
        self.rounds, self.round = list(rounds), None
        self.phones = {}
        for names in phones:
            self.phones |= dict.fromkeys(names, self._sit_down(names))
        self.has_screen = controls == "screen"
        if self.has_screen:
            self.host = table.big_screen()
        else:
            self.host = self.phones[phones[0][0]]
            table.arrange("promote", player=self.twin.phones[0].id)
        table.arrange("settings", spies=1, white=True, voting=voting)

    def play(self):
        """Returns the side that won."""
        self._host_moves("Start the game", "deal")
        steps = {
            "ready": self._look,
            "clue": self._give_a_clue,
            "discussion": self._discuss,
            "ballots": self._cast_ballots,
            "hands": self._show_hands,
            "reveal": self._reveal,
            "guess": self._guess,
        }
        while not (winner := self.twin.view["winner"]):
            steps[self.twin.view["awaits"]]()
        is_answered(self.host)
        clock.wait(self.host.page, BUILD_UP_MS)
        if self.has_screen:
            self.host.tap("Scores")  # a tab of the result
        self._host_moves("Play again", "deal")
        return winner

    def _sit_down(self, names):
        phone = self.table.phone(shared=len(names) > 1)
        phone.page.get_by_label("Your name").fill(names[0])
        twin = self.twin.join(names[0])
        phone.submit("Join")
        for name in names[1:]:
            # A friend is not added again after a cut: the page asks to check, and tap again.
            phone.tap("Add a friend to this phone", opens=True, may_cut=False)
            phone.page.get_by_label("Name", exact=True).fill(name)
            twin.do("add_seat", name=name)
            phone.tap("Save", may_cut=False)
        return phone

    def _name(self, player):
        return next(each["name"] for each in self.twin.view["players"] if each["id"] == player)

    def _secret(self, player):
        seats = self.twin.phone(player).view["you"]["seats"]
        return next(seat["word"] for seat in seats if seat["id"] == player) or NO_WORD

    def _pick_up(self, player):
        name = self._name(player)
        phone = self.phones[name]
        if phone.shared:
            phone.holder = name
            phone.tap(f"I am {name}")
        return phone

    def _moves(self, player, label, kind, **fields):
        self.twin.phone(player).move(kind, seat=player, **fields)
        phone = self.phones[self._name(player)]
        phone.holder = phone.may_see = None
        phone.tap(label)

    def _host_moves(self, label, kind="next", **fields):
        self.twin.host.move(kind, **fields)
        self._host_presses(label)

    def _host_presses(self, label):
        if self.has_screen and self.random.random() < 0.6:
            expect(self.host.page.locator(".main")).to_have_text(label)
            self.host.press("Space")
        else:
            self.host.tap(label)

    def _look(self):
        player = self.twin.view["awaited"][0]
        phone = self._pick_up(player)
        phone.may_see = self._secret(player)
        phone.tap("Show my word")
        expect(phone.page.locator(".card")).to_contain_text(phone.may_see)
        self._moves(player, "Hide and pass on" if phone.shared else "Got it", "ready")

    def _give_a_clue(self):
        speaker = self.twin.view["speaker"]
        if self.random.random() < 0.3:
            self._host_moves("Next speaker")
        else:
            self.twin.phone(speaker).move("next")
            self.phones[self._name(speaker)].tap("Done")

    def _discuss(self):
        view = self.twin.view
        player = self.random.choice(view["order"])
        if self.phones[self._name(player)].shared and not view.get("notices"):
            self._look_again(player)
        self._host_moves("Open the vote")

    def _look_again(self, player):
        name = self._name(player)
        phone = self.phones[name]
        phone.tap("See a word again", opens=True)
        phone.tap(name, opens=True)
        self.twin.phone(player).do("look", seat=player)
        phone.may_see = self._secret(player)
        phone.tap(f"I am {name}", opens=True, may_cut=False)  # or the look is refused
        expect(phone.page.locator("dialog .card")).to_contain_text(phone.may_see)
        phone.may_see = None
        phone.tap("Close")

    def _suspects(self):
        """Whom the next vote is to put out, or to leave tied."""
        self.round = self.rounds.pop(0)
        if self.round == TIE:
            return [*self.twin.with_role("white"), *self.twin.with_role("spy")]
        return self.twin.with_role("spy" if self.round == SPY_CAUGHT else "white")

    def _cast_ballots(self):
        suspects, view = self._suspects(), self.twin.view
        others = [each for each in view["candidates"] if each not in suspects]
        # Suspects who are to tie get two votes each, and any vote left over goes elsewhere.
        owed = suspects * (2 if len(suspects) > 1 else len(view["awaited"]))
        for voter in view["awaited"]:
            target = next(each for each in [*owed, *others] if each != voter)
            if target in owed:
                owed.remove(target)
            phone, name = self._pick_up(voter), self._name(target)
            phone.tap(name)
            self._moves(voter, f"Vote for {name}", "vote", target=target)

    def _show_hands(self):
        suspects = self._suspects()
        names = [self._name(each) for each in suspects]
        for name in names:
            self.host.tap(name)
        label = f"{len(names)} are tied" if len(names) > 1 else f"{names[0]} is out"
        self._host_moves(label, "hands", targets=suspects)

    def _reveal(self):
        is_answered(self.host)
        if self.has_screen and self.host.page.get_by_text("The votes are in").count():
            self._host_presses("Continue")  # which only cuts the build-up short
        clock.wait(self.host.page, BUILD_UP_MS)
        self._host_moves("Continue")

    def _guess(self):
        player = self.twin.view["actor"]
        word = self._secret(self.twin.with_role("civilian")[0])
        text = word.lower() if self.round == RIGHT_GUESS else "Lighthouse"
        phone = self._pick_up(player)
        phone.page.get_by_label("Their word").fill(text)
        phone.submit("Guess", opens=True)
        self._moves(player, "Yes, guess", "guess", text=text)
