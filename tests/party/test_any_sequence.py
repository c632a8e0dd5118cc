"""Well-formed messages of every kind, from anyone, in any order, straight to the router."""

import json
import re
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins
from msgspec.json import decode, encode

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.party import tick
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.views import own_view, public_view
from spyhost.web.connections.routing import Router
from spyhost.wire import requests
from spyhost.words.themes import Themes
from tests.support.changes import patched
from tests.support.messages import INTRODUCTIONS, TAGS, everything_on_show
from tests.support.room import NAMES

NOT_FOR_THE_PARTY = {"ping", "peek", "follow", "wifi", "use_address"}
OFTEN = {"next": 40, "vote": 12, "join": 10, "hands": 6, "claim": 3, "answer_claim": 3, "deal": 2}
RARELY = {"close_table": 0.2, "lock": 0.3, "one_phone": 0.5, "add_table": 0.3}
RARELY |= {"group_tables": 0.5, "add_stand_in": 0.5}
WEIGHTS = {tag: 1 for tag in TAGS if tag not in NOT_FOR_THE_PARTY} | OFTEN | RARELY


class Page:
    """A transport that keeps the view which it has been sent, whole or in changes."""

    is_behind = False

    def __init__(self, heard):
        self._heard, self.view = heard, None

    def send(self, text):
        self._heard.append(text)
        message = decode(text)
        if message["type"] == "change":
            assert message["view"]["version"] == self.view["version"] + 1
            self.view = patched(self.view, message["view"])
        elif message["type"] == "view":
            self.view = message


def timeless(view):
    """Without what changes unannounced: with time, or with play at other tables."""
    return re.sub(rb'"(?:left|fresh|shown_for)":[\d.]+,', b"", encode(view, order="sorted"))


class Crowd:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.now = 0.0
        self.party = Party(Settings(), Themes(), self.rng, clock=lambda: self.now)
        self.viewers, self.heard = [], []
        self.send(self.newcomer(), {"type": "host", "key": self.party.key, "changes": True})

    def newcomer(self):
        return Viewer(Page(self.heard))

    def send(self, viewer, fields):
        message = requests.decode(json.dumps(fields))
        with self.party.locked():
            Router(self.party, None, viewer).route(message)
        self.viewers = [each for each in dict.fromkeys([*self.viewers, viewer]) if each.table_code]

    def wait(self):
        self.now += 2
        with self.party.locked():
            tick.tick(self.party)

    def anything(self):
        rng, pick = self.rng, self.rng.choice
        [kind] = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        viewer = pick([self.viewers[0], pick(self.viewers)])
        table, device = self.party.tables[viewer.table_code], viewer.device
        players = [seat.id for seat in table.seating.listed] or ["p1"]
        fields = {
            "type": kind,
            "step": table.play.step,
            "key": self.party.key,
            "token": device.token if device else "none",
            "table": pick([table.code, table.code, *self.party.tables]),
            "to": pick(list(self.party.tables)),
            "seat": pick(device.seats).id if device and device.seats else None,
            "player": pick(players),
            "target": pick(players),
            "targets": rng.choices(players, k=rng.randrange(3)),
            "name": pick([*NAMES, "Max", "Ned"]),
            "names": rng.sample(NAMES, rng.randrange(13)),
            "text": "Tea",
            "number": pick(list(table.claims)).number if table.claims else 0,
            "voting": pick(["secret", "hands"]),
            "clue_style": pick(["spoken", "typed", "together"]),
            "seats": pick([12, 12, 13, 20]),
            "size": pick([3, 5, 20]),
            "round": 1,
            "preset": pick(["classic", "undercover", "imposter"]),
            "twists": rng.sample(["ghosts", "judge", "lovers", "avenger", "last_word"], 3),
            "match": pick([0, 1, 3]),
            **{flag: rng.random() < 0.5 for flag in ("approve", "paused", "white", "phone")},
            **{flag: rng.random() < 0.5 for flag in ("wait", "finished", "autoplay", "changes")},
            "ask_first": rng.random() < 0.5,
            "keep_out": rng.random() < 0.1,
            "locked": rng.random() < 0.2,
        }
        return self.newcomer() if kind in INTRODUCTIONS else viewer, fields

    def everything_in_view(self):
        attached = [(viewer.table_code, viewer.device) for viewer in self.viewers]
        return attached, everything_on_show(self.party)

    def check_the_pages(self):
        """Though most of a view is not worked out afresh for each move, none is out of date."""
        for table in self.party.tables.values():
            public = to_builtins(public_view.public(table))
            viewers = table.audience.viewers
            for viewer in self.rng.sample(viewers, min(2, len(viewers))):
                fresh = public | {"you": own_view.own(table, viewer)}
                assert timeless(viewer.transport.view) == timeless(fresh)

    def check_the_seating(self):
        for table in self.party.tables.values():
            seating, game = table.seating, table.play.game
            players, devices = seating.players, set(seating.devices)
            assert {seat for device in devices for seat in device.seats} == set(players)
            known = devices | {each.device for each in (*table.claims, *table.queue)}
            assert set(self.party.tokens.devices_at(table.code)) == known
            assert len({seat.badge for seat in players}) == len(players) <= seating.capacity
            assert len({seat.name for seat in players}) == len(players)
            assert {claim.seat for claim in table.claims} <= set(players)
            assert table.controls.holder in [None, *seating.people]
            assert table.controls.holder or not (table.controls.stay_on_a_phone and seating.people)
            if game and not game.winner:
                assert set(game.cast.still_in) <= {*game.leavers, *(seat.id for seat in players)}
                assert set(game.awaited) <= {seat.id for seat in players}


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_seating_and_pages_stay_sound_and_a_refused_message_changes_nothing(seed):
    crowd = Crowd(seed)
    for _ in range(400):
        viewer, fields = crowd.anything()
        before = crowd.everything_in_view()
        crowd.heard.clear()
        try:
            crowd.send(viewer, fields)
        except Refused:
            assert (crowd.everything_in_view(), crowd.heard) == (before, [])
        crowd.check_the_seating()
        crowd.check_the_pages()
        crowd.wait()
