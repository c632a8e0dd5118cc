import pytest


@pytest.fixture(autouse=True)
def overview_is_current(server, devices, monkeypatch):
    """The server sends the overview of tables only at its tick, which a test would race with."""
    ask = devices.ask

    def send_it_and_ask(*command):
        __tracebackhide__ = True
        with server.party.locked():
            server.web.hub.feed.publish()
        return ask(*command)

    monkeypatch.setattr(devices, "ask", send_it_and_ask)
