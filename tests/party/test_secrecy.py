"""One public story is played in worlds that differ only in their secrets.

What a viewer was sent, byte for byte, must not tell those worlds apart.
"""

import re
from dataclasses import dataclass, replace
from functools import cache

import pytest
from msgspec import structs

from spyhost.party.views import own_view, public_view
from spyhost.words.picker import PairPicker
from tests.party.helpers import column, start, upload
from tests.support.room import TWENTY_NAMES, Room
from tests.support.servers import InProcess

THEMES = {
    "drinks": [("Tea", "Coffee"), ("Cider", "Perry")],
    "meals": [("Tea", "Supper"), ("Lunch", "Brunch")],
}
PLAYERS = [f"p{number}" for number in range(1, 21)]
# p6 to p10 are bystanders who hold the secrets. p11 is removed, so that role is public too.
PHONES = {"promoted": ["p1"], "guest": ["p2"], "voted out": ["p3"], "shared": ["p4", "p5"]}
PHONES |= {"bystanders": PLAYERS[5:10], "removed": ["p11"]}
SEATLESS = ["big screen", "watcher", "claimant", "late guest"]
VIEWERS = [name for name in [*SEATLESS, *PHONES] if name != "bystanders"]

TIE = {"p1": "p3", "p2": "p3", "p3": "p2", "p4": "p3", "p5": "p2", "p11": "p1"}
BYSTANDERS_TIE = ["p2", "p2", "p2", "p3", "p3"]


@dataclass(frozen=True)
class World:
    spies: tuple[str, ...] = ("p6", "p7")
    white: str = "p8"
    words: tuple[str, str] = ("Tea", "Coffee")  # the civilians' first
    ballots_reversed: bool = False  # the bystanders trade their targets
    to_the_guess: bool = False  # which makes Mister White's seat public
    clue_style: str = "spoken"
    players: int = 11  # those past p11 share one more phone. A late guest takes one more seat.
    unshown: str = "second thoughts"  # what bystanders type, and change before it is shown
    changes: bool = False  # every connection asks for them, as the pages do


STYLES = [World(), World(clue_style="typed"), World(clue_style="together", players=19)]
TABLES = [*STYLES, *(replace(world, changes=True) for world in STYLES)]
every_table = pytest.mark.parametrize(
    "table", TABLES, ids=lambda world: world.clue_style + ", in changes" * world.changes
)
both_ways = pytest.mark.parametrize("changes", [False, True], ids=["whole", "in changes"])


def rig(rng, world):
    """Have the server's random draws come out as this world, with the clues in seat order."""

    def shuffle(items):
        if "civilian" in items:
            roles = dict.fromkeys(world.spies, "spy") | {world.white: "white"}
            items[:] = [roles.get(player, "civilian") for player in PLAYERS[: world.players]]

    def is_the_pair(card):
        return {word.text for word in card.entry.words} == set(world.words)

    rng.shuffle = shuffle
    rng.choice = lambda cards: next(filter(is_the_pair, cards))
    rng.sample = lambda words, _: sorted(words, key=lambda word: world.words.index(word.text))


class Story:
    def __init__(self, room, world):
        self.room, self.world, self.server = room, world, room.server
        self.clients = {"big screen": room.host}
        self.phones = PHONES | (
            {"crowd": PLAYERS[11 : world.players]} if world.players > 11 else {}
        )

    def do(self, client, kind, **fields):
        """Send a move, which may be refused, and let the overview catch up with it."""
        client.ask(kind, step=self.server.table.play.step, **fields)
        self.server.refresh_every_view()
        self.server.skip(1)

    def as_seat(self, player, kind, **fields):
        phone = next(name for name, seats in self.phones.items() if player in seats)
        self.do(self.clients[phone], kind, seat=player, **fields)

    def type_clue(self, player):
        """Bystanders try their own word first, and p3 names one that some spies have."""
        game = self.server.table.play.game
        if player in PHONES["bystanders"]:
            self.as_seat(player, "draft", text=self.world.unshown)
            word = game.word_of(player)
            self.as_seat(player, "clue" if word else "draft", text=word or "")
            if len(game.awaited) > 1:
                self.as_seat(player, "clue", text=self.world.unshown)
        clue = "not coffee" if player == "p3" else "warm"
        self.as_seat(player, "clue", text=f"{clue}, {player} in {self.server.table.play.step}")

    def advance_to(self, phase):
        """Before the host moves on, everyone tries their luck: a refusal could leak, too."""
        for name in VIEWERS:
            seat = PHONES.get(name, [None])[0]
            self.do(self.clients[name], "guess", seat=seat, text="Tea")
            self.do(self.clients[name], "vote", seat=seat, target=seat or "p1")
        while (view := self.room.host.sync())["phase"] != phase:
            if view["phase"] == "clues" and "awaited" in view and "clue_style" in view:
                self.type_clue(view["awaited"][0])
            else:
                self.do(self.room.host, "next")

    def vote(self, ballots):
        self.advance_to("vote")
        for voter, target in ballots.items():
            self.as_seat(voter, "vote", target=target)

    def sit_down(self):
        room, code = self.room, self.server.code
        for theme, pairs in THEMES.items():
            upload(self.server, theme, *pairs)
        room.host.do("settings", themes=list(THEMES), spies=2, white=True, vote_seconds=3600)
        room.host.do("settings", clue_style=self.world.clue_style, seats=20)
        for name, seats in self.phones.items():
            first, *friends = (TWENTY_NAMES[PLAYERS.index(seat)] for seat in seats)
            self.clients[name] = room.join(first)
            for friend in friends:
                self.clients[name].do("add_seat", name=friend)
        room.host.do("promote", player="p1")
        self.clients["watcher"] = start(room, "watch", table=code)
        self.clients["claimant"] = start(room, "claim", table=code, name="Fay")
        room.host.move("deal")
        self.clients["late guest"] = room.join("Late")
        for client in self.clients.values():
            client.do("follow")

    def play(self):
        world, host = self.world, self.room.host
        for player in PLAYERS[1:7]:
            self.as_seat(player, "ready")
        targets = BYSTANDERS_TIE[:: -1 if world.ballots_reversed else 1]
        # In a crowd, only three who are tied get a run-off.
        crowd = dict.fromkeys(PLAYERS[11 : world.players][:4], "p1")
        self.vote(dict(zip(PHONES["bystanders"], targets, strict=True)) | TIE | crowd)
        if crowd:
            self.do(host, "next")
        assert host.sync()["result"]["tied"][-2:] == ["p2", "p3"]
        self.vote({"p6": targets[0], "p10": targets[-1], "p1": "p3"})
        self.advance_to("reveal")
        self.advance_to("clues")
        self.do(host, "remove", player="p11")
        self.advance_to("clues")
        if world.to_the_guess:
            self.vote({"p1": world.white})
            self.advance_to("guess")
            self.as_seat(world.white, "guess", text="Coffee")
            assert host.sync()["result"]["guess"] == "Coffee"
            self.advance_to("clues")
        assert column(host.sync(), "status").count("out") == 2 + world.to_the_guess

    def heard_by(self, name):
        client = self.clients[name]
        client.sync()
        # The overview goes out on the server's beat, so its place among the others may vary.
        text = "\n".join(sorted(client.texts, key=lambda text: '"type":"overview"' in text))
        text = re.sub(r'"token":"[^"]+"|"number":\d+', "RANDOM", text)
        return text.replace(self.server.code, "CODE").replace(self.server.url, "URL").split("\n")


def heard_in(world):
    with InProcess() as server, Room(server, changes=world.changes) as room:
        rig(server.party.rng, world)
        story = Story(room, world)
        story.sit_down()
        story.play()
        return {name: story.heard_by(name) for name in VIEWERS}


remembered = cache(heard_in)


def unpadded(texts):
    return [re.sub(" +}", "}", text) for text in texts]


def sizes(heard):
    return {name: [len(text.encode()) for text in texts] for name, texts in heard.items()}


def who_can_tell(first, second):
    return {name for name in VIEWERS if first[name] != second[name]}


@pytest.mark.parametrize(
    "changes",
    [
        {"spies": ("p9", "p10"), "white": "p6"},
        {"ballots_reversed": True},
        {"words": ("Tea", "Supper"), "unshown": "other thoughts"},
    ],
    ids=["roles", "ballots", "a word of another theme, and clues not yet shown"],
)
@every_table
def test_nobody_can_tell_when_the_secrets_of_the_others_are_swapped(table, changes):
    assert remembered(replace(table, **changes)) == remembered(table)


@pytest.mark.parametrize("spies", [("p1", "p2"), ("p4", "p5")])
def test_a_spy_is_sent_exactly_what_a_civilian_with_that_word_would_be(spies):
    turned = remembered(World(spies, words=("Supper", "Tea")))
    civilians = {name for name in VIEWERS if name in PHONES and PHONES[name][0] not in spies}
    assert who_can_tell(turned, remembered(World())) == civilians
    for name in civilians:
        texts = [text.replace("Supper", "Tea") for text in turned[name]]
        assert unpadded(texts) == unpadded(remembered(World())[name])


@both_ways
@pytest.mark.parametrize(
    "secrets",
    [{"spies": ("p1", "p4")}, {"white": "p2"}, {"white": "p5"}, {"words": ("Supper", "Tea")}],
    ids=["spies", "Mister White", "Mister White on a shared phone", "words"],
)
def test_the_size_of_no_message_tells_its_readers_role_or_word(secrets, changes):
    usual = World(changes=changes)
    other = replace(usual, **secrets)
    assert who_can_tell(remembered(other), remembered(usual))
    assert sizes(remembered(other)) == sizes(remembered(usual))


@both_ways
def test_mister_white_learns_nothing_of_the_words_or_the_spies(changes):
    one = World(white="p2", changes=changes)
    other = World(("p9", "p10"), "p2", ("Supper", "Tea"), True, changes=changes)
    assert remembered(one)["guest"] == remembered(other)["guest"]


def test_a_wrong_guess_gives_no_hint_even_when_it_is_the_spies_word():
    world = World(to_the_guess=True)
    assert heard_in(world) == heard_in(replace(world, spies=("p9", "p10"), words=("Tea", "Supper")))


def test_two_phones_views_differ_only_in_their_own_seat_and_word(room):
    room.seat(5, preset="undercover").deal()
    for phase in ("words", "clues", "vote", "reveal"):
        public = room.advance_to(phase).view | {"you": None}
        for phone in room.phones:
            assert phone.sync() | {"you": None} == public
            seat = {"id": phone.id, "word": phone.seat["word"], "vote": None}
            others = [player for player in public["candidates"] if player != phone.id]
            seat |= {
                "words": {"can": ["ready"]},
                "clues": {"can": ["next"]} if public["speaker"] == phone.id else {},
                "vote": {"can": ["vote"], "targets": others},
                "reveal": {},
            }[phase]
            assert phone.view["you"] == {"host": False, "seats": [seat]}


def leak_roles(monkeypatch):
    honest = public_view._fill_in_the_game

    def fill_in(players, game):
        honest(players, game)
        for player in players:
            player.won = game.cast.roles[player.id] == "spy"

    monkeypatch.setattr(public_view, "_fill_in_the_game", fill_in)
    return World(spies=("p9", "p10")), set(VIEWERS)


def leak_ballots(monkeypatch):
    honest = own_view._controls

    def controls(table, viewer):
        game = table.play.game
        return structs.replace(
            honest(table, viewer), next=game and game.step.secret_move("vote", "p6")
        )

    monkeypatch.setattr(own_view, "_controls", controls)
    return World(ballots_reversed=True), {"big screen", "promoted"}


def leak_the_theme(monkeypatch):
    honest = PairPicker.draw

    def draw(picker, holder, cards, level):
        drawn = honest(picker, holder, cards, level)
        picker.release(holder)
        return drawn

    monkeypatch.setattr(PairPicker, "draw", draw)
    return World(words=("Tea", "Supper")), {"big screen", "promoted"}


def leak_clues(monkeypatch):
    honest = own_view._controls

    def controls(table, viewer):
        game = table.play.game
        return structs.replace(
            honest(table, viewer), next=game and game.step.secret_move("clue", "p6")
        )

    monkeypatch.setattr(own_view, "_controls", controls)
    return World(clue_style="together", unshown="other thoughts"), {"big screen", "promoted"}


@pytest.mark.slow
@pytest.mark.parametrize("plant", [leak_roles, leak_ballots, leak_the_theme, leak_clues])
def test_a_planted_leak_is_caught(monkeypatch, plant):
    world, reached = plant(monkeypatch)
    assert who_can_tell(heard_in(world), heard_in(World(clue_style=world.clue_style))) == reached
