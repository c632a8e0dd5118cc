"""Phones whose WebSocket never connects."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from spyhost.web.connections.outbox import MAX_WAITING
from tests.support.raw_clients import Poller, fetch
from tests.support.room import NAMES

PING = '{"type": "ping", "ref": 1}'
STOPPED = {"type": "bye", "reason": "stopped"}


def seated(server, players):
    phones = [Poller(server) for _ in range(players)]
    for phone, name in zip(phones, NAMES, strict=False):
        phone.do("join", table=server.code, name=name)
    return phones


def test_a_whole_game(server, room):
    room.host = Poller(server)
    room.host.do("host", key=server.key)
    room.phones = seated(server, 5)
    room.seat(5, spies=1, white=True).deal()
    for phone in room.phones:
        phone.move("ready")
    assert room.view["phase"] == "clues"
    (white,), (spy,) = room.with_role("white"), room.with_role("spy")
    room.vote_out(white).advance_to("guess").phone(white).move("guess", text="no such word")
    room.vote_out(spy).advance_to("over")
    assert {phone.sync()["winner"] for phone in room.phones} == {"civilians"}


def test_the_answer_comes_after_the_welcome_and_the_view(server):
    (phone,) = seated(server, 1)
    assert [message["type"] for message in phone.messages] == ["welcome", "view", "ok"]


def test_of_more_views_than_a_mailbox_holds_only_the_last_is_kept(server, room):
    (phone,) = seated(server, 1)
    for turn in range(MAX_WAITING + 1):
        server.clock.ahead += 0.01
        room.host.do("lock", locked=turn % 2 == 0)
    assert [each["version"] for each in phone.poll()] == [room.view["version"]]
    assert phone.poll() == []


def test_twelve_phones_that_never_pause_leave_pages_quick(server):
    done = threading.Event()

    def keep_polling(phone):
        for _ in range(2000):
            phone.poll()
            if done.is_set():
                return

    def seconds_for_a_page():
        start = time.monotonic()
        assert fetch(server).status == 200
        return time.monotonic() - start

    with ThreadPoolExecutor(12) as pool:
        polls = pool.map(keep_polling, seated(server, 12))
        try:
            assert median(seconds_for_a_page() for _ in range(15)) < 1
        finally:
            done.set()
        list(polls)


def test_a_silent_phone_goes_offline_and_can_resume(server, room):
    (phone,) = seated(server, 1)
    server.skip(10)
    assert room.view["players"][0]["online"]
    server.skip(1)
    assert not room.view["players"][0]["online"]
    assert phone.post().status == 410
    Poller(server).do("resume", token=phone.token)
    assert room.view["players"][0]["online"]


def test_an_oversize_message_ends_the_connection_and_what_follows_is_not_done(server, room):
    (phone,) = seated(server, 1)
    answers = phone.poll(PING, PING.ljust(8193), json.dumps({"type": "leave", "ref": 2}))
    assert (answers, phone.connection) == ([{"type": "ok", "ref": 1}], None)
    assert [player["online"] for player in room.view["players"]] == [False]


def test_a_flood_in_one_request_ends_the_connection(server):
    phone = Poller(server)
    assert len(phone.poll(*[""] * 10_000)) == 500
    assert phone.connection is None


def test_asking_whether_the_server_is_there_opens_no_connection(server):
    assert fetch(server, "/poll", {}).json == {"messages": []}
    assert not server.web.hub._sessions


def test_while_the_server_stops_old_and_new_clients_hear_of_it(server):
    (phone,) = seated(server, 1)
    server.web.hub.stop()
    for caller in (phone, Poller(server)):
        assert (caller.poll(PING), caller.connection) == ([STOPPED], None)
