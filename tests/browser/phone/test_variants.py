"""Imposter, each twist and a match, by tapping."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.connection import is_answered
from tests.browser.support.five_players import FIVE, TableOfFive

pytestmark = pytest.mark.slow


@pytest.fixture(params=["one phone each", "one phone for all"])
def five(request, server, devices, url, host):
    return TableOfFive(server, devices, url, host, one_phone=request.param == "one phone for all")


def start_with(five, *twists, **settings):
    five.choose_settings(*twists, **settings)
    for twist in twists:
        expect(five.host.page.locator(".settings-summary")).to_contain_text(twist)
    five.host.tap("Start the game")
    five.host.is_at("words")
    expect(five.host.page.locator(".twists .label")).to_have_text(list(twists))


def deal_until(five, suits):
    """New words, until the secrets lie where the story needs them."""
    with five.server.party.locked():
        while not suits():
            five.server.table.deal()
        five.server.table.note_activity()
    for person in {five.host, *five.phones.values()}:
        is_answered(person)


def test_imposter(five, host):
    host.tap(host.page.get_by_role("button", name="Imposter"))
    host.sees("4 civilians, 1 imposter")
    host.tap("Start the game")
    host.sees("Theme: ")
    cards, sizes = five.look_at_the_cards()
    [imposter] = [name for name in FIVE if cards[name].startswith("No word for youImposter")]
    assert len(sizes) == 1
    five.talk()
    five.vote(imposter)
    host.sees_the_stamp("Imposter")
    host.tap("Continue")
    host.sees("The imposter gets one guess")
    five.take(imposter).guesses(five.game.civilian_word.text)
    for person in (host, five.phones[imposter]):
        person.sees("The imposter wins!")
        expect(person.page.get_by_text("Mister White")).to_have_count(0)


def test_mime_judge_and_ghosts(five, host):
    start_with(five, "Ghosts", "Judge", "Mime")
    [judge] = five.holders("judge")
    host.sees(f"{judge} settles ties")
    five.look_at_the_cards()
    phone = five.phones[judge]
    phone.tap("How to play")
    phone.sees("Players who are out still vote")
    titles = phone.page.locator("dialog h3").all_inner_texts()
    assert titles[:4] == ["Ghosts", "Judge", "Mime", "1. Look at your word"]
    phone.tap("Close")
    while five.game.step.actor != five.game.mime:
        host.tap("Next speaker")
        is_answered(host)
    host.sees_the_stamp("Mime")
    phone.sees("This clue is mimed")

    five.talk()
    first, second, *_ = (name for name in five.with_role("civilian") if name != judge)
    five.vote(first, second)
    host.sees(f"{judge}, the Judge, decides")
    host.tap("Continue")
    five.take(judge)
    five.names(judge, first, "Put {} out")
    host.sees(f"{judge}’s verdict")
    host.sees_the_stamp("Civilian")
    host.tap("Continue")

    five.talk()
    host.sees("The ghosts vote too")
    if not five.one_phone:
        five.phones[first].sees("Who is the spy?")
    five.vote(*five.with_role("spy"))
    assert five.one_phone or sum(five.game.history[-1].votes.values()) == 5


def test_avenger_lovers_and_last_word(five, host):
    start_with(five, "Lovers", "Avenger", "Last word")

    def the_spy_is_a_lover_and_the_avenger_is_not():
        lovers = five.holders("lovers")
        return five.with_role("spy")[0] in lovers and five.holders("avenger")[0] not in lovers

    deal_until(five, the_spy_is_a_lover_and_the_avenger_is_not)
    [spy], [avenger] = five.with_role("spy"), five.holders("avenger")
    [lover] = set(five.holders("lovers")) - {spy}
    cards, sizes = five.look_at_the_cards()
    assert len(sizes) == 1
    assert cards[spy].endswith(f"Your lover: {lover}The Avenger: not you")
    assert cards[avenger].endswith("Your lover: nobodyThe Avenger: it is you")

    five.talk()
    five.vote(avenger)
    host.tap("Continue")
    host.sees_the_stamp("Avenger")
    five.take(avenger)
    five.names(avenger, lover, "Put {} out")
    host.sees("Follows their lover")
    expect(host.page.locator(".stamp")).to_have_text(["Civilian", "Spy"])
    host.tap("Continue")
    host.sees("the last spy gets one guess")
    five.take(spy).guesses(five.game.civilian_word.text)
    host.sees("The spies win!")
    host.sees(f"The Avenger: {avenger}")


def test_a_match_to_its_podium(five, host):
    five.choose_settings(Match="3 games", Voting="Secret ballot")
    host.tap("Start the game")
    for number in (1, 2, 3):
        host.sees(f"Game {number} of 3")
        five.look_at_the_cards()
        [spy], victim = five.with_role("spy"), five.with_role("civilian")[0]
        five.talk()
        host.sees("Who voted for whom is shown when this game ends")
        if number == 1:
            five.vote(victim)
            host.tap("Continue")
            five.talk()
            if five.one_phone:
                for label in ("Out? Give a hunch before the last vote", victim, f"I am {victim}"):
                    five.phones[victim].tap(label)
            five.names(victim, spy, "Suspect {}")
        five.vote(spy)
        host.tap("Continue")
        host.tap("Who voted for whom")
        if number == 1:
            row = host.page.get_by_role("row").filter(
                has=host.page.get_by_role("rowheader", name=victim)
            )
            expect(row).to_contain_text(f"{spy}hunch✓")
        if number < 3:
            host.tap("Scores")
            host.tap("Next game")
    host.tap("Podium")
    best = five.server.table.scoring.match.podium[0].score
    expect(host.page.locator("[data-place='1']")).to_contain_text(f"{best} pts")
    five.phones[spy].sees("No. 1")
    host.tap("Scores")
    five.phones[spy].is_at("over")
    host.tap("New match")
    host.sees("Game 1 of 3")
