"""Which phone has a table's controls."""

from tests.party.helpers import add_table, controls, farewell, listed, refused, seat_ids, wait


def test_the_controls_are_on_one_phone_at_a_time_and_can_be_taken_back(room):
    ana, bo, _ = room.seat(3).phones
    room.host.do("promote", player="p1")
    ana.move("deal")
    assert room.introduce("resume", token=ana.token).view["you"]["host"]
    room.host.do("promote", player="p2")
    assert (ana.view["you"]["host"], bo.view["you"]["host"]) == (False, True)
    assert ("controls" in ana.view["you"], ana.view["promoted"]) == (False, "p2")
    room.host.do("promote", player=None)
    assert refused(bo, "deal") == "not_allowed"
    assert room.host.refusal("promote", player="p9") == "bad_target"


def test_the_controls_move_with_the_promoted_seat(room):
    old = room.join("Ana")
    room.host.do("promote", player="p1")
    new = room.claim("Ana")
    assert not new.view["you"]["host"]
    room.answer_claim(new)
    assert (old.view["you"]["host"], new.view["you"]["host"]) == (False, True)


def test_when_their_holder_has_left_they_pass_on_only_once_no_big_screen_has_them(room):
    holder, offline, online, _ = room.seat(4).deal().phones
    room.host.do("promote", player=holder.id)
    offline.close()
    holder.do("remove", player=holder.id)
    assert ("promoted" in room.view, refused(holder, "next")) == (False, "not_allowed")
    room.host.close()
    room.server.skip(0)
    assert online.view["you"]["host"]


def test_a_shared_phone_keeps_its_token_and_controls_until_its_last_seat_goes(room):
    shared = room.join("Ana")
    shared.do("add_seat", name="Bo")
    room.host.do("promote", player="p1")
    shared.do("leave", seat="p1")
    assert (farewell(shared), seat_ids(shared), shared.view["promoted"]) == (None, ["p2"], "p2")
    room.host.do("remove", player="p2")
    assert farewell(shared) == "removed"


def test_an_added_table_copies_the_settings_and_some_player_always_has_its_controls(room):
    code = add_table(room.seat(0, preset="undercover"))
    first, second = room.join("Max", code), room.join("Ned", code)
    assert controls(first)["settings"]["preset"] == "undercover"
    assert not second.view["you"]["host"]
    first.do("leave")
    assert second.view["you"]["host"]


def test_groups_give_the_controls_to_phones_that_are_awake(room):
    room.seat(12)
    for phone in room.phones[:5]:
        phone.close()
    for _ in range(5):
        room.host.do("group_tables", size=6)
        for view in (phone.view for phone in room.phones[5:]):
            assert listed(view, view["promoted"])["online"]


def test_the_controls_of_a_group_pass_on_when_their_phone_stays_offline(room):
    room.seat(6).host.do("group_tables", size=3)
    group = [phone for phone in room.phones if phone.view["table"] != room.server.code]
    other, _, holder = sorted(group, key=lambda phone: phone.view["you"]["host"])
    holder.close()
    wait(room, 119)
    assert other.view["promoted"] == holder.id
    wait(room, 2)
    assert other.view["promoted"] != holder.id
