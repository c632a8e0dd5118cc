import pytest

from tests.party.helpers import NONCE, add_table, column, controls, farewell, overview


def guest(room, number):
    return room.connect(address=f"192.0.2.{number}")


@pytest.mark.parametrize(("kind", "name"), [("join", "Rex"), ("claim", "Xu")])
def test_a_phone_is_kept_out_of_every_table_by_its_nonce_or_its_address(room, kind, name):
    asking = {"table": add_table(room), "name": name, "wait": True}
    host_there = room.join("Xu", asking["table"])
    guest(room, 1).do("join", table=room.server.code, name="Pest", nonce=NONCE)
    room.host.do("remove", player="p1", keep_out=True)
    host_there.do("let_back_in")  # which reaches only those who were removed at that table
    assert guest(room, 2).refusal(kind, nonce=NONCE, **asking) == "kept_out"
    assert guest(room, 1).refusal(kind, **asking) == "kept_out"
    guest(room, 3).do("join", table=room.server.code, name="Bo")
    room.host.do("show_table", table=asking["table"])
    assert controls(room.host)["kept_out"] == 1
    room.host.do("let_back_in")
    assert guest(room, 1).refusal(kind, nonce=NONCE, **asking) is None


def test_a_second_browser_that_was_queued_already_is_kept_out_too(room):
    room.seat(11)
    pest, again = (guest(room, 7) for _ in range(2))
    pest.do("join", table=room.server.code, name="Pest")
    again.do("join", table=room.server.code, name="Nice", wait=True)
    room.host.do("remove", player=pest.id, keep_out=True)
    room.host.do("group_tables", size=4)
    assert (farewell(again), again.view["you"]["seats"]) == ("removed", [])
    assert sum(len(table["players"]) for table in overview(room)) == 11


def test_an_address_that_other_players_share_is_not_kept_out(room):
    for name in ("Ana", "Max"):
        guest(room, 1).do("join", table=room.server.code, name=name)
    room.host.do("remove", player="p2", keep_out=True)
    guest(room, 1).do("join", table=room.server.code, name="Bo")
    assert column(room.view, "name") == ["Ana", "Bo"]
