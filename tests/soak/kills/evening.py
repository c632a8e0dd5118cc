"""What happens between two kills: games at every table, and changes between them."""

import time
from contextlib import contextmanager

from tests.soak.finding import require_all
from tests.soak.kills.account import Table
from tests.soak.kills.games import Plan
from tests.support.waiting import wait_until

FEWEST_PEOPLE, MOST_PEOPLE = 9, 14
SECONDS_FOR_AN_OVERVIEW = 0.13  # a little over the server's tick
SUSPENSE_MS = 4300  # of a right guess


class Evening:
    def __init__(self, soak, guests, killer):
        self._rng, self._account, self._laptop = soak.rng, soak.account, soak.laptop
        self._phones, self._tally = soak.phones, soak.tally
        self._guests, self._killer = guests, killer
        self._playing = {}  # by table: the game, and its moves to come
        self._finished = {}  # by table: its last game, and when that ended

    def begin(self):
        """With a match, and with something stored to come back to."""
        with self._change("changes of settings"):
            self._guests.host.do("settings", match=2)
        self.fill_up()
        self.wait_for_a_save()

    def fill_up(self):
        while self._head_count() < FEWEST_PEOPLE:
            self._join()
        if not all(3 <= len(table.seats) <= 6 for table in self._tables().values()):
            self._regroup()

    def play(self, before_a_result):
        """One move, at any table."""
        code = self._rng.choice(list(self._tables()))
        if code in self._playing:
            self._move(code, before_a_result)
        elif time.monotonic() < self._finished.get(code, (None, 0))[1] + SECONDS_FOR_AN_OVERVIEW:
            time.sleep(0.002)
        elif self._rng.random() < 0.3:
            self._change_something(code)
        else:
            self._deal(code)

    def look(self):
        """After each deal too, so that a result on show can only be that of a table's last game."""
        for code in self._laptop.results_shown() & self._finished.keys():
            self._account.note_shown(self._finished[code][0])

    def wait_for_a_save(self):
        revision = self._guests.overview()["evening_revision"]
        wait_until(lambda: self._killer.time or self._laptop.has_saved(revision), "a save")
        if self._laptop.has_saved(revision):
            self._account.note_saved()

    # Games

    def _deal(self, code):
        host = self._guests.hosts[code]
        if host.sync().get("problem"):
            return self._regroup() if len(self._tables()[code].seats) < 3 else self._choose(code)
        last, _ = self._finished.get(code, (None, 0))
        if last and any(row.role == "white" and row.won for row in last.rows):
            self._laptop.tabs[-1].wait(SUSPENSE_MS)
        with self._change("deals"):
            host.move("deal")
        self.look()
        seats = {
            seat["id"]: (client, seat["word"])
            for _, client in self._guests.at(code)
            for seat in client.view["you"]["seats"]
        }
        plan = Plan(host.view, seats, self._rng)
        self._playing[code] = plan.game, plan.moves(host)
        return None

    def _move(self, code, before_a_result):
        host, (game, moves) = self._guests.hosts[code], self._playing[code]
        sender, kind, fields, is_last = next(moves)
        if is_last:
            before_a_result()
            self._account.note_result(game)
            self._finished[code] = game, time.monotonic()
            del self._playing[code]
            self._tally["games in a match" if game.is_in_a_match else "games of free play"] += 1
        sender.move(kind, **fields)
        self._killer.phase = host.sync()["phase"]
        if is_last:
            require_all([("table after a game", Table.of(host.view), self._tables()[code])])

    # Between games

    @contextmanager
    def _change(self, name):
        """A kill waits for this one message, so that the account knows what it did."""
        with self._killer.held_off:
            yield
            self._account.note_seating(
                self._guests.seating(), is_a_new_evening=name == "new evenings"
            )
            self._killer.phase = "words" if name == "deals" else "lobby"
            self._tally[name] += 1

    def _change_something(self, code):
        changes = {self._choose: 8, self._leave: 4, self._join: 5, self._regroup: 2}
        changes |= {self._promote: 2, self._lock: 1, self._begin_a_new_evening: 0.4}
        self._rng.choices(list(changes), list(changes.values()))[0](code)
        if self._rng.random() < 0.2:
            self.wait_for_a_save()

    def _choose(self, code):
        host, rng = self._guests.hosts[code], self._rng
        if host.sync()["phase"] == "over":
            with self._change("returns to the lobby"):
                host.move("next")
        white = len(self._tables()[code].seats) > 3 and rng.random() < 0.4
        games = self._tables()[code].settings["match"]
        games = games if rng.random() < 0.4 else rng.choice([0, 0, 2, 3])
        with self._change("changes of settings"):
            host.do("settings", spies=int(not white), white=white, match=games)

    def _join(self, _=None):
        here = [phone for phone, _ in self._guests.seated.values()]
        tables = self._tables()
        code = min(tables, key=lambda code: len(tables[code].seats))
        if self._head_count() >= MOST_PEOPLE:
            return
        if tables[code].locked:
            self._lock(code)
        phone = self._rng.choice([phone for phone in self._phones if phone not in here])
        with self._change("joins"):
            client = self._guests.arrive(phone, code)
            self._guests.seated[client.token] = phone, client
        for friend in phone.names[1:]:
            with self._change("friends on a shared phone"):
                client.do("add_seat", name=friend)

    def _leave(self, code):
        if self._head_count() > FEWEST_PEOPLE and self._guests.at(code):
            _, client = self._rng.choice(self._guests.at(code))
            with self._change("departures"):
                client.do("leave", seat=client.id)

    def _regroup(self, _=None):
        """It is refused while too few are between games."""
        with self._change("regroupings"):
            self._guests.host.ask("group_tables", size=4, finished=True)

    def _promote(self, code):
        if seats := self._tables()[code].seats:
            with self._change("changes of the controls"):
                self._guests.hosts[code].do("promote", player=self._rng.choice(seats)[0])

    def _lock(self, code):
        with self._change("changes of the lock"):
            self._guests.hosts[code].do("lock", locked=not self._tables()[code].locked)

    def _begin_a_new_evening(self, _):
        with self._change("new evenings"):
            self._guests.host.do("new_evening")
        self._playing.clear()
        self.fill_up()

    def _tables(self):
        return self._account.now.seating.tables

    def _head_count(self):
        return sum(len(table.seats) for table in self._tables().values())
