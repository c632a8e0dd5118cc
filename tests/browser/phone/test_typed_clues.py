import pytest
from playwright.sync_api import expect

from tests.browser.layout.tour_of_extras import TourOfExtras
from tests.browser.support import clock
from tests.browser.support.connection import is_answered, is_connected
from tests.browser.support.people import Guest, roles_from
from tests.browser.support.relay import Relay
from tests.pages.support.table import script_seat
from tests.support.room import NAMES
from tests.support.waiting import wait_until


def time_runs_out(server):
    step = server.table.play.step
    while server.table.play.step == step:
        server.skip(2)


def box(guest):
    return guest.page.get_by_label("Your clue")


def board(room):
    return [clue["text"] for clue in room.view.get("board", [])]


@pytest.fixture
def ana(devices, url, room):
    """At a table that is typing its clues together."""
    guest = Guest.joins(devices, url, "Ana")
    script_seat(room, guest)
    room.seat(4, clue_style="together").deal().advance_to("clues")
    return guest


def test_five_phones_play_a_typed_game_and_nobody_touches_the_hosts_controls(
    server, devices, url, host
):
    server.clock.freeze()
    guests = {name: Guest.joins(devices, url, name) for name in NAMES[:5]}
    host.tap("Settings")
    host.chooses("Clues", "Typed, in turn")
    host.tap(host.page.get_by_label("Autoplay"))
    host.tap("Close")
    host.sees("Clues typed in turn · Autoplay")
    host.tap("Start the game")

    roles = roles_from({name: guest.reads_card() for name, guest in guests.items()})
    for guest in guests.values():
        guest.tap("Got it")
    for turn in range(5):
        expect(host.page.locator(".clue")).to_have_count(turn)
        expect(host.page.locator("main h1")).to_contain_text("is typing")
        name = host.headline.split()[0]
        guests[name].sends(f"<i>{name}</i> & co")
    host.sees("Who sounded odd?")
    time_runs_out(server)
    [spy] = roles["spy"]
    for name, guest in guests.items():
        target = roles["civilian"][0] if name == spy else spy
        expect(guest.page.locator(".roster button", has_text=target)).to_contain_text(
            f"<i>{target}</i>"
        )
        guest.votes_for(target)
    host.sees_the_stamp("Spy")
    time_runs_out(server)

    expect(host.page.get_by_role("row", name=spy)).to_have_text(f"{spy}Spy<i>{spy}</i> & co")
    assert host.page.locator(".board").evaluate("board => parseFloat(board.style.fontSize)") >= 2
    for guest in guests.values():
        guest.sees("The civilians win!")
        guest.sees(f"<i>{spy}</i> & co")


def test_a_half_typed_clue_outlasts_views_a_reload_and_a_cut_and_is_sent_at_the_bell(
    server, offline_devices, room
):
    server.clock.freeze()
    with Relay(server) as relay:
        ana = Guest.joins(offline_devices, relay.join_url, "Anabel")
        room.seat(3, clue_style="together", clue_seconds=60).deal().advance_to("clues")
        box(ana).press_sequentially("in a")
        room.phones[0].move("clue", text="warm")
        is_answered(ana)
        ana.page.keyboard.type(" big")
        ana.page.reload()
        expect(box(ana)).to_have_value("in a big")
        relay.cut()
        ana.sees("No connection")
        box(ana).press("End")
        box(ana).press_sequentially(" cup")
        relay.restore()
        is_connected(ana)
        is_answered(ana)
        time_runs_out(server)
        assert sorted(board(room)) == ["in a big cup", "warm"]
        room.host.move("more_clues")
        expect(box(ana)).to_have_value("")
        room.host.move("abandon")
        ana.is_at("lobby")
        assert ana.page.evaluate("localStorage.getItem('spyhost.clue')") is None


def test_a_refused_clue_says_why_and_stays_in_its_box_and_a_sent_one_can_be_changed(ana, room):
    ana.types("🍵" * 43)
    ana.sees("Too long by 3 characters")
    expect(ana.button("Send the clue")).to_be_disabled()
    giveaway = f"my {room.phones[0].sync()['you']['seats'][0]['word']}"
    ana.sends(giveaway)
    ana.sees("That clue holds your word")
    expect(box(ana)).to_have_value(giveaway)
    ana.sends("warm")
    ana.tap("Change a clue")
    expect(box(ana)).to_have_value("warm")
    ana.sends("hot")
    ana.sees("Your clue: hot")


def test_an_input_method_keeps_its_characters_through_a_view_and_its_enter_sends_nothing(ana, room):
    keyboard = ana.page.context.new_cdp_session(ana.page)
    box(ana).click()
    with clock.held(ana.page):
        spelling = "zhe shi yi ge hen chang hen chang de pin yin ju zi"
        keyboard.send(
            "Input.imeSetComposition", {"text": spelling, "selectionStart": 50, "selectionEnd": 50}
        )
        room.phones[1].move("clue", text="warm")
        is_answered(ana)
        settle = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", settle)
        keyboard.send("Input.insertText", {"text": "很烫"})
        expect(box(ana)).to_have_value("很烫")
        ana.page.keyboard.press("Enter")
        ana.sees("Your clue: 很烫")


def test_one_phone_goes_round_for_the_clues_and_the_host_counts_the_hands(devices, url, host, room):
    phone = Guest.joins(devices, url, "Ana")
    room.host.do("one_phone", names=list(NAMES[:3]))
    room.seat(0, clue_style="together").deal().advance_to("clues")
    for name in NAMES[:3]:
        phone.tap(f"I am {name}")
        expect(box(phone)).to_have_value("")
        expect(phone.page.get_by_text("says ")).to_have_count(0)
        phone.sends(f"says {name}")
    host.tap("More")
    host.tap("Strike a clue")
    host.tap("Bo says Bo")
    host.tap("Strike it")
    phone.sees("no clue")
    host.tap("Open the vote")
    host.tap("Count the hands")
    host.tap("Cy")
    host.tap("Cy is out")
    wait_until(lambda: room.view["result"])
    assert (room.view["result"]["outs"][0], sorted(board(room))) == ("p3", ["says Ana", "says Cy"])


@pytest.mark.slow
def test_twenty_names_and_three_rounds_of_the_longest_clues_are_all_on_the_big_screen(
    server, offline_devices
):
    for moment in TourOfExtras(server, offline_devices, longest=True):
        clues = moment.page.locator(".board .clue")
        if moment.name == "screen-board":
            expect(clues).to_have_count(60)
        if moment.name == "screen-board-of-four-rounds":
            expect(moment.page.get_by_role("columnheader")).to_have_text(["Round 4"])
            moment.page.get_by_role("button", name="Earlier rounds").click()
            expect(moment.page.get_by_role("columnheader", name="Round 3")).to_be_visible()
            break
