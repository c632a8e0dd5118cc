"""The big screen's say over who sits at the table."""

from playwright.sync_api import expect

from tests.browser.support.people import Guest
from tests.pages.support.table import names, script_seat


def with_friends(server, devices, room):
    """Zoe's phone, which holds Yan and Xia too."""
    zoe = Guest.joins(devices, f"{server.public_url}/{server.code}", "Zoe")
    phone = script_seat(room, zoe)
    for name in ("Yan", "Xia"):
        phone.do("add_seat", name=name)
    return zoe


def test_a_whole_phone_is_removed_kept_out_and_let_back_in(server, devices, host, room):
    room.join("Ana")
    zoe = with_friends(server, devices, room)
    host.tap("Players")
    host.tap("Yan")
    host.tap("Remove that phone, and keep it out")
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
    expect(host.button("Let the phone that is kept out back in")).to_have_count(0)
    zoe.sees("You’re in!")


def test_a_phone_removed_during_a_game_shows_each_of_its_roles(server, devices, host, room):
    room.seat(6, spies=1)
    zoe = with_friends(server, devices, room)
    room.deal().advance_to("clues")
    host.is_at("clues")
    host.tap("Players")
    host.tap("Zoe")
    host.tap("Remove all 3 on that phone")
    host.sees("Take Zoe, Yan, and Xia off the table? Their roles will be shown.")
    host.tap("Remove")
    host.is_at("reveal")
    host.tap("Close")
    zoe.sees("The host took you off the table.")
    gone = room.view["players"][6:]
    shown = [f"{each['name']}{each['role'].title()}" for each in gone]
    expect(host.page.locator(".verdict .tag")).to_have_text(shown)
    assert len(shown) == 3


def test_one_phone_for_all_asks_before_anyone_is_dropped(host, room):
    room.seat(5)
    host.sees("Eli")
    host.tap("One phone for all")
    host.page.get_by_label("Number of players").select_option("3")
    for answer, left in (("Cancel", 5), ("Play on one phone", 3)):
        host.tap("Play on one phone")
        host.sees("Di and Eli are not on the list, and will lose their seats.")
        assert len(names(room)) == 5
        host.tap(answer)
        host.sees(f"Players {left}/12")
    expect(host.page.locator("dialog")).to_have_count(0)
    assert names(room) == ["Ana", "Bo", "Cy"]
    assert len(room.phones[0].sync()["you"]["seats"]) == 3


def test_when_the_one_phone_goes_flat_another_takes_every_seat_at_once(host, room, devices):
    flat = room.join("Ana")
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    room.deal()
    flat.close()
    spare = Guest(devices.phone(f"{room.server.public_url}/{room.server.code}"), "Bo")
    spare.gives_name()
    spare.tap(spare.page.get_by_role("button", name="That’s me"))
    host.tap_twice("Allow, with all 4 seats of the old phone", 400, lambda: spare.sees("4 players"))
    spare.sees("Pass to Ana")
    assert [notice["kind"] for notice in room.view["notices"]] == ["reclaimed"] * 4
    assert room.deal().advance_to("vote").view["awaits"] == "hands"

    spare.tap("Players")
    spare.tap("Cy")
    expect(spare.page.locator("dialog").last.locator(".stack button")).to_have_text(
        ["Rename", "Remove"]
    )


def test_a_claim_is_told_in_an_open_sheet_and_leaves_the_toolbar_free(host, room):
    room.seat(3).connect().do("claim", table=room.server.code, name="Bo")
    host.sees("asks for Bo’s seat. Is it really them?")
    host.tap("Settings")
    host.sees("Someone asks for Bo’s seat. Close this to answer.")


def test_waiting_for_the_one_phone_unlocks_an_empty_table(host, room):
    room.host.do("lock", locked=True)
    host.sees("Table locked")
    host.tap("One phone for all")
    host.tap("Play on one phone")
    host.sees("Scan to play")
    host.sees("the phone that all 4 players will share")
    expect(host.page.get_by_text("Waiting for")).to_have_count(0)
