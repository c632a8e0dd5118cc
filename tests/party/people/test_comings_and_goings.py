"""Joins, renames, leaves, claims, moves and groups in any order, in and out of a match.

The test keeps its own account of who is who, and of what each has won, from the views alone.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from random import Random

import pytest

from tests.party.helpers import NONCE
from tests.support.direct import DirectClient, DirectServer


class LazyClient(DirectClient):
    """It decodes a view only when that is read, as few of them are."""

    _view = b"null"
    view = property(lambda self: _decoded(self._view), lambda *_: None)  # ignores being set

    def send(self, message):
        if message.startswith(b'{"type":"view"'):
            self._view = message
        else:
            super().send(message)


_decoded = lru_cache(maxsize=64)(json.loads)


@dataclass(eq=False)
class Guest:
    name: str
    phone: "Phone"
    won: Counter = field(default_factory=Counter)  # in "free play", and in each match


@dataclass(eq=False)
class Phone:
    number: int
    client: object = None
    guests: list = field(default_factory=list)  # in the order of its seats, and then of its queue
    is_kept_out: bool = False

    @property
    def is_here(self):
        return bool(self.client and self.client.session.viewer.device)


class Evening:
    def __init__(self, seed):
        self.rng, self.numbers, self.done = Random(seed), count(100), Counter()
        self.server = DirectServer(seed, themes=frozenset({"sport"}))
        self.party, self.screen = self.server.party, LazyClient(self.server)
        self.guests, self.phones, self.watchers, self.contest = [], [], {}, "free play"
        self.dealt = {}  # by table, the guest of each player in its unfinished game
        self.screen.do("host", key=self.server.key)

    def send(self, client, kind, **fields):
        self.server.now += 0.01  # which earns one more message
        is_accepted = not client.refusal(kind, step=client.view and client.view["step"], **fields)
        self.done[kind] += is_accepted
        return is_accepted

    def as_host(self, code, kind, **fields):
        self.send(self.screen, "show_table", table=code)
        return self.send(self.screen, kind, **fields)

    def view(self, code):
        if code not in self.watchers:
            self.watchers[code] = LazyClient(self.server)
            self.watchers[code].do("watch", table=code)
        return self.watchers[code].view

    def seated(self):
        """Each guest with a seat, their table and their player."""
        return [
            (guest, phone.client.view["table"], seat["id"])
            for phone in self.phones
            if phone.is_here
            for guest, seat in zip(phone.guests, phone.client.view["you"]["seats"], strict=False)
        ]

    def any_table(self):
        return self.rng.choice(list(self.party.tables))

    def new_phone(self):
        self.phones.append(Phone(next(self.numbers)))
        return self.phones[-1]

    def introduce(self, phone, kind, **fields):
        if phone.client:
            phone.client.close()
        phone.client = LazyClient(self.server, address=f"address {phone.number}")
        nonce = f"{NONCE}-{phone.number}"
        return self.send(phone.client, kind, table=self.any_table(), nonce=nonce, **fields)

    # What happens

    def arrive(self):
        here = [phone for phone in self.phones if phone.is_here]
        phone = self.rng.choice(here) if here and self.rng.random() < 0.2 else self.new_phone()
        self.guests.append(Guest(f"Guest {next(self.numbers)}", phone))
        self.sit_down(self.guests[-1])

    def come_back(self):
        if away := [guest for guest in self.guests if guest not in guest.phone.guests]:
            guest = self.rng.choice(away)
            self.done["returns with points"] += self.sit_down(guest) and any(guest.won.values())

    def sit_down(self, guest):
        phone = guest.phone
        if phone.is_here:
            is_in = self.send(phone.client, "add_seat", name=guest.name, wait=True)
        else:
            is_in = self.introduce(phone, "join", name=guest.name, wait=True)
        assert not (is_in and phone.is_kept_out)
        self.done["kept out"] += phone.is_kept_out
        if is_in:
            phone.guests.append(guest)
        return is_in

    def leave(self, guest, code, player):
        assert self.send(guest.phone.client, "leave", seat=player)
        guest.phone.guests.remove(guest)

    def keep_out(self, guest, code, player):
        assert self.as_host(code, "remove", player=player, keep_out=True)
        guest.phone.is_kept_out, guest.phone.guests = True, []

    def rename(self, guest, code, player):
        """Often to somebody else's name, but for a friend's: nothing could tell those two apart."""
        friends = {each.name for each in self.guests if each.phone is guest.phone}
        others = [each.name for each in self.guests if each.name not in friends]
        name = self.rng.choice([*others[-5:], *others[:5], f"Name {next(self.numbers)}"])
        if self.rng.random() < 0.2:
            self.as_host(code, "rename", player=player, name=name)
        else:
            self.send(guest.phone.client, "rename", player=player, name=name)

    def replace_phone(self, guest, code, player):
        seats = {(table, player): each for each, table, player in self.seated()}
        phone = self.new_phone()
        assert self.introduce(phone, "claim", name=guest.name)
        code, asked = phone.client.view["table"], phone.client.view["you"]["claim"]
        guest = seats[code, asked["player"]]  # a namesake's seat, if that was found first
        assert self.as_host(code, "answer_claim", number=asked["number"], approve=True)
        guest.phone.guests.remove(guest)
        guest.phone, phone.guests = phone, [guest]

    def switch(self, guest, code, player):
        self.send(guest.phone.client, "switch_table", table=self.any_table())

    def move(self, guest, code, player):
        self.send(self.screen, "move_player", table=code, player=player, to=self.any_table())

    def rearrange(self):
        code, kinds = self.any_table(), ["group_tables"] * 3 + ["split_table", "add_table"]
        kind = self.rng.choice(kinds if len(self.party.tables) < 4 else kinds[:1])
        self.as_host(code, kind, table=code, size=self.rng.choice([3, 4, 12]), finished=True)

    def play(self):
        code = self.any_table()
        if self.view(code)["phase"] == "over":
            self.as_host(code, "next")
        elif self.view(code)["phase"] == "lobby":
            if self.as_host(code, "deal"):
                self.dealt[code] = {id: each for each, table, id in self.seated() if table == code}
        else:
            while self.view(code)["phase"] not in ("vote", "over"):
                self.as_host(code, "next")
            for guest, table, player in self.seated():
                if table == code and (candidates := self.view(code)["candidates"]):
                    target = self.rng.choice(candidates[:2])
                    self.send(guest.phone.client, "vote", seat=player, target=target)
            if self.view(code)["phase"] != "over":
                self.as_host(code, "next")

    def change_the_contest(self):
        """All tables end their match, or start one."""
        is_free_play = self.contest == "free play"
        for code in self.party.tables:
            self.as_host(code, "abandon")
            self.as_host(code, "end_match")
            self.as_host(code, "settings", match=20 if is_free_play else 0)
        self.dealt.clear()
        self.contest = f"match {next(self.numbers)}" if is_free_play else "free play"

    def anything(self):
        of_anyone = {self.arrive: 8 if len(self.seated()) < 14 else 1, self.come_back: 6}
        of_anyone |= {self.play: 25, self.rearrange: 2}
        of_a_guest = {self.leave: 4, self.keep_out: 0.4, self.rename: 4, self.replace_phone: 2}
        of_a_guest |= {self.switch: 3, self.move: 3}
        events = of_anyone | (of_a_guest if self.seated() else {})
        [event] = self.rng.choices(list(events), list(events.values()))
        event(*(self.rng.choice(self.seated()) if event in of_a_guest else ()))

    # What must hold

    def note_the_winnings(self):
        for code in list(self.dealt):
            if (view := self.view(code))["winner"]:
                guests = self.dealt.pop(code)
                for player in view["players"]:
                    if player["id"] in guests:
                        guests[player["id"]].won[self.contest] += player.get("gained", 0)
                self.done["games in a match" if "match" in view else "games of free play"] += 1

    def check(self):
        views = {code: self.view(code) for code in self.party.tables}
        seated = self.seated()
        for guest, code, id in seated:
            [player] = [each for each in views[code]["players"] if each["id"] == id]
            guest.name = player["name"]
            match = views[code].get("match", {})
            has_begun = match.get("played") or views[code]["phase"] != "lobby"
            if "podium" not in match and (has_begun or self.contest == "free play"):
                assert player.get("score", 0) == guest.won[self.contest]
        present = [each for view in views.values() for each in view["players"]]
        assert sum(not each.get("removed") for each in present) == len(seated)
        assert not any(phone.is_here for phone in self.phones if phone.is_kept_out)


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 12), marks=pytest.mark.slow)])
def test_everyone_has_what_they_won_and_nobody_kept_out_has_a_seat(no_errors_logged, seeds):
    done = Counter()
    for seed in seeds:
        evening = Evening(seed)
        for turn in range(1, 400):
            if turn % 80 == 0:
                evening.change_the_contest()
            evening.anything()
            evening.note_the_winnings()
            evening.check()
        done += evening.done
    happened = ("games in a match", "games of free play", "returns with points", "kept out")
    happened += ("split_table", "rename", "answer_claim", "switch_table", "move_player")
    assert [event for event in (*happened, "group_tables") if not done[event]] == []
