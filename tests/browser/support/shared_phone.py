from tests.browser.support.people import Guest
from tests.browser.support.timeouts import without_deadlines


def sits_down(devices, url, name="Zed", *friends, **options):
    """On a page that gives nothing up by itself, however slow the machine."""
    phone = Guest(without_deadlines(devices.phone(**options)), name)
    phone.page.goto(url)
    phone.sits_down()
    for friend in friends:
        phone.adds_a_friend(friend)
        phone.has("body:not(:has(dialog))")
    return phone
