"""A class in groups."""

from collections import Counter

import pytest

from tests.party.helpers import column, overview, upload


def class_of(room, pupils):
    return [room.arrive(f"Pupil {number}", wait=True) for number in range(pupils)]


def sizes(room):
    return sorted(len(table["players"]) for table in overview(room))


@pytest.mark.parametrize(
    ("pupils", "size", "groups"),
    [(35, 5, [5] * 7), (28, 5, [4, 4, 5, 5, 5, 5]), (5, 3, [5]), (41, 20, [13, 14, 14])],
)
def test_a_class_becomes_groups_and_all_are_dealt(room, pupils, size, groups):
    phones = class_of(room, pupils)
    room.host.do("group_tables", size=size)
    assert sizes(room) == groups
    room.host.do("deal_all")
    views = [phone.view for phone in phones]
    assert all(view["you"]["seats"][0]["word"] for view in views)
    assert sorted(Counter(view["table"] for view in views).values()) == groups


def test_grouping_again_keeps_phones_whole_and_scores_and_closes_emptied_tables(room):
    phones = class_of(room, 9)
    for name in ("Ana", "Bo", "Cy"):
        phones[0].do("add_seat", name=name)
    room.server.table.seating.named("Pupil 3").person.points = 10
    room.host.do("group_tables", size=3)
    assert sizes(room) == [4, 4, 4]
    room.host.do("group_tables", size=6)
    assert (sizes(room), len(phones[0].view["you"]["seats"])) == ([6, 6], 4)
    assert 10 in column(phones[3].view, "score")
    assert all(table["promoted"] for table in overview(room))


def test_namesakes_are_kept_apart_or_numbered(room):
    room.seat(12)
    twins = [room.arrive("Mo", wait=True) for _ in range(2)]
    room.host.do("group_tables", size=7)
    assert len({twin.view["table"] for twin in twins}) == 2
    room.host.do("group_tables", size=14)
    assert {"Mo", "Mo 2"} <= set(column(room.view, "name"))


def test_a_game_in_progress_is_left_alone_and_a_finished_one_only_on_request(room):
    class_of(room, 6)
    room.seat(0).host.do("group_tables", size=3)
    before = room.deal().view
    room.host.do("deal_all")
    assert room.view == before
    assert room.host.refusal("group_tables", size=3) == "bad_setup"
    for player in before["players"][:2]:
        room.host.do("remove", player=player["id"])
    winner = room.advance_to("over").view["winner"]
    assert [table.get("winner") for table in overview(room)] == [winner, None]
    room.host.do("show_table", table=overview(room)[1]["code"])
    room.host.move("abandon")
    room.host.do("group_tables", size=5)
    assert sizes(room) == [1, 3]
    room.host.do("group_tables", size=5, finished=True)
    assert sizes(room) == [4]


def test_all_tables_get_the_same_settings_and_list_and_a_short_list_deals_what_it_can(room):
    class_of(room, 9)
    room.host.do("group_tables", size=3)
    upload(room.server, "unit4", ("Tea", "Coffee"), ("Cat", "Dog"))
    room.host.do("settings", clue_style="together", autoplay=True)
    room.host.do("share_settings")
    assert len({table.play.settings for table in room.server.party.tables.values()}) == 1
    room.host.do("deal_all")
    assert [table["phase"] for table in overview(room)] == ["words", "words", "lobby"]
    assert room.host.refusal("deal_all") == "no_pairs"
