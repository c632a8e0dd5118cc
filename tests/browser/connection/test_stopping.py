import re

import pytest
from playwright.sync_api import expect

from spyhost.party.tick import IDLE_SECONDS
from spyhost.web.limits import SECONDS_TO_INTRODUCE
from tests.browser.support.connection import asks_for_a_name, is_connected, types_code
from tests.browser.support.interruptions import CUT_OFF
from tests.browser.support.people import Guest, Host
from tests.browser.support.relay import Relay
from tests.support.room import Room
from tests.support.servers import INSECURE_HOST, Command, free_port
from tests.support.waiting import wait_until

STOPPED = "The host has stopped the game."


def test_pages_say_that_the_host_has_stopped_and_what_to_do_after_a_restart(offline_devices):
    port = free_port()
    arguments = ("--public-url", f"http://{INSECURE_HOST}:{port}")
    with Command(*arguments, port=port) as first, Relay(first, "refused") as no_sockets:
        host = Host.opens(offline_devices, first)
        ana = Guest.joins(offline_devices, first.join_url, "Ana")
        bo = Guest.joins(offline_devices, no_sockets.join_url, "Bo")
        with Room(first) as room:
            room.join("Cy")
            room.deal()
        for person in (host, ana, bo):
            person.is_at("words")
            is_connected(person)
        assert first.interrupt() == 0
        for person in (host, ana):
            person.sees(STOPPED)
        # The command waits only a second for a last poll, which a busy machine may miss.
        bo.sees(re.compile(f"{STOPPED}|{CUT_OFF}"))
        expect(ana.page.locator("main .card, main button")).to_have_count(0)

        with Command(*arguments, port=port) as second:
            host.sees("Open the Host link that spyhost printed in the terminal.")
            for guest in (ana, bo):
                guest.sees("The game was restarted.")
                expect(guest.page.locator(".card")).to_have_count(0)
            types_code(ana, second.code)
            bo.page.goto(f"{no_sockets.url}/{second.code}")
            host.page.goto(second.host_url)
            for guest in (ana, bo):
                asks_for_a_name(guest, guest.name)
                guest.tap("Join")
                host.sees(guest.name)
            assert first.errors == second.errors == ""


def test_a_phone_on_plain_http_and_one_with_no_seat_hear_of_the_stop(server, offline_devices):
    with Relay(server, "refused") as no_sockets:
        ana = Guest.joins(offline_devices, no_sockets.join_url, "Ana")
        newcomer = Guest(offline_devices.phone(f"{server.public_url}/"))
        is_connected(newcomer)
        server.web.hub.stop()
        for guest in (ana, newcomer):
            guest.sees(STOPPED)
        server.stop()
        for guest in (ana, newcomer):
            guest.sees(STOPPED)


@pytest.mark.parametrize("opener", ["Players", "Settings", "Scores", "Phones can’t connect?"])
def test_a_big_screen_whose_key_has_expired_closes_what_was_open(server, offline_devices, opener):
    with Relay(server) as relay:
        host = Host(offline_devices.laptop(f"{relay.url}/host#{server.key}"))
        if opener == "Scores":
            host.tap("More")
        host.tap(opener)
        server.party.key = "as after a restart"
        relay.cut()
        relay.restore()
        host.sees("Open the Host link")
        expect(host.page.locator("dialog")).to_have_count(0)


def test_open_pages_after_a_day_without_a_move(server, offline_devices):
    with Relay(server, "refused") as no_sockets:
        host = Host.opens(offline_devices, server)
        display = Host(offline_devices.laptop(f"{server.url}/display?table={server.code}"))
        ana = Guest.joins(offline_devices, f"{server.public_url}/{server.code}", "Ana")
        bo = Guest.joins(offline_devices, no_sockets.join_url, "Bo")
        display.sees("Bo")
        server.skip(IDLE_SECONDS)
        for person in (ana, bo, display):
            person.sees("That table has closed.")

        # The display goes on saying so over its next connection.
        with display.page.expect_websocket():
            server.skip(SECONDS_TO_INTRODUCE + 1)
        is_connected(display)
        display.sees("That table has closed.")

        [code] = wait_until(lambda: list(server.party.tables), "a fresh table")
        host.sees(code)
        types_code(ana, code)
        ana.tap("Join")
        host.sees("Ana")
