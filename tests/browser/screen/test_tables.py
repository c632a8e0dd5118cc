import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host, roles_from
from tests.support.room import NAMES, Room


@pytest.mark.slow
def test_fourteen_guests_split_over_two_tables_and_both_reach_a_winner(server, devices):
    host = Host.opens(devices, server)
    url = f"{server.public_url}/{server.code}"
    guests = [Guest.joins(devices, url, name) for name in NAMES]
    late = Guest(devices.phone(url), "Max")
    late.gives_name()
    late.sees("The table is full")
    host.sees("another guest wants to play")
    host.tap("Split in two")

    host.is_at("overview")
    [other_url] = [scanned for scanned in host.scans(2) if scanned != url]
    late.sees("You’re in!")  # with no further tap: there is room now
    guests += [late, Guest.joins(devices, other_url, "Noa")]
    for moved in guests[6:12]:
        expect(moved.page).to_have_url(other_url)
    tables = [[guest for guest in guests if guest.page.url == each] for each in (url, other_url)]
    assert [len(table) for table in tables] == [7, 7]

    for first, *_ in tables:
        first.tap("Settings")
        first.page.get_by_label("Spies").select_option("1")
        first.tap("Close")
        first.sees("6 civilians, 1 spy")
        first.tap("Start the game")
    expect(host.page.locator(".tables .label")).to_have_text(["Words", "Words"])
    words = [{guest.name: guest.reads_card() for guest in table} for table in tables]
    assert set(words[0].values()) != set(words[1].values())

    for guest in guests:
        guest.tap("Got it")
    for turn in range(8):
        for first, *_ in tables:
            first.is_at("clues")
            first.tap("Next speaker" if turn < 7 else "Open the vote")
    for table, dealt in zip(tables, words, strict=True):
        roles = roles_from(dealt)
        for guest in table:
            guest.votes_for(roles["civilian" if guest.name in roles["spy"] else "spy"][0])
    for first, *_ in tables:
        first.tap("Continue")
    for guest in guests:
        guest.sees("The civilians win!")
    expect(host.page.locator(".tables .result")).to_have_text(["The civilians win!"] * 2)


def test_a_thirteenth_guest_gets_a_seat_at_the_new_table_and_a_player_is_moved_to_it(
    server, devices
):
    host = Host.opens(devices, server)
    url = f"{server.public_url}/{server.code}"
    ana = Guest.joins(devices, url, "Anabel")
    with Room(server) as room:
        room.seat(11)
        locked = room.connect()  # has room, and is of no use to a guest
        locked.do("host", key=server.key, table=server.add_table())
        locked.do("lock", locked=True)
        late = Guest(devices.phone(url), "Max")
        late.gives_name()
        host.tap("Open a table")
        host.is_at("overview")
        [other] = set(server.party.tables) - {server.code, locked.view["table"]}
        late.sees(f"You are now at table {other}")
        late.sees("You are the host")
        ana.sees("You are the host")

        host.tap(f"Show table {server.code}")
        host.tap("Players")
        host.tap("Anabel has the controls")
        host.tap(f"Move to table {other}")
        ana.sees(f"You are now at table {other}")
        late.sees("Anabel")

        room.join("Zed")
        later = Guest(devices.phone(url), "Noa")
        later.gives_name()
        later.tap(f"Join table {other}")
        late.sees("Noa")


def test_a_phone_and_a_second_display_watch_with_no_seat_word_or_controls(server, devices):
    url = f"{server.public_url}/{server.code}"
    phone, display = Guest(devices.phone(url)), Host(devices.laptop(url))
    with Room(server) as room:
        room.seat(4)
        for watcher in (phone, display):
            watcher.tap("Just watch")
        display.is_at("lobby")
        assert display.scans() == [url]
        room.deal().advance_to("vote")
        phone.page.reload()

        phone.sees("The vote is open")
        display.sees("Vote on your phone")
        assert len(room.view["players"]) == 4
        expect(phone.page.locator(".card, .main")).to_have_text(["Take a seat"])
        expect(display.page.locator(".card, .main")).to_have_count(0)
