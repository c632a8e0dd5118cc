import pytest
from playwright.sync_api import expect

from tests.browser.support import interruptions
from tests.browser.support.people import Guest, Host, roles_from
from tests.browser.support.shared_phone import (
    is_passed_to,
    looks_again,
    shows_nothing_private,
    sits_down,
    uncovers,
)
from tests.browser.support.timeouts import without_deadlines
from tests.pages.support.table import deal_until, id_of, script_seat


def join_url(server):
    return f"{server.public_url}/{server.code}"


def pass_around(phone, names, words):
    for name in names:
        is_passed_to(phone, name)
        phone.tap(f"I am {name}")
        words[name] = uncovers(phone)
        phone.tap("Hide and pass on")


def clues_then_hands(phone, speakers, marked):
    for _ in range(speakers):
        phone.tap("Done")
    phone.tap("Open the vote")
    for name in marked:
        phone.tap(name)
    phone.tap(f"{len(marked)} are tied" if len(marked) > 1 else f"{marked[0]} is out")


def test_six_play_on_one_phone_through_a_tie_and_a_right_guess(server, devices):
    host = Host.opens(devices, server)
    host.tap(host.page.get_by_role("button", name="Undercover"))
    host.tap("One phone for all")
    host.page.get_by_label("Number of players").select_option("6")
    host.page.get_by_label("Player 2").fill("Bo")
    host.tap("Play on one phone")
    host.sees("all 6 players will share")

    phone = Guest(without_deadlines(devices.phone()))
    phone.page.goto(join_url(server))
    phone.sees("passed around 6 players")
    phone.tap("Join")
    host.sees("3 civilians, 2 spies, Mister White")
    host.page.close()  # the game works without the big screen

    names, words = ["Player 1", "Bo", "Player 3", "Player 4", "Player 5", "Player 6"], {}
    phone.tap("Start the game")
    pass_around(phone, names[:2], words)
    phone.tap("I am Player 3")
    words["Player 3"] = uncovers(phone)
    with interruptions.back([phone], []):
        pass
    phone.sees("Player 3 has seen the word")
    shows_nothing_private(phone)
    phone.tap("Hide and pass on")
    pass_around(phone, names[3:], words)
    roles = roles_from(words)
    [white], civilian = roles["white"], roles["civilian"][0]

    assert looks_again(phone, civilian) == words[civilian]
    phone.tap("Close")

    clues_then_hands(phone, 6, [white, civilian])
    phone.sees("It’s a tie")
    phone.tap("Continue")
    clues_then_hands(phone, 2, [white])
    phone.sees(f"{white} is out")
    phone.tap("Continue")
    is_passed_to(phone, white)
    phone.tap(f"I am {white}")
    phone.guesses(words[civilian].upper())
    phone.sees("Mister White wins!")


def test_five_play_on_three_phones_with_secret_ballots(server, devices):
    host = Host.opens(devices, server)
    seats = {"Ana": ["Ana", "Bo"], "Cy": ["Cy", "Di"], "Eli": ["Eli"]}
    phones = {owner: sits_down(devices, join_url(server), *seats[owner]) for owner in seats}
    host.sees("4 civilians, 1 spy")
    host.tap("Start the game")

    words = {}
    for owner in ("Ana", "Cy"):
        pass_around(phones[owner], seats[owner], words)
    words["Eli"] = uncovers(phones["Eli"])
    phones["Eli"].tap("Got it")
    roles = roles_from(words)
    [spy], scapegoat = roles["spy"], roles["civilian"][0]
    for _ in range(5):
        host.tap("Next speaker")
    host.tap("Open the vote")

    for owner, names in seats.items():
        phone = phones[owner]
        for name in names:
            if len(names) > 1:
                is_passed_to(phone, name)
                phone.tap(f"I am {name}")
            expect(phone.button("Pick a player")).to_be_disabled()
            expect(phone.page.locator("[aria-pressed=true]")).to_have_count(0)
            phone.votes_for(scapegoat if name == spy else spy)
        if len(names) > 1:
            phone.sees("The vote is open")
            expect(phone.page.get_by_text("You voted for")).to_have_count(0)

    expect(host.page.locator(".stamp")).to_have_text("Spy")
    host.tap("Continue")
    for person in (host, *phones.values()):
        person.sees("The civilians win!")


@pytest.fixture
def phone(server, devices, room):
    """Zed and Yan share it, in a game with two others."""
    phone = sits_down(devices, join_url(server), "Zed", "Yan")
    room.seat(2).deal()
    phone.sees("Pass to Zed")
    return phone


def move_to_another_phone(room, name):
    asker = room.connect()
    asker.do("claim", table=room.server.code, name=name)
    room.host.do("answer_claim", number=asker.view["you"]["claim"]["number"], approve=True)


def test_a_word_is_not_live_until_its_owner_says_so(phone, room):
    pass_around(phone, ["Zed"], {})
    is_passed_to(phone, "Yan")
    phone.tap("I am Yan")
    assert uncovers(phone) == room.server.table.play.game.word_of(id_of(room, "Yan"))


def test_a_hidden_word_never_comes_back_for_the_next_person(phone, room):
    for label in ("Someone else first", "Yan", "I am Yan"):
        phone.tap(label)
    yans = uncovers(phone)
    phone.tap("Hide and pass on")
    phone.tap("I am Zed")
    uncovers(phone)
    phone.tap(phone.page.locator(".card"))  # and Zed passes it on without pressing the button

    assert looks_again(phone, "Yan") == yans
    expect(phone.page.locator(".card")).to_have_count(1)
    for leave in (lambda: phone.tap("Close"), phone.page.reload):
        leave()
        phone.sees("Zed has seen the word")
        shows_nothing_private(phone)


def test_a_second_look_is_told_to_the_table_and_ends_by_itself(server, devices, room):
    host = Host.opens(devices, server)
    phone = Guest.joins(devices, join_url(server), "Zed")
    script_seat(room, phone).do("add_seat", name="Yan")
    neighbour = Guest.joins(devices, join_url(server), "Xi")
    room.join("Ana")
    room.deal().advance_to("clues")
    phone.tap("See a word again")
    phone.tap("Yan")
    phone.sees("The table will be told")
    expect(phone.page.locator(".card")).to_have_count(0)
    phone.tap("I am Yan")
    for person in (host, neighbour):
        person.sees("Yan’s word was looked at again")
    shows_nothing_private(phone)


def test_mister_white_is_offered_nobodys_word_before_the_guess(server, devices, room):
    phone = sits_down(devices, join_url(server))
    script_seat(room, phone)
    room.host.do("one_phone", names=["Zed", "Yan", "Xi", "Wu"])
    room.host.do("settings", spies=1, white=True)
    deal_until(room, "white", "Yan").advance_to("vote")
    look_again = phone.page.get_by_role("button", name="See a word again")
    phone.is_at("vote")
    phone.tap(look_again)  # and the list of names is still open when the verdict comes
    room.host.move("hands", targets=[id_of(room, "Yan")])
    phone.sees("Yan is out")
    shows_nothing_private(phone)
    expect(look_again).to_have_count(0)
    phone.tap("Continue")
    is_passed_to(phone, "Yan")
    expect(look_again).to_have_count(0)
    phone.tap("I am Yan")
    phone.sees("You get one guess")
    expect(look_again).to_have_count(0)


def test_an_absent_friend_holds_up_neither_a_word_nor_a_ballot(phone, room):
    def yan_first():
        for label in ("Someone else first", "Yan", "I am Yan"):
            phone.tap(label)

    yan_first()
    uncovers(phone)
    phone.tap("Hide and pass on")
    phone.sees("Pass to Zed")
    room.advance_to("vote")
    phone.is_at("vote")
    yan_first()
    phone.votes_for("Ana")
    phone.sees("Pass to Zed")
    assert [player["name"] for player in room.view["players"] if player["voted"]] == ["Yan"]


def test_a_phone_that_loses_a_friend_still_hides_its_other_seat(phone, room):
    room.advance_to("vote")
    phone.tap("I am Zed")
    phone.votes_for("Ana")
    phone.sees("Pass to Yan")
    phone.tap("See a word again")
    phone.tap("Yan")
    phone.sees("Only Yan may look")

    move_to_another_phone(room, "Yan")

    phone.sees("The vote is open")
    shows_nothing_private(phone)


def test_a_guest_who_joins_while_one_phone_is_set_up_is_kept(server, devices, room):
    host = Host.opens(devices, server)
    room.seat(4)
    host.tap("One phone for all")
    room.seat(5)
    expect(host.page.get_by_label("Player 5")).to_have_value("Eli")
    host.tap("Play on one phone")
    room.phones[0].wait(lambda: len(room.phones[0].view["you"]["seats"]) == 5)
