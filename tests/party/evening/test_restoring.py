"""After a restart the party is as it was, but for the game that was being played."""

import json
import re
from random import Random

import pytest
from msgspec.json import encode

from spyhost.party.bots import computer_players
from spyhost.party.evening import saving
from tests.party.evening.restarts import (
    memory_of,
    names_by_table,
    restarted,
    resume,
    started,
    summary,
    take,
    with_nonces,
)
from tests.party.helpers import (
    NONCE,
    add_table,
    column,
    controls,
    farewell,
    score_of,
    scores,
    seat_ids,
    spy_who_has_won,
    upload,
    win,
)
from tests.party.memory.memories import EMPTY, kept, stored_list
from tests.party.test_any_sequence import WEIGHTS, any_message, check_the_seating
from tests.support.direct import DirectRoom, DirectServer
from tests.support.messages import INTRODUCTIONS

COUNTERS = ("version", "step", "game")


def lasting(client):
    """A view, without what a restart changes."""
    view = {name: it for name, it in client.sync().items() if name not in COUNTERS}
    view["you"] = view["you"] | {"controls": view["you"].get("controls", {}).get("settings")}
    return {name: it for name, it in view.items() if name not in ("before_first_deal", "joke")}


def test_every_page_gets_the_view_that_it_had(room):
    ana, bo, *_ = room.seat(4, match=3, plurals=False, level="easy").phones
    win(room, "spies")
    room.advance_to("lobby")
    ana.do("add_seat", name="Friend")
    bo.do("choose_badge", badge=17)
    room.host.do("rename", player=bo.id, name="Robert")
    room.host.do("promote", player=bo.id)
    room.host.do("add_stand_in")
    room.host.do("lock", locked=True)
    new = restarted(room)
    assert list(map(lasting, [new.host, *new.phones])) == list(
        map(lasting, [room.host, *room.phones])
    )
    assert summary(new)["brought_back"]["evening"] == {"tables": 1, "players": 6}
    assert "evening" not in summary(new.deal())["brought_back"]


def test_the_evening_alone_is_whole_and_has_no_list(room):
    upload(room.server, "drinks", ("Tea", "Coffee"))
    win(room.seat(3), "spies")
    evening = memory_of(room, "evening")
    assert (evening["lists"], evening["played"]) == ([], [["coffee", "tea"]])
    assert "evening" not in memory_of(room, "rest")
    new = resume(take(started(), evening), room)
    assert scores(new.view) == scores(room.view)
    assert len(list(new.server.party.club.members)) == 3
    win(new, "civilians")


def test_a_game_in_progress_is_dropped_and_its_match_goes_on(room):
    win(room.seat(4, match=2), "spies")
    points, played = scores(room.view), memory_of(room)["played"]
    [spy] = room.deal().with_role("spy")
    new = restarted(restarted(room.vote_out(spy)))
    assert (new.view["phase"], new.view["interrupted"]) == ("lobby", True)
    assert (scores(new.view), memory_of(new)["played"]) == (points, played)
    win(new, "civilians")
    podium = new.view["match"]["podium"]
    assert "interrupted" not in new.view
    assert sorted(place["score"] for place in podium) == sorted(scores(new.view).values())
    assert max(place["score"] for place in podium) >= max(points.values())
    last = restarted(new)
    assert (last.view["match"]["podium"], last.view.get("interrupted")) == (podium, None)
    assert set(column(last.deal().view, "score")) == {None}  # the next match has a new number


def test_a_stop_interrupts_a_game_as_a_kill_does(socket_room):
    socket_room.seat(3).deal().server.web.announce_stop()
    assert take(started(), memory_of(socket_room)).view["interrupted"]


@pytest.mark.parametrize("phase", ["clues", "over"])
def test_under_autoplay_any_player_deals_the_next_game(room, phase):
    room.seat(3)
    win(room, "spies") if phase == "over" else room.deal()
    room.host.do("settings", autoplay=True)
    phone = restarted(room).phones[1]
    assert "deal" in phone.sync()["you"]["seats"][0]["can"]
    phone.move("deal")


def test_each_group_keeps_its_controls_and_the_tables_share_their_match(room):
    room.seat(9, match=3).host.do("group_tables", size=3)
    room.host.do("deal_all")
    new = restarted(room)
    assert names_by_table(new) == names_by_table(room)
    holders = [phone for phone in new.phones if phone.sync()["you"]["host"]]
    for holder in holders:
        holder.move("deal")
    matches = [table.scoring.match.number for table in new.server.party.tables.values()]
    assert (len(holders), len(set(matches))) == (3, 1)


def test_whoever_left_or_moved_during_the_game_is_not_doubled(room):
    win(with_nonces(room, *"ABCDEFGH").seat(0, spies=1), "civilians")
    points, other = scores(room.view), add_table(room)
    leaver, mover = map(room.phone, room.deal().with_role("civilian")[:2])
    name = next(it["name"] for it in room.view["players"] if it["id"] == leaver.id)
    room.vote_out(mover.id).host.move("next")
    mover.do("switch_table", table=other)
    leaver.do("leave")
    room.phones.remove(leaver)
    new = restarted(room)
    assert list(map(len, names_by_table(new))) == [6, 1]
    assert score_of(new.arrive(name, nonce=NONCE + name)) == points[name]
    assert len(set(column(new.view, "id"))) == 7


def test_the_queue_keeps_its_order_and_the_kept_out_stay_out(room):
    [rude] = with_nonces(room, "Rude").phones
    room.host.do("remove", player=rude.id, keep_out=True)
    room.phones.clear()
    room.seat(12).phones += [room.arrive(name, wait=True) for name in ("Zoe", "Abe")]
    new = restarted(room)
    assert controls(new.host)["queued"] == ["Zoe", "Abe"]
    assert new.refused_join("Polite", nonce=NONCE + "Rude") == "kept_out"
    new.phones[0].do("leave")
    assert (column(new.view, "name")[-1], controls(new.host)["queued"]) == ("Zoe", ["Abe"])


def test_one_phone_for_all_still_votes_by_hands(room):
    room.seat(1).host.do("one_phone", names=["Ana", "Bo", "Cy"])
    new = restarted(room)
    assert (new.view["voting"], seat_ids(new.phones[0])) == ("hands", ["p1", "p2", "p3"])


def test_a_repeated_join_is_the_same_phone_and_both_its_tokens_work(room):
    new = take(started(), memory_of(with_nonces(room, "Ana")))
    again = new.arrive("Ana", nonce=NONCE + "Ana")
    room.phones.append(again)
    assert list(map(seat_ids, resume(restarted(new), room).phones)) == [["p1"], ["p1"]]


def test_no_token_and_no_nonce_is_kept(room):
    ana, bo, cy = with_nonces(room, "Ana", "Bo", "Cy").phones
    win(room, "spies")
    ana.do("leave")
    room.host.do("remove", player=bo.id, keep_out=True)
    room.advance_to("lobby").arrive("Ana")  # who may be a namesake, so the first phone is noted
    text = json.dumps(memory_of(room))
    assert "takeover" in text
    assert [it for it in (NONCE, ana.token, bo.token, cy.token) if it in text] == []


@pytest.mark.parametrize("hours", [(1, 1, 1), (-30, -30, -30), (1, -1, -1)])
def test_the_counters_pass_every_earlier_servers_whatever_the_clock_says(room, hours):
    room.seat(4)
    old = restarted(room, hours_later=hours[0])
    stale = memory_of(old)
    for later in hours[1:]:  # the same copy twice, since the second server never saved
        highest = old.deal().advance_to("vote").view
        old = resume(take(started(hours_later=later), stale), room)
        old.phones[0].do("switch_table", table=add_table(old))
        for view in (old.view, old.phones[0].sync()):
            assert all(highest[name] < view[name] < 2**53 for name in COUNTERS)
            assert view["before_first_deal"]


def test_the_servers_own_table_gives_way_and_its_code_leads_to_the_first(room):
    add_table(room.seat(3))
    new = started()
    tv = new.introduce("watch", table=new.server.code)
    take(new, memory_of(room))
    assert list(map(len, names_by_table(new))) == [3, 0]
    assert {it.sync()["table"] for it in (tv, new.host, new.join("Di"))} == {room.server.code}


def test_a_flag_wins_only_if_it_is_new():
    old = DirectRoom(DirectServer(flags=["language"], language="fr")).seat(3, language="de")
    for flag, expected in (("fr", "de"), ("es", "es")):
        new = restarted(old, flags=["language"], language=flag)
        assert controls(new.host)["settings"]["language"] == expected


def test_practice_stays_on_show_beside_an_evening_and_is_not_doubled(room):
    def practice(memory):
        new = started()
        with new.server.party.locked():
            computer_players.add(new.server.table)
        return take(new, memory)

    assert names_by_table(practice(memory_of(room))) == [["Pixel"]]
    beside = practice(memory_of(room.seat(2)))
    assert names_by_table(beside) == [["Ana", "Bo"], ["Pixel"]]
    assert beside.view["table"] == beside.server.code
    assert names_by_table(practice(memory_of(beside))) == [["Ana", "Bo"], ["Pixel"]]


def test_the_host_approves_all_claims_but_the_doubtful_ones(room):
    room.seat(4).phones[0].do("add_seat", name="Friend")
    points = scores(spy_who_has_won(room).sync())
    new = take(started(), memory_of(room))
    new.introduce("resume", token=room.phones[3].token)
    ana, bo, *doubtful = map(new.claim, ["Ana", "Bo", "Cy", "Cy", "Di"])
    new.host.do("approve_all_claims")
    assert (seat_ids(ana), seat_ids(bo), scores(new.view)) == (["p1", "p5"], ["p2"], points)
    assert [(seat_ids(it), farewell(it)) for it in doubtful] == [([], None)] * 3


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 25), marks=pytest.mark.slow)])
def test_whatever_has_happened_is_kept_and_comes_back(no_errors_logged, seeds):
    """A table is copied only when it has noted a change, so none may go unnoted."""

    def comparable(party):
        """Turns are numbered afresh, and the club looks at who everyone is, as after any game."""
        text = encode(party.tonight.to_keep().tables, order="deterministic")
        return re.sub(rb',"(?:turn|member)":[^,}]+', b"", text)

    for seed in seeds:
        room, rng = DirectRoom(DirectServer(seed)), Random(seed)
        party, clients = room.server.party, [room.host]
        for count, kind in enumerate(rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=400)):
            sender = rng.choice([room.host, rng.choice(clients)])
            fields = any_message(room, sender, rng)
            if kind in INTRODUCTIONS:
                clients.append(sender := room.connect())
            sender.ask(kind, **fields)
            clients = [each for each in clients if each.session.viewer.table_code]
            room.server.skip(2)
            copy = party.tonight.to_keep()
            assert copy.tables == tuple(map(saving.of_table, party.tables.values()))
            assert copy.away == saving.of_the_away(party.roster)
            if count % 40 == 39 and copy.has_guests:
                new = take(started(), memory_of(room)).server.party
                assert comparable(new) == comparable(party)
                for table in new.tables.values():
                    check_the_seating(new, table)


@pytest.mark.parametrize("parts", [[None], ["rest", "evening"]])
def test_forgetting_takes_nothing_of_tonight_from_before_a_restart(room, parts):
    earlier = {"settings": {"level": "hard"}, "played": [["cat", "dog"]]}
    take(room, EMPTY | earlier | {"lists": [stored_list("pets", ["Cat", "Dog"])]})
    upload(room.server, "drinks", ("Tea", "Coffee"))
    win(room.seat(3, match=3), "spies")
    new = room
    for hours in (1, 2):
        new = take(started(hours_later=hours), *(memory_of(new, part) for part in parts))
    next_week = take(started(hours_later=168), memory_of(new))
    for each in (room, new, next_week):
        each.host.do("forget")
    assert (kept(room.server)["played"], len(kept(room.server)["lists"])) == (
        [["coffee", "tea"]],
        1,
    )
    assert (kept(new.server), kept(next_week.server)) == (kept(room.server), EMPTY)
