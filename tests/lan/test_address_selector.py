"""Where the QR code goes as adapters come and go, and guests arrive."""

import pytest

from spyhost.lan import network
from spyhost.lan.adapters import Adapter

WIFI = Adapter("Wi-Fi", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz")
CAMPUS = Adapter("Wi-Fi", "131.111.5.9")
CABLE = Adapter("eth0", "10.0.0.5")
VPN = Adapter("tun0", "10.8.0.6")
LINUX_HOTSPOT = Adapter("wlan0", "10.42.0.1")
# Casting and Windows's own hotspot look just the same.
CASTING = Adapter(
    "Local Area Connection* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"
)
GATEWAYS = {
    "casting": CASTING,
    "casting, on another address": Adapter("LAN* 3", "192.168.173.1", CASTING.device),
    "Windows sharing a cable": Adapter("Ethernet", "192.168.137.1"),
    "Linux sharing a cable": Adapter("enp2s0", "10.42.0.1"),
    "a Mac sharing": Adapter("bridge100", "192.168.2.1"),
    "a Mac's virtual machine": Adapter("bridge101", "172.16.94.1"),
}
every_gateway = pytest.mark.parametrize("gateway", GATEWAYS.values(), ids=GATEWAYS)


@pytest.fixture
def laptop(monkeypatch):
    class Laptop(network.Network):
        def has(self, *adapters):
            """Returns the address that is then in the QR code."""
            monkeypatch.setattr(network, "read_adapters", lambda: adapters)
            self._refresh()
            return next((each.key for each in self.snapshot().choices if each.chosen), None)

    monkeypatch.setattr(network, "read_adapters", list)
    return Laptop("0.0.0.0", 8765, None, mdns=False)


@every_gateway
@pytest.mark.parametrize("real", [WIFI, CAMPUS, CABLE])
def test_a_gateway_does_not_take_the_code_even_while_the_wifi_drops(laptop, real, gateway):
    assert laptop.has(real) == real.ip
    assert laptop.has(gateway, real) == real.ip
    assert laptop.has(gateway) is None
    assert laptop.has(gateway, real) == real.ip


@every_gateway
def test_a_guests_request_shows_that_it_is_a_hotspot(laptop, gateway):
    laptop.has(gateway, WIFI)
    assert laptop.note_visit(gateway.ip) == gateway.ip
    assert laptop.has(gateway, WIFI) == gateway.ip
    assert laptop.has(gateway) == gateway.ip


def test_a_hotspot_that_is_the_only_network_is_used_at_once(laptop):
    assert laptop.has(VPN, CASTING) == CASTING.ip


def test_a_sure_hotspot_takes_the_code_unless_seated_phones_use_another_address(laptop):
    laptop.has(CABLE)
    laptop.note_visit(CABLE.ip)
    laptop.note_players([CABLE.ip])
    assert laptop.has(CABLE, LINUX_HOTSPOT, WIFI) == CABLE.ip
    laptop.note_players([CABLE.ip, LINUX_HOTSPOT.ip])
    assert laptop.has(CABLE, LINUX_HOTSPOT, WIFI) == CABLE.ip
    laptop.note_players([])
    assert laptop.has(CABLE, LINUX_HOTSPOT, WIFI) == LINUX_HOTSPOT.ip


def test_the_code_returns_to_the_seated_phones_address_after_a_drop(laptop):
    laptop.has(CABLE)
    laptop.note_players([CABLE.ip])
    assert laptop.has(WIFI) == WIFI.ip
    assert laptop.has(WIFI, CABLE) == CABLE.ip


def test_a_far_friend_on_the_vpn_does_not_take_the_code_from_the_room(laptop):
    laptop.has(VPN, WIFI)
    laptop.note_players([laptop.note_visit(VPN.ip)])
    assert laptop.has(VPN, WIFI) == WIFI.ip
    assert laptop.note_visit("192.168.9.9") is None


@pytest.mark.parametrize("ip", ["192.0.0.2", "2a00:1450:4009::5"])
def test_a_hotspot_with_only_ipv6_is_named_as_that(laptop, ip):
    assert laptop.has(Adapter("en0", "fe80::1"), Adapter("utun3", "2a00:1450:4009::9")) is None
    assert not laptop.snapshot().ipv6_only
    assert laptop.has(Adapter("en0", ip)) is None
    assert laptop.snapshot().ipv6_only
    assert laptop.has(Adapter("en0", ip), WIFI) == WIFI.ip
    assert not laptop.snapshot().ipv6_only
