"""The host's say over who sits at the table."""

from tests.pages.support.people import Guest
from tests.pages.support.table import names


def test_a_whole_phone_is_removed_kept_out_and_let_back_in(join, host, room):
    room.join("Ana")
    zoe = join("Zoe", "Yan", "Xia")
    for label in ("Players", "Yan", "Remove that phone, and keep it out"):
        host.tap(label)
    host.sees("Take Zoe, Yan, and Xia off the table, and keep that phone out of every table?")
    host.tap("Remove")
    zoe.sees("The host took you off the table.")
    zoe.page.reload()
    zoe.name = "Not Zoe"
    zoe.gives_name()
    zoe.sees("The host has taken this phone off the table.")
    room.join("Bo")
    assert names(room) == ["Ana", "Bo"]

    host.tap("Let the phone that is kept out back in")
    assert "kept out" not in host.dialog
    zoe.sees("You’re in!")


def test_a_phone_removed_during_a_game_shows_each_of_its_roles(host, room):
    phone = room.seat(6, spies=1).join("Zoe")
    for name in ("Yan", "Xia"):
        phone.do("add_seat", name=name)
    room.deal().advance_to("clues")
    for label in ("Players", "Zoe", "Remove all 3 on that phone"):
        host.tap(label)
    host.sees("Take Zoe, Yan, and Xia off the table? Their roles will be shown.")
    host.tap("Remove")
    roles = [player["role"].title() for player in room.view["players"][6:]]
    assert host.texts(".verdict .name-board .fit") == ["Zoe", "Yan", "Xia"]
    assert host.texts(".verdict .name-board small") == roles


def test_one_phone_for_all_asks_before_anyone_is_dropped(host, room):
    room.seat(5)
    host.tap("One phone for all")
    host.fills("Number of players", "3")
    for answer, left in (("Cancel", 5), ("Play on one phone", 3)):
        host.tap("Play on one phone")
        host.sees("Di and Eli are not on the list, and will lose their seats.")
        host.tap(answer)
        assert len(names(room)) == left
    assert (host.dialog, names(room)) == (None, ["Ana", "Bo", "Cy"])
    assert len(room.phones[0].sync()["you"]["seats"]) == 3


def test_waiting_for_the_one_phone_unlocks_an_empty_table(host, room):
    room.host.do("lock", locked=True)
    host.sees("Table locked")
    host.tap("One phone for all")
    host.tap("Play on one phone")
    host.sees("Scan to play")
    host.sees("the phone that all 4 players will share")
    assert "Waiting for" not in host.text


def test_when_the_one_phone_goes_flat_another_takes_every_seat_at_once(host, room, devices, url):
    flat = room.join("Ana")
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    room.deal()
    flat.close()
    spare = Guest(devices.open(url), "Bo")
    spare.gives_name()
    spare.tap(next(label for label in spare.buttons if label.startswith("That’s me")))
    host.tap("Allow, with all 4 seats of the old phone")
    spare.sees("Pass to Ana")
    assert [notice["kind"] for notice in room.view["notices"]] == ["reclaimed"] * 4
    assert room.deal().advance_to("vote").view["awaits"] == "hands"

    spare.tap("Players")
    spare.tap("Cy")
    assert spare.buttons == ["Close", "Rename", "Sit out", "Remove"]


def test_a_claim_is_told_in_an_open_dialog(host, room):
    room.seat(3).connect().do("claim", table=room.server.code, name="Bo")
    host.sees("asks for Bo’s seat. Is it really them?")
    host.tap("Settings")
    host.sees("Someone asks for Bo’s seat. Close this to answer.")


def test_a_second_tap_on_allow_does_not_give_away_the_next_seat_that_is_asked_for(host, room):
    owner, stranger = room.seat(3).claim("Ana"), room.claim("Bo")
    host.tap("Allow")
    host.wait(400)
    assert "asks for Bo’s seat" in host.text
    host.tap_at_once("Allow")
    assert [len(phone.sync()["you"]["seats"]) for phone in (owner, stranger)] == [1, 0]
