"""The ways to a seat, and the ways to lose one."""

import pytest

from spyhost.game.refusal import Refused
from spyhost.web.limits import SECONDS_TO_INTRODUCE
from tests.pages.phone.steps import REFUSED, outage, puts_down, taps
from tests.pages.support.people import Guest
from tests.pages.support.table import deal_until, id_of, names, script_seat

# Counts the banners that are ever shown.
NOTE_BANNERS = """window.banners = 0;
document.addEventListener("drawn", () => (banners += !!document.querySelector(".banner")))"""


@pytest.fixture
def ana(devices, url):
    """She has scanned the code, and is asked for her name."""
    return Guest(devices.open(url), "Ana")


def address(url, path):
    return url[:-4] + path


def test_the_bare_address_asks_for_the_code_and_then_knows_the_phone(server, ana, url):
    for spaced in (" {}", "{} ", "\N{IDEOGRAPHIC SPACE}{}"):
        ana.page.goto(address(url, ""))
        ana.types_code("12")
        ana.sees("No table has that code")
        ana.types_code(spaced.format(server.code.lower()))
        ana.sees(f"Table {server.code}")
    assert ana.attributes("input", "autocorrect") == ["off"]
    ana.sits_down().page.goto(address(url, ""))
    ana.sees("You’re in!")
    assert ana.page.url == url


def test_a_link_with_a_wrong_code_asks_for_the_right_one(server, ana, url):
    server.party.stop_restoring()
    ana.page.goto(address(url, "BBBB" if server.code != "BBBB" else "CCCC"))
    ana.sees("No table has that code")
    ana.types_code(server.code)
    assert ana.control("Your name").value == ""


def test_a_form_that_is_sent_twice_makes_one_seat(ana, room):
    ana.fills("Your name", "Ana")
    ana.page.evaluate("for (const _ of [1, 2]) document.forms[0].requestSubmit()")
    assert (names(room), ana.headline, ana.texts(".banner")) == (["Ana"], "You’re in!", [])


@pytest.mark.parametrize("reloads", [False, True])
def test_a_join_whose_answer_is_lost_makes_one_seat(ana, room, url, reloads):
    # After this question, Join is sent with no other question before it.
    room.join("Ana", room.server.add_table())
    ana.gives_name()
    ana.network.lose_answers()
    ana.tap("Join as somebody new")
    assert names(room) == ["Ana"]
    if reloads:
        ana.page.close()
    ana.network.reset()
    if reloads:
        ana.page.goto(url)
        ana.tap("Join")
    ana.sees("You’re in!")
    assert names(room) == ["Ana"]


@pytest.mark.parametrize("refused", [[], ["/ws"]], ids=["socket", "http"])
def test_a_guest_who_is_slow_to_type_is_not_disturbed(server, ana, refused):
    """The server closes a connection that has not introduced itself."""
    ana.network.refuse(*refused)
    ana.page.reload()
    ana.fills("Your name", "Ana")
    ana.page.evaluate(NOTE_BANNERS)
    before = set(server.web.hub._sessions)
    server.skip(SECONDS_TO_INTRODUCE + 1)
    ana.wait(1000)
    assert set(server.web.hub._sessions) - before
    ana.press("Enter")
    ana.sees("You’re in!")
    assert ana.page.evaluate("banners") == 0


def test_a_watcher_sits_down_with_the_main_button(ana, room, url):
    sideways = "innerWidth = 932; Object.defineProperty(window, 'screen', {value: %s})"
    ana.page.evaluate(sideways % "{width: 932, height: 430}" + "; 0")
    ana.tap("Just watch")
    assert (ana.headline, ana.page.url) == ("Watching", f"{url}?watch")
    ana.tap("Take a seat")
    ana.sits_down()
    assert names(room) == ["Ana"]


def test_watching_another_table_close_costs_no_seat(server, devices, zed, room, url):
    other, watcher = server.add_table(), Guest(zed.page.new_tab())
    watcher.page.goto(address(url, f"{other}?watch"))
    stranger = Guest(devices.open(watcher.page.url))
    room.host.do("close_table", table=other)
    stranger.sees("That table has closed.")
    zed.page.reload()
    assert zed.headline == watcher.headline == "You’re in!"


def test_scanning_another_table_offers_to_move_and_a_full_one_costs_no_seat(shared, room, url):
    here, full, empty = room.server.code, room.server.add_table(), room.server.add_table()
    for number in range(11):  # One seat is left, and the phone needs two.
        room.join(f"Guest {number}", full)
    shared.page.goto(address(url, full))
    shared.sees(f"2 players from table {here} to table {full}?")
    shared.tap("Leave")
    assert (shared.toast, names(room)) == ("That table is full.", ["Zed", "Yan"])
    shared.page.goto(address(url, empty))
    shared.tap("Leave")
    assert (shared.toast, names(room)) == (f"You are now at table {empty}.", [])


def test_friends_queue_on_a_seated_phone_and_on_a_queued_one(join, room):
    zed = join("Zed")
    room.host.do("rename", player=id_of(room, "Zed"), name="Zeddie")
    room.seat(11)
    zed.adds_a_friend("Xi")
    assert zed.toast == "Waiting for a seat: Xi"
    assert zed.toast in zed.texts(".hint")
    yan = join("Yan", "Wu")
    yan.sees("Waiting for a seat: Yan and Wu")
    zed.tap("Menu")
    zed.sees("The host chose the name Zeddie")
    assert "Change a name" not in zed.buttons
    zed.tap("Take Xi off the list")
    assert room.view["queue"] == 2
    yan.tap("Leave")
    assert "queue" not in room.view


def test_those_who_come_during_a_game_are_told_to_wait(join, zed, room):
    room.deal()
    late = join("Xi")
    late.sees("You will be dealt into the next game.")
    assert late.texts(".card") == []
    room.phones[0].do("add_seat", name="Yan")
    zed.sees("Playing from the next game: Yan")


def test_locking_a_shared_phone_keeps_a_name_that_is_being_typed(shared):
    shared.tap("Add a friend to this phone")
    shared.fills("Name", "Xi")
    puts_down(shared)
    assert shared.control("Name").value == "Xi"


def test_a_guest_is_renamed_removed_locked_out_and_let_in(host, join, room):
    ana = join("Ana")
    taps(ana, "Menu", "Change a name")
    ana.fills("Name", "Anna")
    ana.tap("Save")
    taps(host, "Players", "Anna", "Rename")
    host.fills("Name", "Annie")
    host.tap("Save")
    assert ana.texts("header .fit") == ["Annie"]
    room.host.do("lock", locked=True)
    ana.page.reload()
    ana.sees("You’re in!")
    taps(host, "Annie", "Remove", "Remove")
    ana.sees("The host took you off the table.")
    ana.tap("Join")
    ana.sees("This table is locked")
    room.host.do("lock", locked=False)
    ana.sees("You’re in!")
    assert names(room) == ["Annie"]


def test_one_phone_for_all_tells_each_guest_what_became_of_their_seat(join, room):
    room.join("Ana")
    kept, dropped = join("Yan"), join("Zed")
    room.host.do("one_phone", names=["Ana", "Yan", "Bo"])
    kept.sees("Your seat is now on another phone")
    dropped.sees("The host took you off the table")


def test_a_guest_who_leaves_a_game_can_sit_down_again_but_has_no_card(zed, room):
    taps(zed, "Menu", "Leave the table")
    assert "Give up this seat?" in zed.dialog
    deal_until(room, "civilian", "Zed")
    assert not zed.dialog  # The answer would now mean something else.
    nonce = zed.page.storage["spyhost.nonce"]
    taps(zed, "Menu", "Leave the table", "Leave")
    zed.sees("You left the table")
    zed.page.reload()
    zed.tap("Join")
    room.phones.pop(0)  # Its token has gone with the seat.
    room.advance_to("clues")
    zed.sees("You are out. Watch, and give no hints. You will be dealt into the next game.")
    assert (zed.texts(".card"), zed.page.storage["spyhost.nonce"]) == ([], nonce)
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    zed.sees("You win")
    assert zed.texts(".roster .fit").count("Zed") == 1
    room.deal()
    zed.sees("Look at your word")


def test_a_tab_that_slept_while_its_seat_ended_drops_the_game(zed, room):
    room.deal()
    with outage(zed):
        room.host.do("remove", player=id_of(room, "Zed"))
        # As another tab would. A frozen tab gets no `storage` event, and nor does this one.
        zed.page.evaluate("localStorage.removeItem('spyhost.token')")
    zed.sees("The host took you off the table.")
    assert zed.texts(".card") == []


def test_a_refusal_that_is_not_about_the_token_costs_no_seat(server, zed, monkeypatch):
    def refuse(_token):
        raise Refused("server_error")

    with monkeypatch.context() as patch:
        patch.setattr(server.party.tokens, "device", refuse)
        zed.page.reload()
        zed.wait(500)
        assert zed.headline == "Connecting…"
    zed.page.reload()
    zed.sees("You’re in!")


def test_no_connection_goes_when_it_is_back_and_a_long_cut_hides_the_round(ana, host, room):
    with outage(ana):
        ana.gives_name()
        ana.sees(REFUSED)
    assert ana.texts(".banner") == []
    script_seat(room, ana.sits_down())
    room.seat(3).deal()
    with outage(ana):
        ana.wait(60_000)
        assert ana.texts("main") == ["The game may have ended. If it has not, check your Wi-Fi."]
    ana.sees("Look at your word")
    host.network.cut()
    host.sees("spyhost is not answering. Trying again…")


def test_a_phone_with_one_seat_can_stay_where_it_is_after_scanning_another_table(zed, room, url):
    here, other = room.server.code, room.server.add_table()
    zed.page.goto(address(url, other))
    zed.sees(f"Leave table {here} for table {other}?")
    zed.tap("Cancel")
    assert (zed.headline, names(room)[0]) == ("You’re in!", "Zed")
