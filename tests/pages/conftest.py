import pytest

from tests.pages.support.devices import Devices
from tests.pages.support.people import Guest, Host


@pytest.fixture(scope="session")
def node():
    with Devices() as node:
        yield node


@pytest.fixture
def devices(node, monkeypatch):
    # A server that stops would wait for a last poll, which a page with a held clock never makes.
    monkeypatch.setattr("spyhost.web.app.SECONDS_FOR_LAST_POLLS", 0)
    yield node
    assert node.close_all() == []


@pytest.fixture
def url(server):
    """The table's address, as a phone on the Wi-Fi has it."""
    return f"http://party.test:{server.port}/{server.code}"


@pytest.fixture
def host(server, devices):
    host = Host(devices.open(f"{server.url}/host#{server.key}"))
    host.has(".page[data-scene]:not([data-scene=none])")
    return host


@pytest.fixture
def join(url, devices):
    """Seats a guest on a new phone, with any friends who share it."""
    return lambda name, *friends, **options: Guest(devices.open(url, **options), name).sits_down(
        *friends
    )
