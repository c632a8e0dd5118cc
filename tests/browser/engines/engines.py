"""WebKit, Firefox and Chromium 87 as Debian has them, which Playwright cannot drive.

Each gives a page with `goto`, `evaluate`, `click`, `type` and `resize`. All their traffic
goes to the proxy port given, so that none of it leaves the machine.
"""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.request import urlopen

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.servers import free_port
from tests.support.waiting import PATIENCE, wait_until

SECONDS_TO_START = 90
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.security.https_first": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "intl.accept_languages": "en",
}


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


def _environment(home, **variables):
    """Nothing of the user's own: no profile, desktop or proxy."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **variables}


@contextmanager
def _running(command, **popen):
    """Ends it with every process that it started."""
    popen = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **popen}
    with subprocess.Popen(command, start_new_session=True, **popen) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class _Protocol:
    """Numbered calls over a WebSocket, as both WebDriver BiDi and Chromium's DevTools have them."""

    def __init__(self, url):
        self._line = websocket.create_connection(url, SECONDS_TO_START, suppress_origin=True)
        self._ids = count(1)

    def call(self, method, **params):
        number = next(self._ids)
        self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._line.recv())).get("id") != number:
            pass
        assert "result" in answer, answer
        return answer["result"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._line.shutdown()


@contextmanager
def _display():
    screen = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x1000x24",
        "-nolisten",
        "tcp",
    ]
    with _running(screen, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


@contextmanager
def webkit(home, proxy_port):
    driver_program = _program("WebKitWebDriver")
    with _display() as display:
        environment = _environment(
            home,
            DISPLAY=display,
            NO_AT_BRIDGE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        options = webdriver.WebKitGTKOptions()
        options.proxy = Proxy({"proxyType": "manual", "httpProxy": f"127.0.0.1:{proxy_port}"})
        port = free_port()
        client = ClientConfig(f"http://127.0.0.1:{port}", timeout=SECONDS_TO_START)
        with _running([driver_program, f"--port={port}"], env=environment):
            wait_until(lambda: is_connectable(port, "127.0.0.1"), "WebKitWebDriver")
            with webdriver.Remote(
                RemoteConnection(client_config=client), options=options
            ) as driver:
                yield WebKitPage(driver)


class WebKitPage:
    def __init__(self, driver):
        self._driver = driver
        self.version = driver.capabilities["browserVersion"]
        self.goto = driver.get

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, x, y):
        actions = webdriver.ActionChains(self._driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        self._driver.switch_to.active_element.send_keys(text)

    def resize(self, width, height):
        """As near as its window allows."""
        self._driver.set_window_size(width, height + self.evaluate("outerHeight - innerHeight"))


@contextmanager
def firefox(home, proxy_port):
    program = _program("firefox-esr", "firefox")
    ports = {"network.proxy.http_port": proxy_port, "network.proxy.ssl_port": proxy_port}
    preferences = (FIREFOX_PREFERENCES | ports).items()
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences]
    (home / "user.js").write_text("\n".join(lines), encoding="utf-8")
    command = [program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
    with _running(command, env=_environment(home)):

        def port():
            with suppress(OSError, ValueError):
                return json.loads((home / "WebDriverBiDiServer.json").read_bytes())["ws_port"]

        url = f"ws://127.0.0.1:{wait_until(port, 'Firefox', SECONDS_TO_START)}/session"
        with _Protocol(url) as bidi:
            yield FirefoxPage(bidi.call)


class FirefoxPage:
    """Over WebDriver BiDi, which needs no driver program."""

    def __init__(self, call):
        self._call = call
        self.version = self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def goto(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        answer = self._call(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    def type(self, text):
        kinds = ("keyDown", "keyUp")
        self._perform("key", [{"type": kind, "value": key} for key in text for kind in kinds])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", viewport=viewport, **self._tab)

    def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._call("input.performActions", actions=[source], **self._tab)


@contextmanager
def chromium_87(home, proxy_port):
    """The oldest that the pages support."""
    python = _program("/usr/bin/python3")
    if subprocess.run(
        [python, "-c", "import PyQt5.QtWebEngineWidgets"], capture_output=True
    ).returncode:
        pytest.skip("needs Debian's python3-pyqt5.qtwebengine")
    port = free_port()
    with _display() as display:
        environment = _environment(
            home,
            DISPLAY=display,
            QT_QUICK_BACKEND="software",
            QT_XCB_GL_INTEGRATION="none",
            QTWEBENGINE_CHROMIUM_FLAGS="--no-sandbox --disable-gpu",
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
        )
        command = [python, Path(__file__).with_name("qt_browser.py"), str(proxy_port)]

        def tabs():
            with (
                suppress(OSError),
                urlopen(f"http://127.0.0.1:{port}/json", timeout=PATIENCE) as answer,
            ):
                return json.load(answer)

        with _running(command, env=environment):
            [tab] = wait_until(tabs, "Qt's browser", SECONDS_TO_START)
            with _Protocol(tab["webSocketDebuggerUrl"]) as tools:
                yield OldChromiumPage(tools.call)


class OldChromiumPage:
    """Over the DevTools protocol."""

    def __init__(self, call):
        self.call = call
        assert "Chrome/87." in self.evaluate("navigator.userAgent")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)  # Xvfb focuses no window

    def goto(self, url):
        self.evaluate("window.isLeft = true")
        self.call("Page.navigate", url=url)
        loaded = "!window.isLeft && document.readyState === 'complete'"
        wait_until(lambda: self.evaluate(loaded), url)

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def press(self, key):
        """By script, because Qt's engine hangs on a key that comes through this protocol."""
        down = f"new KeyboardEvent('keydown', {{ key: '{key}', bubbles: true }})"
        action = "click()" if key == "Enter" else f"dispatchEvent({down})"
        self.evaluate(f"document.activeElement.{action}")

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
