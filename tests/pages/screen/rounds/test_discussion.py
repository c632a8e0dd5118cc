"""Table talk on the big screen."""

from spyhost.party.talk.offers import HELD_UP_SECONDS
from tests.pages.screen.steps import from_the_menu, open_host, open_tv
from tests.party.talk.discussions import discussing


def point(room, targets):
    for player, target in targets.items():
        room.phone(player).move("point", target=target)


def say(room, player, **fields):
    room.phone(player).move("say", **fields)


def test_the_lamp_follows_the_fingers_and_nobody_changes_seats(host, room):
    discussing(room.seat(5).deal())
    seats = host.texts(".bench-name")
    assert (seats, host.texts(".still-hidden b")) == (["Ana", "Bo", "Cy", "Di", "Eli"], ["1 spy"])
    for targets, lit in (
        ({"p1": "p3", "p2": "p3", "p3": "p1"}, ["Cy"]),
        ({"p4": "p1"}, ["Ana", "Cy"]),
        ({"p1": "p2", "p2": "p3", "p3": "p4", "p4": "p1"}, []),
    ):
        point(room, targets)
        host.wait(500)
        assert (host.texts(".most-accused b"), host.texts(".bench-name")) == (lit, seats)
    point(room, {"p2": None})
    host.wait(500)
    arrows = host.attributes(".points-at", "aria-label")
    assert arrows == ["points at Bo", "points at Di", "points at Ana"]
    assert host.page.evaluate("document.querySelector('.red-strings').childElementCount") == 3


def test_a_crowd_that_keeps_pointing_is_drawn_less_often_but_to_its_last_change(host, room):
    players = discussing(room.seat(12).deal()).view["order"]
    host.has(".interrogation")
    host.page.evaluate("window.draws = 0; document.addEventListener('drawn', () => draws++); 0")
    for target in ("p1", "p2"):
        point(room, {each: target for each in players if each != target})
    host.wait(500)
    assert host.texts(".most-accused b, .most-accused small") == ["Bo", "11 fingers pointing"]
    assert host.page.evaluate("draws") <= 10


def test_a_crowd_has_the_clues_of_the_accused_and_only_the_strings_to_them(host, room):
    room.seat(13, clue_style="typed").deal().advance_to("clues").give_clues()
    assert host.texts(".exhibits bdi") == []
    point(room, {"p1": "p3", "p2": "p3", "p4": "p5"})
    host.wait(500)
    theirs = [clue["text"] for clue in room.view["board"] if clue["player"] == "p3"]
    assert host.texts(".exhibits bdi") == theirs != []
    assert host.attributes(".accusers", "data-count") == ["2"]
    assert len(host.attributes(".points-at", "aria-label")) == 3
    assert host.page.evaluate("document.querySelector('.red-strings').childElementCount") == 2


def test_a_running_timer_is_shown_once_and_moves_without_a_redraw(server, host, room):
    server.clock.freeze()
    discussing(room.seat(4, clue_style="typed", talk_seconds=60).deal())
    host.has(".interrogation")
    host.wait(5000)
    host.page.evaluate("window.draws = 0; document.addEventListener('drawn', () => draws++); 0")
    host.wait(5000)
    assert host.texts(".clock b, .timer") == ["0:50"]
    assert host.page.evaluate("draws") == 0


def test_lines_are_text_in_the_language_of_the_screen(server, devices, host, room):
    french = open_host(devices, server)
    french.tap("More")
    french.fills("Language", "Français")
    discussing(room.seat(4, clue_style="typed").deal())
    long = "<b>This one</b> is far too long for the bubble that a seat has room for, surely"
    say(room, "p1", line="explain", target="p2")
    say(room, "p2", text="<i>No</i>")
    say(room, "p3", text=long)
    assert host.texts(".benches .said") == ["Bo, explain your clue.", "<i>No</i>"]
    assert host.texts(".table-lines .speech") == [f"Cy: {long}"]
    assert french.texts(".benches .said") == ["Bo, explique ton indice.", "<i>No</i>"]


def test_the_host_strikes_a_line_on_show_or_an_earlier_one(server, devices, host, room):
    discussing(room.seat(9, clue_style="typed").deal())
    tv = open_tv(devices, server)
    for number in range(1, 6):
        say(room, f"p{number}", text=f"remark {number}")
    assert tv.texts("p.speech") == ["Di: remark 4", "Eli: remark 5"]
    host.tap(None, within=".table-lines")
    host.sees("Take “remark 4” off every screen?")
    host.tap("Strike it")
    from_the_menu(host, "Strike a line")
    say(room, "p6", text="remark 6")
    assert host.texts("dialog small") == [f"remark {number}" for number in (5, 3, 2, 1)]
    host.tap("remark 1")
    host.tap("Strike it")
    assert [each["text"][-1] for each in room.view["remarks"]] == ["2", "3", "5", "6"]


def test_calls_are_counted_and_a_screen_reader_is_spared_the_chatter(host, room):
    def heard():
        return [text for text in host.texts("[role=log] p, [role=status]") if text]

    discussing(room.seat(5, clue_style="typed").deal())
    before = heard()
    point(room, {"p1": "p3", "p2": "p4", "p5": "p4"})
    room.phone("p1").move("call_vote")
    assert (host.texts(".majority"), heard()) == (["Ready to vote 1 / 3"], before)
    host.wait(3000)
    room.phone("p2").move("call_vote")
    say(room, "p4", line="not_me")
    news = {"Di: Not me!", "Most suspected: Di", "One more call opens the vote."}
    assert set(heard()) == {*before, *news}
    room.phone("p3").move("call_vote")
    assert (host.headline, host.texts(".majority")) == ("Vote on your phone", [])


def test_those_who_ask_to_go_on_without_somebody_are_counted(server, host, room):
    *others, _ = room.seat(5).deal().phones
    for phone in others:
        phone.move("ready")
    server.skip(HELD_UP_SECONDS)
    assert host.texts("footer .say") == ["Waiting for Eli"]
    for phone in others[:2]:
        phone.move("move_on")
    assert host.texts("footer .say") == ["Go on without Eli 2 / 3"]
    for phone in others[:2]:
        phone.move("move_on", on=False)
    assert host.texts("footer .say") == ["Waiting for Eli"]
