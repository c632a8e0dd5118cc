"""A table that is left alone, and one that has a fault."""

import gc
import weakref

import pytest

from spyhost.party.people.records import Device
from spyhost.party.table import moves
from spyhost.party.tick import IDLE_SECONDS
from spyhost.party.views import public_view
from tests.party.helpers import add_table, column, farewell, refused, wait
from tests.support.direct import DirectRoom


def test_a_table_closes_24_hours_after_its_last_move_and_looking_is_no_move(room):
    ana, *_ = room.seat(3).deal().phones
    room.server.skip(24 * 3600 - 1)
    ana.move("ready")
    room.server.skip(24 * 3600 - 1)
    room.introduce("resume", token=ana.token)
    room.introduce("watch", table=room.server.code)
    assert (refused(ana, "deal"), farewell(ana)) == ("not_allowed", None)
    room.server.skip(1)
    assert ana.last("bye") == {"type": "bye", "reason": "closed"}
    assert room.connect().refusal("peek", table=room.server.code) == "no_table"


@pytest.mark.parametrize("screen", ["still open", "opened later"])
def test_after_the_24_hour_close_a_big_screen_gets_a_fresh_table(room, screen):
    room.seat(3, preset="imposter").deal()
    if screen == "opened later":
        room.host.close()
    room.server.skip(IDLE_SECONDS)
    if screen == "opened later":
        room.host = room.big_screen()
    assert (room.view["phase"], room.view["players"]) == ("lobby", [])
    assert room.view["imposter"]
    room.join("Ana", room.view["table"])


def test_a_closed_table_leaves_nothing_in_memory(room):
    room.seat(3, clue_seconds=5).deal().advance_to("clues")
    for client in (room.host, room.claim("Ana")):
        client.do("follow")
    table = weakref.ref(room.server.table)
    room.server.skip(IDLE_SECONDS)
    gc.collect()
    devices = (each for each in gc.get_objects() if type(each) is Device)
    assert table() is None
    assert room.server.code not in {device.table_code for device in devices}


@pytest.mark.parametrize(("module", "name"), [(public_view, "current"), (moves, "run_timer")])
def test_a_fault_at_one_table_does_not_stop_another(monkeypatch, caplog, module, name):
    room, sound = DirectRoom(), getattr(module, name)
    ana, other = room.join("Ana"), add_table(room)
    room.host.do("show_table", table=other)
    for guest in ("Xu", "Yan", "Zed"):
        room.join(guest, other)
    with monkeypatch.context() as patch:
        patch.setattr(module, name, lambda table: sound(table) if table.code == other else 1 / 0)
        room.join("Bo")
        room.host.do("settings", clue_seconds=2)
        first = room.deal().advance_to("clues").view["speaker"]
        assert wait(room, 2)["timed_out"] == [first]
    assert "ZeroDivisionError" in caplog.text
    room.join("Cy")
    assert column(ana.view, "name") == ["Ana", "Bo", "Cy"]
