"""Claiming a name, against a responder that sends nothing. `test_mdns.py` uses real packets."""

from ipaddress import IPv4Address
from unittest.mock import Mock

from spyhost.lan import mdns, responder
from spyhost.lan.addresses import Address
from tests.support.waiting import wait_until


def test_the_first_free_name_follows_the_address_and_is_given_up_at_the_end(monkeypatch, cleanup):
    responders = []

    def beside_another_laptop(ip, _port):
        def owners(name):
            return {IPv4Address("10.0.0.9" if name == "spyhost.local" else ip)}

        responders.append(Mock(owners=owners))
        return responders[-1]

    monkeypatch.setattr(responder, "Responder", beside_another_laptop)
    monkeypatch.setattr(mdns, "PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(mdns, "GOODBYE_SECONDS", 30)
    advertiser = mdns.Advertiser(8765, on_change=Mock())
    cleanup.callback(advertiser.close)
    for address in (Address("10.0.0.5", "wlan0"), Address("10.0.0.6", "wlan0")):
        advertiser.follow(address)
        assert wait_until(lambda at=address: advertiser.name_of(at)) == "spyhost-2.local"
    advertiser.close()
    assert [each.close.call_count for each in responders] == [1, 1]
