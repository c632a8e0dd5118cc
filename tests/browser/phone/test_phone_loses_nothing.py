"""Nothing that a guest has done on a phone is lost or changed in silence."""

from playwright.sync_api import expect

from tests.browser.support import interruptions
from tests.browser.support.connection import is_answered, is_connected
from tests.browser.support.relay import Relay
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import ballots, deal_until, id_of, names, script_seat

# The next ballot stays in its socket, which the page can no longer close, until `deliver()`.
_STALL = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        if (!text.includes('"vote"')) return send.call(this, text);
        WebSocket.prototype.send = send;
        this.send = this.close = () => {};
        window.deliver = () => new Promise((done) => {
            if (this.readyState !== WebSocket.OPEN) return done();
            this.onclose = done;
            this.onmessage = ({ data }) => JSON.parse(data).ref === JSON.parse(text).ref && done();
            send.call(this, text);
        });
    };
}"""


def test_a_ballot_from_a_stalled_connection_does_not_beat_a_newer_one(offline_devices, room, url):
    phone = sits_down(offline_devices, url)
    room.seat(3).deal().advance_to("vote")
    phone.is_at("vote")
    phone.page.evaluate(_STALL)
    phone.votes_for("Ana")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.tap("Change a vote")
    phone.votes_for("Bo")
    phone.sees("You voted for Bo")
    phone.page.evaluate("deliver()")
    is_answered(phone)
    assert ballots(room) == {"Zed": "Bo"}
    phone.sees("You voted for Bo")


def test_scanning_a_full_tables_code_costs_no_seat(server, devices, room, url):
    phone = sits_down(devices, url, "Zed", "Yan")
    room.host.do("add_table")
    [other] = set(server.party.tables) - {server.code}
    for number in range(11):  # one seat is left, and the phone needs two
        room.join(f"Guest {number}", other)
    phone.page.goto(f"{server.public_url}/{other}")
    phone.sees(f"2 players from table {server.code} to table {other}?")
    phone.tap("Leave")
    phone.sees("full")
    assert names(room) == ["Zed", "Yan"]
    phone.page.reload()
    phone.sees(f"Table {server.code}")
    phone.sees("2 players")


def test_asking_for_help_while_cut_off_keeps_a_half_typed_guess(server, offline_devices, room):
    with Relay(server) as relay:
        phone = sits_down(offline_devices, relay.join_url)
        script_seat(room, phone)
        deal_until(room.seat(4, spies=1, white=True), "white", "Zed")
        room.vote_out(id_of(room, "Zed")).advance_to("guess")
        phone.page.get_by_label("Their word").fill("Lighth")
        with interruptions.outage([phone], [relay]):
            phone.tap("How to play")
            phone.sees(interruptions.REFUSED)
        phone.sees("If you are Mister White")
        is_connected(phone)
        phone.tap("Close")
        expect(phone.page.get_by_label("Their word")).to_have_value("Lighth")


def test_one_phone_for_all_tells_each_guest_what_became_of_their_seat(devices, room, url):
    room.join("Ana")
    kept, dropped = sits_down(devices, url, "Yan"), sits_down(devices, url, "Zed")
    room.host.do("one_phone", names=["Ana", "Yan", "Bo"])
    kept.sees("Your seat is now on another phone")
    dropped.sees("The host took you off the table")


def test_a_game_that_is_thrown_away_is_said_to_be(devices, room, url):
    phone = sits_down(devices, url)
    room.seat(3).deal()
    phone.is_at("words")
    expect(phone.page.locator(".toast")).to_be_empty()
    room.deal()
    phone.sees("New words and roles have been dealt.")
    room.host.move("abandon")
    phone.sees("The last game has ended.")


def test_asking_for_a_friends_seat_names_them_and_tells_of_a_refusal(devices, room, url):
    phone = sits_down(devices, url)
    room.join("Di")
    script_seat(room, phone).do("claim_seat", name="Di")
    phone.sees("Asking the host for Di’s seat")
    [claim] = room.view["you"]["controls"]["claims"]
    room.host.do("answer_claim", number=claim["number"], approve=False)
    phone.sees("The seat stays where it was.")


def test_a_friend_who_is_added_during_a_game_is_said_to_wait(devices, room, url):
    phone = sits_down(devices, url)
    room.seat(3).deal()
    script_seat(room, phone).do("add_seat", name="Yan")
    phone.sees("Playing from the next game: Yan")


def test_locking_a_shared_phone_keeps_a_name_that_is_being_typed(devices, url):
    phone = sits_down(devices, url, "Zed", "Yan")
    phone.tap("Add a friend to this phone")
    box = phone.page.get_by_label("Name", exact=True)
    box.fill("Xi")
    for hidden in (True, False):
        interruptions.set_hidden(phone.page, hidden)
    expect(box).to_have_value("Xi")
