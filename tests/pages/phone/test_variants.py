"""Imposter, each twist and a match, on a phone each and on one phone for all."""

import pytest

from tests.pages.phone.steps import takes_over, taps
from tests.pages.support.table import deal_again, deal_until, id_of, name_of, script_seat
from tests.support.room import NAMES


class Five:
    """Five players, by their ids. `room` moves for them wherever a phone is not under test."""

    def __init__(self, join, room, *, is_shared):
        self.room, self.is_shared = room, is_shared
        phones = [join(*NAMES[:5])] if is_shared else [join(name) for name in NAMES[:5]]
        for phone in phones:
            script_seat(room, phone)
        self.phones = {f"p{n + 1}": phones[n % len(phones)] for n in range(5)}

    @property
    def game(self):
        return self.room.server.table.play.game

    def phone_of(self, player):
        if self.is_shared:
            self.phones[player].tap(f"I am {name_of(self.room, player)}")
        return self.phones[player]

    def cards(self):
        """The lines on each player's card."""
        cards = {}
        for player in self.phones:
            phone = self.phone_of(player)
            phone.tap("Show my word")
            cards[player] = phone.texts(".card > span > *")
            phone.tap("Hide and pass on" if self.is_shared else "Got it")
        assert len({len(lines) for lines in cards.values()}) == 1
        return cards

    def puts_out(self, chooser, target):
        name = name_of(self.room, target)
        taps(self.phone_of(chooser), name, f"Put {name} out")


@pytest.fixture(params=[False, True], ids=["a phone each", "one phone"])
def five(request, join, room):
    return Five(join, room, is_shared=request.param)


def start_with(host, *twists):
    taps(host, "Settings", "Twists", *twists, "Close", "Start the game")
    for twist in twists:
        host.sees(twist)


def tie(room, one, other):
    """Of five voters, two name each, and the last names somebody else."""
    rest = [each for each in room.advance_to("vote").view["awaited"] if each not in (one, other)]
    room.vote({one: other, other: one, rest[0]: one, rest[1]: other, rest[2]: rest[0]})


def test_imposter(five, host, room):
    host.tap("Imposter")
    host.sees("4 civilians, 1 imposter")
    host.tap("Start the game")
    host.sees("Theme: ")
    [imposter] = (player for player, lines in five.cards().items() if lines[1] == "Imposter")
    room.vote_out(imposter)
    host.sees_the_stamp("Imposter")
    room.advance_to("guess")
    host.sees("The imposter gets one guess")
    five.phone_of(imposter).guesses(five.game.civilian_word.text)
    for person in (host, five.phones[imposter]):
        person.sees("The imposter wins!")
        assert "Mister White" not in person.text


def test_mime_judge_and_ghosts(five, host, room):
    start_with(host, "Ghosts", "Judge", "Mime")
    judge = room.view["judge"]
    phone, name = five.phones[judge], name_of(room, judge)
    host.sees(f"{name} settles ties")
    phone.sees("Players who are out still vote")
    phone.tap("How to play")
    assert phone.texts("dialog h3")[:4] == ["Ghosts", "Judge", "Mime", "1. Look at your word"]
    phone.tap("Close")
    while room.advance_to("clues").view["speaker"] != room.view["mime"]:
        room.host.move("next")
    host.sees_the_stamp("Mime")
    phone.sees("This clue is mimed")

    first, second, *_ = (each for each in room.with_role("civilian") if each != judge)
    tie(room, first, second)
    host.sees(f"{name}, the Judge, decides")
    room.advance_to("choice")
    five.puts_out(judge, first)
    host.sees(f"{name}’s verdict")
    room.advance_to("vote")
    host.sees("The ghosts vote too")
    if not five.is_shared:
        five.phones[first].sees("Who is the spy?")


def test_avenger_lovers_and_last_word(five, host, room):
    start_with(host, "Lovers", "Avenger", "Last word")
    with room.server.party.locked():
        while True:
            [spy] = (player for player, role in five.game.cast.roles.items() if role == "spy")
            lovers, [avenger] = set(five.game.holders("lovers")), five.game.holders("avenger")
            if spy in lovers and avenger not in lovers:
                break
            room.server.table.deal()
        room.server.table.note_activity()
    [lover], cards = lovers - {spy}, five.cards()
    assert cards[spy][2:] == [f"Your lover: {name_of(room, lover)}", "The Avenger: not you"]
    assert cards[avenger][2:] == ["Your lover: nobody", "The Avenger: it is you"]

    room.vote_out(avenger)
    five.phones[avenger].sees_the_stamp("Civilian")
    assert "Watch" not in five.phones[avenger].text
    room.advance_to("choice")
    host.has("[data-choice=avenger]")
    host.sees("Who goes too?")
    if not five.is_shared:
        five.phones[avenger].sees("Whom do you take with you?")
    five.puts_out(avenger, lover)
    host.sees("Follows their lover")
    room.advance_to("guess")
    host.sees("the last spy gets one guess")
    five.phone_of(spy).guesses(five.game.civilian_word.text)
    for person in (host, five.phones[spy]):
        person.sees("The spies win!")
        person.sees(f"The Avenger: {name_of(room, avenger)}")


def test_one_who_is_out_of_a_match_gives_a_hunch(five, host, room):
    room.seat(0, match=3).deal()
    [spy], out = room.with_role("spy"), room.with_role("civilian")[0]
    phone, name = five.phones[out], name_of(room, spy)
    room.vote_out(out).advance_to("vote")
    for person in (host, phone):
        person.sees("Game 1 of 3")
    host.sees("Who voted for whom is shown when this game ends")
    if five.is_shared:
        takes_over(phone, "Out? Give a hunch before the last vote", name_of(room, out))
    taps(phone, name, f"Suspect {name}")
    room.vote_out(spy).advance_to("over")
    host.tap("Who voted for whom")
    host.tap("Round 2")
    host.sees(f"{name_of(room, out)}hunch✓")


def test_phones_wait_for_the_podium_and_then_any_of_them_starts_the_next_game(server, zed, room):
    server.clock.freeze()
    room.seat(5, match=1, autoplay=True).deal()
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    zed.wait(15_000)
    zed.sees("Watch the big screen for the result of the match.")
    assert not [
        each for each in (" pt", "No. 1", "First place", "wins the match") if each in zed.text
    ]
    assert not zed.control("Start the next game").enabled
    room.host.move("show_podium")
    assert ("No. 1" in zed.text, zed.control("Start the next game").enabled) == (True, False)
    zed.tap("Start the next game")
    zed.is_at("words")


def test_a_typed_table_is_told_of_typing_the_tied_the_judge_and_void_ballots(zed, room):
    room.host.do("settings", clue_style="typed", twists=["judge"])
    zed.tap("How to play")
    assert ("Type it on your phone" in zed.dialog, "aloud" in zed.dialog) == (True, False)
    zed.tap("Close")
    judge = deal_until(room, "spy", "Zed").view["judge"]
    other = next(each for each in room.with_role("civilian") if each != judge)
    tie(room, judge, other)
    zed.sees(f"{name_of(room, judge)}, the Judge, is one of the tied")
    first, second = (name_of(room, each) for each in room.advance_to("clues").view["order"])
    zed.sees(f"Tie-break between {first} and {second}")
    room.advance_to("vote").vote({judge: other})
    room.host.do("remove", player=other)
    zed.sees("The votes cast so far do not count.")
    room.vote_out(id_of(room, "Zed")).advance_to("over")
    zed.sees("win!")
    assert len([row for row in zed.texts(".roster li") if "left" in row]) == 1


def test_a_mime_is_warned_a_turn_ahead(zed, room):
    room.host.do("settings", twists=["mime"])
    views = (deal_again(room).advance_to("clues").view for _ in range(500))
    assert any(view["mime"] == view["order"][1] == "p1" for view in views)
    zed.sees("You are next, and you must mime.")
