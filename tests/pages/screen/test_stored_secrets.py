"""Two evenings differ only in the secrets of a game in progress. The browser stores the same."""

import secrets
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from spyhost.party.evening import saving
from tests.pages.screen.steps import open_host
from tests.pages.support.stored import everything_stored
from tests.party.helpers import win
from tests.support import servers
from tests.support.room import Room

AWAITED = ("ready", "clues", "clue", "discussion", "ballots", "reveal", "choice", "guess")


def rotate(places, items):
    items[:] = items[places:] + items[:places]


class Evening:
    """Its second game is dealt and played by `seed`. All else that is random or timed is fixed."""

    def __init__(self, room, devices, seed):
        self.room, self.server, self.rng = room, room.server, Random(seed)
        self.stored, self.secrets = [], {}
        win(room.seat(9, match=3, spies=1, white=False), "civilians")
        room.host.do("settings", white=True, twists=["judge", "lovers"], clue_style="together")
        self.host = open_host(devices, self.server)
        self.server.party.rng.seed(seed)
        self.server.party.rng.shuffle = partial(rotate, seed)  # so that the roles always move

    def move(self, client, kind, **fields):
        client.move(kind, **fields)
        self.server.skip(1)  # which tells the big screen of any new revision
        self.stored.append((self.room.view["awaits"], everything_stored(self.host.page)))

    def go_on_to(self, awaited):
        while self.room.view["awaits"] != awaited:
            self.move(self.room.host, "next")

    def vote(self, ballots):
        self.go_on_to("ballots")
        for voter, target in ballots.items():
            self.move(self.room.phone(voter), "vote", target=target)
        self.go_on_to("reveal")

    def play(self):
        room = self.room
        self.move(room.host, "deal")
        seats = [phone.sync()["you"]["seats"][0] for phone in room.phones]
        lovers, judge = {seat["id"] for seat in seats if "lover" in seat}, room.view["judge"]
        [white], [spy] = room.with_role("white"), room.with_role("spy")
        plain = [each for each in room.with_role("civilian") if each not in (*lovers, judge)]
        first, second, third = self.rng.sample(plain, 3)
        clue, tie = f"clue {self.rng.random():.6f}", {first: second, second: first}
        words = frozenset(seat["word"] for seat in seats)
        self.secrets = {"words": words, "white": white, "spy": spy, "lovers": lovers}
        self.secrets |= {"ballots": tie, "clue": clue}

        self.go_on_to("clues")
        self.move(room.phone(third), "clue", text=clue)
        self.vote(tie)
        self.go_on_to("choice")
        self.move(room.phone(judge), "choose", target=first)
        self.go_on_to("ballots")
        self.move(room.phone(first), "hunch", target=spy)
        self.vote({third: white})
        self.go_on_to("guess")
        self.move(room.phone(white), "guess", text=f"not {clue}")
        return self


@pytest.fixture
def evening(devices, monkeypatch):
    port = servers.free_port()
    # Changes between two ticks share a revision, so the server ticks only when the test says.
    monkeypatch.setattr(servers.InProcess, "_tick_until_stopped", lambda _: None)
    monkeypatch.setattr(servers, "Party", partial(servers.Party, wall_clock=lambda: 1_800_000_000))

    def play(seed):
        fixed = Random(0)
        monkeypatch.setattr(secrets, "token_bytes", lambda count=32: fixed.randbytes(count))
        monkeypatch.setattr(secrets, "choice", fixed.choice)
        with servers.InProcess(port=port) as server, Room(server) as room:
            server.clock.freeze()
            evening = Evening(room, devices, seed).play()
            evening.host.page.close()
        return evening

    return play


def test_the_browser_stores_the_same_in_every_phase(evening):
    one, other = evening(1), evening(3)
    assert [name for name in one.secrets if one.secrets[name] == other.secrets[name]] == []
    assert {awaited for awaited, _ in one.stored} == set(AWAITED)
    assert all('"Ana"' in repr(stored) for _, stored in one.stored)
    assert one.stored == other.stored


@pytest.mark.slow
def test_one_bit_of_a_secret_is_noticed(evening, monkeypatch):
    honest = saving.of_table

    def of_table(table):
        roles = table.play.game.cast.roles if table.play.game else {}
        return replace(honest(table), locked=roles.get(spy) == "spy")

    spy = evening(1).secrets["spy"]
    monkeypatch.setattr(saving, "of_table", of_table)
    assert evening(1).stored != evening(3).stored
