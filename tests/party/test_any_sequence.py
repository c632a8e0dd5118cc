"""Well-formed messages of every kind, from anyone, in any order, straight to the handlers."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people import Viewer
from spyhost.party.settings import Settings
from spyhost.party.views import send_views
from spyhost.web import handlers, messages
from spyhost.words.library import Library
from tests.support.room import NAMES

TAGS = [kind.__struct_config__.tag for kind in messages.kinds()]
NOT_FOR_THE_PARTY = {"ping", "peek", "follow", "wifi", "use_address"}
OFTEN = {"next": 40, "vote": 12, "join": 10, "hands": 6, "claim": 3, "answer_claim": 3, "deal": 2}
RARELY = {"close_table": 0.2, "lock": 0.3, "one_phone": 0.5, "open_table": 0.2, "add_table": 0.3}
WEIGHTS = {tag: 1 for tag in TAGS if tag not in NOT_FOR_THE_PARTY} | OFTEN | RARELY


class Crowd:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.party = Party(Settings(), Library(), self.rng, clock=lambda: 0.0)
        self.viewers, self.heard = [], []
        self.send(self.newcomer(), {"type": "host", "key": self.party.key})

    def newcomer(self):
        return Viewer(self.heard.append)

    def send(self, viewer, fields):
        message = messages.decode(json.dumps(fields))
        with self.party.turn():
            if isinstance(message, messages.Introduction):
                handlers.introduce(self.party, viewer, message)
                self.viewers.append(viewer)
            else:
                handlers.act(self.party, viewer, message)
        self.viewers = [viewer for viewer in self.viewers if viewer.table]

    def anything(self):
        rng, pick = self.rng, self.rng.choice
        [kind] = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        viewer = pick([self.viewers[0], pick(self.viewers)])
        table, device = viewer.table, viewer.device
        players = [seat.id for seat in table.seats] or ["p1"]
        fields = {
            "type": kind,
            "step": table.step,
            "key": self.party.key,
            "token": device.token if device else "none",
            "table": table.code,
            "to": pick(list(self.party.tables)),
            "seat": pick(device.seats).id if device and device.seats else None,
            "player": pick(players),
            "target": pick(players),
            "targets": rng.choices(players, k=rng.randrange(3)),
            "name": pick([*NAMES, "Max", "Ned"]),
            "names": rng.sample(NAMES, rng.randrange(13)),
            "text": "Tea",
            "number": pick(table.claims).number if table.claims else 0,
            "voting": pick(["secret", "hands"]),
            **{flag: rng.random() < 0.5 for flag in ("approve", "paused", "white")},
            "locked": rng.random() < 0.2,
        }
        introduces = kind in ("join", "claim", "resume", "watch", "host", "open_table")
        return self.newcomer() if introduces else viewer, fields

    def everything_in_view(self):
        """The host's view of each table with every seat's own, and who is attached where."""
        seen = [[(viewer.table, viewer.device) for viewer in self.viewers]]
        for table in self.party.tables.values():
            devices = [seat.device for seat in table.players]
            seen += [table.game, [(device.token, list(device.seats)) for device in devices]]
            send_views(table, [Viewer(seen.append, table, is_big_screen=True)])
        return seen

    def check_the_seating(self):
        for table in self.party.tables.values():
            devices = {seat.device for seat in table.players}
            assert {seat for device in devices for seat in device.seats} == set(table.players)
            for device in devices | {claim.device for claim in table.claims}:
                assert (self.party.device(device.token), device.table) == (device, table)
            assert len({seat.badge for seat in table.players}) == len(table.players) <= 12
            assert len({seat.name for seat in table.seats}) == len(table.seats)
            assert {claim.seat for claim in table.claims} <= set(table.players)
            assert table.promoted in [None, *table.players]
            assert table.promoted or not (table.self_run and table.players)
            if table.game and not table.game.winner:
                assert set(table.game.still_in) <= {seat.id for seat in table.players}


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_the_seating_stays_sound_and_a_refused_message_changes_nothing(seed):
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
