"""Small steps and checks for the tests of seats and connections."""

from playwright.sync_api import expect

from tests.browser.mishaps import CUT_OFF
from tests.support.waiting import wait_until

_IS_CONNECTED = """async () => {
    const link = await import(new URL("../shared/link.js", document.querySelector("script").src));
    return link.isConnected();
}"""
_STRETCH_DEADLINES = """() => {
    const real = setTimeout;
    window.setTimeout = (run, ms) => real(run, ms > 2000 ? ms * 10 : ms);
}"""


def be_patient(person):
    """For a test that must act before the page gives up, however slow the machine."""
    is_connected(person)
    person.page.evaluate(_STRETCH_DEADLINES)


def token_of(guest):
    return guest.page.evaluate("localStorage.getItem('spyhost.token')")


def stand_in(room, guest):
    """A socket on the guest's seat, through which `room` can move for them and see their word."""
    client = room.connect()
    client.do("resume", token=token_of(guest))
    room.phones.append(client)
    return client


def names(room):
    return [player["name"] for player in room.view["players"]]


def is_connected(person):
    wait_until(lambda: person.page.evaluate(_IS_CONNECTED), "the page to connect")
    expect(person.page.locator(".banner").get_by_text(CUT_OFF)).to_have_count(0)


def asks_for_a_name(guest, value):
    expect(guest.page.get_by_label("Your name")).to_have_value(value)


def types_code(guest, code):
    guest.page.get_by_label("The four letters on the big screen").fill(code)
    guest.tap("Continue")
