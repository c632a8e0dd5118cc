import pytest

from spyhost.party.people.names import look_alike
from tests.party.helpers import NONCE, add_table, column


def test_a_name_is_trimmed_and_may_be_in_any_script(room):
    names = ["小明", "😀", "👩‍👩‍👧", "محمد", "<b>&amp;", "x" * 20, "Zoë", "Zoey", "!!!", "???"]
    for name in names:
        room.join(f"  {name} ")
    assert column(room.view, "name") == names
    assert column(room.view, "badge") == list(range(len(names)))


BAD = ["", "  ", "x" * 21, "a\nb", "a\x00", "a\x1b[2J", "\u202eanA", "\u0301"]
BLANK = ["\u200b", "\u3164", "\U0001d159"]


@pytest.mark.parametrize("code", ["bad_name", "name_taken"])
def test_a_bad_or_taken_name_is_refused_wherever_it_is_given(room, code):
    ana, _ = room.join("Ana"), room.join("Bill")
    for name in BAD + BLANK if code == "bad_name" else ["BILL", "BiII"]:
        assert room.refused_join(name) == ana.refusal("add_seat", name=name) == code, name
        assert ana.refusal("rename", player=ana.id, name=name) == code
        assert room.host.refusal("one_phone", names=["Bill", "Bo", name]) == code
    elsewhere = room.join("BiII", add_table(room))
    assert elsewhere.refusal("switch_table", table=room.server.code) == "name_taken"
    assert column(room.view, "name") == ["Ana", "Bill"]


@pytest.mark.parametrize(
    "names",
    [
        ["Zoë Straße", "ZOË STRASSE", " zoe\u0308  straße", "Zoë\u200b Straße"],
        ["Zoë", "Zoe", "Ｚoë\U000e0100"],
        ["Ana", "\u0410na", "\u0391na", "\u0430n\u0430", "Ana\U0001d159"],
        ["Bill", "BiII", "Bi11"],
        ["D'Arcy", "D’Arcy", "Darcy"],
        *(["Bo", "\u0412\u043e"], ["OLE", "0LE"], ["Łukasz", "Lukasz"], ["Jean-Luc", "jean luc"]),
        *(["J.R.", "JR"], ["さくら", "ｻｸﾗ"], ["陈伟", "陳偉"], ["أحمد", "احمد"], ["❤️", "❤"]),
    ],
)
def test_a_look_alike_or_another_way_to_type_a_name_is_that_name(room, names):
    seat = room.join(names[0]).id
    for name in names[1:]:
        assert room.refused_join(name) == "name_taken"
        assert room.claim(name).view["you"]["claim"]["player"] == seat


@pytest.mark.parametrize(
    "pair",
    ["Ian Lan", "Ana Anna", "Lea Leo", "Ива Йва", "حسن حسين", "بدر نذر", "민수 민주", "はな ばな"],
)
def test_names_that_only_resemble_each_other_are_apart(pair):
    assert not look_alike(*pair.split())


def test_accents_do_not_pile_up_on_a_letter(room):
    room.join("A" + "\u0301\u200d\u0308" * 5 + "l")
    assert column(room.view, "name") == ["A\u0301\u200d\u0308\u0301\u200dl"]


def test_a_guest_fixes_their_own_name_outside_a_game_and_the_host_any_name_at_any_time(room):
    ana, *_ = room.seat(3).phones
    ana.do("rename", player="p1", name="ANA")
    late = room.deal().join("Late")
    assert ana.refusal("rename", player="p1", name="Anna") == "not_now"
    late.do("rename", player="p4", name="Di")
    room.host.do("rename", player="p2", name="Bob")
    assert room.host.refusal("rename", player="p9", name="Zed") == "bad_target"
    assert column(room.view, "name") == ["ANA", "Bob", "Cy", "Di"]


def test_a_name_that_the_host_set_stays(room):
    guest = room.arrive("Rude", nonce=NONCE)
    room.join("Bo")
    room.host.do("rename", player=guest.id, name="Ana")
    assert guest.refusal("rename", player=guest.id, name="Rude") == "not_allowed"
    assert (guest.seat["name_fixed"], guest.seat.get("can")) == (True, None)
    guest.do("choose_badge", badge=9)
    room.host.do("promote", player=guest.id)
    assert guest.refusal("rename", player=guest.id, name="Rude") == "not_allowed"
    guest.do("leave")
    room.arrive("Rude", nonce=NONCE)
    assert column(room.view, "name") == ["Bo", "Ana"]
