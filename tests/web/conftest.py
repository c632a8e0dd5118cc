from contextlib import ExitStack

import pytest

from tests.support.raw_clients import RawSocket
from tests.support.servers import InProcess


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
