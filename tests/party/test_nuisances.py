"""One guest cannot spoil it for the others."""

import pytest

from spyhost.party.people.waiting_lists import MAX_CLAIMS, Claims
from tests.party.helpers import NONCE, column, controls, farewell, start
from tests.support.raw_clients import via_proxy
from tests.support.servers import InProcess
from tests.support.waiting import wait_until


@pytest.fixture
def server(no_errors_logged):
    """Behind a proxy, so that guests can have addresses of their own."""
    with InProcess(insecure=True) as server:
        yield server


def guest(room, number):
    return room.connect(header=via_proxy(number))


def claim(room, number):
    phone = guest(room, number)
    phone.do("claim", table=room.server.code, name="Ana")
    return phone


def close(room, phone):
    viewers = room.server.table.audience.viewers
    before = len(viewers)
    phone.close()
    wait_until(lambda: len(viewers) < before, "the server to notice")


def views_of(client):
    client.sync()
    return sum(message["type"] == "view" for message in client.messages)


def test_abandoned_claims_count_once_and_then_lapse(room):
    room.seat(3).host.do("lock", locked=True)
    for _ in range(MAX_CLAIMS):
        close(room, claim(room, 1))
    assert len(controls(room.host)["claims"]) == 1
    owner = claim(room, 2)
    room.server.skip(Claims.expiry_seconds + 1)
    assert controls(room.host)["claims"] == [owner.view["you"]["claim"]]


def test_a_list_full_of_one_guests_claims_makes_room_for_anothers(room):
    room.seat(3)
    first, *_ = [claim(room, 1) for _ in range(MAX_CLAIMS)]
    assert guest(room, 1).refusal("claim", table=room.server.code, name="Ana") == "too_fast"
    assert claim(room, 2).view["you"]["claim"] in controls(room.host)["claims"]
    assert farewell(first) == "denied"


def test_one_action_removes_a_whole_phone_in_one_reveal(room):
    nuisance = room.seat(4).join("Max")
    for number in range(3):
        nuisance.do("add_seat", name=f"Friend {number}")
    assert controls(room.deal().host)["phones"] == [["p5", "p6", "p7", "p8"]]
    room.host.do("remove", player="p6", phone=True)
    assert (room.view["result"]["outs"], farewell(nuisance)) == (
        ["p5", "p6", "p7", "p8"],
        "removed",
    )
    room.join("Max")


def test_a_phone_is_kept_out_by_its_nonce_or_address_until_the_host_relents(room):
    code = room.seat(1).server.code
    guest(room, 1).do("join", table=code, name="Max", nonce=NONCE)
    room.host.do("remove", player="p2", keep_out=True)
    assert guest(room, 2).refusal("join", table=code, name="Rex", nonce=NONCE) == "kept_out"
    assert guest(room, 1).refusal("join", table=code, name="Rex") == "kept_out"
    assert guest(room, 1).refusal("claim", table=code, name="Ana") == "kept_out"
    guest(room, 3).do("join", table=code, name="Bo")
    assert controls(room.host)["kept_out"] == 1
    room.host.do("let_back_in")
    guest(room, 1).do("join", table=code, name="Max", nonce=NONCE)


def test_an_address_that_other_players_share_is_not_kept_out(room):
    for name in ("Ana", "Max"):
        guest(room, 1).do("join", table=room.server.code, name=name)
    room.host.do("remove", player="p2", keep_out=True)
    guest(room, 1).do("join", table=room.server.code, name="Bo")
    assert column(room.view, "name") == ["Ana", "Bo"]


def test_a_message_that_changes_nothing_sends_nothing(room):
    ana, bo, *_ = room.seat(4, vote_seconds=600).phones
    late = room.deal().join("Late")
    ana.move("ready")
    before = views_of(bo)
    ana.move("ready")
    assert views_of(bo) == before

    room.advance_to("vote")
    ana.move("vote", target="p2")
    before = [views_of(client) for client in (room.host, ana, bo)]
    room.server.skip(1)
    ana.move("vote", target="p2")
    late.do("rename", player=late.id, name="Late")
    room.host.do("settings", vote_seconds=600)
    room.host.do("lock", locked=False)
    room.host.do("pause", paused=False)
    room.host.do("promote", player=None)
    room.host.do("reset_scores")
    start(room, "resume", token=ana.token)
    start(room, "watch", table=room.server.code)
    assert [views_of(client) for client in (room.host, ana, bo)] == before
    ana.move("vote", target="p3")
    assert views_of(bo) == before[2] + 1


def test_changing_table_is_no_way_round_the_limit_on_wrong_codes(room):
    phone = room.join("Max")
    answers = [phone.refusal("switch_table", table="AAAA") for _ in range(31)]
    assert answers == ["no_table"] * 30 + ["too_fast"]
