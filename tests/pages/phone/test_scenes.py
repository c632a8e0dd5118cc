"""What a phone says in each step is chosen for who is looking, and is true."""

from tests.pages.support.people import Guest
from tests.pages.support.table import ballots, deal_until, id_of, name_of

FITS = "does it fit your word?"
# The next ballot stays in its socket, which the page can no longer close, until `deliver()`.
STALL_A_BALLOT = """{
    const open = WebSocket;
    window.WebSocket = Object.assign(function (url) {
        const socket = open(url), { send } = socket;
        socket.send = (text) => {
            if (window.deliver || !text.includes('"vote"')) return send(text);
            socket.close = () => {};
            window.deliver = () => send(text);
        };
        return socket;
    }, open);
}"""


def pass_the_turn_of_zed(room):
    if room.advance_to("clues").view["speaker"] == id_of(room, "Zed"):
        room.host.move("next")


def test_a_game_that_is_thrown_away_or_changes_its_voting_is_said_to(zed, room):
    room.host.do("settings", voting="hands")
    room.host.do("settings", autoplay=True)
    assert "Votes are now secret ballots" in zed.toast
    room.deal()
    assert zed.toast == ""
    room.deal()
    assert zed.toast == "New words and roles have been dealt."
    room.host.move("abandon")
    assert zed.toast == "The last game has ended."


def test_a_phone_vibrates_once_on_its_turn(zed, room):
    zed.page.evaluate("window.count = 0; navigator.vibrate = () => count++; 0")
    room.deal().advance_to("clues")
    while room.view["speaker"] != "p1":
        assert zed.page.evaluate("count") == 0
        room.host.move("next")
    zed.reads_card()
    assert (zed.headline, zed.page.evaluate("count")) == ("Your turn!", 1)


def test_a_vote_needs_confirming_and_can_be_changed(zed, room):
    room.deal().advance_to("vote")
    zed.tap("Cy")
    assert ballots(room) == {}
    zed.tap("Vote for Cy")
    zed.tap("Change a vote")
    zed.votes_for("Bo")
    zed.sees("You voted for Bo")
    assert ballots(room) == {"Zed": "Bo"}


def test_a_ballot_from_a_stalled_connection_does_not_beat_a_newer_one(join, room):
    zed = join("Zed", init_script=STALL_A_BALLOT)
    room.seat(3).deal().advance_to("vote")
    zed.votes_for("Ana")
    zed.page.evaluate("dispatchEvent(new Event('online'))")
    zed.tap("Change a vote")
    zed.votes_for("Bo")
    zed.page.evaluate("deliver()")
    assert ballots(room) == {"Zed": "Bo"}
    zed.sees("You voted for Bo")


def test_a_phone_shows_the_totals_and_the_roles_of_this_game_and_the_next(zed, room):
    out = deal_until(room, "spy", "Zed").with_role("civilian")[0]
    assert "Still in" not in zed.text
    zed.tap("How to play")
    zed.sees("Still in: 4 civilians, 1 spy")
    zed.tap("Close")
    room.vote_out(out)
    zed.sees("Still in: 3 civilians, 1 spy")
    assert zed.texts(".roster li") == [f"{name_of(room, out)}4 votes4", "Zed1 vote1"]
    room.vote_out(id_of(room, "Zed")).advance_to("over")
    zed.sees("Next game: 4 civilians, 1 spy")
    room.seat(10)
    zed.sees("2 spies")


def test_a_reload_in_the_build_up_does_not_show_the_verdict_early(server, zed, room):
    server.clock.freeze()
    deal_until(room, "spy", "Zed").vote_out(id_of(room, "Zed"))
    server.skip(1)
    zed.page.reload()
    zed.wait(2900)  # Five ballots land in 3.6 s, and a phone lags by 0.4.
    assert zed.headline == "And the verdict is…"
    assert not [each for each in ("is out", "You are out", "Still in") if each in zed.text]
    zed.wait(200)
    assert zed.headline == "Zed is out"


def test_mister_white_is_told_nothing_that_needs_a_word(zed, room):
    deal_until(room.seat(5, spies=1, white=True), "white", "Zed")
    zed.sees("With none, listen and bluff")
    assert "You could be the spy" not in zed.text
    pass_the_turn_of_zed(room)
    zed.sees("Listen: who sounds odd?")
    room.vote_out(id_of(room, "Zed"))
    zed.sees("You are out, but you get one guess")
    assert "Watch" not in zed.text
    room.advance_to("guess")
    zed.sees("Language of the words: English")
    assert "You are out" not in zed.text


def test_only_those_who_are_in_are_asked_about_their_word(devices, join, zed, room, url):
    deal_until(room, "civilian", "Zed")
    late, watcher = join("Yan"), Guest(devices.open(f"{url}?watch"))
    pass_the_turn_of_zed(room)
    zed.sees(FITS)
    room.vote_out(id_of(room, "Zed")).advance_to("clues")
    zed.sees("You are out. Watch")
    for phone in (zed, late, watcher):
        phone.sees("Listen: who sounds odd?")
        assert FITS not in phone.text


def test_a_game_with_no_spy_speaks_of_none(zed, room):
    [white] = deal_until(room.seat(5, spies=0, white=True), "civilian", "Zed").with_role("white")
    zed.sees("One player has no word")
    room.advance_to("vote")
    zed.sees("Who is Mister White?")
    room.vote_out(white).advance_to("over")
    zed.sees("Civilians’ word")
    assert "Spies’ word" not in zed.text
