"""As `test_secrecy.py`, for a table that talks and moves on by itself."""

from dataclasses import dataclass, replace
from functools import cache

import pytest

from spyhost.game import rules
from tests.party.helpers import upload
from tests.party.talk.discussions import discussing, play_out
from tests.party.views.transcripts import sizes_of, transcript, who_can_tell
from tests.support.direct import DirectRoom

PLAYERS = [f"p{number}" for number in range(1, 11)]
PHONES = {player: [player] for player in PLAYERS[:8]} | {"shared": ["p9", "p10"]}


@dataclass(frozen=True)
class World:
    """p1 is voted out. The story ends in the second vote's reveal, which is of p2."""

    spies: tuple[str, str] = ("p4", "p10")
    white: str = "p5"
    spy_word: str = "Coffee"
    avenger: str = "p7"
    hunch: str = "p4"  # of p1
    changes: bool = False


def rig(rng, world):
    def shuffle(items):
        if "civilian" in items:
            roles = dict.fromkeys(world.spies, "spy") | {world.white: "white"}
            items[:] = [roles.get(player, "civilian") for player in PLAYERS]

    def sample(items, _):
        is_players = items[0] == "p1"
        return [world.avenger] if is_players else sorted(items, key=lambda word: word.text != "Tea")

    rng.shuffle, rng.sample = shuffle, sample


def heard_in(world):
    room = DirectRoom(changes=world.changes)
    server = room.server
    upload(server, "drinks", ("Tea", world.spy_word))
    room.seat(9, clue_style="typed", twists=["avenger"], spies=2, white=True)
    room.phones[-1].do("add_seat", name="Friend")
    clients = dict(zip(PHONES, room.phones, strict=True))
    clients |= {"big screen": room.host, "watcher": room.introduce("watch", table=server.code)}
    rig(server.party.rng, world)

    def send(player, kind, **fields):
        """It may be refused, which could leak too."""
        phone = clients.get(player, clients["shared"])
        phone.ask(kind, step=room.view["step"], seat=player, **fields)

    room.deal()
    for out in ("p1", "p2"):
        discussing(room)
        send("p3", "say", text="is it coffee?")
        for player in PLAYERS:
            send(player, "point", target=out)
            send(player, "say", text=f"warm, says {player}")
            send(player, "say", line="copied", target="p4")
        room.host.do("strike_remark", player="p9", text="warm, says p9")
        for player in reversed(PLAYERS):
            send(player, "call_vote")
        send("p1", "hunch", target=world.hunch)
        assert room.view["awaits"] == "ballots"
        room.vote_out(out)
        for _ in range(2):
            send("p1", "react", reaction="shock")
            send("p10", "move_on")
            play_out(room)
    return {name: transcript(client, server) for name, client in clients.items()}


remembered = cache(heard_in)


@pytest.mark.parametrize("changes", [pytest.param(False, marks=pytest.mark.slow), True])
@pytest.mark.parametrize(
    ("secrets", "holders"),
    [
        ({"spies": ("p6", "p9"), "white": "p8"}, {"p4", "p5", "p6", "p8", "shared"}),
        ({"spy_word": "Hot chocolate"}, {"p4", "shared"}),
        ({"avenger": "p2"}, {"p2", "p7"}),
        ({"hunch": "p10"}, {"p1"}),
    ],
    ids=["roles", "the other word", "the avenger", "a hunch"],
)
def test_only_those_whose_own_secret_changed_can_tell_and_not_by_size(secrets, holders, changes):
    usual = World(changes=changes)
    one, other = remembered(usual), remembered(replace(usual, **secrets))
    assert who_can_tell(one, other) == holders
    assert sizes_of(one) == sizes_of(other)


def test_reactions_that_follow_the_hidden_choice_are_caught(monkeypatch):
    monkeypatch.setattr(
        rules, "is_seen_to_be_settled", lambda game, outcome: not rules.choice_after(game, outcome)
    )
    usual = World(changes=True)
    assert "watcher" in who_can_tell(heard_in(usual), heard_in(replace(usual, avenger="p2")))
