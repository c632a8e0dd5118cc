import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.room import Room
from tests.support.servers import InProcess

# Seeded, and never failing because a machine is slow.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture
def no_errors_logged(caplog):
    yield
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def server(no_errors_logged):
    with InProcess() as server:
        yield server


@pytest.fixture
def room(server):
    with Room(server) as room:
        yield room
