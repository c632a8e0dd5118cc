"""Steps that several tests of the big screen take."""

from tests.pages.support.people import Host


def settings_of(room):
    return room.view["you"]["controls"]["settings"]


def win_as_civilians(room):
    return room.vote_out(room.with_role("spy")[0]).advance_to("over")


def civilians_word(room):
    return room.phone(room.with_role("civilian")[0]).seat["word"]


def catch_mister_white(room):
    """Returns his phone, which is then asked for a guess."""
    [white] = room.with_role("white")
    return room.vote_out(white).advance_to("guess").phone(white)


def open_host(devices, server, **options):
    host = Host(devices.open(f"{server.url}/host#{server.key}", **options))
    host.has(".page[data-scene]:not([data-scene=none])")
    return host


def open_tv(devices, server):
    return Host(devices.open(f"{server.url}/tv?table={server.code}"))


def from_the_menu(person, label):
    person.tap("More")
    person.tap(label)
