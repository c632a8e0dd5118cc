import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Guest


def test_a_thirteenth_guest_waits_through_a_reload_until_the_host_makes_room(
    devices, url, host, room
):
    room.seat(12)
    late = Guest.joins(devices, url, "Max")
    late.page.reload()
    late.sees("You’re on the list")
    host.tap("Make room for 20")
    late.sees("You’re in!")
    host.sees("Players 13/20")


@pytest.mark.slow
def test_28_guests_scan_once_become_groups_and_are_all_dealt(devices, url, host):
    guests = [Guest.joins(devices, url, f"Pupil {number}") for number in range(28)]
    host.sees("16 more guests want to play")
    host.tap(host.page.locator(".prompt").get_by_role("button", name="Make groups"))
    host.tap("Make groups of 5")
    host.tap("Settings")
    host.tap(host.page.get_by_role("button", name="Undercover"))
    host.tap("Give them to all tables")
    host.sees("All tables now have these settings")
    host.tap("Close")
    host.tap("Start 6 tables")

    expect(host.page.locator(".tables .label")).to_have_text(["Words"] * 6)
    assert sum(guest.reads_card() is None for guest in guests) == 6
    for guest in guests:
        card = host.page.locator(".tables > *", has_text=guest.page.url[-4:])
        expect(card).to_contain_text(guest.name)
