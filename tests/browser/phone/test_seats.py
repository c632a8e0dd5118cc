import pytest
from playwright.sync_api import expect

from spyhost.web.limits import SECONDS_TO_INTRODUCE
from tests.browser.support import interruptions
from tests.browser.support.connection import asks_for_a_name, be_patient, types_code
from tests.browser.support.people import Guest, Host
from tests.browser.support.relay import Relay
from tests.pages.support.table import names, script_seat, token_of
from tests.support.waiting import wait_until

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FULL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
};"""
NOTE_BANNERS = """window.banners = [];
new MutationObserver(() => banners.push(...[...document.querySelectorAll(".banner")].map(
    each => each.textContent))).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def ana(devices, url):
    return Guest.joins(devices, url, "Ana")


def second_tab(guest):
    page = guest.page.context.new_page()
    page.goto(guest.page.url)
    return Guest(page, guest.name)


def asks_for_the_seat(devices, url, name):
    guest = Guest(devices.phone(url), name)
    guest.gives_name()
    guest.sees("That name is at the table")
    guest.tap("That’s me: get my seat back")
    guest.sees(f"Asking the host for {name}’s seat")
    return guest


def leaves(guest):
    guest.tap("Menu")
    guest.sees("Leave the table")
    guest.tap("Leave the table")
    guest.tap("Leave")


def test_two_taps_on_join_make_one_seat(devices, url, room):
    guest = Guest(devices.phone(url))
    guest.page.get_by_label("Your name").fill("Ana")
    guest.page.evaluate("for (const _ of [1, 2]) document.forms[0].requestSubmit()")
    guest.sees("You’re in!")
    assert names(room) == ["Ana"]
    expect(guest.page.locator(".banner")).to_have_count(0)


# The name is asked about first, and that answer has to arrive.
_HOLD_THE_JOIN = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        if (!text.includes('"join"')) return send.call(this, text);
        WebSocket.prototype.send = send;
        window.sendTheJoin = () => send.call(this, text);
    };
}"""


@pytest.mark.parametrize("then", ["waits", "reloads"])
def test_a_join_whose_answer_is_lost_makes_one_seat(server, offline_devices, room, then):
    with Relay(server) as relay:
        guest = Guest(offline_devices.phone(relay.join_url), "Ana")
        be_patient(guest)
        guest.page.evaluate(_HOLD_THE_JOIN)
        guest.gives_name()
        guest.page.wait_for_function("() => window.sendTheJoin && true")
        relay.lose_answers()
        guest.page.evaluate("sendTheJoin()")
        room.host.wait(lambda: room.host.view["players"])
        guest.tap("Join")
        if then == "reloads":
            guest.page.goto("about:blank")
        relay.cut()
        relay.restore()
        if then == "reloads":
            guest.page.goto(relay.join_url)
            guest.tap("Join")
        guest.sees("You’re in!")
        assert names(room) == ["Ana"]


def test_two_tabs_of_one_phone_join_play_and_leave_together(devices, url, room):
    first = Guest(devices.phone(url), "Ana")
    second = second_tab(first)
    asks_for_a_name(second, "")
    first.gives_name()
    for tab in (first, second):
        tab.sees("You’re in!")
    script_seat(room, first)
    room.seat(4).deal().advance_to("vote")
    assert first.reads_card() == second.reads_card()
    second.votes_for("Bo")
    first.sees("You voted for Bo")

    room.host.move("abandon")
    leaves(second)
    for tab in (first, second):
        tab.sees("You left the table.")
    assert names(room) == ["Bo", "Cy", "Di"]


def test_a_tab_that_slept_while_its_seat_ended_drops_the_game(server, offline_devices, room):
    with Relay(server) as relay:
        ana = Guest.joins(offline_devices, relay.join_url, "Ana")
        seat = script_seat(room, ana).id
        room.seat(5).deal()
        ana.reads_card()
        with interruptions.outage([ana], [relay]):
            room.host.do("remove", player=seat)
            # As another tab would. A frozen tab gets no `storage` event, and nor does this one.
            ana.page.evaluate("localStorage.removeItem('spyhost.token')")
        ana.sees("The host took you off the table.")
        expect(ana.page.locator(".card")).to_have_count(0)


def test_watching_another_table_close_costs_no_seat(server, ana, room):
    other = room.connect()
    other.do("host", key=server.key, table=server.add_table())
    watcher = Guest(ana.page.context.new_page())
    watcher.page.goto(f"{server.public_url}/{other.view['table']}?watch")
    watcher.is_at("lobby")
    room.host.do("close_table", table=other.view["table"])
    watcher.sees("That table has closed.")
    ana.page.reload()
    ana.sees("You’re in!")


def test_scanning_another_table_offers_to_move(server, ana, room):
    other = room.connect()
    other.do("host", key=server.key, table=server.add_table())
    code = other.view["table"]
    ana.page.goto(f"{server.public_url}/{code}")
    ana.sees(f"Leave table {server.code} for table {code}?")
    ana.tap("Leave")
    ana.sees(f"You are now at table {code}.")
    assert (names(room), len(other.sync()["players"])) == ([], 1)


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["refused", "full"])
def test_pages_without_storage_play_and_outlast_a_reload(server, devices, url, script):
    ana, host = Guest(devices.phone(), "Ana"), Host(devices.laptop())
    for person, address in ((ana, url), (host, f"{server.url}/host#{server.key}")):
        person.page.add_init_script(script)
        person.page.goto(address)
    ana.gives_name()
    for person, text in ((ana, "You’re in!"), (host, "Ana")):
        person.sees(text)
        person.page.reload()
        person.sees(text)


def test_the_bare_address_asks_for_the_code_and_then_knows_the_phone(server, devices):
    guest = Guest(devices.phone(f"{server.public_url}/"), "Ana")
    for wrong in ("AAAA", "12"):
        guest.page.reload()
        types_code(guest, wrong)
        guest.sees("No table has that code")
    types_code(guest, server.code.lower())
    guest.gives_name()
    guest.sees("You’re in!")
    guest.page.goto(f"{server.public_url}/")
    guest.sees("You’re in!")
    assert guest.page.url == f"{server.public_url}/{server.code}"


def test_a_link_with_a_wrong_code_asks_for_the_right_one(server, devices):
    wrong = "BBBB" if server.code != "BBBB" else "CCCC"
    guest = Guest(devices.phone(f"{server.public_url}/{wrong}"))
    guest.sees("No table has that code")
    types_code(guest, server.code)
    asks_for_a_name(guest, "")


@pytest.mark.parametrize("sockets", ["working", "refused"], ids=["socket", "http"])
def test_a_guest_who_is_slow_to_type_is_not_disturbed(server, offline_devices, sockets):
    """The server closes a connection that has not introduced itself."""
    with Relay(server, sockets) as relay:
        guest = Guest(offline_devices.phone(relay.join_url))
        box = guest.page.get_by_label("Your name")
        box.fill("An")
        be_patient(guest)
        guest.page.evaluate(NOTE_BANNERS)
        sessions = server.web.hub._sessions
        before = set(sessions)
        server.skip(SECONDS_TO_INTRODUCE + 1)
        wait_until(lambda: sessions - before, "a new connection")
        guest.page.keyboard.type("a\n")
        guest.sees("You’re in!")
        expect(guest.page.locator("header .fit")).to_have_text("Ana")
        assert guest.page.evaluate("banners") == []


def test_the_host_gives_a_seat_back(server, devices, url, ana, room):
    host, old_token = Host.opens(devices, server), token_of(ana)
    bo = Guest.joins(devices, url, "Bo")
    room.join("Cy")
    room.deal()
    word = ana.reads_card()
    again = asks_for_the_seat(devices, url, "Ana")
    again.page.reload()
    number = again.page.locator("p.title").inner_text()
    expect(again.page.locator(".card")).to_have_count(0)
    host.sees(f"A phone showing {number} asks for Ana’s seat")
    host.tap("Allow")
    for person in (host, bo):
        person.sees("Ana is now playing on another phone.")
    assert again.reads_card() == word
    ana.sees("Your seat is now on another phone.")
    expect(ana.page.locator(".card")).to_have_count(0)
    assert room.connect().refusal("resume", token=old_token) == "bad_token"


def test_a_claim_that_is_refused_or_withdrawn_changes_nothing(server, devices, url, ana):
    host = Host.opens(devices, server)
    stranger = asks_for_the_seat(devices, url, "Ana")
    host.tap("Refuse")
    stranger.sees("The seat stays where it was.")
    stranger.tap("Join")
    stranger.tap("That’s me: get my seat back")
    host.sees("asks for Ana’s seat")
    stranger.tap("Cancel")
    asks_for_a_name(stranger, "Ana")
    expect(stranger.page.locator(".banner")).to_have_count(0)
    expect(host.button("Allow")).to_have_count(0)
    ana.page.reload()
    ana.sees("You’re in!")


def test_a_guest_is_renamed_removed_locked_out_and_let_in(server, devices, ana, room):
    host = Host.opens(devices, server)
    ana.tap("Menu")
    ana.sees("Change a name")
    ana.tap("Change a name")
    ana.page.get_by_label("Name", exact=True).fill("Anna")
    ana.tap("Save")
    host.sees("Anna")

    host.tap("Players")
    host.tap("Anna")
    host.tap("Rename")
    host.page.get_by_label("Name", exact=True).fill("Annie")
    host.tap("Save")
    expect(ana.page.locator("header .fit")).to_have_text("Annie")
    expect(host.page.locator("dialog")).to_have_count(1)

    room.host.do("lock", locked=True)
    ana.page.reload()
    ana.sees("You’re in!")
    host.tap("Annie")
    host.tap("Remove")
    host.tap("Remove")
    ana.sees("The host took you off the table.")
    ana.tap("Join")
    ana.sees("This table is locked")
    room.host.do("lock", locked=False)
    ana.sees("You’re in!")
    assert names(room) == ["Annie"]
