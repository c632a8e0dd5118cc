import pytest
from playwright.sync_api import expect

from tests.browser.players import Guest, Host, roles_from


def join_url(server):
    return f"{server.public_url}/{server.code}"


def shows_no_word(guest, words):
    text = guest.page.locator("body").text_content()
    return not any(word and word in text for word in words.values())


def pass_around(phone, names, words):
    for name in names:
        expect(phone.page.locator("main h1")).to_have_text(f"Pass to {name}")
        assert shows_no_word(phone, words)
        expect(phone.button("Hide and pass on")).to_be_disabled()
        words[name] = phone.reads_card()
        phone.tap("Hide and pass on")


def clues_then_hands(phone, speakers, marked):
    for _ in range(speakers):
        phone.tap("Done")
    phone.tap("Open the vote")
    for name in marked:
        phone.page.locator(".roster").get_by_role("button", name=name).click()
    phone.tap(f"{len(marked)} are tied" if len(marked) > 1 else f"{marked[0]} is out")


def test_six_play_on_one_phone_through_a_tie_and_a_right_guess(server, devices):
    host = Host.opens(devices, server)
    host.page.get_by_role("button", name="Undercover").click()
    host.tap("One phone for all")
    host.page.get_by_label("Number of players").select_option("6")
    host.page.get_by_label("Player 2").fill("Bo")
    host.tap("Play on one phone")
    host.sees("all 6 players will share")

    phone = Guest(devices.phone(join_url(server)))
    phone.sees("passed around 6 players")
    phone.tap("Join")
    host.sees("3 civilians, 2 spies, Mister White")
    host.page.close()  # the game works without the big screen

    names, words = ["Player 1", "Bo", "Player 3", "Player 4", "Player 5", "Player 6"], {}
    phone.tap("Start the game")
    pass_around(phone, names[:2], words)
    for leave_and_return in (phone.page.reload, lambda: phone.page.go_back()):
        phone.sees("Pass to Player 3")
        phone.page.locator(".card").click()
        if leave_and_return != phone.page.reload:
            phone.page.goto("about:blank")
        leave_and_return()
        expect(phone.page.locator(".card")).to_have_attribute("aria-expanded", "false")
        assert shows_no_word(phone, words)
    pass_around(phone, names[2:], words)
    roles = roles_from(words)
    [white], civilian = roles["white"], roles["civilian"][0]

    phone.tap("See a word again")
    phone.tap(civilian)
    assert shows_no_word(phone, words)
    phone.tap(f"I am {civilian}")
    phone.sees(words[civilian])
    expect(phone.page.locator("dialog")).to_have_count(0)  # it closes by itself

    clues_then_hands(phone, 6, [white, civilian])
    phone.sees("It’s a tie")
    phone.tap("Continue")
    clues_then_hands(phone, 2, [white])
    phone.sees("Mister White")
    phone.tap("Continue")
    phone.sees(f"Pass to {white}")
    phone.guesses(words[civilian].upper())
    phone.sees("Mister White wins!")


def test_five_play_on_three_phones_with_secret_ballots(server, devices):
    host = Host.opens(devices, server)
    seats = {"Ana": ["Ana", "Bo"], "Cy": ["Cy", "Di"], "Eli": ["Eli"]}
    phones = {owner: Guest.joins(devices, join_url(server), owner) for owner in seats}
    for owner in ("Ana", "Cy"):
        phones[owner].tap("Add a friend to this phone")
        phones[owner].page.get_by_label("Name", exact=True).fill(seats[owner][1])
        phones[owner].tap("Save")
    host.sees("4 civilians, 1 spy")
    host.tap("Start the game")

    words = {}
    for owner in ("Ana", "Cy"):
        pass_around(phones[owner], seats[owner], words)
    words["Eli"] = phones["Eli"].reads_card()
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
                phone.sees(f"Pass to {name}")
                expect(phone.page.locator("main .roster")).to_have_count(0)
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
    phone = Guest.joins(devices, join_url(server), "Zed")
    phone.tap("Add a friend to this phone")
    phone.page.get_by_label("Name", exact=True).fill("Yan")
    phone.tap("Save")
    phone.sees("2 players")
    room.seat(2).deal()
    phone.sees("Pass to Zed")
    return phone


def move_to_another_phone(room, name):
    asker = room.connect()
    asker.do("claim", table=room.server.code, name=name)
    room.host.do("answer_claim", number=asker.view["you"]["claim"]["number"], approve=True)


def test_a_hidden_word_is_not_one_tap_away_for_the_next_person(phone):
    phone.reads_card()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Zed has seen the word")
    expect(phone.page.locator(".card")).to_have_count(0)
    phone.tap("Hide and pass on")
    phone.sees("Pass to Yan")


def test_an_absent_friend_holds_up_neither_a_word_nor_a_ballot(phone, room):
    def yan_first():
        for label in ("Someone else first", "Yan", "I am Yan"):
            phone.tap(label)

    yan_first()
    pass_around(phone, ["Yan"], {})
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
    expect(phone.page.locator("dialog, .card")).to_have_count(0)
    expect(phone.page.get_by_text("You voted for")).to_have_count(0)


def test_a_guest_who_joins_while_one_phone_is_set_up_is_kept(server, devices, room):
    host = Host.opens(devices, server)
    room.seat(4)
    host.tap("One phone for all")
    room.seat(5)
    expect(host.page.get_by_label("Player 5")).to_have_value("Eli")
    host.tap("Play on one phone")
    room.phones[0].wait(lambda: len(room.phones[0].view["you"]["seats"]) == 5)
