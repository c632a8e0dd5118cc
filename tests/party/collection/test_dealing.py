"""Which words are dealt while there is a collection, and who watches."""

from random import Random

import pytest

from tests.party.collection.offers import (
    PAIR,
    dealt,
    finish,
    offer,
    opened,
    reads,
    take_back,
    watchers,
)
from tests.party.evening.restarts import restarted
from tests.party.helpers import NONCE, add_list, add_table, listed, refused, scores
from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import NAMES


def deals(room, count):
    """The words of so many deals, each in place of the last."""
    for _ in range(count):
        room.server.skip(1)
        yield frozenset(dealt(room.deal()))


def test_the_author_watches_and_is_credited(room):
    ana = opened(room)[0]
    offer(ana)
    room.deal()
    assert (dealt(room), watchers(room)) == (set(PAIR), {"Ana"})
    assert (ana.seat["word"], ana.seat["watches_as"]) == (None, "author")
    view = finish(room)
    assert (view["author"], view["authors"], scores(view)["Ana"]) == (ana.id, ["Ana"], 0)
    room.deal()
    assert (watchers(room), dealt(room) & set(PAIR)) == (set(), set())
    assert "author" not in finish(room)


def test_the_setting_alone_mixes_each_pair_in_once(room):
    for number, phone in enumerate(opened(room, own_first=False)):
        offer(phone, f"word {number}", "other")
    from_guests = ["other" in words for words in deals(room, 30)]
    assert sum(from_guests) == 6
    assert not all(from_guests[:6])


def test_our_words_come_first_and_then_the_bank_with_no_repeat(room):
    ana, bo, *_ = opened(room, themes=["kids"])
    add_list(room, "mine.txt", "Kubb, Darts\nJenga, Boules\nquoits, zorbing\n")
    offer(ana)
    offer(bo, "Five", "Six")
    played = list(deals(room, 12))
    assert set(played[:2]) == {frozenset(PAIR), frozenset({"Five", "Six"})}
    assert set(played[2:4]) == {frozenset({"Kubb", "Darts"}), frozenset({"Jenga", "Boules"})}
    kids = room.server.party.words.themes.playable("en", {"kids"})
    assert set(played[4:]) <= {frozenset(it.text for it in each.entry.words) for each in kids}
    assert len(set(played)) == 12


def test_authors_take_turns(room):
    ana, bo, cy, *_ = opened(room)
    for number in range(10):
        offer(ana, f"word {number}", "other")
    offer(bo, "One", "Two")
    offer(cy)
    assert {name for _ in deals(room, 3) for name in watchers(room)} == {"Ana", "Bo", "Cy"}


def test_both_authors_of_a_pair_watch_but_one_shared_word_is_no_pair(room):
    ana, bo, cy, di, *_ = opened(room, 7)
    offer(ana)
    offer(bo, "QUOITS", "zörbing")
    offer(cy)
    take_back(cy)
    offer(di, "Zorbing")
    offer(di, "Zorbing", "Darts")
    take_back(di)
    assert watchers(room.deal()) == {"Ana", "Bo", "Cy"}
    view = finish(room)
    assert (view["author"], view["authors"]) == (ana.id, ["Ana", "Bo"])
    assert watchers(room.deal()) == set()


def test_in_imposter_one_word_is_enough_and_the_title_is_the_category(room):
    ana, bo, *_ = opened(room, preset="imposter")
    room.host.do("name_collection", title="All about Jo")
    offer(ana, "Zorbing")
    offer(bo)
    take_back(bo)
    room.deal()
    assert (dealt(room), watchers(room)) == ({"Zorbing"}, {"Ana", "Bo"})
    assert room.view["theme"] == "All about Jo"


def test_a_pair_of_a_list_is_the_guests_however_it_is_drawn(room):
    ana = opened(room)[0]
    add_list(room, "mine.txt", "Quoits, Zorbing\n")
    offer(ana)
    room.host.do("settings", guest_words=False, own_first=False)
    assert (dealt(room.deal()), watchers(room)) == (set(PAIR), {"Ana"})
    assert finish(room)["author"] == ana.id


def test_a_lists_copy_of_a_pair_that_was_taken_back_is_passed_over(room):
    ana = opened(room, own_first=False)[0]
    add_list(room, "mine.txt", "Quoits, Zorbing\n")
    offer(ana)
    take_back(ana)
    assert (dealt(room.deal()) & set(PAIR), watchers(room)) == (set(), set())


def test_nobody_plays_their_pair_out_of_a_group(room):
    ana = opened(room, own_first=False)[0]
    add_list(room, "mine.txt", "Quoits, Zorbing, Darts\n", reading="groups")
    offer(ana)
    take_back(ana)
    watched = {words: watchers(room) for words in deals(room, 3)}
    assert watched.pop(frozenset(PAIR)) == {"Ana"}
    assert list(watched.values()) == [set(), set()]


def test_nobody_plays_their_pair_as_pictures(room):
    ana = opened(room, themes=["pictures"], own_first=False)[0]
    first, *others = room.server.party.words.themes.playable("en", {"pictures"})
    room.server.party.words.picker.remember([each.key for each in others])
    offer(ana, *(word.text for word in first.entry.words))
    room.host.do("settings", guest_words=False)
    assert watchers(room.deal()) == {"Ana"}


@pytest.mark.parametrize(
    ("players", "settings"), [(3, {}), (3, {"themes": []}), (5, {"spies": 2}), (4, {"white": True})]
)
def test_a_pair_waits_while_the_others_could_not_play(room, players, settings):
    offer(opened(room, players, **settings)[0])
    assert "problem" not in room.view
    assert room.view["collection"] == {"fresh": 1, "waits": "too_few"}
    assert (dealt(room.deal()) & set(PAIR), watchers(room)) == (set(), set())
    room.join("Late")
    assert dealt(room.deal()) == set(PAIR)


def test_no_theme_and_no_offer_is_no_game(room):
    opened(room, themes=[])
    assert (room.view["problem"], refused(room.host, "deal")) == ("no_themes", "bad_setup")


def test_computer_players_keep_to_their_own_words(room):
    offer(opened(room)[0])
    room.host.do("add_stand_in")
    assert room.view["collection"]["waits"] == "computer_players"
    assert (dealt(room.deal()) & set(PAIR), room.view["language"]) == (set(), "en")


def test_the_reader_watches_and_whoever_has_read_a_pair_knows_it_for_good(room):
    ana, bo, cy, di, *_ = opened(room, 7)
    offer(ana)
    reads(room, bo)
    room.host.do("name_reader", player=di.id)  # by mistake, and Di reads nothing
    room.host.do("name_reader", player=cy.id)
    assert watchers(room.deal()) == {"Ana", "Bo", "Cy"}
    assert (bo.seat["watches_as"], finish(room)["authors"]) == ("reader", ["Ana"])
    offer(ana, "One", "Two")
    assert watchers(room.deal()) == {"Ana", "Cy"}


def test_a_friend_on_the_authors_phone_plays(room):
    ana = opened(room, 3)[0]
    ana.do("add_seat", name="Friend")
    offer(ana, seat=ana.id)
    assert watchers(room.deal()) == {"Ana"}
    room.host.move("abandon")
    offer(ana, "One", "Two", seat=ana.id)
    ana.do("leave", seat=ana.id)
    assert (dealt(room.deal()), watchers(room)) == ({"One", "Two"}, set())
    assert ("author" in finish(room), room.view["authors"]) == (False, ["Ana"])


@pytest.mark.parametrize("way", ["rename", "new name", "new phone", "claim", "closed table"])
def test_an_author_is_known_again(room, way):
    ana = opened(room)[0]
    offer(ana)
    name = "Anna" if way in ("rename", "new name") else "Ana"
    if way == "rename":
        ana.do("rename", player=ana.id, name=name)
    elif way == "claim":
        room.answer_claim(room.claim(name))
    else:
        if way == "closed table":
            ana.do("switch_table", table=(other := add_table(room)))
            room.host.do("close_table", table=other)
        else:
            ana.do("leave")
        room.arrive(name, nonce=NONCE + ("Ana" if way == "new name" else "new"))
    assert watchers(room.deal()) == {name}


def test_an_author_at_another_table_is_credited_and_no_two_tables_share_a_pair(room):
    ana, bo, cy, *_ = opened(room, 7)
    offer(ana)
    other = add_table(room)
    for phone in (ana, bo, cy):
        phone.do("switch_table", table=other)
    room.phones = room.phones[3:]
    assert (dealt(room.deal()), watchers(room)) == (set(PAIR), set())
    room.join("Late", table=other)
    room.big_screen(other).move("deal")
    assert {ana.seat["word"], room.phones.pop().seat["word"]}.isdisjoint({*PAIR, None})
    assert finish(room)["authors"] == ["Ana"]


def test_in_a_match_a_watcher_gets_the_games_average(room):
    ana = opened(room, match=2)[0]
    offer(ana)
    view = finish(room.deal())
    gains = sorted(each.get("gained", 0) for each in view["players"] if "role" in each)
    assert gains == [0, 3, 3, 3, 3]
    assert (listed(view, ana.id)["gained"], scores(view)["Ana"]) == (2, 2)
    assert scores(restarted(room).view) == scores(view)


class Evening:
    """Random messages, with its own record of which phone has typed or been sent which pair."""

    WORDS = ("Zorbing", "zorbing", "Quoits", "Darts", "Boules", "Kubb", "Jenga", "Tiddlywinks")

    def __init__(self, seed):
        self.rng, self.room = Random(seed), DirectRoom(DirectServer(seed))
        self.phones = dict(zip(NAMES, opened(self.room, 8), strict=False))
        self.known = {owner: set() for owner in self.phones}
        self.watched = 0
        add_list(self.room, "mine.txt", "Darts, Kubb\nJenga, Boules\nQuoits, Kubb\nOne, Two\n")

    def act(self):
        rng, host, owner = self.rng, self.room.host, self.rng.choice(list(self.phones))
        phone, step = self.phones[owner], self.room.view["step"]
        match rng.choice(
            ["offer"] * 4 + ["remove", "read", "rejoin", "settings", "deal", "restart"]
        ):
            case "offer":
                host.ask("abandon", step=step)
                words = rng.sample(self.WORDS, rng.choice([1, 2, 2, 2]))
                if not phone.refusal("offer_words", words=words):
                    self.known[owner].add(frozenset(map(str.lower, words)))
            case "remove":
                for each in phone.ask("own_words").get("offers", [])[-1:]:
                    phone.ask("take_back_words", offer=each["id"])
            case "read":
                host.do("name_reader", player=phone.id)
                for each in phone.ask("read_words").get("offers", []):
                    self.known[owner].add(frozenset(map(str.lower, each["words"])))
                    if rng.random() < 0.2:
                        phone.do("strike_words", offer=each["id"])
            case "rejoin":
                phone.do("leave")
                name = owner + rng.choice(["", "x", "zz"])
                self.phones[owner] = self.room.arrive(name, nonce=NONCE + owner)
            case "settings":
                preset = rng.choice(["classic", "undercover", "imposter"])
                flags = {"guest_words": rng.random() < 0.9, "own_first": rng.random() < 0.7}
                host.do("settings", preset=preset, **flags)
            case "deal":
                host.do("deal", step=step)
                self.check()
            case "restart" if rng.random() < 0.2:
                self.room.phones = list(self.phones.values())
                self.room = restarted(self.room)
                self.phones = dict(zip(self.phones, self.room.phones, strict=True))

    def check(self):
        game = self.room.server.party.first_table().play.game
        pair = {game.civilian_word.text.lower(), game.spy_word.text.lower()}
        for owner, phone in self.phones.items():
            if game.setup.imposter:
                knows = any(game.civilian_word.text.lower() in each for each in self.known[owner])
            else:
                knows = pair in self.known[owner]
            assert not (knows and phone.id in game.cast.roles)
            self.watched += knows


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 60), marks=pytest.mark.slow)])
def test_nobody_ever_plays_what_they_wrote_or_read(no_errors_logged, seeds):
    watched = 0
    for evening in map(Evening, seeds):
        for _ in range(100):
            evening.act()
            evening.room.server.skip(1)
        watched += evening.watched
    assert watched > 2 * len(seeds)
