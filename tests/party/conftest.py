import gc

import pytest

from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import Room
from tests.support.servers import InProcess

# Clients keep every view, and at the usual threshold collecting takes an eighth of the time.
gc.set_threshold(50_000)


@pytest.fixture
def server(no_errors_logged):
    return DirectServer()


@pytest.fixture
def room(server):
    return DirectRoom(server)


@pytest.fixture
def socket_room(no_errors_logged):
    """As the pages are: on real sockets, and asking for changes."""
    with InProcess() as server, Room(server, changes=True) as room:
        server.clock.freeze()
        yield room
