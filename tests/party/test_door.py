"""Every way to a seat obeys the same rules, and nobody rules on their own guess or claim."""

import pytest

from spyhost.party.people.names import look_alike
from tests.party.helpers import (
    NONCE,
    add_table,
    column,
    controls,
    farewell,
    listed,
    overview,
    refused,
    seat_ids,
    start,
)
from tests.support.raw_clients import via_proxy
from tests.support.servers import InProcess
from tests.support.waiting import wait_until


@pytest.fixture
def server(no_errors_logged):
    """Behind a proxy, so that guests can have addresses of their own."""
    with InProcess(insecure=True) as server:
        yield server


def keep_out(room):
    pest = room.connect()
    pest.do("join", table=room.server.code, name="Pest", nonce=NONCE)
    room.host.do("remove", player=pest.id, keep_out=True)


def names(client):
    return column(client.sync(), "name")


@pytest.mark.parametrize("kind", ["join", "claim"])
def test_a_phone_that_is_kept_out_is_kept_out_of_every_table_and_queue(room, kind):
    other = add_table(room)
    room.join("Xu", other)
    keep_out(room)
    name = "Xu" if kind == "claim" else "Nice"
    asking = {"table": other, "name": name, "nonce": NONCE, "wait": True}
    assert room.connect().refusal(kind, **asking) == "kept_out"
    room.host.do("show_table", table=other)
    assert controls(room.host)["kept_out"] == 1
    room.host.do("let_back_in")
    assert room.connect().refusal(kind, **asking) is None


def test_a_guest_with_the_controls_cannot_let_in_whom_another_table_keeps_out(room):
    other = add_table(room)
    xu = room.join("Xu", other)
    keep_out(room)
    xu.do("let_back_in")
    assert room.connect().refusal("join", table=other, name="Nice", nonce=NONCE) == "kept_out"


def test_a_second_browser_that_was_queued_already_is_kept_out_too(room):
    room.seat(11)
    pest, again = (room.connect(header=via_proxy(7)) for _ in range(2))
    pest.do("join", table=room.server.code, name="Pest")
    again.do("join", table=room.server.code, name="Nice", wait=True)
    room.host.do("remove", player=pest.id, keep_out=True)
    room.host.do("group_tables", size=4)
    assert (farewell(again), again.view["you"]["seats"]) == ("removed", [])
    assert sum(len(table["players"]) for table in overview(room)) == 11


def test_a_name_that_the_host_set_stays(room):
    guest = start(room, "join", table=room.server.code, name="Rude", nonce=NONCE)
    room.join("Bo")
    room.host.do("rename", player=guest.id, name="Ana")
    assert guest.refusal("rename", player=guest.id, name="Rude") == "not_allowed"
    assert (guest.seat["name_fixed"], guest.seat.get("can")) == (True, None)
    guest.do("choose_badge", badge=9)
    room.host.do("promote", player=guest.id)
    assert guest.refusal("rename", player=guest.id, name="Rude") == "not_allowed"
    guest.do("leave")
    start(room, "join", table=room.server.code, name="Rude", nonce=NONCE)
    assert names(room.host) == ["Bo", "Ana"]


def test_one_phone_for_all_seats_the_names_as_typed_whatever_the_host_called_them(room):
    ana = start(room, "join", table=room.server.code, name="Ana", nonce=NONCE)
    ana.do("add_seat", name="Bob")
    room.host.do("rename", player="p2", name="Sam")
    ana.do("leave", seat="p2")
    room.host.do("one_phone", names=["Ana", "Bob", "Sam"])
    assert names(ana) == ["Ana", "Bob", "Sam"]


def test_the_queue_of_a_locked_table_gets_the_seats_of_another(room):
    waiting = start(room.seat(12), "join", table=room.server.code, name="Xu", wait=True)
    room.host.do("lock", locked=True)
    room.phones[0].do("leave")
    assert not seat_ids(waiting)
    assert add_table(room) == waiting.sync()["table"]


def test_a_seat_that_frees_goes_to_the_queue_before_a_newcomer_can_ask(room):
    code = room.seat(12).server.code
    first = start(room, "join", table=code, name="First", wait=True)
    room.phones[0].do("leave")
    assert room.connect().refusal("join", table=code, name="Pushy") == "table_full"
    assert room.phones[1].refusal("add_seat", name="Pushy") == "table_full"
    assert seat_ids(first)


def test_a_friend_waits_too_and_is_counted(room):
    ana, code = room.seat(12).phones[0], room.server.code
    ana.do("add_seat", name="Friend", wait=True)
    queued = start(room, "join", table=code, name="Xu", wait=True)
    queued.do("add_seat", name="Yan")
    queued.do("add_seat", name="Zed")
    assert queued.refusal("add_seat", name="yan") == "name_taken"
    queued.do("leave", name="Zed")
    assert (room.view["queue"], controls(room.host)["queued"]) == (3, ["Friend", "Xu", "Yan"])
    assert overview(room)[0]["queue"] == 3
    assert (ana.sync()["you"]["queued"], queued.sync()["you"]["queued_as"]) == (["Friend"], "Xu")

    room.phones[1].do("leave")
    room.phones[2].do("leave")
    assert (len(seat_ids(ana)), len(seat_ids(queued)), room.view["queue"]) == (2, 1, 1)
    room.host.do("group_tables", size=4)
    assert (len(seat_ids(queued)), queued.view["you"].get("queued")) == (2, None)


@pytest.mark.parametrize(
    ("name", "fake"),
    [
        ("Ana", "\u0410na"),
        ("Ana", "\u0391na"),
        ("Ana", "\u0430n\u0430"),
        ("Bill", "BiII"),
        ("Bill", "Bi11"),
        ("Bo", "\u0412\u043e"),
        ("OLE", "0LE"),
        ("Ana", "Ana\U0001d159"),
    ],
)
def test_a_name_that_looks_like_another_is_refused_at_every_way_in(room, name, fake):
    code, other = room.server.code, add_table(room)
    room.join(name)
    cy = room.join("Cy")
    assert room.connect().refusal("join", table=code, name=fake) == "name_taken"
    assert cy.refusal("add_seat", name=fake) == "name_taken"
    assert cy.refusal("rename", player=cy.id, name=fake) == "name_taken"
    assert room.join(fake, other).refusal("switch_table", table=code) == "name_taken"
    assert room.host.refusal("one_phone", names=[name, fake, "Cy"]) == "name_taken"


@pytest.mark.parametrize(
    "pair",
    ["Ian Lan", "Ana Anna", "Lea Leo", "Ива Йва", "حسن حسين", "بدر نذر", "민수 민주", "はな ばな"],
)
def test_names_that_only_resemble_each_other_are_apart(pair):
    assert not look_alike(*pair.split())


def test_a_name_that_draws_nothing_is_refused(room):
    assert room.connect().refusal("join", table=room.server.code, name="\U0001d159") == "bad_name"


def wrong_guess_by_the_holder(room):
    [white] = room.seat(5, preset="undercover").deal().with_role("white")
    room.host.do("promote", player=white)
    room.vote_out(white).advance_to("guess")
    phone = room.phone(white)
    phone.move("guess", text="zzzz")
    return phone, next(other for other in room.phones if other is not phone)


def test_a_phone_with_the_controls_cannot_accept_its_own_guess(room):
    guesser, other = wrong_guess_by_the_holder(room)
    assert "accept_guess" not in controls(guesser)["can"]
    assert [refused(each, "accept_guess") for each in (guesser, other)] == ["not_allowed"] * 2
    guessed_from = guesser.id
    guesser.do("add_seat", name="Dummy")
    guesser.do("leave", seat=guessed_from)
    assert refused(guesser, "accept_guess") == "not_allowed"
    room.host.move("accept_guess")
    assert room.view["winner"] == "white"


def test_with_no_big_screen_one_other_phone_rules_on_that_guess(room):
    guesser, other = wrong_guess_by_the_holder(room)
    room.host.do("show_table", table=add_table(room))
    asked = [phone for phone in room.phones if "rulings" in phone.sync()["you"]]
    assert (asked, other.view["you"]["rulings"]) == ([other], {"accept_guess": True})
    assert refused(guesser, "accept_guess") == "not_allowed"
    other.move("accept_guess")
    assert other.view["winner"] == "white"


def test_the_only_phone_rules_on_any_guess(room):
    phone = room.join("Ana")
    phone_names = ["Ana", "Bo", "Cy", "Di"]
    room.host.do("settings", preset="imposter")
    room.host.do("one_phone", names=phone_names)
    [white] = room.deal().with_role("white")
    room.advance_to("vote").host.move("hands", targets=[white])
    room.advance_to("guess")
    phone.move("guess", seat=white, text="zzzz")
    phone.move("accept_guess")
    assert room.view["winner"] == "white"


def test_a_phone_with_the_controls_cannot_approve_its_own_claim(room):
    holder = room.connect(header=via_proxy(7))
    holder.do("join", table=room.server.code, name="Holder")
    ana, bo = room.seat(2).phones
    room.host.do("show_table", table=add_table(room))
    assert holder.sync()["you"]["host"]
    holder.move("deal")
    holder.do("claim_seat", name="Bo")
    second_browser = room.connect(header=via_proxy(7))
    second_browser.do("join", table=room.server.code, name="Dummy")
    second_browser.do("claim_seat", name="Bo")
    numbers = [each.sync()["you"]["claim"]["number"] for each in (holder, second_browser)]
    assert controls(holder)["claims"] == []
    for number in numbers:
        assert holder.refusal("answer_claim", number=number, approve=True) == "not_allowed"
        assert bo.refusal("answer_claim", number=number, approve=True) == "not_allowed"
    assert [claim["number"] for claim in ana.sync()["you"]["rulings"]["claims"]] == numbers
    ana.do("answer_claim", number=numbers[0], approve=True)
    assert len(seat_ids(holder)) == 2


def test_groups_give_the_controls_to_phones_that_are_awake(room):
    room.seat(12)
    for phone in room.phones[:5]:
        phone.close()
    wait_until(lambda: column(room.view, "online").count(False) == 5)
    for _ in range(5):
        room.host.do("group_tables", size=6)
        for view in (phone.sync() for phone in room.phones[5:]):
            assert listed(view, view["promoted"])["online"]


def test_the_controls_pass_on_when_the_big_screen_closes_after_their_holder_left(room):
    ana, bo, _ = room.seat(3).phones
    room.host.do("promote", player=ana.id)
    ana.do("leave")
    assert not bo.sync()["you"]["host"]
    room.host.close()
    bo.wait(lambda: bo.view["you"]["host"])


def test_a_move_that_is_changed_on_a_shared_phone_is_announced(room):
    ana, bo, _ = room.seat(3, clue_style="together").phones
    ana.do("add_seat", name="Friend")
    friend = seat_ids(ana)[1]
    room.deal().advance_to("clues")
    for text in ("one", "one", "two"):
        ana.move("clue", seat=friend, text=text)
        bo.move("clue", text=text)
    room.advance_to("vote")
    for target in ("p1", "p1", "p3"):
        ana.move("vote", seat=friend, target=target)
        bo.move("vote", target=target)
    told = [(notice["kind"], notice["player"]) for notice in bo.sync()["notices"]]
    assert told == [("changed_clue", friend), ("changed_vote", friend)]


def test_two_hosts_who_each_tick_something_both_get_it(room):
    ana = room.join("Ana")
    room.host.do("promote", player=ana.id)
    room.host.do("settings", themes=["food"])
    for host, twist, theme in ((room.host, "judge", "sport"), (ana, "ghosts", "music")):
        host.do("toggle", setting="twists", value=twist, on=True)
        host.do("toggle", setting="themes", value=theme, on=True)
    ana.do("toggle", setting="themes", value="food", on=False)
    settings = controls(ana)["settings"]
    assert (settings["twists"], settings["themes"]) == (["ghosts", "judge"], ["music", "sport"])
    for twist in ("surprise", "mime"):
        ana.do("toggle", setting="twists", value=twist, on=True)
        assert controls(ana)["settings"]["twists"] == [twist]
    for setting in ("themes", "twists"):
        assert ana.refusal("toggle", setting=setting, value="nothing", on=True) == "bad_message"


@pytest.mark.parametrize("kind", ["split_table", "group_tables", "add_table"])
def test_two_big_screens_that_press_together_act_once(room, kind):
    second = start(room.seat(12), "host", key=room.server.key)
    fields = {"table": room.server.code, "size": 6}
    room.host.do(kind, **fields)
    tables = overview(room)
    assert second.refusal(kind, **fields) == "stale"
    assert overview(room) == tables
    room.server.skip(4)
    second.do(kind, **fields)
