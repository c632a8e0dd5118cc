"""Phones, displays and big screens across a restart."""

from unittest.mock import patch

import pytest

from tests.pages.screen.steps import from_the_menu, open_host, open_tv, win_as_civilians
from tests.pages.support.people import Guest, Host
from tests.pages.support.restarts import has_saved, kill, opens_the_new_link, started_again
from tests.support.room import Room
from tests.support.servers import InProcess

WAITING = "Waiting for the big screen"
INTERRUPTED = "The game was interrupted. It will be dealt afresh"
RETRY_MS = 2500


def tries(person):
    return sum(each["type"] in ("resume", "peek", "watch") for each in person.network.sent)


@pytest.mark.parametrize("end", [kill, InProcess.stop], ids=["killed", "stopped"])
def test_every_page_waits_and_comes_back_untouched(server, devices, room, join, url, end):
    zoe = join("Zoe")
    room.seat(2).deal()
    zoe.reads_card()
    host, tv, newcomer = (
        open_host(devices, server),
        open_tv(devices, server),
        Guest(devices.open(url)),
    )
    has_saved(host, server)
    assert "spyhost.seen" in zoe.page.storage
    if end is not kill:
        server.web.announce_stop()
        has_saved(host, server)
    end(server)
    with started_again(server) as second:
        host.sees("Open the Host link")
        for person in (zoe, tv, newcomer):
            person.sees(WAITING)
        again = opens_the_new_link(host, second)
        for person in (zoe, tv, newcomer):
            person.wait(RETRY_MS)
        for person in (again, host, zoe, tv):
            assert INTERRUPTED in person.text
            assert server.code in person.text
        assert "The evening is back, with 3 players." in again.text
        assert again.texts(".prompt") == []
        assert (zoe.headline, zoe.toast) == ("You’re in!", "")
        assert "spyhost.seen" not in zoe.page.storage
        assert f"Table {server.code}" in newcomer.text
        again.tap("Start the game")
        zoe.is_at("words")
        assert not any(INTERRUPTED in person.text for person in (host, zoe, tv))


def test_the_old_big_screen_returns_to_its_own_table(server, devices, room):
    other = server.add_table()
    room.seat(3).deal()
    room.join("Zoe", other)
    host = Host(devices.open(f"{server.url}/host?table={other}#{server.key}"))
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        host.sees("Open the Host link")
        again = opens_the_new_link(host, second)
        host.sees("Zoe")
        again.sees("The evening is back, with 4 players. It has 2 tables.")
        from_the_menu(again, "All tables")
        assert again.texts(".tables .result") == ["Interrupted: to be dealt afresh"]


def test_a_phone_is_back_within_a_second_after_a_long_outage(server, host, join):
    zoe = join("Zoe")
    has_saved(host, server)
    kill(server)
    zoe.network.cut()
    zoe.wait(70_000)
    with started_again(server) as second:
        opens_the_new_link(host, second)
        zoe.network.restore()
        zoe.wait(1000)
        assert (zoe.headline, zoe.texts(".banner")) == ("You’re in!", [])


def test_waiting_stays_under_the_limit_and_outlasts_it_when_others_use_it_up(
    server, devices, host, join
):
    zoe, tv = join("Zoe"), open_tv(devices, server)
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        for person in (zoe, tv):
            person.sees(WAITING)
        before = tries(zoe)
        zoe.wait(60_000)
        assert 20 <= tries(zoe) - before < 30
        tv.wait(20_000)
        assert second.web.hub.wrong_tries.exhausted("127.0.0.1")
        zoe.page.reload()
        assert WAITING in tv.text
        zoe.sees(WAITING)
        host.wait(1000)
        opens_the_new_link(host, second)
        for person in (zoe, tv, host):
            person.wait(RETRY_MS)
            assert "Zoe" in person.text


@pytest.mark.parametrize("has_scanned", [False, True])
def test_a_phone_that_waits_can_join_afresh(server, join, has_scanned):
    zoe = join("Zoe")
    kill(server)
    with started_again(server) as second:
        if has_scanned:
            zoe.page.goto(f"http://party.test:{second.port}/{second.code}")
        zoe.tap("Don’t wait: join afresh")
        if not has_scanned:
            zoe.types_code(second.code)
        zoe.tap("Join")
        zoe.sees("You’re in!")


def test_a_display_takes_views_from_a_new_server_that_counts_from_the_start(server, devices, room):
    room.seat(3)
    tv = open_tv(devices, server)
    kill(server)
    tv.sees("not answering")
    with patch("spyhost.party.party.new_code", return_value=server.code), started_again(server):
        tv.sees("Players 0/12")


def test_under_autoplay_any_phone_deals_afresh(server, devices, room, join):
    zoe = join("Zoe")
    room.seat(2, autoplay=True).deal()
    host = open_host(devices, server)
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        opens_the_new_link(host, second)
        zoe.sees("Start the next game")
        assert "The host starts" not in zoe.text
        zoe.tap("Start the next game")
        zoe.is_at("words")


def test_at_a_new_address_a_name_is_a_claim_and_one_button_allows_them_all(
    server, devices, room, url
):
    room.seat(3)
    host = open_host(devices, server)
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        again = opens_the_new_link(host, second)
        guests = [Guest(devices.open(url), name) for name in ("Ana", "Bo", "Cy")]
        for guest in guests:
            guest.gives_name()
            assert guest.headline == f"Asking the host for {guest.name}’s seat"
        stranger = guests.pop()
        stranger.tap("Cancel")
        stranger.gives_name()
        stranger.sees("If not, add an initial.")
        again.sees("2 phones ask for their seats back. Ana and Bo")
        again.tap("Allow them all")
        assert [guest.headline for guest in guests] == ["You’re in!"] * 2


def test_claims_can_still_be_answered_one_at_a_time(host, room):
    for phone in room.seat(3).phones:
        phone.close()
    room.claim("Ana")
    room.claim("Bo")
    host.tap("One at a time")
    host.sees("asks for Ana’s seat")


def test_a_new_evening_asks_first_and_is_what_the_next_start_finds(server, devices, room):
    win_as_civilians(room.seat(3).deal())
    host = open_host(devices, server)
    kill(server)
    with started_again(server) as second:
        host = opens_the_new_link(host, second)
        host.tap("New evening")
        assert "Start a new evening?" in host.dialog
        assert len(second.table.seating.players) == 3
        host.tap("New evening")
        host.sees("Players 0/12")
        has_saved(host, second)
    with started_again(server, seed=7) as third, Room(third) as room:
        host = opens_the_new_link(host, third)
        assert (room.view["players"], "The evening is back" in host.text) == ([], False)
