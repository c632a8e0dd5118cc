"""The recap of a lesson."""

import json

from tests.party.classroom.reports import SEATED, begin, dealt, finish, name_of, play, report_of
from tests.party.evening.restarts import summary
from tests.party.helpers import NONCE, add_table, upload, win
from tests.support.direct import DirectRoom
from tests.support.room import NAMES


def places_in(recap):
    return [
        (it["points"], {face["name"] for face in it["people"]["faces"]}) for it in recap["places"]
    ]


def test_one_podium_adds_up_every_table(room):
    play(begin(room, register=[*SEATED, *NAMES[4:8]], match=1), caught=False)
    other, code = DirectRoom(room.server), add_table(room)
    other.host.do("show_table", table=code)
    other.host.do("settings", clue_style="typed", match=0)
    other.phones = [room.introduce("join", table=code, name=name) for name in NAMES[4:8]]
    play(other)
    assert summary(room)["can_recap"] and summary(room)["recap_unseen"]
    room.host.do("end_lesson")
    recap, points = (
        room.view["recap"],
        {it["name"]: it["points"] for it in report_of(room)["pupils"]},
    )
    assert (recap["lesson"], recap["games"], recap["players"], recap["tables"]) == (True, 2, 8, 2)
    assert places_in(recap) == [
        (each, {name for name in points if points[name] == each})
        for each in dict.fromkeys(sorted(points.values(), reverse=True)[:3])
    ]
    assert places_in(other.phones[0].sync()["recap"]) == places_in(recap)
    assert "recap_unseen" not in summary(room)
    room.host.do("deal_all")
    assert "recap" not in room.view and other.view["phase"] == room.view["phase"] != "lobby"


def test_only_a_pupils_own_phone_is_sent_their_place(room):
    play(begin(room), caught=False)
    room.host.do("end_lesson")
    points = {it["name"]: it["points"] for it in report_of(room)["pupils"]}
    assert room.view["recap"]["here"] == [] and "places" not in room.view["you"]
    for phone in room.phones:
        [own] = phone.sync()["you"]["places"]
        assert (own["player"], own["points"]) == (phone.id, points[name_of(room, phone.id)])
        assert own["place"] == 1 + sum(each > own["points"] for each in points.values())
        assert phone.view["recap"]["here"] == []
    room.host.do("show_recap", on=False)
    assert "places" not in room.phones[0].sync()["you"]


def test_it_shames_nobody_where_a_party_would(room):
    def kinds(recap):
        return {each["kind"] for each in (*recap["awards"], *recap["moments"])}

    party = DirectRoom().seat(4, clue_style="typed")
    for each in (party, begin(room)):
        play(each), play(each, caught=False)
        each.host.do("show_recap", on=True)
    assert {"scapegoat", "clear_catch"} <= kinds(party.view["recap"])
    assert kinds(room.view["recap"]) <= {"survivor", "unsuspected", "got_away", "winning_run"}


def test_a_groups_own_match_has_no_scapegoat_either(room):
    play(begin(room, match=1), caught=False)
    assert "scapegoat" in {award.kind for award in room.server.table.scoring.match.awards}
    assert "scapegoat" not in {award["kind"] for award in room.view["match"]["awards"]}


def test_the_last_place_is_not_on_the_podium(room):
    begin(room, names=SEATED[:3])
    for _ in range(4):
        play(room)
    room.host.do("end_lesson")
    points = sorted({it["points"] for it in report_of(room)["pupils"] if it["games"]}, reverse=True)
    assert len(points) > 1 and points[-1] > 0
    assert [it["points"] for it in room.view["recap"]["places"]] == points[:-1]


def test_it_has_no_name_or_word_of_the_party_before_the_switch(room):
    upload(room.server, "adults", ("Vodka", "Whisky"), ("Vodka tonic", "Whisky sour"))
    win(room.seat(6, clue_style="typed", spies=1), "spies")
    dealt(room)
    room.host.do("remove", player=(leaver := room.phone(room.with_role("civilian")[0])).id)
    room.phones.remove(leaver)
    room.host.do("classroom", on=True)
    assert "can_recap" not in summary(room)
    finish(room, caught=False)
    room.host.do("end_lesson")
    shown = json.dumps([room.view["recap"], [it["name"] for it in report_of(room)["pupils"]]])
    assert room.view["recap"]["games"] == 1
    assert [it for it in ("Vodka", "Whisky", *(f'"{name}"' for name in NAMES)) if it in shown] == []


def test_it_names_no_word_while_another_group_is_playing(room):
    def words():
        return [each["word"] for each in room.view["recap"]["moments"] if "word" in each]

    begin(room, register=[*SEATED, *NAMES[4:8]])
    other, code = DirectRoom(room.server), add_table(room)
    other.host.do("show_table", table=code)
    for name in NAMES[4:8]:
        room.introduce("join", table=code, name=name, nonce=NONCE + name)
    for _ in range(3):
        play(room, caught=False)
    other.deal()
    room.host.do("show_recap", on=True)
    assert words() == []
    room.host.do("end_lesson")
    assert words() != []
