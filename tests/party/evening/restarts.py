"""Killing a party's server, and giving its memory to the next."""

from tests.party.helpers import NONCE, call
from tests.support.direct import DirectRoom, DirectServer


def memory_of(room, part=None):
    return call(room.server, f"/memory?part={part}" if part else "/memory").json


def started(**options):
    """A new server, an hour later, whose big screen is open."""
    return DirectRoom(DirectServer(seed=1, **{"hours_later": 1} | options))


def take(room, *memories):
    for memory in memories:
        answer = call(room.server, "/memory", memory)
        assert (answer.json, answer.headers["Memory-Skipped"]) == ({"type": "ok"}, "0")
    return room


def resume(new, old):
    """Every phone of the old room comes back by itself."""
    new.phones = [new.introduce("resume", token=phone.token) for phone in old.phones]
    for phone, earlier in zip(new.phones, old.phones, strict=True):
        phone.token = earlier.token
    return new


def restarted(room, **options):
    return resume(take(started(**options), memory_of(room)), room)


def with_nonces(room, *names):
    room.phones += [room.arrive(name, nonce=NONCE + name) for name in names]
    return room


def summary(room):
    room.host.do("follow")
    return room.host.last("overview")


def names_by_table(room):
    return [[name for _, name, _ in table["players"]] for table in summary(room)["tables"]]


def games_in_the_season(room):
    return room.server.party.club.season().games


def is_waiting(room):
    return room.connect().ask("resume", token="of another server").get("reason") == "restoring"


def open_file(room, memory):
    return call(room.server, "/memory?from=file", memory).json
