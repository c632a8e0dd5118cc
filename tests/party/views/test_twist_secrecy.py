"""As `test_secrecy.py`, for what a twist or a match keeps secret."""

from dataclasses import dataclass, replace
from functools import cache

import pytest
from msgspec import structs

from spyhost.party.views import public_view
from tests.party.helpers import upload
from tests.party.views.transcripts import refresh_every_view, sizes_of, transcript, who_can_tell
from tests.support.direct import DirectRoom

PLAYERS = [f"p{number}" for number in range(1, 11)]
EVERYONE = {*PLAYERS, "big screen", "watcher"}


@dataclass(frozen=True)
class World:
    """p1 is the Judge and has the controls. p2 is voted out, and p3 is judged."""

    lovers: tuple[str, str] = ("p5", "p6")
    avenger: str = "p7"
    hunch: str = "p4"  # of p2
    spies: tuple[str, str] = ("p4", "p10")  # which decides what p1's ballots are worth
    changes: bool = False  # every connection asks for them


def rig(rng, world):
    def shuffle(items):
        if "civilian" in items:
            items[:] = ["spy" if player in world.spies else "civilian" for player in PLAYERS]

    holders = iter([["p1"], world.lovers, [world.avenger], []])
    rng.shuffle = shuffle
    rng.choice = lambda items: items[0]
    rng.sample = lambda items, _: list(next(holders) if items[0] == "p1" else items)


def heard_in(world):
    room = DirectRoom(changes=world.changes)
    server = room.server
    upload(server, "drinks", ("Tea", "Coffee"))
    room.seat(10, twists=["judge", "lovers", "avenger", "last_word"], match=3)
    room.host.do("promote", player="p1")
    clients = dict(zip(PLAYERS, room.phones, strict=True))
    clients |= {"big screen": room.host, "watcher": room.introduce("watch", table=server.code)}
    rig(server.party.rng, world)

    def move(player, kind, target):
        clients[player].ask(kind, step=room.view["step"], target=target)
        refresh_every_view(server)

    room.deal().advance_to("vote")
    for voter, target in {"p1": "p4", "p3": "p2", "p4": "p2"}.items():
        move(voter, "vote", target)
    room.advance_to("reveal")
    for player in PLAYERS:
        move(player, "choose", "p9")  # a refusal could leak, too
    room.advance_to("vote")
    move("p2", "hunch", world.hunch)
    move("p1", "vote", "p4")
    move("p4", "vote", "p3")
    room.advance_to("choice")
    move("p1", "choose", "p3")
    assert room.advance_to("clues").view["round"] == 3
    return {name: transcript(client, server) for name, client in clients.items()}


remembered = cache(heard_in)


@pytest.mark.parametrize("changes", [False, True], ids=["whole", "in changes"])
@pytest.mark.parametrize(
    ("secrets", "holders"),
    [
        ({"lovers": ("p5", "p8")}, {"p5", "p6", "p8"}),
        ({"avenger": "p9"}, {"p7", "p9"}),
        ({"hunch": "p10"}, {"p2"}),
        ({"spies": ("p6", "p10")}, {"p4", "p6"}),
    ],
    ids=["lovers", "avenger", "hunch", "points, and a lover's side"],
)
def test_only_those_whose_own_secret_changed_can_tell_and_not_by_size(secrets, holders, changes):
    usual = World(changes=changes)
    one, other = remembered(usual), remembered(replace(usual, **secrets))
    assert who_can_tell(one, other) == holders
    assert sizes_of(one) == sizes_of(other)


def test_points_that_are_shown_early_are_caught(monkeypatch):
    honest = public_view._fill_in_the_game

    def fill_in(players, game):
        honest(players, game)
        for player in players:
            player.gained = structs.replace(game, winner="spies").tally_of(player.id).hits

    monkeypatch.setattr(public_view, "_fill_in_the_game", fill_in)
    assert who_can_tell(heard_in(World(spies=("p6", "p10"))), heard_in(World())) == EVERYONE
