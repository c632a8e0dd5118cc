"""The ways in for a word list that need a real browser: the clipboard, dragging, and folders."""

import openpyxl
from playwright.sync_api import expect

from tests.browser.support.people import box_of

ON = "switched on at this table"


def test_a_list_is_pasted_chosen_typed_or_dropped_in_a_folder(host, tmp_path):
    host.pastes("Zebu,Yak")
    host.sees(f"Pasted list 1: 1 pair, {ON}")

    book = openpyxl.Workbook()
    book.active.append(["Swan", "Goose"])
    book.save(tmp_path / "birds.xlsx")
    with host.page.expect_file_chooser() as chooser:
        host.tap("Choose a file")
    chooser.value.set_files(tmp_path / "birds.xlsx")
    host.sees(f"birds.xlsx: 1 pair, {ON}")

    box = host.page.get_by_role("textbox", name="type a list here")
    for line in ("Cat, Dog", "Bus, Train"):
        box.press_sequentially(line)
        expect(box).to_have_css("-webkit-text-security", "disc")
        box.press("Enter")
    host.sees(f"Typed list 1: 2 pairs, {ON}")

    folder = tmp_path / "lists"
    (folder / "old").mkdir(parents=True)
    (folder / "food.csv").write_bytes(b"Tea,Coffee")
    (folder / ".DS_Store").write_bytes(b"\x00")
    host.drops(folder, folder / "old")
    host.sees(f"food.csv: 1 pair, {ON}")
    host.sees("old was not added: the folder has no files")
    expect(host.page.locator(".report")).to_have_count(5)


def test_a_drop_on_an_element_that_no_dragover_met_is_asked_about_in_view(host, tmp_path):
    """A redraw can put another element under the pointer."""
    host.tap("Settings")
    (tmp_path / "rooms.txt").write_bytes(b"Indoors\nSofa\nLamp\n\nOut the back\nSand\nPond")
    chromium = host.page.context.new_cdp_session(host.page)
    data = {"items": [], "files": [str(tmp_path / "rooms.txt")], "dragOperationsMask": 1}
    for kind, x in [("dragEnter", 2), ("dragOver", 2), ("drop", 600)]:
        chromium.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": 300, "data": data})
    expect(host.page.locator(".asking")).to_be_in_viewport(ratio=1)
    host.page.reload()
    expect(host.page.locator(".asking")).to_be_in_viewport(ratio=1)


def test_text_that_is_dragged_about_the_page_is_no_list(host):
    def drag(selector):
        text = host.page.locator(selector)
        text.evaluate("text => text.scrollIntoView({ block: 'center' })")
        text.select_text()
        box = box_of(text)
        x, y = box["x"] + box["width"] / 3, box["y"] + box["height"] / 2
        host.page.evaluate("dropped = false; addEventListener('drop', () => (dropped = true))")
        host.page.mouse.move(x, y)
        host.page.mouse.down()
        host.page.mouse.move(x + 30, y - 40, steps=5)
        host.page.mouse.up()
        host.page.wait_for_function("() => dropped")

    drag(".address .fit")
    expect(host.page.locator("dialog")).to_have_count(0)
    host.tap("Settings")
    host.tap("Words")
    drag(".lists .hint")
    expect(host.page.locator(".lists [role=status]")).to_be_empty()
