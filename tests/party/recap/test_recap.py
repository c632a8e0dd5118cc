"""What the recap says, from games that are really played."""

from tests.party.helpers import add_table, listed, scores, win


def recap(room):
    room.host.do("show_recap", on=True)
    return room.view["recap"]


def names(entry):
    return [face["name"] for face in entry["people"]["faces"]]


def name(room, player):
    return listed(room.view, player)["name"]


def by_kind(entries):
    return {each["kind"]: each for each in entries}


def second_table(room):
    """With three guests and a big screen of its own, and the same steps as `room`."""
    code, other = add_table(room), type(room)(room.server)
    other.host.do("show_table", table=code)
    for each in ("Xi", "Yan", "Zoe"):
        other.join(each, table=code)
    return other


def test_three_players_and_one_game_have_winners_an_award_and_a_moment(room):
    spy = name(room, win(room.seat(3), "civilians"))
    shown = recap(room)
    [first] = shown["places"]
    assert (sorted([*names(first), spy]), first["points"]) == (["Ana", "Bo", "Cy"], 2)
    assert (shown["games"], shown["players"], shown["champions"]) == (1, 3, [])
    assert [each["kind"] for each in shown["awards"]] == ["scapegoat"]
    [moment] = shown["moments"]
    assert names(moment) == [spy]
    assert (moment["kind"], moment["count"], moment["total"]) == ("clear_catch", 2, 3)
    assert [(each["place"], each["wins"]) for each in shown["here"]] == [(1, 1), (1, 1), (3, 0)]
    watcher = room.introduce("watch", table=room.server.code)
    assert all(each.sync()["recap"] == shown for each in (watcher, *room.phones))


def test_it_needs_a_finished_game_and_a_table_between_games(room):
    assert room.seat(3).host.refusal("show_recap", on=True) == "not_now"
    win(room, "spies")
    assert room.deal().host.refusal("show_recap", on=True) == "not_now"


def test_the_host_takes_it_away_or_deals_and_it_stays_away(room):
    win(room.seat(3), "spies")
    recap(room)
    room.host.do("show_recap", on=False)
    assert "recap" not in room.view
    recap(room)
    assert "recap" in room.advance_to("lobby").view
    win(room, "spies")
    assert "recap" not in room.view
    assert "recap" not in room.advance_to("lobby").view


def test_the_overview_says_whether_the_latest_game_has_been_in_a_recap(room):
    def flags():
        room.host.do("follow")
        return [room.host.last("overview").get(each) for each in ("can_recap", "recap_unseen")]

    assert flags() == [None, None]
    win(room.seat(3), "spies")
    assert flags() == [True, True]
    recap(room)
    assert flags() == [True, None]
    win(room, "spies")
    assert flags() == [True, True]


def test_a_winner_who_has_left_is_named_until_they_are_forgotten(room):
    spy = win(room.seat(4), "spies")
    winner = name(room, spy)
    room.advance_to("lobby").phone(spy).do("leave")
    assert names(recap(room)["places"][0]) == [winner]
    [member] = room.server.party.club.members.answering_to(winner)
    room.host.do("rename_member", member=member.id, name="Mata Hari")
    assert names(room.view["recap"]["places"][0]) == ["Mata Hari"]
    room.host.do("forget_member", member=member.id)
    assert "Mata Hari" not in str(room.view["recap"])
    assert room.view["recap"]["players"] == 3
    room.host.do("forget_members")
    assert "recap" not in room.view
    assert room.host.refusal("show_recap", on=True) == "not_now"


def test_a_name_that_the_host_corrects_is_corrected_in_it(room):
    spy = win(room.seat(3), "spies")
    recap(room)
    room.host.do("rename", player=spy, name="Mata Hari")
    assert names(room.view["recap"]["places"][0]) == ["Mata Hari"]


def test_after_one_match_it_agrees_with_the_podium_which_phones_may_then_show(room):
    room.seat(6, match=3)
    for side in ("spies", "civilians", "spies"):
        win(room, side)
    assert room.view["match"]["podium_pending"]
    shown, match = recap(room), room.view["match"]
    assert "podium_pending" not in match
    first = [each for each in match["podium"] if each["place"] == 1]
    [champion] = shown["champions"]
    assert names(champion) == [name(room, each["player"]) for each in first]
    points = {name(room, each["player"]): each["points"] for each in shown["here"]}
    assert points == scores(room.view)
    assert [(each["kind"], set(names(each)), each["count"]) for each in shown["awards"]] == [
        (each["kind"], {name(room, id) for id in each["players"]}, each["count"])
        for each in match["awards"]
    ]


def test_a_right_guess_is_the_first_moment(room):
    [white] = room.seat(5, preset="undercover").deal().with_role("white")
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    room.vote_out(white).advance_to("guess").phone(white).move("guess", text=word)
    [moment] = recap(room)["moments"]
    assert (moment["kind"], names(moment)) == ("right_guess", [name(room, white)])
    assert moment["word"].endswith(word)


def test_outside_a_match_no_award_tells_how_anybody_voted(room):
    [spy] = room.seat(5).deal().with_role("spy")
    a, b, c, d = room.with_role("civilian")
    room.advance_to("vote").vote({a: spy, b: spy, c: spy, d: a, spy: a})
    room.advance_to("over")
    shown = recap(room)
    assert by_kind(shown["moments"])["close_vote"]["total"] == 5
    assert [(each["kind"], names(each)) for each in shown["awards"]] == [
        ("scapegoat", [name(room, a)])
    ]


def test_computer_players_count_only_until_people_have_played_together(room):
    room.seat(1)
    for _ in range(2):
        room.host.do("add_stand_in")
    room.deal()
    for _ in range(300):
        if room.view["winner"]:
            break
        room.server.skip(4)
        room.server.skip(4)
        me = room.phones[0]
        me.sync()
        if "vote" in me.seat.get("can", ()):
            me.move("vote", target=me.seat["targets"][0])
        elif not room.view["winner"]:
            room.host.move("next")
    assert recap(room)["players"] == 3
    for each in room.advance_to("lobby").view["players"][1:]:
        room.host.do("remove", player=each["id"])
    win(room.seat(3), "spies")
    assert (recap(room)["games"], room.view["recap"]["players"]) == (1, 3)


def test_a_table_in_a_game_gets_it_and_is_counted_once_that_game_is_left(room):
    win(room.seat(3), "civilians")
    other = second_table(room)
    other.deal()
    before = recap(room)
    assert not {"recap", "recap_waits"} & other.deal().view.keys()
    [spy] = other.with_role("spy")
    other.vote_out(other.with_role("civilian")[0]).advance_to("over")
    assert (other.view["recap_waits"], "recap" in other.view) == (True, False)
    assert room.view["recap"] == before

    here, there = other.advance_to("lobby").view["recap"], room.view["recap"]
    assert here["places"] == there["places"]
    assert (names(there["places"][0]), there["tables"]) == ([name(other, spy)], 2)
    assert [each["place"] for each in here["here"]] == [1, 4, 4]
    assert [each["place"] for each in there["here"]] == [2, 2, 4]


def test_a_phone_deals_it_away_at_its_own_table_and_the_big_screen_at_all(room):
    win(room.seat(3), "civilians")
    other = second_table(room)
    other.host.do("promote", player=other.phones[0].id)
    recap(room)
    other.phones[0].move("deal")
    assert ("recap" in room.view, "recap" in other.view) == (True, False)
    other.host.move("abandon")
    recap(room)
    room.deal()
    assert "recap" not in other.view
