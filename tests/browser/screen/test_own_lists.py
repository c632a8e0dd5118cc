"""The host's own word lists, pasted, dropped and chosen on the big screen."""

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.support.people import Host

NOTE_DROPS = "window.drops = 0; addEventListener('drop', () => drops++); 0"
ON = "switched on at this table"


def lists_in_play(client):
    controls = client.sync()["you"]["controls"]
    kept = set(controls["settings"]["themes"])
    return {each["name"] for each in controls.get("lists", []) if kept >= set(each["themes"])}


def words_dealt(room):
    return {phone.sync()["you"]["seats"][0]["word"] for phone in room.deal().phones}


def tap_for(host, name, label):
    report = host.page.locator(".report", has_text=name)
    host.tap(report.get_by_role("button", name=label, exact=True))


def test_a_pasted_list_is_reported_and_dealt_but_shown_only_on_request(host, room):
    host.tap("Settings")
    host.pastes("1. Zebu vs Yak\n2. Lonely\n3. Yak vs Zebu")
    host.sees(f"Pasted list 1: 1 pair, {ON}")
    host.sees("Line 2: skipped")
    host.sees("Line 3: skipped, it repeats")
    host.tap("Show the words")
    host.sees("Everyone who sees this screen will see the words.")
    assert "Zebu" not in host.page.content()

    host.tap("Show the words")
    host.sees("Zebu / Yak")
    assert words_dealt(room.seat(3)) == {"Zebu", "Yak"}


def test_pasted_lists_add_up_whatever_their_headings(host, room):
    host.tap("Settings")
    texts = ["## Birds\nOwl vs Hawk\n## Trees\nOak vs Elm", "Zebu,Yak", "## Birds\nSwan,Goose"]
    for number, text in enumerate(texts, 1):
        host.pastes(text)
        host.sees(f"Pasted list {number}:")
    expect(host.page.locator(".report", has_text=ON)).to_have_count(3)
    room.seat(3)
    dealt = [words_dealt(room) for _ in range(4)]
    pairs = [{"Owl", "Hawk"}, {"Oak", "Elm"}, {"Zebu", "Yak"}, {"Swan", "Goose"}]
    assert sorted(map(sorted, dealt)) == sorted(map(sorted, pairs))


def test_two_dropped_files_of_one_name_are_both_kept(host, room, tmp_path):
    (tmp_path / "party.csv").write_text("Owl vs Hawk\nSwan vs Goose", encoding="utf-8")
    book = openpyxl.Workbook()
    book.active.append(["Oak", "Elm"])
    book.save(tmp_path / "party.xlsx")
    host.drops(tmp_path / "party.csv")
    host.sees(f"party.csv: 2 pairs, {ON}")
    host.drops(tmp_path / "party.xlsx")
    host.sees(f"party.xlsx: 1 pair, {ON}")
    host.sees(f"party.csv: 2 pairs, {ON}")
    room.seat(3)
    dealt = set().union(*(words_dealt(room) for _ in range(3)))
    assert dealt == {"Owl", "Hawk", "Swan", "Goose", "Oak", "Elm"}


def test_a_file_is_refused_with_its_cause_and_costs_no_other(server, offline_devices, room):
    host = Host.opens(offline_devices, server)
    host.tap("Settings")
    with host.page.expect_file_chooser() as chooser:
        host.tap("Choose a file")
    chooser.value.set_files(
        [
            {"name": "birds.csv", "mimeType": "text/csv", "buffer": b"Cat,Dog\nSwan,Goose"},
            {"name": "scan.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n\x00"},
        ]
    )
    host.sees("scan.pdf was not added: PDF files cannot be read")
    host.sees(f"birds.csv: 2 pairs, {ON}")
    assert room.view["you"]["controls"]["settings"]["themes"] == ["birds"]


@pytest.mark.parametrize(
    ("opener", "text"), [(None, ".address .fit"), ("Settings", ".lists .hint")], ids=str
)
def test_text_that_is_dragged_about_the_page_is_no_list(host, room, opener, text):
    if opener:
        host.tap(opener)
    host.page.evaluate(NOTE_DROPS)
    host.page.locator(text).evaluate("text => text.scrollIntoView({ block: 'center' })")
    host.page.locator(text).select_text()
    box = host.page.locator(text).bounding_box()
    x, y = box["x"] + box["width"] / 3, box["y"] + box["height"] / 2
    posted = []
    host.page.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    host.page.mouse.move(x, y)
    host.page.mouse.down()
    host.page.mouse.move(x + 30, y - 40, steps=5)
    host.page.mouse.up()
    host.page.wait_for_function("() => drops === 1")

    if not opener:
        expect(host.page.locator("dialog")).to_have_count(0)
        host.tap("Settings")
    host.pastes("Zebu,Yak")
    host.sees(f"Pasted list 1: 1 pair, {ON}")
    expect(host.page.locator(".report")).to_have_count(1)
    assert len([url for url in posted if "/lists" in url]) == 1
    assert lists_in_play(room.host) == {"Pasted list 1"}


def test_deleting_asks_first_and_the_last_list_gives_the_bundled_themes_back(host, room):
    bundled = room.view["you"]["controls"]["settings"]["themes"]
    host.tap("Settings")
    for number, text in enumerate(["Zebu,Yak", "Owl,Hawk"], 1):
        host.pastes(text)
        host.sees(f"Pasted list {number}:")
    for name, answer, left in [
        ("Pasted list 1", "Cancel", {"Pasted list 1", "Pasted list 2"}),
        ("Pasted list 1", "Delete", {"Pasted list 2"}),
        ("Pasted list 2", "Delete", set()),
    ]:
        tap_for(host, name, "Delete")
        host.sees(f"Delete {name} from every table?")
        host.tap(answer)
        expect(host.page.locator(".report")).to_have_count(len(left))
        assert lists_in_play(room.host) == left
    assert room.view["you"]["controls"]["settings"]["themes"] == bundled


def test_a_list_says_where_it_is_on_and_reaches_every_table_at_a_click(server, host, room):
    other = room.connect()
    other.do("host", key=server.key, table=server.add_table())
    host.tap("Settings")
    host.pastes("Zebu,Yak")
    host.sees(f"Pasted list 1: 1 pair, {ON}")
    assert lists_in_play(other) == set()
    host.tap("Use at all tables")
    host.sees("Pasted list 1 is switched on at all tables.")
    assert lists_in_play(other) == lists_in_play(room.host) == {"Pasted list 1"}

    host.tap(host.page.get_by_role("checkbox", name="Pasted list 1"))
    host.sees("Pasted list 1: 1 pair, switched off at this table.")
    assert lists_in_play(other) == {"Pasted list 1"}


def test_the_host_sees_a_few_rows_of_an_uncertain_list_and_says_how_it_is_meant(host, room):
    host.tap("Settings")
    host.pastes("Owl,Hawk")
    host.sees("Pasted list 1:")
    expect(host.button("Check how it is read")).to_have_count(0)
    host.pastes("Zebu,Yak,Horned\nOak,Elm,Leafy")
    host.tap("Three or more similar words")
    host.sees("Now: Three or more similar words")
    host.page.reload()
    host.tap("Settings")
    host.tap("Check how it is read")
    host.sees("Everyone who sees this screen will see the words.")
    assert "Zebu" not in host.page.content()

    host.tap("Show the words")
    host.sees("How is Pasted list 2 meant?")
    samples = ["Zebu / Yak / Horned Oak / Elm / Leafy", "Zebu / Yak Oak / Elm"]
    expect(host.page.locator(".sample")).to_have_text(
        [*samples, "Yak / Horned Elm / Leafy", "Zebu Oak"]
    )
    host.tap(host.page.get_by_role("button", name="Two similar words"))
    host.sees("Now: Two similar words")
    host.sees(f"Pasted list 2: 2 pairs, {ON}")
    assert "Zebu" not in host.page.content()
    assert lists_in_play(room.host) == {"Pasted list 1", "Pasted list 2"}
    room.seat(3)
    dealt = set().union(*(words_dealt(room) for _ in range(3)))
    assert dealt == {"Owl", "Hawk", "Zebu", "Yak", "Oak", "Elm"}


def test_a_list_in_doubt_is_asked_about_before_it_is_dealt_even_after_a_reload(
    server, offline_devices, room
):
    host = Host.opens(offline_devices, server)
    host.sees("Settings")
    host.pastes("Ours - Theirs\nle frigo - fridge\nle four - oven\nla porte - door")
    host.sees("What is on each line of Pasted list 1?")
    host.press("Escape")
    host.sees("Pasted list 1 has not been added.")
    host.page.reload()
    host.sees("What is on each line of Pasted list 1?")
    expect(host.page.locator(".asking")).to_be_in_viewport(ratio=1)
    assert "frigo" not in host.page.content()
    assert lists_in_play(room.host) == set()

    host.tap(host.page.get_by_role("checkbox", name="Leave out line 1"))
    host.tap("A word and its meaning or translation, for Imposter")
    host.tap("Switch to Imposter")
    host.sees(f"Pasted list 1: 3 single words, {ON}")
    room.seat(3)
    dealt = set().union(*(words_dealt(room) for _ in range(3)))
    assert dealt == {"le frigo", "le four", "la porte", None}


def test_a_folder_a_corrected_file_and_typed_pairs(host, room, tmp_path):
    (tmp_path / "food.csv").write_text("Tea,Coffee", encoding="utf-8")
    (tmp_path / ".DS_Store").write_bytes(b"\x00")
    (tmp_path / "old").mkdir()
    host.sees("Settings")
    host.drops(tmp_path, tmp_path / "old")
    host.sees(f"food.csv: 1 pair, {ON}")
    host.sees("old was not added: the folder has no files")
    expect(host.page.locator(".report")).to_have_count(2)

    (tmp_path / "food.csv").write_text("Tea,Coffee\nJam,Honey", encoding="utf-8")
    host.drops(tmp_path / "food.csv")
    host.sees("There is already a list called food.csv.")
    host.tap("Replace it")
    host.sees(f"food.csv: 2 pairs, {ON}")
    assert lists_in_play(room.host) == {"food.csv"}
    host.drops(tmp_path / "food.csv")
    host.tap("Keep both")
    host.sees(f"food.csv (2): 2 pairs, {ON}")

    box = host.page.get_by_role("textbox", name="type a list here")
    for line in ("Cat, Dog", "Bus, Train"):
        box.press_sequentially(line)
        expect(box).to_have_css("-webkit-text-security", "disc")
        box.press("Enter")
    host.sees(f"Typed list 1: 2 pairs, {ON}")
    assert lists_in_play(room.host) == {"food.csv", "food.csv (2)", "Typed list 1"}


def test_no_drop_is_lost_and_no_answer_is_final(server, offline_devices, room, tmp_path):
    host = Host.opens(offline_devices, server)
    host.tap("Settings")
    host.pastes("Gym, a long run in the park\nUber, the last bus of the night")
    host.sees("Pasted list 1 was not added")

    # The element under the pointer is not the one that the last `dragover` met, as after a redraw.
    (tmp_path / "rooms.txt").write_text("Indoors\nSofa\nLamp\n\nOut the back\nSand\nPond", "utf-8")
    chromium = host.page.context.new_cdp_session(host.page)
    data = {"items": [], "files": [str(tmp_path / "rooms.txt")], "dragOperationsMask": 1}
    for kind, x in [("dragEnter", 2), ("dragOver", 2), ("drop", 600)]:
        chromium.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": 300, "data": data})
    host.sees("Does rooms.txt have a heading or a remark?")
    tap_for(host, "Pasted list 1", "Add it as pairs")
    host.sees(f"Pasted list 1: 2 pairs, {ON}")

    host.tap("Add the list")
    host.sees("rooms.txt was not added")
    expect(host.button("Add it as pairs")).to_have_count(0)
    host.tap("Switch to Imposter")
    host.sees(f"rooms.txt: 6 single words, {ON}")
    tap_for(host, "rooms.txt", "Check how it is read")
    for line in (1, 5):
        host.tap(host.page.get_by_role("checkbox", name=f"Leave out line {line}"))
    host.tap("Add the list")
    host.sees(f"rooms.txt: 4 single words, {ON}")
    assert lists_in_play(room.host) == {"Pasted list 1", "rooms.txt"}
