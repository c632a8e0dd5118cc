"""What the teacher is told of every table, and does at one that is not on show."""

from spyhost.party.tables.overview import overview
from tests.party.classroom.classes import groups_of, name_of, start_class
from tests.party.helpers import upload


def in_two_groups(room):
    """Returns the code and the phones of the group that the big screen does not show."""
    start_class(room, 6).host.do("group_tables", size=3)
    [other] = [each for each in groups_of(room).items() if each[0] != room.view["table"]]
    return other


def summed_up(room):
    with room.server.party.locked():
        return overview(room.server.party)


def stuck(room):
    return {each.code: each.stuck for each in summed_up(room).tables if each.stuck}


def test_only_the_big_screen_acts_on_a_seat_at_another_table(room):
    code, (pupil, leaver, _) = in_two_groups(room)
    shown = room.view["table"]
    room.host.do("rename", table=code, player=pupil.id, name="Zed")
    assert name_of(pupil) == "Zed"
    new_phone = room.claim("Zed")
    [claim] = summed_up(room).classroom.claims
    assert (claim.table, claim.name, claim.online) == (code, "Zed", True)
    room.host.do("answer_claim", table=code, number=claim.number, approve=True)
    assert new_phone.sync()["you"]["seats"]
    assert room.host.refusal("remove", table="????", player=leaver.id) == "no_table"
    room.host.do("remove", table=code, player=leaver.id)
    assert (len(new_phone.sync()["players"]), room.view["table"]) == (2, shown)

    room.host.do("classroom", on=False)
    promoted, guest, _ = [each for each in room.phones if each.view["table"] == shown]
    room.host.do("promote", player=promoted.id)
    assert promoted.refusal("remove", table=code, player=new_phone.id) == "not_allowed"
    promoted.do("remove", table=shown, player=guest.id)


def test_a_group_that_does_not_play_while_another_does_says_why(room):
    code, phones = in_two_groups(room)
    assert stuck(room) == {}
    room.deal()
    assert stuck(room) == {code: "not_started"}
    there = room.big_screen(code)
    there.do("settings", themes=[])
    assert stuck(room) == {code: "no_words"}
    there.do("settings", themes=None, spies=2)
    assert stuck(room) == {code: "bad_setup"}
    there.do("remove", player=phones[0].id)
    assert stuck(room) == {code: "too_few"}
    room.host.do("end_lesson")
    assert stuck(room) == {}


def test_a_group_whose_phones_have_all_gone_is_held(room):
    code, phones = in_two_groups(room)
    room.host.do("deal_all")
    assert stuck(room) == {}
    for phone in phones:
        phone.close()
    room.server.skip(1)
    assert stuck(room) == {code: "held"}
    room.host.do("eyes_front", on=True)
    assert stuck(room) == {}


def test_a_group_has_no_words_while_another_plays_the_only_pair(room):
    upload(room.server, "x", ("Zebu", "Yak"))
    code, _ = in_two_groups(room)
    room.deal()
    assert stuck(room) == {code: "no_words"}
