from tests.pages.screen.steps import settings_of


def test_the_settings_reach_the_table(host, room):
    host.tap("Settings")
    host.chooses("Match", "3 games")
    assert settings_of(room)["match"] == 3
    host.tap("Choose the words")
    assert host.control("Words").focused
    host.fills("Language of the words", "Français")
    host.chooses("How alike", "Tight: very alike")
    host.tap("Timers")
    host.chooses("Vote timer", "30 s")
    host.tap("Rules")
    host.fills("Number of games in the match", "20 games")
    chosen = {"language": "fr", "level": "tight", "vote_seconds": 30, "match": 20}
    assert settings_of(room).items() >= chosen.items()
    host.tap("Close")
    host.sees("Game 1 of 20")
    assert "End the match now" not in host.buttons


def test_only_this_theme_one_more_and_all_of_them(host, room):
    host.tap("Settings")
    host.tap("Words")
    host.tap("only Food")
    host.tap("Sport")
    assert set(settings_of(room)["themes"]) == {"food", "sport"}
    host.tap("All themes")
    assert {"food", "sport", "halloween"} < set(settings_of(room)["themes"])


def test_a_themes_tick_does_not_undo_one_that_the_page_has_not_heard_of(host, room):
    host.tap("Settings")
    host.tap("Words")
    host.network.lose_answers()
    room.host.do("toggle", setting="themes", value="pictures", on=True)
    assert not host.control("Pictures").on
    host.tap("Sport")
    assert {"pictures", "sport"} & set(settings_of(room)["themes"]) == {"pictures"}


def test_nor_does_a_twists_and_a_surprise_takes_the_place_of_them_all(host, room):
    host.tap("Settings")
    host.tap("Twists")
    host.network.lose_answers()
    room.host.do("toggle", setting="twists", value="judge", on=True)
    assert not host.control("Judge").on
    host.tap("Ghosts")
    assert settings_of(room)["twists"] == ["ghosts", "judge"]
    host.tap("Surprise twist")
    assert settings_of(room)["twists"] == ["surprise"]


def test_the_dialog_says_what_cannot_be_played(host, room):
    def warning():
        return "".join(host.texts(".sheet-top .banner"))

    room.seat(4, autoplay=True)
    host.tap("Settings")
    host.tap("Rules")
    host.fills("Spies", "2")
    assert warning() == "Civilians must outnumber spies."
    room.host.do("settings", spies=1)
    host.chooses("Voting", "Show of hands")
    assert "a show of hands needs a phone with the controls" in warning()
    room.host.do("promote", player=room.phones[0].id)
    assert not warning()
    room.deal().host.do("settings", spies=2)
    assert "The next game cannot be dealt like this." in warning()
    host.sees("Rules and words change at the next deal, timers at the next step")


def test_a_pace_sets_the_timers_follows_the_clues_and_is_worked_out_from_them(host, room):
    def timing():
        names = ("autoplay", "clue_seconds", "talk_seconds", "vote_seconds")
        return [settings_of(room)[name] for name in names]

    def paces_ticked():
        return host.texts("[aria-label=Pace] [aria-pressed=true] small")

    host.tap("Settings")
    assert host.control("Host-led").on
    host.tap("Fast")
    assert timing() == [True, 10, 30, 0]
    host.chooses("Clues", "Typed, in turn")
    assert (timing(), host.control("Fast").on) == ([True, 30, 30, 0], True)

    room.host.do("settings", vote_seconds=20)
    assert paces_ticked() == ["As set under Timers"]
    host.chooses("Clues", "Spoken")
    assert timing() == [True, 30, 30, 20]
    host.tap("Custom")
    assert host.control("20 s", "Vote timer").on
    host.tap("Basics")
    host.tap("Host-led")
    assert timing() == [False, 0, 0, 0]
    assert "Custom" not in host.dialog


def test_a_list_that_is_pasted_on_any_page_turns_the_one_dialog_to_the_words(host):
    host.tap("Settings")
    host.pastes("Zebu,Yak")
    host.sees("Pasted list 1: 1 pair")
    assert len(host.texts("dialog")) == 1
