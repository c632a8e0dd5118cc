"""Kill the real command again and again, and check what each restart brings back."""

import threading
import time
from collections import Counter
from random import Random

from websocket import WebSocketException

from tests.pages.screen.steps import from_the_menu
from tests.soak.finding import Finding, Outcome, require
from tests.soak.kills.account import Account, facts_of
from tests.soak.kills.evening import SECONDS_FOR_AN_OVERVIEW, Evening
from tests.soak.kills.guests import Guests, Phone
from tests.soak.kills.laptop import Laptop
from tests.support.room import TWENTY_NAMES
from tests.support.servers import Command, free_port

# Each run of the server is killed in one of these ways, in turn, after a random delay. A held
# save is one whose request never reaches the server.
AIMS = ("held save", "result", "restore", "any moment", "save", "any moment", "any moment")
LONGEST_DELAYS = {"any moment": 0.7, "result": 0.1, "save": 0.012}
MOST_MOVES = 20_000
CUT_OFF = (AssertionError, OSError, WebSocketException)  # what a script gets from a dead server


class Killer:
    def __init__(self, process):
        self.time = None
        self.phase, self.phase_at_the_kill = "lobby", None  # of the table that moved last
        self.held_off = threading.Lock()
        self._process, self._timer = process, None

    def kill_after(self, seconds):
        if not self._timer:
            self._timer = threading.Timer(seconds, self.kill)
            self._timer.start()

    def kill(self):
        with self.held_off:
            if not self.time:
                self.time, self.phase_at_the_kill = time.time(), self.phase
                self._process.kill()
            self._process.wait()

    def wait(self):
        if self._timer:
            self._timer.join()
        self.kill()


class Soak:
    def __init__(self, devices, seed, **command):
        self.rng, self.account, self.laptop = Random(seed), Account(), Laptop(devices)
        self.tally, self.kills = Counter(), Counter()
        names = [TWENTY_NAMES[:2], TWENTY_NAMES[2:4], TWENTY_NAMES[4:7]]
        self.phones = [self._phone(*each) for each in (*names, *zip(TWENTY_NAMES[7:]))]
        self._command = {"port": free_port(), **command}
        self._counters = Counter()
        self._strangers = {}  # by token: phones that joined a new server first
        self._seconds_to_restore = 0.1

    def live(self, aim):
        """One run of the server, to its kill. With no aim it is only checked."""
        with Command(**self._command) as server, Guests(server) as guests:
            killer = Killer(server.process)
            try:
                self._start(guests, killer, aim)
                if aim != "restore":
                    self._play(Evening(self, guests, killer), killer, aim)
            finally:
                killer.wait()
            self._counters |= guests.counters()
            require(not server.errors, f"the server said: {server.errors}")
        stored = self.laptop.stored
        secrets = [each for phone in self.phones for each in (phone.nonce, *phone.tokens)]
        require(not any(each in stored for each in secrets), "a token or a nonce is stored")
        self.laptop.close_all_but(self.rng.random() < 0.3)

    def _phone(self, *names):
        return Phone(names, f"{self.rng.getrandbits(128):032x}")

    # The restart

    def _start(self, guests, killer, aim):
        old_tabs, is_first = list(self.laptop.tabs), not self.account.now.seating.tables
        early = [] if is_first else self._come_first(guests)
        self.tally["restarts with an old tab open"] += len(old_tabs)
        for tab in old_tabs:
            tab.wait(self.rng.choice([0, 1000]))
        self.laptop.open(guests.server.host_url)
        if aim == "restore":
            killer.kill_after(self.rng.uniform(0, self._seconds_to_restore))
            self.laptop.release()
            killer.wait()
            self.kills["a restore" if self.laptop.is_restoring_at(killer.time) else "neither"] += 1
            self.tally["kills before anyone was back"] += 1
            return
        began = time.monotonic()
        self.laptop.release()
        self._seconds_to_restore = min(time.monotonic() - began, 0.2)
        for tab in old_tabs:
            tab.wait(self.rng.choice([0, 3000]))
        if not is_first:
            self._check(guests, early)
        self.account.note_seating(guests.seating())

    def _come_first(self, guests):
        """Phones that reach the server before the big screen. Returns who have joined again."""
        certain = [
            (phone, token)
            for phone in self.phones
            for token in phone.tokens
            if all(token in moment.seating.phones for moment in self.account.moments)
        ]
        chance = self.rng.random()
        if chance < 0.1:
            self.phones.append(phone := self._phone(f"Newcomer {len(self.phones)}"))
            self._strangers[guests.arrive(phone, guests.server.code).token] = phone, guests
            self.tally["strangers who joined first"] += 1
        elif chance < 0.25 and certain:
            phone, token = self.rng.choice(certain)
            self.tally["guests who joined again first"] += 1
            return [(token, guests.arrive(phone, guests.server.code))]
        elif chance < 0.6 and certain:
            answer = guests.connect().ask("resume", token=self.rng.choice(certain)[1])
            require(answer.get("reason") == "restoring", f"an early phone was told {answer}")
            self.tally["phones that were told to wait"] += 1
        return []

    def _check(self, guests, early):
        known = {token for moment in self.account.moments for token in moment.seating.phones}
        for phone in self.phones:
            for token in (known | self._strangers.keys()).intersection(phone.tokens):
                guests.resume(phone, token)
        seating = guests.seating()
        for token, (_, joined) in self._strangers.items():
            require(joined is not guests or token in seating.phones, "an early guest has no seat")
        facts = facts_of(seating.without(self._strangers), guests.results(), guests.season())
        self._strangers.clear()
        self.tally["results lost, never shown"] += len(self.account.return_to(facts))
        for token, client in early:
            seats = client.sync()["table"], sorted(it["id"] for it in client.view["you"]["seats"])
            require(seats == seating.phones[token][:2], f"a guest who came first has {seats}")
        for code, host in guests.hosts.items():
            self._check_the_table(code, host.view)

    def _check_the_table(self, code, view):
        require(view["phase"] == "lobby", f"{code} came back in {view['phase']}")
        for (table, name), highest in self._counters.items():
            require(table != code or view[name] > highest, f"the {name} of {code} has not grown")
        match = view.get("match")
        if match and match["played"] == match["games"]:
            require(match.get("podium"), f"{code} has lost its podium")
            self.tally["podiums brought back"] += 1

    # The play, and the kill

    def _play(self, evening, killer, aim):
        if aim is None:
            return
        if not self.kills:
            evening.begin()
        evening.fill_up()
        if len(self.account.now.seating.tables) > 1 and self.rng.random() < 0.6:
            from_the_menu(self.laptop.tabs[-1], "All tables")
        try:
            self._play_to_the_kill(evening, killer, aim)
        except CUT_OFF:
            if not killer.time:
                raise
        killer.wait()
        self.laptop.release()
        if aim == "held save" or self.rng.random() < 0.3:
            self.laptop.tabs[-1].wait(3000)  # after which a page that waits for a save gives up
        evening.look()
        self.kills["a save" if self.laptop.is_saving_at(killer.time) else "neither"] += 1
        self.tally[f"kills in {killer.phase_at_the_kill}"] += 1

    def _play_to_the_kill(self, evening, killer, aim):
        results_left = self.rng.randint(1, 3)

        def before_a_result():
            nonlocal results_left
            results_left -= 1
            if not results_left and aim in ("save", "held save"):
                self.laptop.hold()
            elif not results_left and aim == "result":
                evening.look()  # so that the page has caught up, and saves within the delay
                killer.kill_after(self.rng.uniform(0, LONGEST_DELAYS[aim]))

        if aim == "any moment":
            killer.kill_after(self.rng.uniform(0, LONGEST_DELAYS[aim]))
        for _ in range(MOST_MOVES):
            if killer.time or (not results_left and aim != "any moment"):
                break
            evening.play(before_a_result)
        if aim in ("save", "held save"):
            time.sleep(SECONDS_FOR_AN_OVERVIEW)
            evening.look()
        if aim == "save":
            killer.kill_after(self.rng.uniform(0, LONGEST_DELAYS[aim]))
            self.laptop.release()

    def figures(self):
        games = self.account.now.games
        shown = sum(game.was_shown for game in games)
        return {
            "kills": self.kills.total(),
            **{f"kills during {what}": self.kills[what] for what in ("a restore", "a save")},
            "results shown, and kept": shown,
            "results kept, never shown": len(games) - shown,
            **dict(sorted(self.tally.items())),
        }


def run(devices, kills, seed, *, seconds, aims=AIMS, **command):
    """It stops at the first finding, since the account is then no longer the server's."""
    soak, outcome, began = Soak(devices, seed, **command), Outcome(), time.monotonic()
    try:
        for number in range(kills + 1):
            require(time.monotonic() - began < seconds, f"out of time after {seconds} s")
            soak.live(aims[number % len(aims)] if number < kills else None)
    except Finding as finding:
        outcome.findings.append(f"after {soak.kills.total()} kills: {finding}")
    outcome.findings += devices.close_all()
    outcome.figures = soak.figures() | {"seconds": round(time.monotonic() - began)}
    return outcome
