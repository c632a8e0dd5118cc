"""One public story is played in worlds that differ only in their secrets.

What a viewer was sent, byte for byte, must not tell those worlds apart.
"""

import re
from dataclasses import dataclass, replace
from functools import cache, partial

import pytest
from msgspec import structs

from spyhost.party.views import own_view, public_view
from spyhost.words.picker import PairPicker
from tests.party.helpers import column, controls, upload, wait
from tests.party.views.transcripts import refresh_every_view, sizes_of, transcript, who_can_tell
from tests.support.direct import DirectRoom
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
        crowd = PLAYERS[11 : world.players]
        self.phones = PHONES | ({"crowd": crowd} if crowd else {})

    def do(self, client, kind, **fields):
        """Send a move, which may be refused, and let the overview catch up with it."""
        client.ask(kind, step=self.server.table.play.step, **fields)
        refresh_every_view(self.server)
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
        self.clients["watcher"] = room.introduce("watch", table=code)
        self.clients["claimant"] = room.claim("Fay")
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


def heard_in(world, room=None):
    room = room or DirectRoom(changes=world.changes)
    rig(room.server.party.rng, world)
    story = Story(room, world)
    story.sit_down()
    story.play()
    return {name: transcript(story.clients[name], room.server) for name in VIEWERS}


def heard_over_sockets(world):
    with InProcess() as server, Room(server, changes=world.changes) as room:
        server.clock.freeze()
        server.tick_only_when_skipping()
        return heard_in(world, room)


remembered = cache(heard_in)


def unpadded(texts):
    return [re.sub(" +}", "}", text) for text in texts]


OTHER_ROLES = {"spies": ("p9", "p10"), "white": "p6"}
OTHER_SECRETS = {"ballots_reversed": True, "words": ("Tea", "Supper"), "unshown": "other thoughts"}


@pytest.mark.parametrize("secrets", [OTHER_ROLES, OTHER_SECRETS], ids=["roles", "the rest"])
@pytest.mark.parametrize("table", TABLES, ids=lambda it: it.clue_style + " in changes" * it.changes)
def test_nobody_can_tell_when_the_secrets_of_the_others_are_swapped(table, secrets):
    assert remembered(replace(table, **secrets)) == remembered(table)


@both_ways
def test_nobody_can_tell_over_real_sockets_either(changes):
    one, other = World(changes=changes), World(changes=changes, **OTHER_ROLES, **OTHER_SECRETS)
    assert heard_over_sockets(one) == heard_over_sockets(other)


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
    assert sizes_of(remembered(other)) == sizes_of(remembered(usual))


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


def test_nobody_is_sent_anything_that_tells_who_asked_for_new_words():
    def sent_when_asked_by(asker):
        room = DirectRoom().seat(4).deal()
        for place, phone in enumerate(room.phones):
            phone.move("ask_for_new_words" if place == asker else "ready")
        assert controls(room.host)["new_words_asked"]
        return [transcript(client, room.server) for client in (room.host, *room.phones)]

    assert sent_when_asked_by(0) == sent_when_asked_by(2)


def last_sizes(room, containing):
    last = ([text for text in phone.texts if containing in text][-1] for phone in room.phones)
    return {len(text.encode()) for text in last}


@both_ways
def test_the_size_of_a_card_does_not_tell_the_imposter(changes):
    room = DirectRoom(changes=changes).seat(3, preset="imposter")
    assert [len(last_sizes(room.deal(), '"you"')) for _ in range(10)] == [1] * 10


def test_only_its_author_is_told_why_a_draft_was_dropped_and_no_size_tells():
    room = DirectRoom(changes=True).seat(3, clue_style="together", clue_seconds=3)
    ana, bo, _ = room.deal().advance_to("clues").phones
    ana.move("draft", text=ana.seat["word"])
    bo.move("draft", text="zesty")
    wait(room, 3)
    told = [phone.seat.get("refused_draft") for phone in room.phones]
    assert told == [{"round": 1, "code": "own_word"}, None, None]
    assert len(last_sizes(room, '"change"')) == 1


def leak_roles(monkeypatch):
    honest = public_view.current

    def current(table):
        view, game = honest(table), table.play.game
        return structs.replace(view, mime=game and game.cast.roles["p6"])

    monkeypatch.setattr(public_view, "current", current)
    return World(spies=("p9", "p10")), set(VIEWERS)


def leak_a_move(name, world, monkeypatch):
    honest = own_view._controls

    def leaking(table, viewer):
        move = table.play.game and table.play.game.step.secret_move(name, "p6")
        return structs.replace(honest(table, viewer), next=move)

    monkeypatch.setattr(own_view, "_controls", leaking)
    return world, {"big screen", "promoted"}


leak_ballots = partial(leak_a_move, "vote", World(ballots_reversed=True))
leak_clues = partial(leak_a_move, "clue", World(clue_style="together", unshown="other thoughts"))


def leak_the_theme(monkeypatch):
    honest = PairPicker.draw

    def draw(picker, holder, cards, level):
        drawn = honest(picker, holder, cards, level)
        picker.release(holder)
        return drawn

    monkeypatch.setattr(PairPicker, "draw", draw)
    return World(words=("Tea", "Supper")), {"big screen", "promoted"}


@pytest.mark.parametrize(
    "plant",
    [
        leak_roles,
        leak_ballots,
        pytest.param(leak_the_theme, marks=pytest.mark.slow),
        pytest.param(leak_clues, marks=pytest.mark.slow),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, plant):
    world, reached = plant(monkeypatch)
    assert who_can_tell(heard_in(world), heard_in(World(clue_style=world.clue_style))) == reached
