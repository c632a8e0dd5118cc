"""The host's own word lists. Everyone can see the screen, so no word appears unasked."""

ON = "switched on at this table"
LEAVE_OUT = "Leave out line %d as a heading or a remark"


def lists_in_play(client):
    controls = client.sync()["you"]["controls"]
    themes = set(controls["settings"]["themes"])
    return {each["name"] for each in controls.get("lists", []) if themes >= set(each["themes"])}


def words_dealt(room, games):
    room.seat(3)
    return {
        phone.sync()["you"]["seats"][0]["word"]
        for _ in range(games)
        for phone in room.deal().phones
    }


def shows(host, word):
    return word in host.page.evaluate("document.body.innerHTML")


def test_a_pasted_list_is_reported_and_dealt_but_shown_only_on_request(host, room):
    host.pastes("1. Zebu vs Yak\n2. Lonely\n3. Yak vs Zebu")
    host.sees(f"Pasted list 1: 1 pair, {ON}")
    host.sees("Line 2: skipped")
    host.sees("Line 3: skipped, it repeats")
    assert "Check how it is read" not in host.buttons
    host.tap("Show the words")
    host.sees("Everyone who sees this screen will see the words.")
    assert not shows(host, "Zebu")
    host.tap("Show the words")
    host.sees("Zebu / Yak")
    assert words_dealt(room, 1) == {"Zebu", "Yak"}


def test_lists_add_up_and_deleting_one_asks_first(host, room):
    for text in ("## Birds\nOwl vs Hawk\n## Trees\nOak vs Elm", "## Birds\nSwan,Goose"):
        host.pastes(text)
    assert words_dealt(room, 3) == {"Owl", "Hawk", "Oak", "Elm", "Swan", "Goose"}
    for answer, left in (("Cancel", 2), ("Delete", 1)):
        host.tap("Delete", within=".report:last-child")
        host.sees("Delete Pasted list 1 from every table?")
        host.tap(answer)
        assert len(host.texts(".report")) == len(lists_in_play(room.host)) == left
    assert lists_in_play(room.host) == {"Pasted list 2"}


def test_a_list_says_where_it_is_on_and_reaches_every_table_at_a_click(server, host, room):
    other = room.connect()
    other.do("host", key=server.key, table=server.add_table())
    host.pastes("Zebu,Yak")
    assert lists_in_play(other) == set()
    host.tap("Use at all tables")
    host.sees("Pasted list 1 is switched on at all tables.")
    host.tap("Pasted list 1")
    host.sees("Pasted list 1: 1 pair, switched off at this table.")
    assert lists_in_play(other) == {"Pasted list 1"}


def test_the_host_sees_a_few_rows_of_an_uncertain_list_and_says_how_it_is_meant(host, room):
    host.pastes("Zebu,Yak,Horned\nOak,Elm,Leafy")
    host.tap("Three or more similar words")
    host.sees("Now: Three or more similar words")
    host.page.reload()
    host.tap("Settings")
    host.tap("Words")
    host.tap("Check how it is read")
    host.sees("Everyone who sees this screen will see the words.")
    assert not shows(host, "Zebu")
    host.tap("Show the words")
    assert host.texts(".sample") == [
        "Zebu / Yak / Horned Oak / Elm / Leafy",
        "Zebu / Yak Oak / Elm",
        "Yak / Horned Elm / Leafy",
        "Zebu Oak",
    ]
    host.tap("Two similar words")
    host.sees(f"Pasted list 1: 2 pairs, {ON}")
    assert not shows(host, "Zebu")
    assert words_dealt(room, 2) == {"Zebu", "Yak", "Oak", "Elm"}


def test_a_list_in_doubt_is_asked_about_before_it_is_dealt_even_after_a_reload(host, room):
    host.pastes("Ours - Theirs\nle frigo - fridge\nle four - oven\nla porte - door")
    host.press("Escape")
    host.sees("Pasted list 1 has not been added.")
    host.page.reload()
    host.sees("What is on each line of Pasted list 1?")
    assert (shows(host, "frigo"), lists_in_play(room.host)) == (False, set())

    host.tap(LEAVE_OUT % 1)
    host.tap("A word and its meaning or translation, for Imposter")
    host.tap("Switch to Imposter")
    host.sees(f"Pasted list 1: 3 words with meanings, {ON}")
    assert words_dealt(room, 3) == {"le frigo", "le four", "la porte", None}


def test_a_refused_file_costs_no_other_and_a_second_of_one_name_asks(host, room, tmp_path):
    food, scan = tmp_path / "food.csv", tmp_path / "scan.pdf"
    food.write_bytes(b"Tea,Coffee")
    scan.write_bytes(b"%PDF-1.7\n\x00")
    host.drops(scan, food)
    host.sees("scan.pdf was not added: PDF files cannot be read")
    host.sees(f"food.csv: 1 pair, {ON}")

    food.write_bytes(b"Tea,Coffee\nJam,Honey")
    for answer, name in (("Replace it", "food.csv"), ("Keep both", "food.csv (2)")):
        host.drops(food)
        host.sees("There is already a list called food.csv.")
        host.tap(answer)
        host.sees(f"{name}: 2 pairs, {ON}")
    assert lists_in_play(room.host) == {"food.csv", "food.csv (2)"}


def test_no_answer_is_final(host, room, tmp_path):
    host.pastes("Gym, a long run in the park\nUber, the last bus of the night")
    host.sees("Pasted list 1 was not added")
    host.tap("Add it as pairs")
    host.sees(f"Pasted list 1: 2 pairs, {ON}")

    (tmp_path / "rooms.txt").write_bytes(b"Indoors\nSofa\nLamp\n\nOut the back\nSand\nPond")
    host.drops(tmp_path / "rooms.txt")
    host.sees("Does rooms.txt have a heading or a remark?")
    host.tap("Add the list")
    assert "Add it as pairs" not in host.buttons
    host.tap("Switch to Imposter")
    host.sees(f"rooms.txt: 6 single words, {ON}")
    host.tap("Check how it is read", within=".report:first-child")
    for label in (LEAVE_OUT % 1, LEAVE_OUT % 5, "Add the list"):
        host.tap(label)
    host.sees(f"rooms.txt: 4 single words, {ON}")
    assert lists_in_play(room.host) == {"Pasted list 1", "rooms.txt"}
