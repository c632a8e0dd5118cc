"""A list with meanings, from its upload to the end of a game."""

import pytest

from tests.party.classroom.classes import groups_of, play_to_the_end, start_class
from tests.party.evening.restarts import memory_of, restarted, started, summary, take
from tests.party.helpers import add_list, add_table, call, controls, post, wait, words_on
from tests.party.views.transcripts import sizes_of, transcript, who_can_tell
from tests.support.direct import DirectRoom

MEANINGS = {
    "le chat": "cat",
    "la pomme": "apple",
    "le train": "train",
    "le chien": "dog",
    "la poire": "pear",
    "le bus": "bus",
}
FRENCH = "\n".join(map("\t".join, MEANINGS.items()))
PAIRS = [{"le chat", "le chien"}, {"la pomme", "la poire"}, {"le train", "le bus"}]


@pytest.fixture
def lesson(room):
    add_list(start_class(room), "french", FRENCH)
    return room


def dealt(room):
    return words_on(room.phones) - {None}


def play(room):
    room.server.skip(1)
    return dealt(play_to_the_end(room.deal()))


def pairs_under_review(room):
    [french] = call(room.server, f"/pairs?table={room.server.code}").json["lists"]
    return [{each["word"] for each in pair} for pair in french["pairs"]]


def test_a_class_plays_a_list_as_imposter_at_once_and_then_as_classic(room):
    report = add_list(start_class(room), "french", FRENCH, ask=1)
    assert (report["kind"], report["pairs"], room.view["imposter"]) == ("meanings", 6, True)
    [word] = dealt(room.deal())
    cards = [(phone.seat["word"], phone.seat.get("meaning")) for phone in room.phones]
    assert set(cards) == {(word, MEANINGS[word]), (None, None)}
    assert not any(phone.seat.get("hint") for phone in room.phones)
    room.host.do("settings", preset="classic")
    assert dealt(room.deal()) in PAIRS
    assert all(phone.seat["meaning"] == MEANINGS[phone.seat["word"]] for phone in room.phones)
    words = play_to_the_end(room).phones[0].view["words"]
    assert all(words[f"{side}_meaning"] == MEANINGS[words[side]] for side in ("civilian", "spy"))


def test_a_list_that_is_played_as_pairs_is_switched_on_everywhere_as_pairs(room):
    other = room.introduce("host", key=room.server.key, table=add_table(room))
    add_list(room, "french", FRENCH, reading="meanings")
    room.host.do("use_list", name="french")
    assert controls(other)["settings"]["preset"] == "classic"
    room.host.do("settings", themes=None)
    other.do("settings", themes=None)
    room.host.do("use_list", name="french")
    assert controls(other)["settings"]["preset"] == "imposter"


def test_a_list_with_meanings_takes_turns_with_another(lesson):
    add_list(lesson, "trees", "word 1,word 2\nOak,Elm")
    lesson.host.do("settings", preset="classic")
    deals = [dealt(lesson.deal()) for _ in range(4)]
    assert all(pair in deals for pair in [*PAIRS, {"Oak", "Elm"}])


@pytest.mark.parametrize("preset", ["imposter", "classic"])
def test_more_groups_than_words_are_all_dealt(room, preset):
    add_list(start_class(room, pupils=28), "french", FRENCH)
    room.host.do("settings", preset=preset)
    room.host.do("group_tables", size=4)
    room.server.skip(1)
    assert "pairs_missing" not in summary(room)
    room.host.do("deal_all")
    held = [words_on(phones) - {None} for phones in groups_of(room).values()]
    assert (len(held), all(held), set().union(*held)) == (7, True, set(MEANINGS))


@pytest.mark.parametrize(("preset", "games"), [("imposter", 6), ("classic", 3)])
def test_a_later_class_covers_every_word_across_a_restart(lesson, preset, games):
    lesson.host.do("settings", preset=preset)
    play(lesson)
    lesson.host.do("new_evening")
    room = start_class(take(started(hours_later=48), memory_of(lesson)))
    seen = [play(room) for _ in range(games - 1)]
    room = restarted(room, hours_later=49)
    for _ in range(2):
        while len(seen) < games:
            seen.append(play(room))
        assert sorted(word for words in seen for word in words) == sorted(MEANINGS)
        seen = [play(room) for _ in range(games // 2)]
        room = restarted(room, hours_later=49)


def test_nothing_that_is_kept_tells_of_an_unfinished_game(lesson):
    before = memory_of(lesson.deal())
    revisions, version = lesson.server.party.revisions(), lesson.view["version"]
    for phone in lesson.phones:
        phone.do("turn_card", game=phone.sync()["game"])
    assert (lesson.server.party.revisions(), lesson.view["version"]) == (revisions, version)
    assert memory_of(lesson) == before
    assert (before["played"], before["evening"].get("added", {}).get("covered")) == ([], None)
    assert lesson.server.table.play.looked_up == {phone.id for phone in lesson.phones}


def test_a_card_turns_only_in_its_own_unfinished_game(lesson):
    phone, game = lesson.phones[0], lesson.deal().view["game"]
    assert phone.refusal("turn_card", game=game - 1) == "stale"
    assert phone.refusal("turn_card", game=game, seat=lesson.phones[1].id) == "not_allowed"
    assert lesson.arrive("Zed").refusal("turn_card", game=game) == "not_now"
    play_to_the_end(lesson)
    assert phone.refusal("turn_card", game=game) == "not_now"
    assert not lesson.server.table.play.looked_up


def test_the_teacher_changes_a_pair_and_it_is_remembered(lesson):
    lesson.host.do("settings", preset="classic")
    assert pairs_under_review(lesson) == PAIRS
    before = memory_of(lesson)
    for name, words in [("french", ["le chat"] * 2), ("french", ["le chat", "?"]), ("?", "ab")]:
        answer = post(lesson.server, "/pairs", {"name": name, "words": [*words]})
        assert answer["code"] == "bad_target"
    post(lesson.server, "/pairs", {"name": "french", "words": ["le chat", "le bus"]})
    changed = [{"le chat", "le bus"}, {"la pomme", "la poire"}, {"le train", "le chien"}]
    assert pairs_under_review(take(lesson, before)) == changed  # which is the same list
    room = restarted(lesson)
    assert pairs_under_review(room) == changed
    assert all(dealt(room.deal()) in changed for _ in range(3))
    assert call(room.server, "/pairs", key="a pupil's guess").json["code"] == "bad_key"


def told(changes, preset, word, odd_one):
    """What everybody is sent over two games, in the first of which these are the secrets."""
    room = DirectRoom(changes=changes).seat(5, preset=preset)
    long = "𝕨" * 299 + '"'
    text = f"word\tmeaning\nzib\t{long}\nzab\ta\nzob\t\nzub\tthe other\nchat\tcat\nchien\tdog"
    add_list(room, "list", text, reading="meanings")
    party = room.server.party

    def put_the_odd_one(roles):
        if "civilian" in roles:
            roles.sort(key=lambda role: role == "civilian")
            roles[:] = roles[-odd_one:] + roles[:-odd_one]

    party.rng.shuffle = put_the_odd_one
    for wanted in (word, "chat"):
        party.words.coverage.choose = lambda _, entries, __, wanted=wanted: next(
            each for each in entries if wanted in each.key
        )
        party.rng.seed(0)
        room.deal()
        for phone in room.phones:
            phone.do("turn_card", game=phone.sync()["game"])
    room.host.move("abandon")
    clients = {"screen": room.host} | {phone.id: phone for phone in room.phones}
    return {name: transcript(client, room.server) for name, client in clients.items()}


@pytest.mark.parametrize("changes", [False, True])
@pytest.mark.parametrize("preset", ["imposter", "undercover"])
def test_no_size_tells_of_a_meaning_or_a_role(changes, preset):
    first = told(changes, preset, "zib", odd_one=1)
    assert any("𝕨" in text for texts in first.values() for text in texts)
    for word, odd_one in [("zab", 1), ("zob", 2), ("zib", 3)]:
        other = told(changes, preset, word, odd_one)
        assert sizes_of(other) == sizes_of(first)
        assert "screen" not in who_can_tell(first, other)
    if preset == "imposter":
        assert "p2" not in who_can_tell(first, told(changes, preset, "zab", odd_one=1))


def test_computer_players_and_paper_slips_get_the_lists_pairs(room):
    add_list(room, "english", "cat\tle chat\napple\tla pomme\ndog\tle chien", reading="meanings")
    pairs = [{"cat", "dog"}, {"cat", "apple"}, {"dog", "apple"}]
    order = {"table": room.server.code, "players": 4, "spies": 1, "white": False, "games": 2}
    assert all(set(it["slips"]) in pairs for it in post(room.server, "/slips", order)["envelopes"])
    room.seat(2).host.do("add_stand_in")
    room.server.skip(1)
    room.deal().server.skip(1)
    assert set(room.server.table.play.meanings) in pairs


def test_a_word_keeps_every_meaning_and_an_accent_makes_another_word(room):
    rows = "voler=to fly|ou=or|voler=to steal|où=where|Voler=To fly|où=where|le chat=cat"
    report = add_list(start_class(room), "french", rows.replace("=", "\t").replace("|", "\n"))
    assert [it["line"] for it in report["notes"] if it["code"] == "repeat"] == [5, 6]
    wanted = {"voler": "to fly; to steal", "ou": "or", "où": "where", "le chat": "cat"}
    cards = {}
    for _ in wanted:
        play(room := restarted(room))
        cards |= {it.seat["word"]: it.seat["meaning"] for it in room.phones if it.seat["word"]}
    assert cards == wanted
    assert set().union(*pairs_under_review(room)) == wanted.keys()


def test_a_class_that_plays_pairs_goes_on_with_them_when_its_list_is_corrected(lesson):
    lesson.host.do("settings", preset="undercover")
    add_list(lesson, "french", FRENCH + "\nle thé\ttea", replaces="french")
    assert controls(lesson.host)["settings"]["preset"] == "undercover"
    add_list(lesson, "cats", "le chat\tcat\nles chats\tcats", mode="replace", reading="meanings")
    assert controls(lesson.host)["settings"]["preset"] == "imposter"


def test_a_newer_copy_of_the_evening_says_what_has_been_covered(lesson):
    play(lesson)
    older = memory_of(lesson)
    lesson.host.do("end_lesson")
    assert older["evening"]["added"]["covered"]
    back = take(started(), older, memory_of(lesson))
    assert "covered" not in memory_of(back)["evening"]["added"]


def test_the_end_of_the_lesson_cancels_a_deal_that_waits_for_computer_players(room):
    start_class(room).host.do("add_stand_in")
    add_list(room, "english", "cat\tle chat\napple\tla pomme\ndog\tle chien", reading="meanings")
    assert room.deal().view["phase"] == "lobby"
    room.host.do("end_lesson")
    assert wait(room, 3)["phase"] == "lobby"
    room.deal()
    assert wait(room, 1)["phase"] == "words"
