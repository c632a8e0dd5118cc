from spyhost.web.assets import locales
from tests.pages.screen.steps import catch_mister_white, civilians_word
from tests.pages.support.table import script_seat

LINES = locales.texts("en")


def test_both_screens_ask_the_same_questions_in_turn(server, host, join, room):
    server.party.club.note_jokes({"question": 12})
    script_seat(room, zed := join("Zed"))
    room.seat(3).deal()
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    zed.has(".bubble")
    for key in ("quip.question.13", "quip.question.1"):
        assert host.texts(".talking-point") == zed.texts(".bubble") == [LINES[key]]
        for person in (host, zed):
            person.wait(21_000)


def test_a_right_guess_and_its_win_each_have_their_own_line(server, host, room):
    server.party.club.note_jokes({"right": 1, "white": 3})
    word = civilians_word(room.seat(5, preset="undercover").deal())
    catch_mister_white(room).move("guess", text=word)
    host.sees(LINES["quip.right.2"])
    host.sees(LINES["quip.white.4"])
