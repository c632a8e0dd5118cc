"""Forgetting, older copies, another laptop's club, damage, and the limits."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from spyhost.game.refusal import Refused
from spyhost.party.club import club as club_module
from spyhost.party.club import history, members, reading
from spyhost.party.club.recognising import phone_hash
from tests.party.club.clubs import (
    catches_of,
    club_of,
    filed_copy,
    games_of,
    give_club,
    ids,
    made_up_club,
    new_room,
    nonce_of,
    results_of,
    sit,
    table_of,
)
from tests.party.helpers import call, win

pytestmark = pytest.mark.usefixtures("no_errors_logged")
FOUR = ("Ana", "Bo", "Cy", "Zelda Quist")


def played(*names, **fields):
    room = new_room(*names, **fields)
    room.host.do("settings", match=1)
    win(room, "civilians")
    return room


def kept(room):
    return msgspec.json.encode(room.server.party.club.to_keep())


def traces(room, name):
    """Where that person's name or phone is still found."""
    texts = {
        "memory": call(room.server, "/memory").data,
        "table": call(room.server, "/club").data,
        "results": call(room.server, "/results.csv").data,
    }
    signs = name.encode(), phone_hash(nonce_of(name)).encode()
    return {where for where, text in texts.items() if any(sign in text for sign in signs)}


@pytest.fixture(scope="module")
def older():
    return filed_copy(played(*FOUR))


@pytest.mark.parametrize("leaves_first", [True, False])
def test_forgetting_erases_a_person_and_leaves_the_others_figures(older, leaves_first):
    room, name = played(*FOUR, week=1, given=older), FOUR[-1]
    club = room.server.party.club
    table, catches, results = table_of(room), catches_of(room), club.results()
    assert traces(room, name) == {"memory", "table", "results"}
    if leaves_first:
        room.phones[-1].do("leave")
    room.host.do("forget_member", member=ids(room)[name])
    if not leaves_first:
        room.phones[-1].do("leave")
    give_club(room, older)
    club.take_results(results)

    assert traces(room, name) == set()
    assert room.server.party.roster.away() == []
    for other, row in table_of(room).items():
        assert row | {"place": 0} == table[other] | {"place": 0}
    assert catches_of(room) == {pair: count for pair, count in catches.items() if name not in pair}
    assert [row["name"] for row in results_of(room)] == [*FOUR[:3], ""]


def test_someone_forgotten_after_leaving_a_game_is_not_in_its_record(older):
    room = new_room(*FOUR, "Eli", week=1, given=older)
    room.deal().phones.pop(3).do("leave")
    room.host.do("forget_member", member=ids(room)[FOUR[-1]])
    if not room.advance_to("reveal").view["winner"]:
        for spy in room.with_role("spy"):
            room.vote_out(spy)
    room.advance_to("over")
    assert (len(results_of(room)), traces(room, FOUR[-1])) == (5, set())


def test_forgetting_everyone_leaves_an_empty_club_that_starts_again_with_the_next_game(older):
    room = played(*FOUR, week=1, given=older)
    room.host.do("forget_members")
    give_club(room, older)
    assert json.loads(kept(room)).keys() == {"forgotten", "jokes"}
    assert club_of(room)["seasons"] == [{"number": 1, "evenings": 0, "games": 0}]
    win(room, "spies")
    assert games_of(room) == dict.fromkeys(FOUR, 1)
    assert club_of(room)["seasons"][0]["games"] == 1


def test_an_older_copy_undoes_no_change_whichever_comes_first(older):
    room = new_room(week=1, given=older)
    known = ids(room)
    room.host.do("merge_members", member=known["Bo"], into=known["Ana"])
    room.host.do("rename_member", member=known["Cy"], name="Cyril")
    room.host.do("forget_member", member=known[FOUR[-1]])
    room.host.do("new_season")
    newer = kept(room)
    for copies in ((older, newer), (newer, older)):
        other = new_room(week=2)
        for copy in copies:
            give_club(other, copy)
        assert kept(other) == newer


def test_tonights_part_is_whole_without_the_rest_and_carries_the_changes(older):
    room = played("Ana", "Bo", "Di", week=1, given=older)
    club = room.server.party.club
    room.host.do("forget_member", member=ids(room)["Cy"])
    filed_revision = club.filed_revision
    win(room, "spies")
    club.note_jokes({"tie": 1})
    assert club.filed_revision == filed_revision

    other = new_room(week=1, given=msgspec.json.encode(club.to_keep_tonight()))
    other.server.party.club.take_results(reading.results(msgspec.json.encode(club.results()))[0])
    assert games_of(other) == {"Ana": 2, "Bo": 2, "Di": 2}
    assert results_of(other) == results_of(room)
    give_club(other, older)
    assert table_of(other) == table_of(room)
    assert other.server.party.club.jokes == club.jokes
    assert club.jokes["tie"] == 1


def test_a_game_counts_once_however_often_it_is_filed_or_brought_back():
    room = played(*FOUR)
    club = room.server.party.club
    after_one = club.results()
    win(room, "spies")
    for results in (after_one, msgspec.structs.replace(after_one, id="another"), club.results()):
        club.file_evening(results)
        club.take_results(after_one)
        assert games_of(room) == dict.fromkeys(FOUR, 2)
        assert sum(row["matches_won"] for row in table_of(room).values()) == 4


def test_another_laptops_club_adds_its_people_and_evenings_once(older):
    elsewhere = played("ana", "Bo", "Di", week=1)
    file, room = filed_copy(elsewhere), new_room(week=2, given=older)
    give_club(room, file)
    once = kept(room)
    give_club(room, file)
    assert kept(room) == once
    assert games_of(room) == {"ana": 2, "Bo": 2, "Cy": 1, "Di": 1, FOUR[-1]: 1}

    give_club(elsewhere, once)
    assert table_of(elsewhere) == table_of(room)
    room.host.do("forget_member", member=ids(room)["Bo"])
    give_club(room, file)
    assert "Bo" not in ids(room)


def test_a_name_that_two_people_answer_to_is_left_to_the_host(older):
    elsewhere = new_room("Ana", "Di", week=1)
    code = elsewhere.host.do("add_table")["table"]
    second = sit(elsewhere, "Ana", phone="second", table=code)
    elsewhere.host.do("show_table", table=code)
    first, elsewhere.phones = elsewhere.phones[:2], [second]
    sit(elsewhere, "Eli", "Fay", table=code)
    win(elsewhere, "spies")
    elsewhere.host.do("show_table", table=elsewhere.server.code)
    elsewhere.phones = first
    sit(elsewhere, "Gus")
    win(elsewhere, "spies")

    room = new_room(week=2, given=older)
    give_club(room, filed_copy(elsewhere))
    names = [each["name"] for each in club_of(room)["members"]]
    assert names[:3] == ["Ana", "Ana", "Ana 2"]


def test_merges_in_opposite_directions_leave_one_member(older):
    rooms = [new_room(given=older), new_room(given=older)]
    ana, bo = ids(rooms[0])["Ana"], ids(rooms[0])["Bo"]
    rooms[0].host.do("merge_members", member=ana, into=bo)
    rooms[1].host.do("merge_members", member=bo, into=ana)
    give_club(rooms[0], kept(rooms[1]))
    assert list(ids(rooms[0])) == list(FOUR[1:])


def test_damage_costs_only_the_piece_that_it_hit():
    club = json.loads(msgspec.json.encode(made_up_club(evenings=2, games=2)))
    club["members"][0]["name"] = "\u202e"
    club["members"][1]["badge"] = 20
    club["evenings"][0]["games"][0]["players"][0][1] = "werewolf"
    club["evenings"].append({"games": []})
    club["seasons"] = [5, "soon"]
    club["jokes"] = 3
    read, skipped = reading.club(json.dumps(club).encode())
    assert (skipped, len(read.members), read.seasons) == (6, 10, (5,))
    assert [len(each.games) for each in read.evenings] == [1, 2]
    assert reading.club(b"[]")[1] == reading.results(b"{}")[1] == 1


@pytest.mark.parametrize("field", ["ballots", "hunches"])
def test_a_record_that_names_a_missing_player_is_skipped(field):
    results = json.loads(msgspec.json.encode(played(*FOUR).server.party.club.results()))
    results["games"][0]["polls"][0] |= {"hunches": {"0": 1}, field: {"0": 4}}
    read, skipped = reading.results(json.dumps(results).encode())
    assert (read.games, len(read.matches), skipped) == ((), 1, 1)


def test_the_documented_example_is_a_club():
    page = (Path(__file__).parents[3] / "docs" / "club.md").read_text(encoding="utf-8")
    [example] = re.findall("```json(.+?)```", page, re.DOTALL)
    room = new_room(given=example.encode())
    assert json.loads(kept(room)) == json.loads(example)
    assert table_of(room)["Ana"]["points"] == 3


def test_five_years_of_weekly_evenings_for_twelve_take_under_three_megabytes():
    text = msgspec.json.encode(made_up_club(evenings=260))
    room = new_room(given=text)
    assert len(kept(room)) == len(text) < 3_000_000
    assert set(games_of(room).values()) == {260 * 15}


def test_past_the_limits_the_oldest_make_room_and_a_file_is_refused(monkeypatch):
    for module in (club_module, history):
        monkeypatch.setattr(module, "MAX_GAMES", 4)
    for module in (club_module, members):
        monkeypatch.setattr(module, "MAX_MEMBERS", 4)
    full = made_up_club(evenings=2, games=2, names=FOUR)
    room = new_room("Ana", "Bo", "Cy", "Di", given=msgspec.json.encode(full))
    club = room.server.party.club
    club.require_room_for(full)
    win(room, "spies")
    club.file_evening()
    assert games_of(room) == {"Ana": 3, "Bo": 3, "Cy": 3, "Di": 1}
    for part in ({"members": ()}, {"evenings": ()}):
        with pytest.raises(Refused, match="club_full"):
            club.require_room_for(msgspec.structs.replace(full, **part))


def test_past_tonights_limit_the_oldest_games_are_filed(monkeypatch):
    monkeypatch.setattr(club_module, "MAX_TONIGHT", 2)
    monkeypatch.setattr(club_module, "FILED_AT_ONCE", 2)
    room = played(*FOUR)
    win(room, "spies")
    win(room, "spies")
    assert len(results_of(room)) == len(FOUR)
    assert {(row["games"], row["evenings"]) for row in table_of(room).values()} == {(3, 1)}
    assert sum(row["matches_won"] for row in table_of(room).values()) == 5
