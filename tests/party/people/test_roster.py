"""Points belong to a person, whatever their name, phone or table."""

from tests.party.helpers import (
    NONCE,
    add_table,
    listed,
    score_of,
    scores,
    seat_ids,
    spy_who_has_won,
    win,
)


def name_of(room, player):
    return listed(room.view, player)["name"]


def points_of_cy_who_has_left(room):
    room.seat(2).phones.append(cy := room.arrive("Cy", nonce=NONCE))
    while not (points := score_of(cy)):
        win(room, "civilians")
    room.host.move("next")
    cy.do("leave")
    return points


def test_taking_the_name_of_someone_who_left_takes_none_of_their_points(room):
    spy = spy_who_has_won(room.seat(4))
    name = name_of(room, spy.id)
    thief = next(phone for phone in room.phones if phone is not spy)
    own_name = name_of(room, thief.id)
    spy.do("leave")
    thief.do("rename", player=thief.id, name=name)
    assert scores(thief.view)[name] == 0
    thief.do("rename", player=thief.id, name=own_name)
    room.join(name)
    assert (scores(thief.view)[name], scores(thief.view)[own_name]) == (10, 0)


def test_a_namesake_on_another_phone_at_another_table_is_somebody_new(room):
    points, other = points_of_cy_who_has_left(room), add_table(room)
    namesake = room.introduce("join", table=other, name="Cy", nonce=NONCE[::-1])
    assert score_of(namesake) == 0
    namesake.do("leave")
    assert score_of(room.introduce("join", table=other, name="cy", nonce=NONCE)) == points


def test_a_friend_who_borrows_a_name_cannot_keep_its_points(room):
    points, ana = points_of_cy_who_has_left(room), room.phones[0]
    ana.do("add_seat", name="Cy")
    ana.do("rename", player=seat_ids(ana)[1], name="Mine")
    room.arrive("Cy", nonce=NONCE)
    assert (scores(ana.view)["Cy"], scores(ana.view)["Mine"]) == (points, 0)


def test_whoever_left_a_group_finds_their_points_by_the_code_that_they_first_scanned(room):
    spy = spy_who_has_won(room.seat(6))
    name = name_of(room, spy.id)
    room.host.do("move_player", table=room.server.code, player=spy.id, to=add_table(room))
    spy.do("leave")
    assert score_of(room.arrive(name, nonce=NONCE)) == 10


def test_whoever_is_out_and_changes_table_still_shares_the_win(room):
    other = add_table(room.seat(5))
    [spy], civilian = room.deal().with_role("spy"), room.with_role("civilian")[0]
    phone = room.phone(civilian)
    room.vote_out(civilian).host.move("next")
    phone.do("switch_table", table=other)
    room.phones.remove(phone)
    room.vote_out(spy).host.move("next")
    assert (room.view["winner"], phone.view["table"], score_of(phone)) == ("civilians", other, 2)


def test_whoever_leaves_and_rejoins_in_a_game_is_listed_once_and_is_shown_no_word(room):
    [spy], civilian = room.seat(5).deal().with_role("spy"), room.with_role("civilian")[0]
    name, phone = name_of(room, civilian), room.phone(civilian)
    room.advance_to("clues")
    phone.do("leave")
    again = room.join(name)
    assert again.seat == {"id": civilian, "word": None, "vote": None, "rejoined": True}
    again.do("leave")
    again = room.join(name)
    room.vote_out(spy).host.move("next")
    [entry] = [player for player in again.view["players"] if player["name"] == name]
    assert (entry["won"], entry["score"], entry.get("removed")) == (True, 2, None)
    assert room.deal().with_role("spy")
