"""The report of a lesson, on paper and as a file."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.browser.support.people import Host
from tests.party.classroom.classes import CLASS, groups_of, play_to_the_end, start_class
from tests.party.classroom.reports import begin, dealt, report_of
from tests.party.evening.restarts import memory_of
from tests.party.helpers import give, upload
from tests.support.direct import DirectRoom
from tests.support.room import Room

MARKUP = "<img src=x onerror=alert(1)></style>"


@pytest.fixture
def lesson(server):
    """28 pupils have been dealt three times in seven groups, and one more was away."""
    room = DirectRoom()
    upload(room.server, "french", *((f"le mot {n}", f"la chose {n}") for n in range(30)))
    start_class(room, 28, names=[*CLASS, "Absent Zoe"], clue_style="typed")
    room.host.do("group_tables", size=4)
    for _ in range(3):
        room.host.do("deal_all")
        for group in groups_of(room).values():
            play_to_the_end(room, group)
    room.host.do("end_lesson")
    give(server, memory_of(room))
    return report_of(room)


def open_the_report(devices, server):
    host = Host(devices.laptop(f"{server.url}/host#{server.key}"))
    host.tap("More")
    host.tap("Report")
    host.has("dialog .report-sheet")
    return host


def saved_file(host, tmp_path):
    with host.page.expect_download() as download:
        host.tap("Save")
    assert re.fullmatch(r"spyhost-report-\d{4}-\d\d-\d\d\.html", download.value.suggested_filename)
    download.value.save_as(tmp_path / "report.html")
    page = host.page.context.browser.new_page()
    page.requests = []
    page.on("request", lambda request: page.requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    return page


def test_28_pupils_print_on_a_few_pages_with_no_pupil_split(server, devices, lesson, tmp_path):
    host = open_the_report(devices, server)
    saved = saved_file(host, tmp_path)
    assert [bool(pupil["games"]) for pupil in lesson["pupils"]] == [True] * 28 + [False]
    for page, paper in ((host.page, "A4"), (host.page, "Letter"), (saved, "A4")):
        pdf = PdfReader(BytesIO(page.pdf(format=paper)))
        sheets = [" ".join(each.extract_text().split()) for each in pdf.pages]
        assert sheets[0].startswith("Lesson report") and len(sheets) <= 5
        for pupil in lesson["pupils"]:
            texts = [pupil["full_name"], *(it for game in pupil["games"] for it in game["clues"])]
            [sheet] = [each for each in sheets if all(text in each for text in texts)]
            assert "Pupil Game Word Clues" in sheet
        for each in (*lesson["words"], *lesson["unplayed"]):
            assert each["word"] in " ".join(sheets)
        assert "Spreadsheet" not in " ".join(sheets)
    saved.close()


def test_what_a_pupil_typed_stays_text_in_a_file_that_needs_nothing_else(server, devices, tmp_path):
    with Room(server) as room:
        dealt(begin(room)).advance_to("clues").give_clues(lambda player: MARKUP + player)
        room.vote_out(room.with_role("spy")[0]).advance_to("over").host.do("end_lesson")
        host = open_the_report(devices, server)
        saved = saved_file(host, tmp_path)
    for sheet in (host.page.locator("dialog .report-sheet"), saved.locator(".report-sheet")):
        assert sheet.inner_text().count(MARKUP) == 4
        assert sheet.locator("img").count() == 0
        assert (
            sheet.locator("table").first.evaluate("it => getComputedStyle(it).borderCollapse")
            == "collapse"
        )
    assert len(saved.requests) == 1 and saved.locator("script, link").count() == 0
    saved.close()
