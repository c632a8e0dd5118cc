"""A class, and the steps of its games."""

from tests.party.helpers import NONCE
from tests.support.room import TWENTY_NAMES

CLASS = (*TWENTY_NAMES, "Uma", "Val", "Wes", "Xia", "Yan", "Zed", "Abe", "Bea")


def start_class(room, pupils=4, names=CLASS, **settings):
    room.host.do("classroom", on=True, names=names)
    room.host.do("follow")
    if settings:
        room.host.do("settings", **settings)
    room.phones += [room.arrive(name, nonce=NONCE + name) for name in CLASS[:pupils]]
    return room


def name_of(phone):
    return next(each["name"] for each in phone.sync()["players"] if each["id"] == phone.id)


def groups_of(room):
    groups = {}
    for phone in room.phones:
        groups.setdefault(phone.sync()["table"], []).append(phone)
    return groups


def class_list(room):
    return room.connect().do("peek", table=room.server.code)["classroom"]


def step(room, phones):
    """Each of these phones that is awaited moves, or else a second passes."""
    view = phones[0].sync()
    words = [phone.sync()["you"]["seats"][0]["word"] for phone in phones]
    for phone in phones:
        if phone.sync()["step"] != view["step"]:
            return
        can = phone.seat.get("can", ())
        if "call_vote" in can:
            phone.move("call_vote")
        elif phone.id not in view.get("awaited", ()):
            continue
        elif "vote" in can:
            odd = [it.id for it in phones if words.count(it.seat["word"]) == 1]
            targets = phone.seat["targets"]
            idle = [it for it in targets if it not in (each.id for each in phones)]
            suspects = [it for it in targets if it in odd]
            phone.move("vote", target=(idle or suspects or targets)[0])
        else:
            phone.move(can[-1], text=f"zq {name_of(phone)} {view['step']}")
    if phones[0].view["step"] == view["step"]:
        room.server.skip(1)


def play_to_the_end(room, phones=None):
    phones = phones or room.phones
    for _ in range(300):
        if phones[0].sync()["winner"]:
            return room
        step(room, phones)
    raise AssertionError("the game never ended")
