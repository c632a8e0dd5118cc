"""How soon a phone's name box works, on a poor network and with a slow processor."""

from statistics import median

from tests.bench.report import verdict
from tests.browser.chromium import Devices, launch
from tests.support.servers import Command

POOR_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
LOADS = 7
# Notes when the name box first exists. The page's script makes it, so it works from then on.
STOPWATCH = """new MutationObserver(() => {
    if (document.querySelector("[name=name]")) window.usableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


def seconds_to_name_box(devices, url):
    page = devices.phone()
    page.add_init_script(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", POOR_NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url)
    page.locator("[name=name]").wait_for()
    seconds = page.evaluate("usableAt") / 1000
    page.context.close()
    return seconds


def measure():
    with launch() as browser, Command() as server:
        devices = Devices(browser)
        seconds = median(seconds_to_name_box(devices, server.join_url) for _ in range(LOADS))
    target = verdict("at most 1.5 s", seconds <= 1.5)
    return [("Phone, scan to name box, throttled", f"{seconds:.2f} s", target)]
