"""A phone that Zed and Yan share, and what must never be found on it."""

from playwright.sync_api import expect

from tests.browser.support.people import Guest
from tests.browser.support.timeouts import without_deadlines


def sits_down(devices, url, name="Zed", *friends, **options):
    """On a page that gives nothing up by itself, however slow the machine."""
    phone = Guest(without_deadlines(devices.phone(**options)), name)
    phone.page.goto(url)
    phone.gives_name()
    expect(phone.page.locator("main")).not_to_have_attribute("data-phase", "entrance")
    for friend in friends:
        adds_a_friend(phone, friend)
    return phone


def adds_a_friend(phone, name):
    phone.tap("Add a friend to this phone")
    phone.page.get_by_label("Name", exact=True).fill(name)
    phone.tap("Save")
    expect(phone.page.locator("dialog")).to_have_count(0)


def uncovers(phone):
    """The first look. Mister White reads None."""
    phone.tap("Show my word")
    word = phone.page.locator(".card .fit").text_content()
    return None if word == "Mister White" else word


def looks_again(phone, name):
    for label in ("See a word again", name, f"I am {name}"):
        phone.tap(label)
    return phone.page.locator("dialog .card .fit").text_content()


def shows_nothing_private(phone):
    """No word, ballot or guess is on the page, or one tap away from whoever picks it up."""
    private = ".card, .holder, [data-yours] .roster button, input, dialog"
    expect(phone.page.locator(private)).to_have_count(0)
    expect(phone.page.get_by_text("You voted for")).to_have_count(0)


def is_passed_to(phone, name):
    expect(phone.page.locator("main h1")).to_have_text(f"Pass to {name}")
    shows_nothing_private(phone)
