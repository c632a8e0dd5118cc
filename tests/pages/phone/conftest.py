import pytest

from tests.pages.support.table import script_seat


@pytest.fixture
def zed(join, room):
    """At a table of five, where `room` can move for them."""
    phone = join("Zed")
    script_seat(room, phone)
    room.seat(5)
    return phone


@pytest.fixture
def shared(join):
    """The phone that Zed and Yan share."""
    return join("Zed", "Yan")
