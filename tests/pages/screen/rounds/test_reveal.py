"""A verdict builds up alike on every page, and nothing gives it away before the stamp."""

from itertools import groupby, pairwise

import pytest

from tests.pages.screen.steps import catch_mister_white, civilians_word, from_the_menu, open_host
from tests.pages.support.people import Host
from tests.pages.support.table import name_of, script_seat
from tests.party.talk.discussions import play_out


def watch(person, selector):
    """The texts that match, at every fifth of a second for 7 seconds."""
    seen = []
    for _ in range(35):
        seen.append(person.texts(selector))
        person.wait(200)
    return seen


def test_ballots_land_one_at_a_time_and_no_phone_is_ahead(join, host, room):
    zoe = join("Zoe")
    script_seat(room, zoe)
    room.seat(7).deal().advance_to("vote")
    room.vote(
        dict.fromkeys(["p1", "p2", "p4", "p5"], "p3") | dict.fromkeys(["p3", "p6", "p7"], "p2")
    )
    screen, phone = (watch(person, ".landed, p.stamp") for person in (host, zoe))
    *counts, named, stamped = (texts for texts, _ in groupby(screen))
    assert [texts for texts, _ in groupby(phone)][:-1] == counts
    totals = [sum(map(int, texts)) for texts in counts]
    assert [after - before for before, after in pairwise(totals)] == [1] * 7
    assert (counts[-2:], named) == ([["3", "3"], ["3", "4"]], [])
    assert phone.index([*stamped, "4", "3"]) >= screen.index(stamped) >= 15


@pytest.mark.parametrize(
    ("role", "tone", "mood", "still_in"),
    [
        ("spy", "caught", "unmasked", "Still in: 5 civilians, 1 spy, Mister White"),
        ("civilian", "innocent", "cleared", "Still in: 4 civilians, 2 spies, Mister White"),
    ],
)
def test_space_skips_to_the_stamp_which_alone_shows_the_side(
    host, room, role, tone, mood, still_in
):
    def signs():
        moods = host.attributes(".verdict .character", "data-mood")
        return [*moods, *host.attributes(".page", "data-tone"), *host.texts(".progress small")]

    room.vote_out(room.seat(8, spies=2, white=True).deal().with_role(role)[0])
    assert (host.headline, signs()) == ("The votes are in…", [""])
    host.has(".verdict")
    assert signs() == ["accused", ""]
    host.press("Space", after_ms=0)
    assert (signs(), room.view["phase"]) == ([mood, tone, still_in], "reveal")


def test_a_right_guess_looks_like_a_wrong_one_until_the_stamp(server, devices, join, host, room):
    zoe, overview = join("Zoe"), open_host(devices, server)
    script_seat(room, zoe)
    room.seat(6, preset="undercover", spies=1, autoplay=True).host.do("add_table")
    from_the_menu(overview, "All tables")
    seen = []
    for verdict, summary in (("Wrong", "Verdict · Round 1"), ("Mister White wins!",) * 2):
        word = civilians_word(room.deal())
        text = "Qzxv" if verdict == "Wrong" else word
        white = catch_mister_white(room)
        for screen in (host, overview):
            screen.tap("More")
        white.move("guess", text=text)
        assert "Mister White guessed" in zoe.text
        assert not zoe.texts(".stamp-place .stamp")
        name = name_of(room, white.id)
        shown = host.text.replace(text, "").replace(name, "")
        seen.append([shown, overview.text.replace(f"Waiting for {name}", "")])
        for person, told in ((host, verdict), (zoe, verdict), (overview, summary)):
            person.sees(told)
        for screen in (host, overview):
            screen.tap("Close")
        room.host.move("abandon")
    assert seen[0] == seen[1]
    assert "End the game" in seen[0][0]


def test_all_tables_holds_a_result_back_when_it_is_loaded_before_the_stamp(host, room):
    room.seat(5, preset="undercover").host.do("add_table")
    from_the_menu(host, "All tables")
    word = civilians_word(room.deal())
    catch_mister_white(room).move("guess", text=word)
    host.page.reload()
    assert ("Verdict · Round 1" in host.text, host.texts(".result")) == (True, [])
    host.sees("Mister White wins!")


def test_the_host_can_count_a_guess_as_right(server, devices, host, room):
    catch_mister_white(room.seat(5, preset="undercover").deal()).move("guess", text="Near enough")
    display = Host(devices.open(f"{server.url}/display?table={server.code}"))
    display.sees_the_stamp("Wrong")
    assert "Count it as right" not in display.buttons
    for answer, phase in (("Cancel", "reveal"), ("Count it as right", "over")):
        host.tap("Count it as right")
        host.sees("Does the table accept “Near enough”?")
        host.tap(answer)
        assert room.view["phase"] == phase
    display.sees("Mister White wins!")


def test_the_exit_and_what_the_table_adds_wait_for_the_stamp(server, host, room):
    def extras():
        return [
            host.attributes(".exit[data-exit]", "data-exit"),
            host.attributes(".reaction-drawing", "aria-label"),
            host.texts(".majority"),
        ]

    out, other, *_ = room.seat(6).deal().with_role("civilian")
    play_out(room.vote_out(out))  # The page's own clock is still at the count.
    room.phone(out).move("react", reaction="shock")
    room.phone(other).move("move_on")
    host.has(".exit")
    assert extras() == [[], [], []]
    host.sees_the_stamp("Civilian")
    assert extras() == [
        ["innocent"],
        [f"{name_of(room, out)}: is shocked"],
        ["Ready to go on 1 / 3"],
    ]


def test_a_right_guess_is_spelled_out_at_the_pace_of_a_wrong_one(server, host, room):
    server.clock.freeze()
    room.seat(5, preset="undercover")
    for is_right in (True, False):
        word = civilians_word(room.deal())
        text = word if is_right else "q" * len(word)
        catch_mister_white(room).move("guess", text=text)
        host.has(".guessed")
        for ms in range(10, 1800, 200):
            host.wait(200 if ms > 10 else 10)
            letters = max(0, (ms - 300) * len(text) // 1500)
            assert host.attributes(".guessed", "data-so-far") == [text[:letters]]
        host.sees_the_stamp("Correct!" if is_right else "Wrong")
        room.host.move("abandon")


def test_lovers_leave_each_by_the_door_of_their_own_role(host, room):
    def couple():
        return {it.id for it in room.phones if it.sync()["you"]["seats"][0].get("lover")}

    room.seat(8, twists=["lovers"]).deal()
    while len(couple() & set(room.with_role("civilian"))) != 1:
        room.server.skip(2)
        room.host.move("abandon")
        room.deal()
    [civilian] = couple() & set(room.with_role("civilian"))
    room.vote_out(civilian)
    host.sees("Civilian")
    assert host.attributes(".exit[data-exit]", "data-exit") == ["innocent", "caught"]
