from random import Random

import msgspec
import pytest

from spyhost.game.actions import Next
from spyhost.game.settings import Settings
from spyhost.party import tick
from spyhost.party.bots import computer_players, strategy
from spyhost.party.party import Party
from spyhost.wire import requests
from spyhost.wire.view import View
from spyhost.words import bank, practice
from spyhost.words.themes import Themes
from tests.party.helpers import add_table, column, controls, start, wait
from tests.support.room import Room
from tests.support.servers import Clock, Command


def with_stand_ins(room, count):
    for _ in range(count):
        room.host.do("add_stand_in")
    return room


def test_while_one_is_seated_the_table_types_the_practice_theme(room):
    chosen = controls(room.seat(2, voting="hands", themes=["food"]).host)["settings"]
    forced = {"clue_style": "typed", "themes": ["practice"], "voting": "secret"}
    assert controls(with_stand_ins(room, 1).host)["settings"] == chosen | forced
    assert column(room.view, "stand_in") == [None, None, True]
    assert room.deal().phones[0].sync()["you"]["seats"][0]["word"] in practice.clues("en")
    assert room.host.refusal("add_stand_in") == "not_now"
    room.host.move("abandon")
    room.host.do("remove", player="p3")
    assert controls(room.host)["settings"] == chosen


def test_they_fill_any_table_and_never_get_the_controls_or_another_table(room):
    room.seat(1, seats=20).host.do("rename", player="p1", name="pixel")
    assert with_stand_ins(room, 19).host.refusal("add_stand_in") == "table_full"
    assert room.host.refusal("promote", player="p2") == "bad_target"
    move = {"table": room.server.code, "player": "p2", "to": add_table(room)}
    assert room.host.refusal("move_player", **move) == "bad_target"
    room.phones[0].do("leave")
    assert "promoted" not in room.view


def test_they_take_a_human_pause_and_hold_still_while_the_game_is_paused(room):
    with_stand_ins(room.seat(0, autoplay=True), 3).deal()
    room.server.skip(0)
    assert len(wait(room, 1)["awaited"]) == 3
    room.host.do("pause", paused=True)
    assert len(wait(room, 10)["awaited"]) == 3
    room.host.do("pause", paused=False)
    assert wait(room, 1)["phase"] == "clues"


def test_a_person_is_offered_their_own_words_clues_that_are_not_on_the_board(room):
    [ana] = with_stand_ins(room.seat(1), 4).deal().advance_to("clues").phones
    while room.view["speaker"] != "p1":
        assert "suggestions" not in ana.sync()["you"]["seats"][0]
        wait(room, 1)
    given = {clue["text"] for clue in ana.sync().get("board", [])}
    assert ana.seat["suggestions"] == sorted(set(practice.clues("en")[ana.seat["word"]]) - given)


def test_a_person_who_takes_over_the_seat_plays_it_themselves(room):
    with_stand_ins(room, 3).deal()
    start(room, "claim", table=room.server.code, name="Pixel")
    room.host.do("answer_claim", number=controls(room.host)["claims"][0]["number"], approve=True)
    assert wait(room, 10)["awaited"] == ["p1"]


def test_the_practice_flag_seats_four():
    with Command("--practice") as server, Room(server) as room:
        assert column(room.seat(1).view, "stand_in") == [True] * 4 + [None]


class Machines:
    """Five stand-ins, and a host who moves on whenever nobody is awaited."""

    def __init__(self, seed, **settings):
        self.clock = Clock()
        self.party = Party(Settings(**settings), Themes(), Random(seed), self.clock)
        self.table = self.party.first_table()
        for _ in range(5):
            computer_players.add(self.table)

    def play(self):
        self.table.deal()
        while not (game := self.table.play.game).winner:
            if not game.awaited:
                self.table.apply(Next())
            self.clock.ahead += 4
            tick.tick(self.party)
        return game


@pytest.mark.parametrize("style", ["typed", "together"])
def test_each_move_follows_from_the_text_that_a_phone_would_be_sent(monkeypatch, style):
    """The moves are made again afterwards from that text alone, when the games are gone."""
    honest, made = strategy.move, []

    def recording(view, seat, rng):
        you = {"host": False, "seats": [seat]}
        sent, draws = msgspec.json.encode(msgspec.to_builtins(view) | {"you": you}), rng.getstate()
        made.append((sent, draws, honest(view, seat, rng)))
        return made[-1][2]

    monkeypatch.setattr(strategy, "move", recording)
    machines = Machines(
        1, preset="undercover", clue_style=style, twists=frozenset({"avenger", "ghosts"})
    )
    for _ in range(10):
        machines.play()
    machines.party.close_table(machines.table, show_instead=None)

    kinds = {requests.Ready, requests.Clue, requests.Vote, requests.Choose, requests.Guess}
    assert {type(move) for _, _, move in made} == kinds
    for sent, draws, move in made:
        view, rng = msgspec.json.decode(sent, type=View), Random()
        assert [player for player in view.players if player.role and player.status == "in"] == []
        rng.setstate(draws)
        assert honest(view, view.you.seats[0], rng) == move


@pytest.mark.parametrize("language", bank.languages())
def test_no_clue_comes_twice_in_three_rounds(language):
    machines = Machines(2, language=language)
    for _ in range(30):
        clues = [clue.text for clue in machines.play().board][:15]
        assert len(set(clues)) == len(clues)


@pytest.mark.slow
@pytest.mark.parametrize("language", bank.languages())
def test_civilians_beat_chance_and_can_still_be_fooled(language):
    machines = Machines(0, language=language)
    wins = sum(machines.play().winner == "civilians" for _ in range(1000))
    assert 700 <= wins <= 900


@pytest.mark.slow
def test_with_random_votes_civilians_win_about_six_games_in_ten(monkeypatch):
    monkeypatch.setattr(strategy, "NOISE", 1e9)
    machines = Machines(0)
    assert 550 <= sum(machines.play().winner == "civilians" for _ in range(1000)) <= 650
