"""Checks of a page's connection."""

import json
from functools import cache

from playwright.sync_api import expect

from spyhost.web.assets.cache import Assets
from tests.browser.support.interruptions import CUT_OFF
from tests.support.waiting import wait_until

_STRETCH_DEADLINES = """() => {
    const real = setTimeout;
    window.setTimeout = (run, ms) => real(run, ms > 2000 ? ms * 10 : ms);
}"""


@cache
def page_module(name):
    """JavaScript, for an async function, that gives the running page's `shared/<name>.js`."""
    module, assets = f"shared/{name}.js", Assets()
    short_names = {page: assets.bundler(page).exports[module] for page in ("phone", "screen")}
    return f"""(await (async ({{ src }}) => {{
        const bundle = await import(src);
        const names = {json.dumps(short_names)}[src.split("/").at(-2)];
        return new Proxy({{}}, {{ get: (_, name) => bundle[names[name]] }});
    }})(document.querySelector("script")))"""


def is_answered(person):
    """Wait until the page's socket has answered all that was sent, and brought the latest view."""
    wait_until(lambda: person.page.evaluate("isAnswered()"), "an answer")


def be_patient(person):
    """For a test that must act before the page gives up, however slow the machine."""
    is_connected(person)
    person.page.evaluate(_STRETCH_DEADLINES)


def is_connected(person):
    is_answered(person)
    expect(person.page.locator(".banner").get_by_text(CUT_OFF)).to_have_count(0)


def asks_for_a_name(guest, value):
    expect(guest.page.get_by_label("Your name")).to_have_value(value)


def types_code(guest, code):
    guest.page.get_by_label("The four letters on the big screen").fill(code)
    guest.tap("Continue")
