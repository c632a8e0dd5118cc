from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host
from tests.browser.support.relay import Relay
from tests.browser.support.short_game import play_to_a_win
from tests.support.waiting import wait_until

FORBID_SOCKETS = """window.WebSocket = class {
    constructor() { throw new DOMException("Insecure", "SecurityError"); }
};"""
# The socket says nothing until a poll has added a seat, and opens before that poll's answer.
SOCKET_OPENS_MID_TAP = """let socket;
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        socket = this;
    }
    send(text) {
        if (this.allowed) super.send(text);
        if (this.allowed && text.includes("resume")) window.movedToSocket = true;
    }
};
const realFetch = fetch;
window.fetch = async (url, options) => {
    const response = await realFetch(url, options);
    if (!options.body?.includes("add_seat")) return response;
    socket.allowed = true;
    socket.onopen();
    await new Promise(done => socket.addEventListener("message", done));
    return response;
};"""


def test_a_whole_game_with_no_websocket_anywhere(server, room, offline_devices):
    """Each way in which a socket fails has a phone. Safari's is to hang."""
    with (
        Relay(server, "refused") as refused,
        Relay(server, "hanging") as hanging,
        Relay(server, "silent") as silent,
    ):
        host = Host(offline_devices.laptop(f"{hanging.url}/host#{server.key}"))
        ways_in = {"Ana": refused, "Bo": hanging, "Cy": silent}
        guests = [Guest.joins(offline_devices, way.join_url, who) for who, way in ways_in.items()]
        guests.append(di := Guest(offline_devices.phone(), "Di"))
        di.page.add_init_script(FORBID_SOCKETS)
        di.page.goto(refused.join_url)
        di.gives_name()
        di.is_at("lobby")
        play_to_a_win(room, host, guests)


def test_a_post_that_the_browser_repeats_by_itself_leaves_no_stale_screen(
    server, room, offline_devices
):
    with Relay(server, "refused") as relay:
        host = Host(offline_devices.laptop(f"{relay.url}/host#{server.key}"))
        order = room.seat(4).deal().advance_to("clues").view["order"]
        host.is_at("clues")
        relay.break_after(b"next")
        host.tap("Next speaker")
        host.sees("spoke")
        assert room.view["speaker"] == order[1]


def test_a_socket_that_opens_late_takes_over_and_loses_no_tap(server, offline_devices):
    ana = Guest(offline_devices.phone(), "Ana")
    ana.page.add_init_script(SOCKET_OPENS_MID_TAP)
    ana.page.goto(f"{server.public_url}/{server.code}")
    ana.gives_name()
    ana.tap("Add a friend to this phone")
    ana.page.get_by_label("Name", exact=True).fill("Zed")
    ana.tap("Save")
    wait_until(lambda: ana.page.evaluate("window.movedToSocket"), "the move to the socket")
    ana.sees("2 players")
    expect(ana.page.locator("dialog")).to_have_count(0)
