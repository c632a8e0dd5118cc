"""Which address goes in the QR code, with made-up adapters. Nothing here sends a packet."""

import socket

import pytest

from spyhost.lan import network as network_module
from spyhost.lan.adapters import Adapter
from spyhost.lan.mdns import Advertiser
from spyhost.lan.network import AddressChoice, Network, Reachability
from tests.support.waiting import wait_until

WIFI = Adapter("wlan0", "192.168.1.20")
VPN = Adapter("tun0", "10.8.0.6")
DOCKER = Adapter("docker0", "172.17.0.1")
PUBLIC = "https://party.example.org"


@pytest.fixture
def adapters(monkeypatch):
    present = [DOCKER, VPN, WIFI]
    monkeypatch.setattr(network_module, "read_adapters", lambda: list(present))
    monkeypatch.setattr(network_module, "POLL_SECONDS", 0.01)
    return present


@pytest.fixture
def advertised(monkeypatch):
    followed = []
    monkeypatch.setattr(Advertiser, "follow", lambda _, address: followed.append(address))
    return followed


@pytest.fixture
def make(adapters, advertised, cleanup):
    def make(bind="0.0.0.0", public_url=None, mdns=True):
        network = Network(bind, 8765, public_url, mdns)
        cleanup.callback(network.close)
        return network

    return make


def chosen(network):
    return [choice.key for choice in network.snapshot().choices if choice.chosen]


def test_the_best_address_is_chosen_and_the_others_offered(make):
    assert make().snapshot() == Reachability(
        base_url="http://192.168.1.20:8765",
        reachable=True,
        choices=(
            AddressChoice(WIFI.ip, "wlan0", chosen=True),
            AddressChoice(VPN.ip, "tun0", chosen=False),
            AddressChoice(DOCKER.ip, "docker0", chosen=False),
        ),
        name_url=None,
    )


def test_decoys_alone_are_no_network_unless_the_host_says_so(make, adapters):
    adapters.remove(WIFI)
    network = make()
    assert not network.snapshot().reachable
    assert network.snapshot().base_url == "http://127.0.0.1:8765"
    assert chosen(network) == []
    assert network.choose(VPN.ip)
    assert network.snapshot().reachable


@pytest.mark.parametrize(
    ("bind", "base_url", "local_url", "reachable"),
    [
        ("0.0.0.0", "http://192.168.1.20:8765", "http://127.0.0.1:8765", True),
        ("::", "http://192.168.1.20:8765", "http://127.0.0.1:8765", True),
        ("10.8.0.6", "http://10.8.0.6:8765", "http://10.8.0.6:8765", True),
        ("fd00::5", "http://[fd00::5]:8765", "http://[fd00::5]:8765", True),
        ("10.9.9.9", "http://10.9.9.9:8765", "http://10.9.9.9:8765", False),
        ("localhost", "http://127.0.0.1:8765", "http://127.0.0.1:8765", False),
        ("::1", "http://[::1]:8765", "http://[::1]:8765", False),
    ],
)
def test_urls_follow_the_bind(make, adapters, bind, base_url, local_url, reachable):
    adapters += [Adapter("lo", "127.0.0.1"), Adapter("lo", "::1"), Adapter("wlan0", "fd00::5")]
    network = make(bind)
    reach = network.snapshot()
    assert (reach.base_url, network.local_url, reach.reachable) == (base_url, local_url, reachable)


def test_only_an_address_that_is_listened_on_can_be_chosen(make):
    assert not make().choose("192.168.1.99")
    assert not make().choose("")
    assert not make(VPN.ip).choose(WIFI.ip)
    assert not make("127.0.0.1").choose(WIFI.ip)


def test_a_public_url_needs_no_network(make):
    reach = make("127.0.0.1", PUBLIC + "/").snapshot()
    assert (reach.base_url, reach.reachable) == (PUBLIC, True)


def test_the_host_can_leave_the_public_url_and_return(make):
    network = make(public_url=PUBLIC)
    assert chosen(network) == [PUBLIC]
    assert network.choose(WIFI.ip)
    assert (network.snapshot().base_url, chosen(network)) == ("http://192.168.1.20:8765", [WIFI.ip])
    assert network.choose(PUBLIC)
    assert (network.snapshot().base_url, chosen(network)) == (PUBLIC, [PUBLIC])


def test_a_choice_lasts_as_long_as_its_address(make, adapters, advertised):
    network = make()
    network.start()
    network.choose(VPN.ip)
    wait_until(lambda: advertised and advertised[-1].ip == VPN.ip)
    adapters.append(Adapter("eth0", "10.0.0.5"))
    wait_until(lambda: network.is_own_address("10.0.0.5"))
    assert network.snapshot().base_url == "http://10.8.0.6:8765"
    adapters.remove(VPN)
    wait_until(lambda: network.snapshot().base_url == "http://192.168.1.20:8765")
    adapters.append(VPN)
    wait_until(lambda: network.is_own_address(VPN.ip))
    assert network.snapshot().base_url == "http://192.168.1.20:8765"


def test_a_failed_listing_keeps_the_last_one(make, monkeypatch):
    failures = []

    def fail():
        failures.append(OSError())
        raise failures[-1]

    network = make()
    monkeypatch.setattr(network_module, "read_adapters", fail)
    network.start()
    wait_until(lambda: len(failures) > 1)
    assert chosen(network) == [WIFI.ip]


@pytest.mark.parametrize(("bind", "mdns"), [("127.0.0.1", True), ("0.0.0.0", False)])
def test_nothing_is_advertised_on_loopback_or_when_switched_off(
    make, adapters, advertised, bind, mdns
):
    network = make(bind, mdns=mdns)
    network.start()
    adapters.append(Adapter("eth0", "10.0.0.5"))
    wait_until(lambda: network.is_own_address("10.0.0.5"))
    assert advertised == []


def test_own_names(make, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Anas-Laptop.lan")
    network = make(public_url="https://Fête.example.org:8443/spy")
    ours = ["localhost", "LOCALHOST.", "anas-laptop", "anas-laptop.lan", "Anas-Laptop.local"]
    assert all(map(network.is_own_name, [*ours, "xn--fte-fma.example.org"]))
    others = ["", "example.org", "localhost.example.org", "spyhost.local", "anas-laptop.example"]
    assert not any(map(network.is_own_name, others))


def test_own_addresses(make, adapters):
    adapters.append(Adapter("wlan0", "fe80::5"))
    network = make("127.0.0.1")
    ours = ["127.0.0.1", "127.8.8.8", "::1", DOCKER.ip, f"::ffff:{WIFI.ip}", "fe80::5%wlan0"]
    assert all(map(network.is_own_address, ours))
    assert not any(map(network.is_own_address, ["192.168.1.21", "fe80::6", "", "nonsense"]))
