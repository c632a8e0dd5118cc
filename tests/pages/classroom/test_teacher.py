"""The big screen in a classroom."""

import json

import pytest

from tests.pages.screen.conftest import overview_is_current  # noqa: F401
from tests.pages.screen.steps import open_host, settings_of
from tests.pages.support.people import Host
from tests.pages.support.restarts import has_saved, kill, opens_the_new_link, started_again
from tests.party.classroom.classes import (
    CLASS,
    class_list,
    groups_of,
    name_of,
    play_to_the_end,
    start_class,
    step,
)

KEY = "spyhost.registers"


def line(name, *pupils, version=1):
    return json.dumps({"version": version, "name": name, "pupils": pupils}, separators=(",", ":"))


def register(room):
    return [each.get("full_name", each["name"]) for each in class_list(room)["pupils"]]


def done(host):
    host.tap("Done")
    host.has("body:not(:has(dialog))")


@pytest.fixture
def lesson(host, room):
    """Two groups of three, which type their clues."""
    start_class(room, 6, CLASS[:8], clue_style="typed").host.do("group_tables", size=3)
    room.host.do("deal_all")
    host.has(".group + .group")
    return groups_of(room)


def test_a_teacher_pastes_a_register_and_a_list_and_starts_the_groups(server, host, room):
    host.tap("Classroom")
    host.fills("Register", "")
    host.pastes("Name\tForm\n" + "".join(f"{name}\t7B\n" for name in CLASS[:20]))
    host.pastes(", ".join(CLASS[10:]))
    assert host.texts(".understood li") == list(CLASS)
    host.fills("Name of the class", "7B")
    host.tap("4")
    host.pastes("word,meaning\n" + "".join(f"zebu{n},yak{n}\n" for n in range(9)))
    host.sees("Pasted list 1: 9")
    host.tap("Switch off")
    host.sees("switched off")
    host.tap("Switch on")
    host.sees("switched on for every group")
    done(host)
    assert host.page.storage[KEY] == line("7B", *CLASS)

    for name in CLASS[:27]:
        room.join(name)
    host.sees("27 of 28 here")
    assert host.texts(".roll .missing bdi") == [CLASS[-1]]
    host.tap("Make groups and start")
    host.has(".group[data-phase=words]:nth-child(7)")
    assert sorted(host.texts(".group bdi")) == sorted(CLASS[:27])
    dealt = [phone.sync()["you"]["seats"][0]["word"] for phone in room.phones]
    assert {word and word[:4] for word in dealt} == {"zebu", None}
    assert {each.settings.clue_style for each in server.party.tables.values()} == {"typed"}
    host.sees(f"Not here: {CLASS[-1]}")


def test_a_list_is_pasted_on_an_arabic_screen(server, devices):
    host = open_host(devices, server, locale="ar")
    host.pastes("word1,word2\nZebu,Yak")
    host.has(".lists .report .row")
    assert [name for name in server.party.words.themes.own if "\u2068" not in name]


def test_the_switch_asks_before_it_takes_names_and_leaves_the_settings_as_they_were(host, room):
    before = settings_of(room.seat(3))
    host.has(".seats bdi")
    host.tap("Classroom")
    host.sees("loses the name that they typed")
    assert "classroom" not in room.view
    host.tap("Classroom")
    host.has(".class-setup")
    done(host)
    host.sees("Classroom is on")
    host.sees("3 pupils")
    host.tap("More")
    host.tap("Switch Classroom off")
    host.tap("Switch Classroom off")
    host.has(".ways")
    assert settings_of(room) == before


def test_registers_are_chosen_edited_and_erased_and_damage_costs_no_other(server, devices, room):
    unread = ['{"version":1,"name":"8', line("Later", "Zoe", version=2)]
    stored = "\n".join([line("7A", "Ana", "Bo"), *unread, line("7B", "Cy", "Dee")])
    host = open_host(devices, server, storage={KEY: stored})
    host.tap("Classroom")
    host.tap("7B")
    assert host.texts(".the-class .chip") == ["7A", "7B", "New class", "Code names"]
    done(host)
    cy = room.join("Cy")
    host.sees("1 of 2 here")
    host.tap("Classroom")
    assert host.control("7B").on
    host.fills("Register", "Cy\nDi\nEli")
    host.tap("7A")
    host.tap("Erase")
    host.tap("Erase")
    host.tap("7B")
    done(host)
    assert (register(room), name_of(cy)) == (["Cy", "Di", "Eli"], "Cy")
    assert host.page.storage[KEY].split("\n") == [*unread, line("7B", "Cy", "Di", "Eli")]
    for label in ("Classroom", "Erase all", "Erase"):
        host.tap(label)
    assert KEY not in host.page.storage


def test_a_register_too_long_for_one_message_arrives_whole_and_one_over_the_limit_waits(host, room):
    names = ["Sam", *(f"Александра Щербакова {n}" for n in range(300)), "Sam"]
    host.tap("Classroom")
    host.fills("Register", "\n".join(names * 3))
    host.sees("A register holds up to 800 names.")
    assert not host.control("Done").enabled
    host.fills("Register", "\n".join(names))
    done(host)
    assert sorted(register(room)) == sorted(names)


def test_no_clue_word_or_sound_of_a_group_comes_until_it_is_shown(host, room, lesson):
    code = room.view["table"]
    phones = lesson[code]
    words = {phone.seat["word"] for phone in phones}
    host.page.add_init_script(_NOTE_EVERY_TEXT)
    while not phones[0].sync().get("board"):
        step(room, phones)
    host.page.reload()
    host.has(".group [data-awaited]")
    host.page.evaluate(_COUNT_THE_SOUNDS)
    host.press("x")
    play_to_the_end(room, phones)
    host.has(".group[data-phase=over]")
    host.wait(20_000)
    shown = host.page.evaluate("[...everyText]")
    assert name_of(phones[0]) in shown
    assert [text for text in shown if text in words or "zq" in text] == []
    assert host.page.evaluate("sounds") == 0

    host.tap(code, within=".tables")
    host.tap("Show this group’s game")
    host.is_at("over")
    host.tap("Back to the class")
    host.is_at("overview")
    host.tap("Eyes front")
    host.has(".eyes-front")
    assert host.page.evaluate("sounds") > 0


def test_after_a_restart_both_the_old_tab_and_the_new_show_every_group(server, host, lesson):
    host.tap(max(lesson), within=".tables")
    host.tap("Show this group’s game")
    host.is_at("words")
    has_saved(host, server)
    kill(server)
    with started_again(server) as second:
        host.sees("Open the Host link")
        for tab in (opens_the_new_link(host, second), host):
            tab.has(".group + .group")
            assert sorted(tab.texts(".group-top b")) == sorted(lesson)
            assert tab.texts(".group .stuck") == ["Waiting for pupils"] * 2
            tab.sees("6 of 8 here")


def test_space_is_eyes_front_even_as_a_table_moves_on(host, room, lesson):
    host.wait(2000)
    step(room, lesson[room.view["table"]])
    host.has(".group[data-phase=clues]")
    host.press(after_ms=0)
    host.has(".eyes-front")
    assert all(phone.sync()["eyes_front"] for phone in room.phones)
    host.press()
    host.has(".group")


def test_a_name_and_a_claim_are_put_right_at_a_table_that_is_not_on_show(host, room, lesson):
    [code] = set(lesson) - {room.view["table"]}
    pupil, other, _ = lesson[code]
    for label in (code, name_of(pupil), CLASS[7]):
        host.tap(label)
    host.has("body:not(:has(dialog ~ dialog))")
    host.tap("Close")
    assert name_of(pupil) == CLASS[7]

    for phone in lesson[room.view["table"]]:
        room.claim(name_of(phone))
    name = name_of(other)
    other.close()
    new_phone = room.claim(name)
    host.sees("4 requests")
    assert len(host.texts(".claim-line")) == 1
    host.sees(f"asks for {name}’s seat")
    host.tap("Allow")
    host.tap("3 requests")
    host.tap("Refuse them all")
    host.has(".board-heading")
    assert name_of(new_phone) == name
    assert room.view["table"] != code


def test_a_stuck_group_says_why_and_a_setting_reaches_every_table(server, host, room, lesson):
    [code] = set(lesson) - {room.view["table"]}
    room.big_screen(code).move("abandon")
    host.sees("Not started")
    host.tap("Settings")
    assert not {"From the guests", "Host-led You move it on"} & set(host.buttons)
    host.chooses("Pace", "Fast")
    done(host)
    host.tap("Deal now")
    host.has(".group:not([data-stuck]) + .group:not([data-stuck])")
    assert server.party.tables[code].play.game.settings.talk_seconds == 30
    assert not server.party.tables[code].play.settings.autoplay
    host.tap("More")
    assert not {"One phone for all", "Open a table"} & set(host.buttons)
    host.tap("Show on a TV")
    host.sees("In the TV’s own browser")
    assert not set(CLASS) & set(host.buttons)  # No pupil is offered the controls.


def test_the_lesson_ends_with_the_podium_and_the_next_class_asks_first(host, room, lesson):
    play_to_the_end(room, lesson[room.view["table"]])
    for label in ("End the lesson", "End the lesson"):
        host.tap(label)
    host.is_at("recap")
    host.tap("Next class")
    host.sees("report is erased")
    host.tap("Next class")
    host.fills("Register", "Zoe\nMax")
    done(host)
    host.sees("0 of 2 here")
    assert register(room) == ["Zoe", "Max"]


_COUNT_THE_SOUNDS = """() => {
    const silent = GainNode;
    window.sounds = 0;
    window.AudioContext = function () {
        return new Proxy({}, { get: (_, name) => (name === "state" ? "running" : silent) });
    };
    window.OscillatorNode = window.AudioBufferSourceNode = function () {
        sounds++;
        return silent;
    };
}"""
_NOTE_EVERY_TEXT = """window.everyText = new Set();
document.addEventListener("drawn", () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) everyText.add(walker.currentNode.data);
});"""


@pytest.mark.parametrize("path", ["display", "tv"])
def test_a_display_shows_the_way_in_eyes_front_and_the_podium_and_no_game(
    server, devices, room, lesson, path
):
    phones = lesson[server.code]
    words = {phone.seat["word"] for phone in phones}
    display = Host(devices.open(f"{server.url}/{path}?table={server.code}"))
    display.page.add_init_script(_NOTE_EVERY_TEXT)
    while not phones[0].sync().get("board"):
        step(room, phones)
    display.page.reload()
    display.sees("Scan to play")
    display.sees("vote for the odd one out")
    assert display.texts(".timer") == []
    display.page.evaluate(_COUNT_THE_SOUNDS)
    display.press("x")
    play_to_the_end(room, phones)
    display.wait(20_000)
    assert display.page.evaluate("sounds") == 0
    room.host.do("eyes_front", on=True)
    display.has(".eyes-front")
    shown = display.page.evaluate("[...everyText]")
    assert "How to play" in shown
    assert [text for text in shown if text in words or "zq" in text] == []
    room.host.do("end_lesson")
    display.is_at("recap")
    room.host.do("new_evening")
    display.has(".class-rules")
    room.host.do("classroom", on=False)
    display.has(".page[data-scene=lobby]:not([data-class])")


def test_the_game_is_chosen_in_the_classroom_sheet_and_explained_to_the_class(host, room):
    start_class(room, 3)
    host.tap("Classroom")
    host.tap("Imposter")
    done(host)
    host.tap("How to play")
    host.sees("except the imposter")
    room.host.do("settings", preset="classic")
    host.sees("One is different")


def test_texts_to_strike_are_covered_until_the_teacher_shows_them(host, room, lesson):
    phones = lesson[room.view["table"]]
    while len(phones[0].sync().get("board", ())) < 3:
        step(room, phones)
    host.tap("Strike a text")
    host.has(".typed-text")
    assert len(host.texts(".typed-text[data-covered=true]")) == 3
    host.tap(host.texts(".typed-texts b")[0])
    host.sees("Struck")
    assert len(host.texts(".typed-text[data-covered=true]")) == 2
    host.tap("Show the words")
    host.sees("Cover the words")
    assert host.texts(".typed-text[data-covered=true]") == []


def test_the_report_names_the_class(server, devices, room):
    kept = line("8A", *CLASS[:3]) + "\n" + line("9B", *CLASS)
    host = open_host(devices, server, storage={KEY: kept})
    play_to_the_end(start_class(room).deal()).host.do("end_lesson")
    host.tap("Report")
    host.has(".report-sheet")
    assert host.texts("dialog .report-sheet h1 + p bdi") == ["9B"]
