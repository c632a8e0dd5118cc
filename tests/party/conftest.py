import pytest

from tests.support.servers import Clock


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """Time passes only when a test says so, however slow the machine is."""
    monkeypatch.setattr(Clock, "__call__", lambda clock: clock.ahead)
