"""Nothing that a pupil types as a name reaches any screen."""

import json

import pytest

from spyhost.party.classroom.code_names import CODE_NAMES
from tests.party.classroom.classes import (
    CLASS,
    class_list,
    groups_of,
    name_of,
    play_to_the_end,
    start_class,
)
from tests.party.evening.restarts import memory_of, restarted, resume, started, take
from tests.party.helpers import NONCE, column, farewell, score_of

TYPED = "Butthead"
LONG = "Maximilian Alexander von Habsburg"


def test_a_join_must_give_a_name_of_the_register(room):
    start_class(room, 0, names=["Sam", "Sam", "Lê", "Le", LONG])
    assert room.refused_join(TYPED) == room.refused_join("Sam!") == "bad_name"
    phones = [room.arrive(name) for name in ("sam", "Sam", "Le", "Lê", LONG)]
    assert list(map(name_of, phones)) == ["Sam", "Sam 2", "Le", "Lê", "Maximilian H."]
    assert room.refused_join("Sam") == room.refused_join("Maximilian H.") == "name_taken"
    assert class_list(room)["pupils"][-1] == {
        "name": "Maximilian H.",
        "full_name": LONG,
        "taken": True,
    }


def test_names_that_look_alike_stay_apart_in_groups_claims_and_a_restart(room):
    names = ["Lê", "Le", "Lé", LONG]
    start_class(room, 0, names=names).phones.extend(map(room.arrive, names))
    room.host.do("group_tables", size=4)
    new = restarted(room)
    assert list(map(name_of, new.phones)) == [*names[:3], "Maximilian H."]
    for name, phone in zip(names, new.phones, strict=True):
        assert new.claim(name).view["you"]["claim"]["player"] == phone.id


def test_without_a_register_every_seat_gets_a_code_name(room):
    start_class(room, 0, names=[])
    phone = room.arrive(TYPED, nonce=NONCE)
    phone.do("add_seat", name=TYPED)
    room.arrive("")
    names = column(room.view, "name")
    assert len({*names} & {*CODE_NAMES}) == 3
    assert [each["name"] for each in class_list(room)["pupils"]] == sorted(names)
    room.host.do("remove", player=phone.id, phone=True)
    assert name_of(room.arrive("Another", nonce=NONCE)) in names[:2]
    assert TYPED not in json.dumps([room.host.messages, memory_of(room)])


@pytest.mark.parametrize("names", [[], ["Ana", "Zed"]])
@pytest.mark.parametrize("is_playing", [False, True])
def test_the_switch_takes_down_the_names_that_were_typed_before_it(room, names, is_playing):
    room.phones = [room.arrive(name) for name in ("ana", TYPED, *CLASS[1:11])]
    if is_playing:
        room.deal().phones[2].do("leave")
        room.arrive(f"{TYPED} 2")
    queued = room.arrive(f"{TYPED} 3", wait=True)
    room.host.do("follow")
    room.host.do("classroom", on=True, names=names)
    room.server.skip(1)
    shown = json.dumps([room.view, room.host.last("overview"), memory_of(room)])
    assert TYPED not in shown
    assert set(column(room.view, "name")) <= {*CODE_NAMES, *names}
    assert (name_of(room.phones[0]) == "Ana") == bool(names)
    assert farewell(queued) == "pick_again"
    assert farewell(room.phones[1]) == ("pick_again" if names and not is_playing else None)


def test_a_name_typed_before_the_memory_came_is_taken_down(room):
    memory = memory_of(start_class(room))
    new = started()
    early = [new.arrive(name) for name in (TYPED, "Ana")]
    take(new, memory).host.do("follow")
    assert list(map(farewell, early)) == ["pick_again"] * 2
    assert name_of(new.introduce("resume", token=room.phones[0].token)) == "Ana"
    assert TYPED not in json.dumps([new.host.last("overview"), memory_of(new)])


@pytest.mark.parametrize("names", [CLASS, ()])
@pytest.mark.parametrize("parts", [[None], ["rest", "evening"]])
def test_nobody_gets_a_classmates_seat_by_coming_before_the_memory(room, names, parts):
    start_class(room, 12, names)
    new = started()
    early = [new.arrive(name_of(phone)) for phone in room.phones]
    resume(take(new, *(memory_of(room, part) for part in parts)), room)
    assert list(map(name_of, new.phones)) == list(map(name_of, room.phones))
    assert {farewell(phone) for phone in early} == {"pick_again" if names else None}


def test_a_second_paste_unseats_nobody_and_a_replacement_only_those_who_are_not_on_it(room):
    ana, bo = start_class(room, 2, names=["Ana", "Bo"]).phones
    room.host.do("classroom", on=True, names=["Cy", "Ana"])
    assert [each["name"] for each in class_list(room)["pupils"]] == ["Ana", "Bo", "Cy"]
    assert room.host.refusal("classroom", on=True, names=["Di", "\u202e"]) == "bad_name"
    assert (farewell(bo), len(class_list(room)["pupils"])) == (None, 3)
    room.host.do("classroom", on=True, names=["Ana", "Di"], replace=True)
    assert (farewell(ana), farewell(bo)) == (None, "pick_again")


def test_a_pupil_puts_a_wrong_pick_right_only_until_the_deal(room):
    wrong = start_class(room).phones.pop()
    assert wrong.view["you"]["may_pick_again"]
    wrong.do("leave")
    right = room.arrive("Eli")
    assert [each["name"] for each in class_list(room)["pupils"][:5] if "taken" not in each] == [
        "Di"
    ]
    room.deal()
    assert "may_pick_again" not in right.view["you"]
    assert right.refusal("leave") == restarted(room).phones[0].refusal("leave") == "not_allowed"


def test_the_teacher_puts_a_wrong_pick_right_and_the_points_stay_with_the_pupil(room):
    play_to_the_end(start_class(room, clue_style="typed").deal())
    ana, bo, *_ = room.phones
    points = score_of(ana), score_of(bo)
    room.host.do("rename", player=ana.id, name="bo")
    assert (name_of(ana), name_of(bo)) == ("Bo", "Ana")
    room.host.do("rename", player=bo.id, name="Zed")
    assert (name_of(room.arrive("Ana")), (score_of(ana), score_of(bo))) == ("Ana", points)


def test_a_class_scans_one_code_and_nobody_waits(room):
    start_class(room, 28)
    assert sorted(map(len, groups_of(room).values())) == [4, 12, 12]
    first = room.phones[0]
    room.host.do("classroom", on=True, names=["Kim"])
    first.do("add_seat", name="Kim")
    assert (len(first.sync()["you"]["seats"]), len(first.view["players"])) == (2, 6)


def test_a_latecomer_joins_a_group_that_is_much_smaller(room):
    start_class(room, 10).host.do("group_tables", size=5)
    room.host.do("deal_all")
    other = next(code for code in groups_of(room) if code != room.server.code)
    late = [room.arrive(name).view["table"] for name in CLASS[10:13]]
    assert late == [room.server.code, room.server.code, other]


def test_a_phone_holds_a_group_before_the_deal_and_two_pupils_after_it(room):
    ana, bo = start_class(room, 2).phones
    assert [ana.refusal("add_seat", name=it) for it in CLASS[2:7]] == [None] * 4 + ["not_allowed"]
    assert bo.refusal("add_seat", name=TYPED) == "bad_name"
    room.deal()
    assert [bo.refusal("add_seat", name=it) for it in CLASS[7:9]] == [None, "not_allowed"]


def test_picking_again_is_no_way_to_another_group(room):
    start_class(room, 8).host.do("group_tables", size=4)
    ana = room.phones[0]
    own = ana.view["table"]
    [other] = groups_of(room).keys() - {own}
    ana.do("leave")
    assert room.introduce("join", table=other, name="Zed", nonce=NONCE + "Ana").view["table"] == own


def test_a_lock_keeps_newcomers_out_of_every_group(room):
    start_class(room, 6).host.do("lock", locked=True)
    room.host.do("group_tables", size=3)
    for code in groups_of(room):
        assert room.connect().refusal("join", table=code, name="Zed") == "table_locked"
    assert room.phones[0].refusal("add_seat", name="Zed") == "table_locked"
    room.host.do("lock", locked=False)
    room.arrive("Zed")


def test_twenty_pupils_have_twenty_characters_in_whichever_groups(room):
    start_class(room, 20).host.do("group_tables", size=4)
    tables = (phones[0].view for phones in groups_of(room).values())
    assert sorted(badge for view in tables for badge in column(view, "badge")) == list(range(20))
