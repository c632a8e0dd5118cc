"""The name, on real sockets inside network namespaces."""

import gc
import logging
import socket
import time

import pytest

from spyhost.lan import mdns
from spyhost.lan.network import Network
from tests.lan.namespaces import PHONE_IP
from tests.support.waiting import wait_until

FIRST = "http://spyhost.local:8765"
SECOND = "http://spyhost-2.local:8765"
GROUP = "224.0.0.251"


@pytest.fixture
def start(lan, cleanup):
    def start(laptop, port=8765):
        network = laptop.call(Network, "0.0.0.0", port, None, mdns=True)
        cleanup.callback(network.close)
        laptop.call(network.start)
        return network

    return start


def names(*networks):
    return [network.snapshot().name_url for network in networks]


def test_the_service_is_advertised_and_says_goodbye(lan, start):
    network = start(lan.laptop("10.77.0.5"))
    wait_until(lambda: names(network) == [FIRST])
    assert network.is_own_name("Spyhost.local.")
    [service] = wait_until(lambda: lan.phone.resolve("_http._tcp.local", "10.77.0.5", "PTR"))
    target = wait_until(lambda: lan.phone.resolve(service, "10.77.0.5", "SRV"))
    assert target == ["0 0 8765 spyhost.local."]

    with lan.phone.call(socket.socket, type=socket.SOCK_DGRAM) as ear:
        ear.bind((GROUP, 5353))
        membership = socket.inet_aton(GROUP) + socket.inet_aton(PHONE_IP)
        ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        ear.settimeout(10)
        began = time.monotonic()
        network.close()
        assert time.monotonic() - began < 2
        address_with_no_time_to_live = bytes(4) + b"\0\4" + socket.inet_aton("10.77.0.5")
        wait_until(lambda: address_with_no_time_to_live in ear.recv(9000))


def test_laptops_that_start_together_get_a_name_each(lan, start):
    laptops = [lan.laptop(f"10.77.0.{number}") for number in (5, 6, 7)]
    networks = [start(laptop) for laptop in laptops]
    wait_until(lambda: set(names(*networks)) == {FIRST, SECOND, "http://spyhost-3.local:8765"})


def test_laptops_that_meet_later_settle_who_keeps_the_name(lan, start, monkeypatch):
    monkeypatch.setattr(mdns, "RECHECK_SECONDS", 1)
    low, high = lan.laptop("10.77.0.5"), lan.laptop("10.77.0.6")
    lan.isolate(low)
    loser, winner = start(low), start(high)
    wait_until(lambda: names(loser, winner) == [FIRST, FIRST])
    lan.end_isolation(low)
    wait_until(lambda: names(loser, winner) == [SECOND, FIRST])
    assert not loser.is_own_name("spyhost.local")
    assert loser.is_own_name("spyhost-2.local")


def test_two_servers_on_one_laptop_share_the_name(lan, start):
    laptop = lan.laptop("10.77.0.5")
    networks = start(laptop), start(laptop, port=8766)
    wait_until(lambda: names(*networks) == [FIRST, "http://spyhost.local:8766"])


# zeroconf leaves it to the garbage collector to close the socket that it could not bind.
@pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")
def test_a_failure_is_retried_at_the_next_address(lan, start, caplog):
    caplog.set_level(logging.DEBUG, mdns.log.name)
    laptop = lan.laptop("10.77.0.5")
    with laptop.call(socket.socket, type=socket.SOCK_DGRAM) as other_program:
        other_program.bind(("0.0.0.0", 5353))
        network = start(laptop)
        wait_until(lambda: "mDNS failed" in caplog.text)
        assert network.snapshot().reachable
        assert names(network) == [None]
    laptop.set_address("10.77.0.6")
    wait_until(lambda: names(network) == [FIRST], seconds=mdns.RETRY_SECONDS / 2)
    gc.collect()
