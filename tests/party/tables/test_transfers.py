"""Splitting a lobby, and moving a phone to another table."""

from tests.party.helpers import add_table, column, farewell, overview, seat_ids, win
from tests.support.room import NAMES


def names_by_table(room):
    return [[name for _, name, _ in table["players"]] for table in overview(room)]


def test_a_full_lobby_splits_evenly_with_no_rescan_and_both_halves_can_deal(room):
    room.seat(12).host.do("split_table", table=room.server.code)
    assert names_by_table(room) == [list(NAMES[:6]), list(NAMES[6:])]
    for first in (room.phones[0], room.phones[6]):
        first.move("deal")
    assert all(phone.view["phase"] == "words" for phone in room.phones)
    resumed = room.introduce("resume", token=room.phones[-1].token)
    assert resumed.view["table"] == overview(room)[1]["code"]


def test_a_split_keeps_shared_phones_whole_and_the_controls_where_they_are(room):
    ana, *_ = room.seat(4).phones
    ana.do("add_seat", name="Eli")
    ana.do("add_seat", name="Fay")
    room.host.do("promote", player="p4")
    room.host.do("split_table", table=room.server.code)
    assert names_by_table(room) == [["Bo", "Cy", "Di"], ["Ana", "Eli", "Fay"]]
    assert room.view["promoted"] == "p4"


def test_one_phone_or_a_game_in_play_cannot_be_split(room):
    assert room.seat(1).host.refusal("split_table", table=room.server.code) == "not_now"
    assert room.seat(6).deal().host.refusal("split_table", table=room.server.code) == "not_now"
    assert len(overview(room)) == 1


def test_a_moved_phone_takes_all_its_seats_and_scores_and_leaves_controls_and_claims_behind(room):
    win(room.seat(3), "civilians")
    shared = room.phone(next(p["id"] for p in room.view["players"] if "score" in p))
    room.advance_to("lobby").host.do("promote", player=shared.id)
    shared.do("add_seat", name="Di")
    claimant = room.claim("Di")
    code, version = room.server.add_table(), room.view["version"]
    room.host.do("move_player", table=room.server.code, player="p4", to=code)
    assert (seat_ids(shared), shared.view["table"]) == (["p1", "p2"], code)
    assert (column(shared.view, "score"), shared.view["you"]["host"]) == ([2, None], False)
    assert shared.view["version"] > version
    assert (len(room.view["players"]), farewell(claimant)) == (2, "denied")


def test_a_move_needs_two_lobbies_room_and_a_free_name(room):
    here, there = room.seat(2).server.code, add_table(room)
    host_there = room.join("Ana", there)

    def refusal(player, table=here, to=there):
        return room.host.refusal("move_player", table=table, player=player, to=to)

    assert refusal("p1") == "name_taken"
    assert refusal("p9") == refusal("p2", to=here) == "bad_target"
    assert refusal("p2", to="AAAA") == "no_table"
    host_there.do("one_phone", names=list("ABCDEFGHIJKL"))
    assert refusal("p2") == "table_full"
    host_there.move("deal")
    assert refusal("p2") == refusal(host_there.id, table=there, to=here) == "not_now"
    assert names_by_table(room)[0] == ["Ana", "Bo"]


def test_a_phone_changes_table_with_all_its_seats_or_keeps_them_all(room):
    other, phone = add_table(room), room.join("Ana")
    phone.do("add_seat", name="Bo")
    strangers = [room.join(f"Guest {number}", other) for number in range(11)]
    assert phone.refusal("switch_table", table=other) == "table_full"
    assert (seat_ids(phone), farewell(phone)) == (["p1", "p2"], None)
    strangers[-1].do("leave")
    phone.do("switch_table", table=other)
    assert (phone.view["table"], len(seat_ids(phone)), room.view["players"]) == (other, 2, [])


def test_nobody_changes_table_out_of_a_game_or_into_a_locked_one(room):
    other = add_table(room)
    assert room.seat(3).deal().phones[0].refusal("switch_table", table=other) == "not_now"
    room.big_screen(other).do("lock", locked=True)
    assert room.join("Late").refusal("switch_table", table=other) == "table_locked"
