import logging
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from spyhost.cli import list_files
from spyhost.web.routes import lists
from spyhost.words.reader_process import read_and_pair
from tests import tiers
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


def pytest_addoption(parser):
    parser.addoption("--tier", choices=tiers.BY_NAME, default="all", help="see tests/tiers.py")


def _tiers_left_out(config):
    return tiers.BY_NAME[config.getoption("tier")].later()


def pytest_configure(config):
    # A new machine would not have these, so importing one fails here too.
    for tier in _tiers_left_out(config):
        sys.modules.update(dict.fromkeys(tier.modules))


def pytest_ignore_collect(collection_path, config):
    return True if tiers.tier_of(collection_path) in _tiers_left_out(config) else None


def pytest_collection_modifyitems(config, items):
    if tiers.ALL in _tiers_left_out(config):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def lists_read_in_this_process(monkeypatch):
    """Many tests add a list, and a child process for each would take half a second."""
    monkeypatch.setattr(lists, "read_in_a_process", read_and_pair)
    monkeypatch.setattr(list_files, "read_in_a_process", read_and_pair)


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
