"""What happens to a page during a party. Each is a context: the page is away inside it."""

from contextlib import contextmanager

CUT_OFF = "Trying again…"
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def set_hidden(page, hidden):
    """A headless page is never hidden, so it is told that it is."""
    page.evaluate(_SET_HIDDEN, hidden)


@contextmanager
def reload(people, _relays):
    yield
    for person in people:
        person.page.reload()


@contextmanager
def back(people, _relays):
    for person in people:
        person.page.goto("about:blank")
    yield
    for person in people:
        person.page.go_back()


@contextmanager
def second_scan(people, relays):
    """A scan opens a new tab. Here the old one has been closed."""
    urls = [person.page.url for person in people]
    for person in people:
        old, person.page = person.page, person.page.context.new_page()
        old.close()
    yield
    # The browser might fetch the page over one of these, and no page has a say in that.
    for relay in relays:
        relay.end_the_dead()
    for person, url in zip(people, urls, strict=True):
        person.page.goto(url)


@contextmanager
def screen_lock(people, relays):
    """Its connections die without a word, as an iPhone's do."""
    for person in people:
        set_hidden(person.page, True)
    for relay in relays:
        relay.black_hole()
    yield
    for relay in relays:
        relay.restore()
    for person in people:
        set_hidden(person.page, False)


@contextmanager
def wifi_drop(people, relays):
    """With the `offline` and `online` events."""
    for person in people:
        person.page.context.set_offline(True)
    with outage(people, relays):
        yield
    for person in people:
        person.page.context.set_offline(False)


@contextmanager
def outage(people, relays):
    """The laptop is out of reach, and no event tells the page when it is back."""
    with _until_noticed(people, relays, "cut"):
        yield


@contextmanager
def silence(people, relays):
    """As `outage`, but nothing is refused or closed either."""
    with _until_noticed(people, relays, "black_hole"):
        yield


@contextmanager
def _until_noticed(people, relays, fault):
    for relay in relays:
        getattr(relay, fault)()
    for person in people:
        person.sees(CUT_OFF)
    yield
    for relay in relays:
        relay.restore()
