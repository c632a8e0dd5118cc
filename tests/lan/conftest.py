from contextlib import ExitStack

import pytest

from tests.lan.namespaces import Room, why_unavailable


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def room(cleanup):
    if reason := why_unavailable():
        pytest.skip(reason)
    return Room(cleanup)
