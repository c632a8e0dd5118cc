"""What the dossiers and the cork board say."""

from tests.pages.support.table import name_of
from tests.party.away.test_absence import with_absent


def test_a_dossier_is_stamped_for_each_seat_of_a_shared_phone(host, room):
    phone = room.seat(3).phones[0]
    phone.do("add_seat", name="Zoe")
    room.deal()
    host.sees("On a shared phone, cover it before you pass it on.")
    phone.move("ready", seat=phone.sync()["you"]["seats"][1]["id"])
    assert host.texts(".dossiers li:not([data-awaited]) .dossier-name") == ["Zoe"]
    assert host.texts(".dossier-stamp") == ["ready"]
    assert len(host.texts(".awaited-faces .badge")) == 3


def test_the_board_shows_lost_turns_and_a_run_off(server, host, room):
    room.seat(4, clue_style="typed", clue_seconds=3).deal().advance_to("clues")
    first, second, third, fourth = room.view["order"]
    server.clock.freeze()
    while room.view["speaker"] == first:
        server.skip(1)
    room.host.move("next")
    assert sorted(host.texts(".evidence [data-state]")) == [
        "",
        "no clue",
        "time ran out",
        "typing…",
    ]

    room.give_clues().advance_to("vote")
    room.vote({first: third, second: fourth, third: fourth, fourth: third})
    room.advance_to("clues")
    host.sees_the_stamp("Tie-break")
    assert host.headline == f"{name_of(room, room.view['speaker'])} is typing a clue"
    assert sorted(host.texts(".evidence [data-state]")) == ["", "typing…"]
    assert len(host.texts(".evidence .clue")) == 2


def test_a_clue_typed_together_is_sealed_until_all_are_in(host, room):
    room.seat(3, clue_style="together").deal().advance_to("clues")
    room.phones[0].move("clue", text="zzyzx")
    assert host.texts(".evidence [data-state]") == ["✓ done", "typing…", "typing…"]
    assert "zzyzx" not in host.text


def test_an_absent_guest_is_not_shown_as_having_typed(host, room):
    with_absent(room, ["p4"], players=4, clue_style="together").advance_to("clues")
    assert host.texts(".evidence [data-state]") == [*3 * ["typing…"], "sitting out"]


def test_a_crowd_that_speaks_is_shown_only_its_next_five(host, room):
    order = room.seat(11).deal().advance_to("clues").view["order"]
    assert host.texts(".stalls .fit") == [name_of(room, each) for each in order[1:6]]
