from contextlib import ExitStack

import pytest

from tests.lan.namespaces import Lan, why_unavailable


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def lan(cleanup):
    if reason := why_unavailable():
        pytest.skip(reason)
    return Lan(cleanup)
