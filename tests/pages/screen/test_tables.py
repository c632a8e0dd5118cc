"""A guest too many, several tables, and groups."""

from tests.pages.screen.steps import from_the_menu, open_host
from tests.pages.support.people import Guest
from tests.pages.support.table import name_of, names


def test_a_thirteenth_guest_waits_through_a_reload_until_the_host_makes_room(join, host, room):
    room.seat(12)
    late = join("Max")
    late.page.reload()
    late.sees("You’re on the list")
    host.tap("Make room for 20")
    late.sees("You’re in!")


def test_during_a_game_the_offer_of_room_waits_behind_a_button(server, host, room):
    room.seat(12).deal().connect().do("join", table=server.code, name="Zoe", wait=True)
    for label in ("1 guest wants a seat", "Make room for 20"):
        host.tap(label)
    assert names(room)[-1] == "Zoe"
    assert not host.texts(".prompt, .waiting-guests, dialog")


def test_a_split_moves_half_of_the_phones_and_seats_the_guest_who_waits(server, join, host, room):
    room.seat(11)
    last, late = join("Zoe"), join("Max")
    late.sees("The table is full")
    host.sees("another guest wants to play")
    host.tap("Split in two")
    late.sees("You’re in!")
    [other] = set(server.party.tables) - {server.code}
    assert last.page.url.endswith(other)
    assert [each.partition(",")[0] for each in host.texts(".tables .names")] == [
        "Ana (host)",
        "Gus (host)",
    ]


def test_a_guest_is_seated_at_a_new_table_and_a_player_is_moved_to_it(
    server, join, host, room, url, devices
):
    ana = join("Anabel")
    locked = room.seat(11).connect()  # This table has room, but is of no use to a guest.
    locked.do("host", key=server.key, table=server.add_table())
    locked.do("lock", locked=True)
    late = join("Max")
    host.tap("Open a table")
    [other] = set(server.party.tables) - {server.code, locked.view["table"]}
    late.sees(f"You are now at table {other}")
    for guest in (late, ana):
        guest.sees("You are the host")

    for label in (f"Show table {server.code}", "Players", "Anabel", f"Move to table {other}"):
        host.tap(label)
    ana.sees(f"You are now at table {other}")

    room.join("Zed")
    later = Guest(devices.open(url), "Noa")
    later.gives_name()
    later.tap(f"Join table {other}")
    late.sees("Noa")


def test_28_guests_become_groups_with_the_same_settings_and_are_all_dealt(server, host, room):
    pupils = [room.connect() for _ in range(28)]
    for number, pupil in enumerate(pupils):
        pupil.do("join", table=server.code, name=f"P{number}", wait=True)
    host.sees("16 more guests want to play")
    host.tap("Make groups", within=".prompt")
    for label in ("Make groups of 5", "Settings", "Undercover", "Give them to all tables"):
        host.tap(label)
    host.sees("All tables now have these settings")
    host.tap("Close")
    host.tap("Start 6 tables")
    assert host.texts(".tables .label") == ["Reading cards"] * 6
    assert [pupil.sync()["you"]["seats"][0]["word"] for pupil in pupils].count(None) == 6


def test_two_screens_make_groups_once_and_hear_of_missing_pairs(server, devices, host, room):
    room.seat(9)
    server.clock.freeze()
    other = open_host(devices, server)
    for screen in (host, other):
        from_the_menu(screen, "Make groups")
        screen.fills("Players in a group, about", "3")
    for screen in (host, other):
        screen.tap("Make groups of 3")
        screen.is_at("overview")
    assert (other.toast, len(server.party.tables)) == ("", 3)

    host.tap("Settings")
    host.pastes("Zebu,Yak")
    host.sees("1 pair")
    host.tap("Give them to all tables")
    host.sees("2 more pairs are needed to start every table.")


def test_two_tables_each_play_a_whole_game_from_their_phones(join, host):
    guests = [join(name) for name in ("Ana", "Bo", "Cy", "Di", "Eli", "Fay")]
    from_the_menu(host, "Split in two")
    assert host.texts(".tables .names") == ["Ana (host), Bo, and Cy", "Di (host), Eli, and Fay"]
    tables = guests[:3], guests[3:]
    for first, *_ in tables:
        first.tap("Start the game")
    words = {guest: guest.uncovers_card() for guest in guests}
    assert len({frozenset(map(words.get, table)) for table in tables}) == 2
    for guest in guests:
        guest.tap("Got it")
    for first, *_ in tables:
        for _ in range(3):
            first.tap("Done" if "Done" in first.buttons else "Next speaker")
        first.tap("Open the vote")
    for number, table in enumerate(tables):
        dealt = [words[guest] for guest in table]
        spy, civilian, _ = sorted(table, key=lambda guest: dealt.count(words[guest]))
        out, other = ((spy, civilian), (civilian, spy))[number]
        for guest in table:
            guest.votes_for((other if guest is out else out).name)
        table[0].tap("Continue")
    results = ["The civilians win!", "The spies win!"]
    for table, result in zip(tables, results, strict=True):
        for person in (*table, host):
            person.sees(result)
    assert host.texts(".tables .result") == results


def test_a_monitor_shows_who_is_out_and_awaited_and_stands_out_after_a_long_wait(
    server, host, room
):
    room.seat(5).deal().host.do("add_table")
    from_the_menu(host, "All tables")
    [spy], [out, *others] = room.with_role("spy"), room.with_role("civilian")
    room.vote_out(out).advance_to("vote").vote(dict.fromkeys(others, spy))
    server.skip(180)
    host.has("[data-late]")
    assert host.attributes(".monitor [data-out]", "title") == [name_of(room, out)]
    assert host.attributes(".monitor [data-awaited]", "title") == [name_of(room, spy)]
    assert (len(host.texts("[data-late]")), len(host.texts(".monitor .qr"))) == (1, 1)

    room.advance_to("over")
    host.sees("Finished")
    assert host.texts(".tables .result") == []  # That table is still being shown the words.
    host.sees("The civilians win!")


def test_a_monitor_names_the_step_and_marks_nobody_while_it_waits_for_everyone(host, room):
    room.seat(4).deal().host.do("add_table")
    from_the_menu(host, "All tables")
    assert host.texts(".tables .names") == ["Waiting for everyone", "Waiting for 3 more players"]
    assert not host.texts(".monitor [data-marked]")
    room.advance_to("clues")
    assert len(host.texts(".monitor [data-marked]")) == 1
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    assert host.texts(".tables .label") == ["Discussion · Round 1", "Lobby"]
