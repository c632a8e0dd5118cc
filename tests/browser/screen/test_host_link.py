"""What the big screen keeps when a Host link is opened again."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Host


@pytest.fixture(params=["same tab", "new tab"])
def reopen(request, server, host):
    def with_key(key):
        page = host.page if request.param == "same tab" else host.page.context.new_page()
        with page.expect_event("load"):
            page.goto(f"{server.url}/host#{key}")
        return Host(page)

    return with_key


def choose_french(host):
    host.tap("More")
    host.page.get_by_label("Language").select_option("Français")
    is_in_french(host)


def is_in_french(host):
    host.is_at("lobby")
    expect(host.page.locator("html")).to_have_attribute("lang", "fr")


def test_the_host_link_keeps_the_screens_language(server, host, reopen):
    choose_french(host)
    is_in_french(reopen(server.key))


def test_an_old_host_link_keeps_the_key_that_works(server, host, reopen):
    again = reopen("the-key-of-last-week")
    again.is_at("lobby")
    again.page.goto(f"{server.url}/host")
    again.is_at("lobby")
    expect(again.button("Settings")).to_be_visible()


def test_an_old_host_link_keeps_the_language_too(host, reopen):
    choose_french(host)
    is_in_french(reopen("the-key-of-last-week"))


def test_without_the_key_the_big_screen_says_where_to_find_it(server, devices):
    Host(devices.laptop(f"{server.url}/host")).sees("Open the Host link")
