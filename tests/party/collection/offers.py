"""The steps that the tests of the guests' words take."""

from tests.party.evening.restarts import with_nonces
from tests.party.helpers import words_on
from tests.support.room import NAMES

PAIR = ["Zorbing", "Quoits"]


def opened(room, players=6, **settings):
    """Each phone has a nonce, as the real page does."""
    with_nonces(room, *NAMES[:players])
    room.host.do("settings", **{"guest_words": True, "own_first": True, **settings})
    return room.phones


def offer(phone, *words, **fields):
    phone.do("offer_words", words=list(words or PAIR), **fields)


def own(phone, **fields):
    return phone.do("own_words", **fields)["offers"]


def take_back(phone):
    phone.do("take_back_words", offer=own(phone)[-1]["id"])


def reads(room, phone):
    room.host.do("name_reader", player=phone.id)
    return phone.do("read_words")["offers"]


def watchers(room):
    players = room.view["players"]
    assert all(each["status"] == "waiting" for each in players if each.get("watches"))
    return {each["name"] for each in players if each.get("watches")}


def dealt(room):
    return {word for word in words_on(room.phones) if word}


def finish(room):
    """The civilians vote out everybody else."""
    room.server.skip(2)  # earns each connection more messages
    for impostor in room.with_role("spy") + room.with_role("white"):
        room.vote_out(impostor)
        while room.view["phase"] not in ("clues", "over"):
            room.host.move("next")
    assert room.view["winner"]
    return room.view
