"""Typed clues at their longest."""

import pytest

from tests.browser.layout.tour_of_extras import TourOfExtras
from tests.browser.support.people import Person


@pytest.mark.slow
def test_three_rounds_of_the_longest_clues_can_all_be_read_at_twenty(server, offline_devices):
    for moment in TourOfExtras(server, offline_devices, longest=True):
        if moment.name not in ("screen-board", "screen-board-vote"):
            continue
        clues, read = moment.page.locator(".clue-note:not([hidden])"), set()
        earlier = moment.page.get_by_role("button", name="Earlier rounds")
        for _ in range(3):
            read.update(clues.all_text_contents())
            if earlier.count():
                Person(moment.page).tap(earlier)
        assert len(read) == 60
        if moment.name == "screen-board-vote":
            break
