import gc

import pytest

from spyhost.web.routes import lists
from spyhost.words.reader.read import read_list
from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import Room
from tests.support.servers import InProcess

# Clients keep every view, and at the usual threshold collecting takes an eighth of the time.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def lists_read_in_this_process(each_list_read_once, monkeypatch):
    monkeypatch.setattr(lists, "read_in_a_process", read_list)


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
