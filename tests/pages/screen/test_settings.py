from tests.pages.screen.steps import settings_of


def test_the_settings_reach_the_table(host, room):
    host.tap("Settings")
    host.chooses("Language of the words", "Français")
    host.chooses("How alike", "Tight: very alike")
    host.chooses("Vote timer", "30 s")
    host.chooses("Match", "3 games")
    host.fills("Number of games in the match", "20 games")
    chosen = {"language": "fr", "level": "tight", "vote_seconds": 30, "match": 20}
    assert settings_of(room).items() >= chosen.items()
    host.tap("Close")
    host.sees("Game 1 of 20")
    assert "End the match now" not in host.buttons


def test_only_this_theme_one_more_and_all_of_them(host, room):
    host.tap("Settings")
    host.tap("only Food")
    host.tap("Sport")
    assert set(settings_of(room)["themes"]) == {"food", "sport"}
    host.tap("All themes")
    assert {"food", "sport", "halloween"} < set(settings_of(room)["themes"])


def test_a_tick_does_not_undo_one_that_the_page_has_not_heard_of(host, room):
    host.tap("Settings")
    host.network.lose_answers()
    room.host.do("toggle", setting="twists", value="judge", on=True)
    room.host.do("toggle", setting="themes", value="pictures", on=True)
    assert not host.control("Pictures").on
    for label in ("Ghosts", "Sport"):
        host.tap(label)
    assert settings_of(room)["twists"] == ["ghosts", "judge"]
    assert {"pictures", "sport"} & set(settings_of(room)["themes"]) == {"pictures"}
    host.tap("Surprise twist")
    assert settings_of(room)["twists"] == ["surprise"]


def test_the_dialog_says_what_cannot_be_played(host, room):
    def warning():
        return "".join(host.texts(".sheet-top .banner"))

    room.seat(4, autoplay=True)
    host.tap("Settings")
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
