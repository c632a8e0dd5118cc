"""A classroom's filter, as pupils and the teacher meet it."""

import json

import pytest

from spyhost.party.bots import strategy
from spyhost.wire import requests
from spyhost.wire.classroom import MAX_FILTER_WORDS
from spyhost.words.rude import lists
from tests.party.classroom.classes import CLASS, start_class
from tests.party.evening.restarts import memory_of, restarted, take
from tests.party.helpers import add_list, overview, refused, upload, wait


def at_clues(room, **settings):
    start_class(room, **{"clue_style": "together", **settings})
    return room.deal().advance_to("clues").phones[0]


def answer(phone, kind, text):
    return phone.ask(kind, step=phone.sync()["step"], text=text).get("code", "ok")


def answers(phone, *clues):
    return [answer(phone, "clue", text) for text in clues]


def guesser(room, **settings):
    start_class(room, 5, preset="undercover", white=True, **settings).deal()
    [white] = room.with_role("white")
    room.vote_out(white).advance_to("guess")
    return room.phone(white)


@pytest.mark.parametrize("style", ["typed", "together"])
def test_a_rude_clue_reaches_nobody_and_its_author_may_try_again(room, style):
    at_clues(room, clue_style=style)
    phone = room.phone(room.view["awaited"][0])
    assert answers(phone, "Sh1t", "s h i t", "Scunthorpe") == ["rude", "rude", "ok"]
    assert "Sh1t" not in json.dumps([each.sync() for each in (room.host, *room.phones)])


def test_a_party_has_no_filter_and_loads_none(room, monkeypatch):
    monkeypatch.delattr(lists, "load")
    room.seat(3, clue_style="together").deal().advance_to("clues")
    assert answers(room.phones[0], "shit") == ["ok"]


def test_a_rude_remark_is_refused_even_in_pieces(room):
    ana = at_clues(room)
    room.give_clues()
    said = [answer(ana, "say", text) for text in ("you are sh!t", "c", "u", "n", "t", "classic")]
    assert said == ["rude", "ok", "ok", "ok", "rude", "ok"]
    assert [answer(room.phones[1], "say", text) for text in ("sh", "it")] == ["ok", "rude"]


def test_a_word_that_is_added_later_does_not_silence_whoever_said_it(room):
    ana = at_clues(room)
    room.give_clues()
    ana.move("say", text="lol")
    room.host.do("filter", add=["lol"])
    assert [answer(ana, "say", text) for text in ("lol", "sorry")] == ["rude", "ok"]


def test_a_refused_guess_is_not_used_up(room):
    phone = guesser(room)
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    assert [answer(phone, "guess", text) for text in ("f*ck", word)] == ["rude", "ok"]
    assert room.view["phase"] == "over"


def test_a_word_that_was_dealt_can_be_guessed_although_the_teacher_added_it(room):
    phone = guesser(room)
    upload(room.server, "ours", ("Monkey", "Ape"))
    room.host.do("filter", add=["monkey"])
    assert [answer(phone, "guess", text) for text in ("m0nkey", "Monkey")] == ["rude", "ok"]


def test_a_rude_draft_is_dropped_when_the_time_is_up_and_the_game_goes_on(room):
    ana = at_clues(room, clue_seconds=3)
    ana.move("draft", text="b1tch")
    room.phones[1].move("draft", text="zesty")
    view = wait(room, 3)
    assert ([clue["text"] for clue in view["board"]], view["awaits"]) == (["zesty"], "discussion")
    assert ana.seat["refused_draft"] == {"round": 1, "code": "rude"}


def test_the_answers_do_not_depend_on_the_words_that_were_dealt(room):
    start_class(room, 5, clue_style="together")
    upload(room.server, "dogs", ("Bitch", "Vixen"))
    upload(room.server, "birds", ("Cock", "Hen"))
    texts = ["bitch", "b1tch", "cock", "c0ck", "vixen shit", "hen shit"]
    seen = []
    for theme in ("dogs", "birds"):
        room.host.do("settings", themes=[theme])
        room.deal().advance_to("clues")
        seen += [[it == "rude" for it in answers(phone, *texts)] for phone in room.phones[:4]]
        room.host.move("abandon")
    assert seen == [[False, True, False, True, True, True]] * 8


def test_the_teachers_list_and_the_register_pass_but_excuse_nothing_else(room):
    ana = at_clues(room, names=[*CLASS, "Dick Whitt"], themes=["food"])
    texts = ["a chatte", "Sex education class", "bastards", "dick", "sex", "dickhead"]
    room.host.do("settings", language="fr")
    assert answers(ana, *texts[1:]) == ["rude", "rude", "ok", "rude", "rude"]
    rows = "word,meaning\nsex education,a lesson\nle bâtard,bastard; mongrel\nle chien,dog"
    add_list(room, "french.csv", rows, reading="meanings")
    room.host.do("settings", themes=["food"])
    assert answers(ana, *texts[1:], "batard") == ["ok", "ok", "ok", "rude", "rude", "ok"]


def test_the_tables_language_and_the_phones_count(room):
    start_class(room, 3, clue_style="together")
    french = room.arrive(CLASS[3], language="fr")
    room.phones.append(french)
    room.deal().advance_to("clues")
    assert answers(french, "chatte", "merde") == ["rude", "rude"]
    assert answers(room.phones[0], "chatte", "merde") == ["ok", "rude"]


def test_a_french_list_at_an_english_table_brings_the_french_words(room):
    ana = at_clues(room)
    texts = ["cul", "conne", "you bite it"]
    assert answers(ana, *texts) == ["ok"] * 3
    add_list(room, "french.txt", "le chat\tcat\nla mer\tsea\nle pain\tbread", reading="meanings")
    assert answers(ana, *texts) == ["rude", "rude", "ok"]
    assert answers(ana, "Bo est pd", "Bo est un con", "suce la bite") == ["rude"] * 3


def test_the_teacher_adds_allows_and_removes_words(room):
    ana = at_clues(room)
    reply = room.host.do("filter", add=["Skibidi", "six seven", "猪头"], allow=["Damn"])
    assert reply["filter"] == {"added": ["six seven", "skibidi", "猪头"], "allowed": ["damn"]}
    stopped = ["SK1B1DI", "s k i b i d i", "skibidis", "sixseven", "你是豬頭啊", "d4mn"]
    assert answers(ana, *stopped, "damn") == ["rude"] * 6 + ["ok"]
    assert "skibidi" not in json.dumps([overview(room), room.view, memory_of(room, "evening")])
    reply = room.host.do("filter", add=["damn"], remove=["SKIBIDI"])
    assert reply["filter"] == {"added": ["damn", "six seven", "猪头"]}
    assert answers(ana, "damn", "skibidi") == ["rude", "ok"]


def test_a_clue_cannot_be_quoted_once_its_word_is_added(room):
    ana = at_clues(room)
    room.give_clues(lambda player: f"skibidi {player}")
    room.host.do("filter", add=["skibidi"])
    assert refused(ana, "say", line="defend", clue=f"skibidi {ana.id}") == "rude"


def test_computer_players_go_on_when_their_clues_are_refused(room, monkeypatch):
    start_class(room, 0, clue_style="typed")
    for _ in range(3):
        room.host.do("add_stand_in")
    room.deal().advance_to("clues")
    monkeypatch.setattr(
        strategy, "move", lambda view, *_: requests.Clue(step=view.step, text="wtf")
    )
    assert [clue["text"] for clue in wait(room, 20)["board"]] == ["…"] * 3


def test_a_bad_word_or_a_full_list_changes_nothing(room):
    words = [f"w{number}" for number in range(MAX_FILTER_WORDS)]
    for bad in ("", "?!", "x" * 41):
        assert room.host.refusal("filter", add=["fine", bad]) == "bad_words"
    assert room.host.do("filter")["filter"] == {}
    room.host.do("filter", add=words)
    assert room.host.refusal("filter", add=["more"], allow=["other"]) == "filter_full"
    assert room.host.do("filter")["filter"] == {"added": sorted(words)}


def test_the_words_come_back_and_an_older_memory_undoes_no_change(room):
    start_class(room).host.do("filter", add=["one", "two", "three"], allow=["four"])
    older, new = memory_of(room), restarted(room)
    assert new.host.do("filter")["filter"]["added"] == ["one", "three", "two"]
    new.host.do("filter", remove=["one"], allow=["two"], add=["five"])
    take(new, older)
    expected = {"added": ["five", "three"], "allowed": ["four", "two"]}
    assert new.host.do("filter")["filter"] == expected


def test_a_word_cannot_be_finished_in_the_next_remark(room):
    ana = at_clues(room)
    room.give_clues()
    ana.move("say", text="you bitc")
    ana.move("say", line="agree", target=room.phones[1].id)
    assert [answer(ana, "say", text) for text in ("h", "sorry")] == ["rude", "ok"]


def test_a_long_word_of_the_teachers_counts_inside_another_and_a_short_one_does_not(room):
    ana = at_clues(room)
    room.host.do("filter", add=["skibidi", "rizz"])
    assert answers(ana, "skibiditoilet", "salerizz", "frizzy") == ["rude", "rude", "ok"]


def test_a_wrong_guess_does_not_show_a_word_that_the_teacher_added(room):
    phone = guesser(room)
    upload(room.server, "ours", ("Zebu", "Yak"))
    room.host.do("filter", add=["zebu"])
    assert answer(phone, "guess", "Zebu") == "ok"
    assert "Zebu" not in json.dumps([each.sync() for each in room.phones])


def test_the_switch_takes_down_rude_clues_and_every_remark_from_before_it(room):
    room.seat(3, clue_style="together").join("Butthead")
    ana, *_, worst = room.deal().advance_to("clues").phones
    worst.move("clue", text="Sh1t")
    room.give_clues()
    ana.move("say", line="agree", target=worst.id)
    room.host.do("classroom", on=True)
    assert "Butthead" not in json.dumps(ana.sync())
    assert [clue["text"][:4] for clue in ana.view["board"]] == ["clue"] * 3
