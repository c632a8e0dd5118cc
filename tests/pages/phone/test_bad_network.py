"""A phone whose downloads fail, or whose messages go missing."""

import pytest

from tests.pages.phone.steps import REFUSED, outage
from tests.pages.support.table import deal_until, id_of

LOSE_A_CHANGE = """{
    const open = WebSocket;
    window.WebSocket = Object.assign(function (url) {
        let listener;
        return Object.defineProperty(open(url), "onmessage", {
            set: (value) => (listener = value),
            get: () => (event) => {
                if (window.losesOne && event.data.includes('"change"')) window.losesOne = false;
                else listener?.(event);
            },
        });
    }, open);
}"""


def test_asking_for_help_while_cut_off_keeps_a_half_typed_guess(zed, room):
    deal_until(room.seat(5, spies=1, white=True), "white", "Zed")
    room.vote_out(id_of(room, "Zed")).advance_to("guess")
    zed.fills("Their word", "Lighth")
    with outage(zed):
        zed.tap("How to play")
        zed.sees(REFUSED)
    zed.sees("If you are Mister White")
    zed.tap("Close")
    assert zed.control("Their word").value == "Lighth"


@pytest.mark.parametrize("file", ["word.js", "word.css", "word/en.js"])
def test_the_clues_need_no_download_and_one_that_fails_is_tried_again_quietly(zed, room, file):
    zed.network.refuse(f"after-the-{file}")
    room.deal().advance_to("clues")
    zed.has(".hero")
    room.advance_to("vote")
    zed.wait(3000)
    assert (zed.headline, zed.toast) == ("Connecting…", "")
    zed.network.refuse()
    zed.sees("Who is the spy?")


def test_a_verdict_that_comes_before_its_frames_is_held_and_then_played(server, zed, room):
    server.clock.freeze()
    zed.network.refuse("after-the-word.js")
    deal_until(room, "spy", "Zed").vote_out(id_of(room, "Zed"))
    zed.wait(1000)
    assert zed.attributes("main", "data-phase") == ["vote"]
    zed.network.refuse()
    zed.is_at("reveal")
    assert zed.headline == "And the verdict is…"
    zed.sees("Zed is out")


@pytest.mark.parametrize("later_guests", [["Cy"], []], ids=["in the middle", "the last"])
def test_a_phone_that_misses_a_change_catches_up_by_itself(join, room, later_guests):
    zed = join("Zed", init_script=LOSE_A_CHANGE)
    zed.page.evaluate("window.losesOne = true")
    for name in ["Bob", *later_guests]:
        room.join(name)
    zed.sees("Bob")
    assert zed.page.evaluate("losesOne") is False
