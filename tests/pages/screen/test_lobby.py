from tests.pages.screen.steps import from_the_menu, settings_of, win_as_civilians
from tests.pages.support.people import Guest, Host
from tests.pages.support.table import names
from tests.party.helpers import upload


def test_help_appears_when_nobody_has_arrived_after_45_seconds(host, room):
    host.wait(40_000)
    assert "No phone has reached" not in host.text
    host.sees("No phone has reached this laptop yet")
    host.sees("Turn off mobile data")
    assert "One phone for all" in host.buttons
    room.host.do("one_phone", names=["Ana", "Bo", "Cy"])
    host.sees("the phone that all 3 players will share")
    room.seat(1)
    host.sees("Players 3/12")


def test_the_lobby_says_what_is_set(host, room):
    room.seat(3, preset="undercover")
    host.sees("Mister White needs 4 players.")
    host.sees("If one civilian is voted out, the civilians lose.")
    room.seat(5, spies=1, white=False, language="de", level="tight")
    host.sees("Mister White is switched off")
    host.sees("Words in Deutsch · Very alike pairs")
    host.tap("Undercover")
    assert (settings_of(room)["spies"], settings_of(room)["white"]) == (1, False)
    room.host.do("settings", preset="classic", white=True, twists=["lovers"])
    host.sees("Mister White is switched on")
    host.sees("If one civilian is voted out, the civilians can lose at once.")


def test_the_winners_come_back_with_their_points(host, room):
    win_as_civilians(room.seat(4).deal()).advance_to("lobby")
    host.is_at("lobby")
    assert host.attributes("[data-points]", "data-points") == ["2"] * 3


def test_whoever_sits_out_keeps_a_table_and_is_not_counted(host, room):
    room.seat(4).phones[1].do("sit_out", out=True)
    host.sees("Players 3/12")
    assert host.texts(".seat[data-away] :is(bdi, small)") == ["Bo", "sitting out"]


def test_a_crowd_is_told_the_length_and_takes_a_quicker_way_in_one_press(server, host, room):
    room.seat(12, autoplay=True, clue_seconds=10, talk_seconds=30)
    host.sees(f"About {room.view['minutes']} minutes a game")
    [offered, *_] = room.view["you"]["controls"]["quicker"]
    host.tap("Typed, all at once")
    host.sees(f"About {offered['minutes']} minutes a game")
    host.sees("Pace: Fast")
    room.host.do("settings", clue_style="typed")
    host.tap("Split in two")
    assert [len(table.seating.players) for table in server.party.tables.values()] == [6, 6]


def test_the_lesson_is_offered_before_the_first_game_plays_by_itself_and_can_be_skipped(host, room):
    room.seat(3)
    host.tap("Watch a round")
    host.wait(25_000)
    assert "Catch every spy" in host.dialog
    host.tap("Skip")
    room.deal().host.move("abandon")
    assert "Watch a round" not in host.buttons


def test_computer_players_fill_up_a_table_of_two_and_no_phone_page_opens(host, room):
    room.seat(2)
    host.sees("adding one makes the clues typed")
    host.tap("Add a computer player")
    host.sees("2 civilians, 1 spy")
    host.sees("bot · bold")
    assert not host.texts("iframe")
    host.tap("Remove the computer players")
    host.sees("Waiting for 1 more player")


def test_the_lobby_says_what_computer_players_do_not_know_and_offers_a_way_out(server, host, room):
    upload(server, "ours", ("Qwxz", "Zzyq"))
    room.seat(2).host.do("add_stand_in")
    host.sees("Computer players do not know these words")
    room.host.do("toggle", setting="themes", value="food", on=True)
    host.sees("Pairs left out, unknown to computer players")
    room.host.do("settings", themes=["ours"])
    host.tap("Usual themes")
    host.sees("2 civilians, 1 spy")
    host.tap("Settings")
    host.tap("Sharp")
    room.host.wait(lambda: room.view["you"]["controls"]["settings"]["bot_level"] == "sharp")


def test_the_host_hands_a_seat_to_a_computer_player(host, room):
    room.seat(4, clue_style="typed").deal()
    for label in ("Players", "Bo", *["Hand the seat to a computer player"] * 2):
        host.tap(label)
    host.sees("Pixel, a computer player, takes over from Bo.")


def test_a_guest_swaps_their_character_for_a_free_one_and_takes_it_to_another_table(join, room):
    zoe = join("Zoe")
    room.seat(5)
    zoe.tap("Change character")
    assert not zoe.control("Hound").enabled
    zoe.tap("Shark")
    assert room.phones[1].refusal("choose_badge", badge=12) == "bad_target"
    room.host.do("group_tables", size=3)
    players = [player for phone in room.phones for player in phone.sync()["players"]]
    assert {player["badge"] for player in players if player["name"] == "Zoe"} == {12}
    room.host.do("deal_all")
    assert room.phones[0].refusal("choose_badge", badge=19) == "not_now"


def test_a_display_has_no_controls_and_can_take_a_seat(server, devices, room):
    display = Host(devices.open(f"{server.url}/display?table={server.code}"))
    display.sees("Scan to play")
    room.seat(3).deal().advance_to("vote")
    display.sees("Vote on your phone")
    assert not display.texts(".card, .main")
    display.tap("Take a seat")
    Guest(display.page, "Zoe").sits_down()
    assert names(room)[-1] == "Zoe"


def test_a_phone_watches_through_a_reload_with_no_seat_or_word(devices, url, room):
    phone = Guest(devices.open(url))
    phone.tap("Just watch")
    room.seat(4).deal().advance_to("vote")
    phone.page.reload()
    phone.sees("The vote is open")
    assert (phone.texts(".card, .main"), len(names(room))) == (["Take a seat"], 4)


def test_no_page_lets_a_browser_translate_names_and_words(server, devices):
    for path in ("host", "display", "print", server.code):
        assert Host(devices.open(f"{server.url}/{path}")).attributes("html", "translate") == ["no"]


def test_an_iphones_hotspot_is_offered_its_curly_apostrophe(host):
    for answer, name in (("Ana’s iPhone", "Ana’s iPhone"), ("As I typed it", "Ana's iPhone")):
        from_the_menu(host, "Wi-Fi QR code")
        host.fills("Network name", "Ana's iPhone")
        host.tap("Show")
        host.tap(answer)
        assert host.texts(".wifi p") == [name]
