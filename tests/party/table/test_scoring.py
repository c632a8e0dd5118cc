"""Points in free play and in a match, at one table."""

from tests.party.helpers import add_table, column, controls, listed, refused, scores, win


def test_a_civilian_scores_2_even_when_out_and_only_once_the_game_ends(room):
    civilians = room.seat(5).deal().with_role("civilian")
    [spy] = room.with_role("spy")
    room.vote_out(civilians[0]).vote_out(spy).join("Late")
    assert not any(column(room.view, "score"))
    room.host.move("next")
    assert column(room.view, "score") == [2 if f"p{n}" in civilians else None for n in range(1, 7)]


def test_a_spy_scores_10_and_scores_add_up_until_they_are_reset(room):
    spies = [win(room.seat(3), "spies") for _ in range(4)]
    assert list(scores(room.view).values()) == [10 * spies.count(id) for id in ("p1", "p2", "p3")]
    room.host.do("reset_scores")
    assert (column(room.view, "score"), "evening" in room.view) == ([None] * 3, False)


def test_the_evening_counts_wins_by_side_and_the_median_length_of_a_game(room):
    room.seat(3)
    for role, seconds in [("spy", 100), ("civilian", 900), ("spy", 200)]:
        room.server.skip(5000)
        room.deal().server.skip(seconds)
        room.vote_out(room.with_role(role)[0]).advance_to("over")
    wins = {"civilians": 2, "spies": 1, "white": 0}
    assert room.advance_to("lobby").view["evening"] == {"wins": wins, "median_seconds": 200}


def test_in_free_play_a_hunch_scores_nothing_and_no_ballot_is_ever_shown(room):
    [spy] = room.seat(5).deal().with_role("spy")
    out = room.with_role("civilian")[0]
    room.vote_out(out).advance_to("vote")
    room.phone(out).move("hunch", target=spy)
    view = room.vote_out(spy).advance_to("over").view
    assert {"polls", "match"}.isdisjoint(view)
    assert view["hunches"] == {out: spy}
    assert {player["score"] for player in view["players"] if player["id"] != spy} == {2}


def test_points_for_ballots_hunches_and_survival_come_only_at_the_end(room):
    [spy] = room.seat(5, match=3).deal().with_role("spy")
    sharp, blind, victim, other = room.with_role("civilian")
    room.advance_to("vote").vote({sharp: spy, blind: victim, spy: victim})
    room.advance_to("reveal").advance_to("vote")
    assert refused(room.phone(sharp), "hunch", target=spy) == "not_allowed"
    assert refused(room.phone(victim), "hunch", target=victim) == "bad_target"
    room.phone(victim).move("hunch", target=blind)
    room.phone(victim).move("hunch", target=spy)
    room.vote({sharp: spy, blind: other})
    room.advance_to("reveal").advance_to("vote").vote({blind: spy})  # a run-off scores nothing
    assert column(room.advance_to("reveal").view, "score") == [None] * 5

    view = room.advance_to("over").view
    gained = {sharp: 2 + 2, blind: 2, victim: 2 + 1, other: 2, spy: 2}
    assert {each["id"]: (each["gained"], each["score"]) for each in view["players"]} == {
        player: (points, points) for player, points in gained.items()
    }
    assert view["polls"][1:] == [
        {"round": 2, "ballots": {sharp: spy, blind: other}, "hunches": {victim: spy}},
        {"round": 2, "ballots": {blind: spy}, "hunches": {}, "runoff": True},
    ]


def test_it_starts_from_zero_at_its_first_deal_and_a_game_thrown_away_does_not_count(room):
    win(room.seat(3), "spies")
    room.host.do("settings", match=2)
    assert 10 in column(room.view, "score")
    assert column(room.deal().view, "score") == [None] * 3
    room.deal().host.move("abandon")
    assert room.view["match"] == {"games": 2, "played": 0}
    win(room, "civilians")
    assert room.view["match"] == {"games": 2, "played": 1}


def test_the_points_of_free_play_wait_while_a_match_is_played(room):
    win(room.seat(3), "spies")
    before = scores(room.view)
    room.host.do("settings", match=1)
    assert set(scores(room.deal().view).values()) == {0}
    win(room, "civilians")
    room.host.do("settings", match=0)
    assert scores(room.deal().view) == before


def test_the_podium_shares_places_gives_awards_and_stays_until_a_new_match_is_dealt(room):
    spy = win(room.seat(3, match=1), "civilians")
    civilians = [player for player in ("p1", "p2", "p3") if player != spy]
    match = room.advance_to("lobby").view["match"]
    assert match["podium"] == [
        *({"player": player, "place": 1, "score": 3} for player in civilians),
        {"player": spy, "place": 3, "score": 0},
    ]
    assert match["awards"][0] == {"kind": "sharpest", "players": civilians, "count": 1}
    assert [award["kind"] for award in match["awards"]] == ["sharpest", "scapegoat"]
    assert room.deal().view["match"] == {"games": 1, "played": 0}
    assert column(room.view, "score") == [None] * 3


def test_people_come_go_and_change_names_without_breaking_it(room):
    spy = win(room.seat(5, match=2), "spies")
    points = listed(room.view, spy)["score"]
    champion, quitter = room.phone(spy), next(phone for phone in room.phones if phone.id != spy)
    room.advance_to("lobby").host.do("rename", player=spy, name="Champion")
    for phone in (champion, quitter):
        phone.do("leave")
        room.phones.remove(phone)
    back, newcomer = room.join("Champion"), room.join("New")
    assert listed(room.view, back.id)["score"] == points
    [spy] = room.deal().with_role("spy")
    room.join("Too late")
    podium = room.vote_out(spy).advance_to("over").view["match"]["podium"]
    assert (podium[0]["player"], len(podium)) == (back.id, 5)
    assert newcomer.id in [place["player"] for place in podium]


def test_a_stray_change_of_length_loses_nothing(room):
    win(room.seat(3, match=5), "spies")
    for games in (0, 1, 3):
        room.host.do("settings", match=games)
    assert room.deal().view["match"] == {"games": 3, "played": 1}
    room.host.do("reset_scores")
    assert room.view["match"] == {"games": 3, "played": 0}


def test_a_match_can_have_any_length_and_can_end_now(room):
    room.seat(3, match=2)
    assert "end_match" not in controls(room.host)["can"]
    spy = win(room, "spies")
    assert "end_match" in controls(room.host)["can"]
    room.host.move("end_match")
    match = room.view["match"]
    assert (match["games"], match["played"], match["podium"][0]["player"]) == (1, 1, spy)
    assert refused(room.host, "end_match") == "not_now"
    assert room.deal().view["match"] == {"games": 2, "played": 0}
    assert refused(room.host, "end_match") == "not_now"


def test_phones_wait_for_the_podium_only_while_a_big_screen_may_show_it(room):
    phone = room.seat(3, match=1).phones[0]
    win(room, "spies")
    assert phone.view["match"]["podium_pending"]
    room.host.move("show_podium")
    assert "podium_pending" not in phone.view["match"]

    win(room, "spies")
    room.host.do("show_table", table=add_table(room))
    room.server.skip(5)
    assert phone.view["match"]["podium_pending"]
    room.server.skip(6)
    assert "podium_pending" not in phone.view["match"]
