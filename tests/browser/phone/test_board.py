"""Typed clues at their longest."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout.tour_of_extras import TourOfExtras


@pytest.mark.slow
def test_twenty_names_and_three_rounds_of_the_longest_clues_are_all_on_the_big_screen(
    server, offline_devices
):
    for moment in TourOfExtras(server, offline_devices, longest=True):
        clues = moment.page.locator(".board .clue")
        if moment.name == "screen-board":
            expect(clues).to_have_count(60)
        if moment.name == "screen-board-of-four-rounds":
            expect(moment.page.get_by_role("columnheader")).to_have_text(["Round 4"])
            moment.page.get_by_role("button", name="Earlier rounds").click()
            expect(moment.page.get_by_role("columnheader", name="Round 3")).to_be_visible()
            break
