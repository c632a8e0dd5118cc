"""Evenings of a club, played through the interface or made up."""

import csv
import io
from random import Random

import msgspec

from spyhost.party.club import reading
from spyhost.wire.club import FiledEvening, FiledGame, FiledMatch, KeptClub, Member
from tests.party.helpers import call
from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import NAMES

WEEK = 7 * 24 * 3600
NOW = 1_800_000_000


def nonce_of(name):
    return f"the-nonce-of-the-phone-of-{name}"


def sit(room, *names, phone=None, table=None):
    """Each on their usual phone, or on that of `phone`. Returns the last."""
    for name in names:
        fields = {"table": table or room.server.code, "nonce": nonce_of(phone or name)}
        room.phones.append(room.introduce("join", name=name, **fields))
    return room.phones[-1]


def new_room(*names, week=0, given=None):
    server = DirectServer()
    server.party.club.now = lambda: NOW + week * WEEK + server.now
    room = DirectRoom(server)
    if given:
        give_club(room, given)
    if names:
        sit(room, *names)
    return room


def filed_copy(room):
    """The club's JSON, once this evening has been filed."""
    club = room.server.party.club
    club.file_evening()
    return msgspec.json.encode(club.to_keep())


def give_club(room, text):
    kept, skipped = reading.club(text)
    assert not skipped
    room.server.party.club.bring_back(kept)


def club_of(room, season=None):
    return call(room.server, f"/club?season={season}" if season else "/club").json


def ids(room):
    return {member["name"]: member["id"] for member in club_of(room)["members"]}


def table_of(room, season=None):
    """The rows by name."""
    club = club_of(room, season)
    names = {member["id"]: member["name"] for member in club["members"]}
    return {names[row["member"]]: row for row in club["table"]}


def games_of(room, season=None):
    return {name: row["games"] for name, row in table_of(room, season).items()}


def catches_of(room):
    club = club_of(room)
    names = {member["id"]: member["name"] for member in club["members"]}
    return {(names[each["by"]], names[each["caught"]]): each["count"] for each in club["catches"]}


def name_of(room, player):
    return next(each["name"] for each in room.view["players"] if each["id"] == player)


def results_of(room):
    text = call(room.server, "/results.csv").data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def made_up_club(evenings, games=15, names=NAMES):
    """Weekly, and all in matches of five, which keep the most."""
    rng = Random(0)

    def new_id():
        return rng.randbytes(4).hex()

    def game(at):
        playing = [member.id for member in rng.sample(members, len(members))]
        roles = ["spy", "spy", *["civilian"] * (len(playing) - 2)]
        players = [
            (id, role, rng.randrange(14), rng.random() < 0.3)
            for id, role in zip(playing, roles, strict=True)
        ]
        catches = [(by, spy) for spy in playing[:2] for by in playing[2:8]]
        return FiledGame(
            new_id(), at, rng.choice(["civilians", "spies"]), tuple(players), tuple(catches)
        )

    def evening(at):
        played = tuple(game(at + 600 * number) for number in range(games))
        matches = (FiledMatch(new_id(), each.at, (members[0].id,)) for each in played[4::5])
        return FiledEvening(new_id(), played, tuple(matches))

    members = [
        Member(new_id(), name, badge % 20, NOW - WEEK, phones=(new_id() * 2,))
        for badge, name in enumerate(names)
    ]
    weeks = range(evenings, 0, -1)
    return KeptClub(tuple(members), evenings=tuple(evening(NOW - week * WEEK) for week in weeks))
