"""What the big screen keeps when a Host link is opened again."""

import pytest

from tests.pages.support.people import Host


@pytest.mark.parametrize("tab", ["same", "new"])
def test_the_key_and_the_language_outlast_any_host_link(server, host, tab):
    host.tap("More")
    host.fills("Language", "Français")
    for fragment in (f"#{server.key}", "#the-key-of-last-week", ""):
        again = Host(host.page if tab == "same" else host.page.new_tab())
        again.page.goto(f"{server.url}/host{fragment}")
        again.is_at("lobby")
        assert again.attributes("html", "lang") == ["fr"]


def test_without_the_key_the_big_screen_says_where_to_find_it(server, devices):
    Host(devices.open(f"{server.url}/host")).sees("Open the Host link")
