from contextlib import ExitStack

import pytest

from spyhost.web import app
from tests.support.raw_clients import RawSocket
from tests.support.servers import InProcess


@pytest.fixture(autouse=True)
def no_wait_for_last_polls(monkeypatch):
    monkeypatch.setattr(app, "SECONDS_FOR_LAST_POLLS", 0)


@pytest.fixture
def server(no_errors_logged):
    """Behind a public URL, and with a clock that moves only when a test says so."""
    with InProcess(insecure=True) as server:
        server.clock.freeze()
        yield server


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def raw(server, closing):
    return lambda *arguments, **options: closing(RawSocket(server, *arguments, **options))
