"""Finished games of a lesson, and its report."""

from tests.party.helpers import NONCE, call

REGISTER = ("Ana", "Bo", "Cy", "Maximiliana Featherstonehaugh", "Eli")
LONG_NAME = "Maximiliana F."
SEATED = ("Ana", "Bo", "Cy", LONG_NAME)


def begin(room, names=SEATED, register=REGISTER, **settings):
    room.host.do("classroom", on=True, names=register)
    room.host.do("settings", **{"clue_style": "typed", **settings})
    room.phones += [room.arrive(name, nonce=NONCE + name) for name in names]
    return room


def name_of(room, player):
    return next(each["name"] for each in room.view["players"] if each["id"] == player)


def dealt(room):
    room.server.skip(1)  # earns each connection another 100 messages
    return room.deal()


def finish(room, *, caught=True):
    """Play the game to its end. Returns what the phones showed and sent, by name."""
    [odd] = room.with_role("spy") or room.with_role("white")
    clues = {it.id: f"zq {it.id} {room.view['game']}" for it in room.phones}
    seen = {name_of(room, it.id): (it.seat["word"], clues[it.id]) for it in room.phones}
    room.advance_to("clues").give_clues(clues.get)
    while not room.view["winner"]:
        room.vote_out(odd if caught else room.with_role("civilian")[0])
        while room.view["phase"] in ("reveal", "guess"):
            room.host.move("next")
    return seen


def play(room, **how):
    return finish(dealt(room), **how)


def report_of(room):
    return call(room.server, "/report").json


def lines_of(room):
    """Each pupil's word and first clue in each game, by name."""
    return {
        pupil["name"]: [(game["word"], *game["clues"][:1]) for game in pupil["games"]]
        for pupil in report_of(room)["pupils"]
        if pupil["games"]
    }


def added_up(*games):
    names = {name for game in games for name in game}
    return {name: [game[name] for game in games if name in game] for name in names}
