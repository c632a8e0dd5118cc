"""`spyhost` with no options, on laptops with decoy adapters and no route to the outside."""

import itertools
import json
import socket

import pytest
import websocket

from tests.lan.command import Spyhost, fetch
from tests.support.waiting import wait_until

NAME = "http://spyhost.local:8765"
FOLLOW_SECONDS = 5


@pytest.fixture
def host(lan, tmp_path, cleanup):
    logs = (tmp_path / f"{number}.log" for number in itertools.count())
    return lambda laptop: Spyhost(laptop, next(logs), cleanup)


@pytest.fixture
def laptop(lan):
    """Its decoys are there first, so the system lists them first."""
    laptop = lan.computer()
    laptop.add_decoy("docker0", "172.17.0.1")
    laptop.add_decoy("tun0", "10.8.0.6")
    laptop.add_decoy("wg0", "10.6.0.2")
    return laptop


def assert_follows_in_time(lan, server, ip):
    base = f"http://{ip}:8765"
    server.shows(FOLLOW_SECONDS, base=base, reachable=True, name=NAME)
    assert server.scan_qr_code() == f"{base}/{server.table}"
    wait_until(lambda: lan.phone.resolve("spyhost.local", asking=ip) == [ip])
    assert fetch(lan.phone, f"{base}/{server.table}") == 200


def test_a_phone_gets_in_by_the_printed_address_and_by_name(lan, laptop, host):
    lan.connect(laptop, "10.77.0.5")
    assert "default" not in laptop.ip("route show")
    server = host(laptop)
    assert server.join_url == f"http://10.77.0.5:8765/{server.table}"
    assert server.scan_qr_code() == server.join_url

    assert fetch(laptop, server.join_url) == 200
    told = server.shows(name=NAME, visited=False)
    assert [choice["label"] for choice in told["choices"]] == ["wlan0", "tun0", "wg0", "docker0"]

    assert fetch(lan.phone, server.join_url) == 200
    server.shows(visited=True)
    wait_until(lambda: lan.phone.resolve("spyhost.local", asking="10.77.0.5") == ["10.77.0.5"])
    assert fetch(lan.phone, server.join_url, host_header="spyhost.local:8765") == 200
    server.stop()


def test_the_code_and_the_name_follow_a_network_that_appears_changes_and_goes(lan, laptop, host):
    server = host(laptop)
    server.shows(reachable=False, name=None)

    lan.connect(laptop, "10.77.0.5")
    assert_follows_in_time(lan, server, "10.77.0.5")

    laptop.set_address("10.77.0.6")
    assert_follows_in_time(lan, server, "10.77.0.6")

    lan.lose_signal(laptop)
    server.shows(FOLLOW_SECONDS, reachable=False, name=None)
    server.stop()


def test_the_code_and_the_name_follow_the_hosts_choice(lan, host):
    laptop = lan.computer()
    laptop.add_decoy("wlan0", "192.168.1.20")
    lan.connect(laptop, "10.77.0.5", adapter="eth0")
    server = host(laptop)
    told = server.shows(base="http://192.168.1.20:8765", name=NAME)

    [wired] = [choice for choice in told["choices"] if choice["label"] == "eth0"]
    server.send(type="use_address", address=wired["key"])
    assert_follows_in_time(lan, server, "10.77.0.5")
    server.stop()


def test_a_guest_proves_a_shared_connection_and_a_seat_keeps_the_code_there(lan, host):
    laptop = lan.computer()
    laptop.add_decoy("wlan0", "192.168.1.20")
    lan.connect(laptop, "10.77.0.5", adapter="bridge100")
    server = host(laptop)
    server.shows(base="http://192.168.1.20:8765")

    with lan.phone.call(socket.create_connection, ("10.77.0.5", 8765)) as line:
        phone = websocket.create_connection("ws://10.77.0.5:8765/ws", socket=line)
        phone.send(json.dumps({"type": "join", "table": server.table, "name": "Ana"}))
        assert json.loads(phone.recv())["type"] == "welcome"
        server.shows(base="http://10.77.0.5:8765")
    laptop.add_decoy("wlan1", "10.42.0.1")
    wait_until(lambda: server.next_network_message()["choices"][0]["label"] == "wlan1")
    assert server.scan_qr_code() == f"http://10.77.0.5:8765/{server.table}"
    server.stop()


def test_a_second_laptop_takes_a_second_name(lan, host):
    first = host(lan.laptop("10.77.0.5"))
    first.shows(name=NAME)
    # Its higher address would win a tie, so only asking first leaves the name where it was.
    second = host(lan.laptop("10.77.0.6"))
    second.shows(name="http://spyhost-2.local:8765")

    wait_until(lambda: lan.phone.resolve("spyhost.local", asking="10.77.0.5") == ["10.77.0.5"])
    wait_until(lambda: lan.phone.resolve("spyhost-2.local", asking="10.77.0.6") == ["10.77.0.6"])
    assert lan.phone.resolve("spyhost.local", asking="10.77.0.6") == []
    assert fetch(lan.phone, second.join_url, host_header="spyhost-2.local:8765") == 200
    first.stop()
    second.stop()
