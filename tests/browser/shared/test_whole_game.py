from playwright.sync_api import expect

from tests.browser.support.people import Guest, Host, roles_from
from tests.support.servers import INSECURE_HOST, Command, free_port

NAMES = ["Ana", "Bo", "Cy", "Di", "<b>Eli</b>"]


def give_clues(host, guests, count):
    """Each speaker, as named on the big screen, taps Done."""
    for turn in range(count):
        expect(host.page.locator(".stalls").get_by_text("spoke")).to_have_count(turn)
        host.is_at("clues")
        speaker = guests[host.headline]
        speaker.sees("Your turn!")
        speaker.tap("Done")
    host.tap("Open the vote")


def test_five_phones_scan_the_code_and_play_to_a_win(devices):
    port = free_port()
    with Command("--public-url", f"http://{INSECURE_HOST}:{port}", port=port) as server:
        host = Host(devices.laptop(server.host_url))
        [url] = host.scans()
        assert url == server.join_url
        assert server.key not in host.page.url

        guests = {name: Guest.joins(devices, url, name) for name in NAMES}
        assert guests["Ana"].page.evaluate("isSecureContext") is False
        host.tap(host.page.get_by_role("button", name="Undercover"))
        host.sees("3 civilians, 1 spy, Mister White")
        host.tap("Start the game")

        words = {}
        for name, guest in guests.items():
            guest.is_at("words")
            words[name] = guest.reads_card()
            guest.tap("Got it")
        roles = roles_from(words)
        [spy], [white], (first, second, third) = roles["spy"], roles["white"], roles["civilian"]
        for word in (words[spy], words[first]):
            expect(host.page.get_by_text(word, exact=True)).to_have_count(0)

        give_clues(host, guests, 5)
        for voter, target in {first: white, second: white, third: spy, white: spy}.items():
            guests[voter].votes_for(target)
        host.sees(f"Waiting for {spy}")
        guests[spy].votes_for(first)
        host.sees("Tie-break")
        host.tap("Continue")

        give_clues(host, guests, 2)
        for name, guest in guests.items():
            guest.votes_for(spy if name == white else white)
        expect(host.page.locator(".stamp")).to_have_text("Mister White")
        guests[first].sees(f"{white} is out")
        host.tap("Continue")

        guests[white].guesses("Not even close")
        host.sees("Not even close")
        host.tap("Continue")
        guests[white].sees("You are out")

        give_clues(host, guests, 4)
        for name in (first, second, third):
            guests[name].votes_for(spy)
        guests[spy].votes_for(first)
        expect(host.page.locator(".stamp")).to_have_text("Spy")
        host.tap("Continue")

        for person in (host, *guests.values()):
            person.sees("The civilians win!")
        host.tap("Words")
        expect(host.page.locator(".words .fit")).to_have_text([words[first], words[spy]])
        guests[first].sees("You win")
        guests[spy].sees("Not this time")
        host.tap("Scores")
        expect(host.page.locator(".ranked-score")).to_have_text(["2", "2", "2", "0", "0"])

        host.tap("Play again")
        guests[white].sees("Look at your word")
        devices.close()
        assert server.errors == ""
