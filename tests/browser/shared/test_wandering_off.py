"""Fourteen guests play three games on autoplay, and nobody touches the laptop."""

import pytest

from tests.browser.support.people import Guest
from tests.pages.support.table import id_of, name_of
from tests.support.room import TWENTY_NAMES
from tests.support.waiting import wait_until

NAMES = TWENTY_NAMES[:14]
GONE, BACK = NAMES[10:], NAMES[10:12]
PHONES_OFF = NAMES[11::2]


class OnAPage:
    def __init__(self, devices, url, name):
        self._url, self._guest = url, Guest.joins(devices, url, name)

    def looks(self):
        self._guest.tap("Show my word")
        self._guest.tap("Got it")

    def speaks(self):
        self._guest.tap("Done")

    def votes_for(self, name):
        self._guest.votes_for(name)

    def starts_a_game(self):
        self._guest.tap("Start the next game")

    def switches_off(self):
        self._guest.page.goto("about:blank")

    def comes_back(self):
        if self._guest.page.url == "about:blank":
            self._guest.page.goto(self._url)
        self._guest.sees("the table is playing on without you")
        self._guest.tap("I’m back")
        self._guest.sees("You will be dealt into the next game")


class Scripted:
    def __init__(self, room, name):
        self._room, self._phone = room, room.join(name)

    def looks(self):
        self._phone.move("ready")

    def speaks(self):
        self._phone.move("next")

    def votes_for(self, name):
        self._phone.move("vote", target=id_of(self._room, name))

    def switches_off(self):
        self._phone.close()

    def comes_back(self):
        self._phone = self._room.introduce("resume", token=self._phone.token)
        self._phone.do("sit_out", out=False)


def run_out(server):
    with server.party.locked():
        server.table.play.timer.left = 0.5
    server.skip(1)


def whom_to_vote_for(room, voter):
    """A spy, so that a game has a round for each."""
    roles = room.server.table.play.game.cast.roles
    others = [each for each in room.view["candidates"] if each != voter]
    return name_of(room, max(others, key=lambda each: roles[each] == "spy"))


def play(room, guests, *, away):
    """To the end. Returns each round and name that the table waited for in vain."""
    in_vain = set()
    while not (view := room.view)["winner"]:
        awaited = {name_of(room, each): each for each in view.get("awaited", ())}
        name = next((each for each in awaited if each not in away or not view["round"]), None)
        if not name:
            in_vain |= {(view["round"], each) for each in awaited}
            run_out(room.server)
            continue
        if view["awaits"] == "ready":
            guests[name].looks()
            if name in away and name in PHONES_OFF:
                wait_for_the_move(room, view, awaited[name])
                guests[name].switches_off()
        elif view["awaits"] == "clue":
            guests[name].speaks()
        else:
            guests[name].votes_for(whom_to_vote_for(room, awaited[name]))
        wait_for_the_move(room, view, awaited[name])
    return in_vain


def wait_for_the_move(room, before, player):
    def has_moved():
        view = room.view
        return view["step"] != before["step"] or player not in view["awaited"]

    wait_until(has_moved, "the move")


@pytest.mark.parametrize(
    "on_pages",
    [(NAMES[0], BACK[0]), pytest.param(NAMES, marks=pytest.mark.slow)],
    ids=["two pages", "fourteen pages"],
)
def test_four_wander_off_and_two_come_back(server, room, host, offline_devices, url, on_pages):
    server.clock.freeze()
    room.host.do("settings", autoplay=True, make_room=True)
    guests = {
        name: OnAPage(offline_devices, url, name) if name in on_pages else Scripted(room, name)
        for name in NAMES
    }

    def dealt_in():
        return [each["name"] for each in room.view["players"] if each["status"] != "waiting"]

    def start_the_next_game():
        guests[NAMES[0]].starts_a_game()
        host.is_at("words")

    assert play(room.deal(), guests, away=GONE) == {(1, name) for name in GONE}
    assert (room.view["round"], dealt_in()) == (3, list(NAMES))

    start_the_next_game()
    for name in BACK:
        guests[name].comes_back()
    assert (play(room, guests, away=GONE), dealt_in()) == (set(), list(NAMES[:10]))

    start_the_next_game()
    assert (play(room, guests, away=GONE[2:]), dealt_in()) == (set(), list(NAMES[:12]))
    host.sees("The civilians win!")
