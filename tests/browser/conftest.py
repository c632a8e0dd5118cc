from functools import cache

import pytest

from spyhost.web.routes import pages
from tests.browser.support.chromium import Devices, launch
from tests.browser.support.people import Host
from tests.support.servers import InProcess


@pytest.fixture(scope="package")
def browser():
    with launch() as browser:
        yield browser


@pytest.fixture(scope="package", autouse=True)
def assets_built_once():
    """Each test's server would join and minify the same scripts again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "Assets", cache(pages.Assets))
        yield


@pytest.fixture
def server(no_errors_logged):
    with InProcess(insecure=True) as server:
        yield server


@pytest.fixture
def url(server):
    return f"{server.public_url}/{server.code}"


@pytest.fixture
def offline_devices(browser):
    """For tests that cut connections, of which browsers complain in their console."""
    devices = Devices(browser)
    yield devices
    devices.close()
    assert devices.page_errors == []
    assert devices.outside_requests == []
    assert [error for error in devices.console_errors if error.startswith("No text")] == []


@pytest.fixture
def devices(offline_devices):
    yield offline_devices
    assert offline_devices.console_errors == []


@pytest.fixture
def host(server, devices):
    return Host.opens(devices, server)
