"""Taking a break, and a room that carries on, as the pages show them."""

from tests.pages.phone.steps import taps
from tests.pages.support.table import id_of, script_seat


def sitting_out(room):
    return [player["name"] for player in room.view["players"] if player.get("sitting_out")]


def test_a_guest_sits_out_and_the_host_brings_them_back(join, host, room):
    zed = join("Zed")
    room.seat(3)
    taps(zed, "Menu", "Sit out")
    zed.sees("You’re sitting out")
    host.sees("sitting out")
    taps(host, "Players", "Zed", "Bring back")
    zed.sees("You’re in")
    taps(host, "Zed", "Sit out")
    zed.tap("I’m back")
    assert sitting_out(room) == []


def test_each_player_of_a_shared_phone_sits_out_alone(join, room):
    shared = join("Zed", "Yan")
    room.seat(3)
    taps(shared, "Menu", "Sit out", "Yan", "Close")
    room.deal()
    shared.sees("Sitting out: Yan")
    assert "dealt into the next game" not in shared.text
    shared.tap("Yan is back")
    assert sitting_out(room) == []


def test_the_host_deals_again_in_one_press_or_when_asked_about_the_clues(host, room):
    room.seat(6).deal()
    for phone in room.phones[:5]:
        phone.move("ready")
    host.tap("Deal again without them")
    for phone in room.phones[:3]:
        phone.move("ready")
    taps(host, "Start the clues", "Deal again without them")
    assert sitting_out(room) == ["Di", "Eli", "Fay"]


def test_a_dialog_that_was_left_open_goes_when_the_game_moves_on(host, room):
    room.seat(3)
    host.tap("Players")
    room.deal()
    host.is_at("words")
    assert host.dialog
    host.wait(31_000)
    room.advance_to("clues")
    host.is_at("clues")
    host.wait(100)
    assert not host.dialog


def test_a_question_comes_after_the_own_move_of_the_phone_with_the_controls(join, room):
    zed = join("Zed")
    script_seat(room, zed)
    room.seat(4).host.do("promote", player=id_of(room, "Zed"))
    room.deal().advance_to("vote").claim("Bo")
    zed.has("[data-yours] ~ .prompt")
    room.phones[0].move("vote", target=id_of(room, "Bo"))
    zed.has(".prompt ~ .stack h1")
