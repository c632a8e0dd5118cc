"""Steps and checks that several tests of the phone have in common."""

from contextlib import contextmanager

REFUSED = "No connection. Check the screen"


def taps(person, *labels):
    for label in labels:
        person.tap(label)


def takes_over(phone, opener, name):
    """On a shared phone, out of turn."""
    taps(phone, opener, name, f"I am {name}")


def looks_again(phone, name):
    takes_over(phone, "See a word again", name)
    [word] = phone.texts("dialog .card .fit")
    return word


def shows_nothing_private(phone):
    """No word, ballot or guess is on the page, or one tap away from whoever picks it up."""
    assert phone.texts(".card, .holder, [data-yours] .roster button, input, dialog") == []
    assert "You voted for" not in phone.text


def is_passed_to(phone, name):
    """Now, since a private screen that is waited on closes by itself."""
    assert phone.headline == f"Pass to {name}"
    shows_nothing_private(phone)


def is_uncovered(phone):
    return phone.attributes(".card", "aria-expanded") == ["true"]


def puts_down(phone):
    for hidden in (True, False):
        phone.page.set_hidden(hidden)


@contextmanager
def outage(phone):
    phone.network.cut()
    phone.sees("Trying again…")
    yield
    phone.network.restore()
    phone.wait(1000)


def answer_claim(room, *, approve=True):
    [claim] = room.view["you"]["controls"]["claims"]
    room.host.do("answer_claim", number=claim["number"], approve=approve)


def claim_from_another_phone(room, name):
    room.connect().do("claim", table=room.server.code, name=name)
    answer_claim(room)


def word_of(room, player):
    return room.server.table.play.game.word_of(player)


def time_runs_out(room):
    step = room.view["step"]
    while room.view["step"] == step:
        room.server.skip(2)


def clues(room):
    return sorted(clue["text"] for clue in room.view.get("board", []))
