from contextlib import ExitStack

import pytest

from spyhost.web.routes import lists
from spyhost.words.reader.read import read_list
from tests.support.raw_clients import RawSocket
from tests.support.servers import InProcess


@pytest.fixture
def server(no_errors_logged, monkeypatch):
    """Behind a public URL, and with a clock that moves only when a test says so."""
    monkeypatch.setattr(lists, "read_in_a_process", read_list)  # a process takes half a second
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
