import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from spyhost.web.assets import locales
from tests.browser.layout.tour import Tour
from tests.browser.layout.tour_of_a_pupil import TourOfAPupil
from tests.browser.layout.tour_of_a_teacher import TourOfATeacher
from tests.browser.layout.tour_of_breaks import TourOfBreaks
from tests.browser.layout.tour_of_extras import TourOfExtras
from tests.browser.layout.tour_of_guest_words import TourOfGuestWords
from tests.browser.layout.tour_of_the_club import TourOfTheClub
from tests.browser.layout.tour_of_the_report import TourOfTheReport
from tests.browser.layout.tour_of_the_talk import TourOfTheTalk
from tests.browser.layout.tour_of_vocabulary import TourOfVocabulary
from tests.browser.support.layout import FAULTS, HIDDEN
from tests.browser.support.no_output import without_output

# The tightest come first.
PROJECTORS = [(1024, 768), (1280, 720), (1920, 1080)]
PHONES = [(320, 568), (568, 320), (412, 915)]
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Preloading copies style sheets into inline styles, which the pages' policy forbids.
AXE_OPTIONS = {"runOnly": RULES, "resultTypes": ["violations"], "preload": False}


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # A page hears of its new size before it draws the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")


def faults_at(moment, width, height):
    if moment.page.viewport_size != {"width": width, "height": height}:
        resize(moment.page, width, height)
    found = moment.page.evaluate(FAULTS, moment.is_phone)
    return [f"{moment.name} at {width}x{height}: {fault}" for fault in found[:4]]


def faults_of_access(moment):
    if not moment.page.evaluate("!!window.axe"):
        moment.page.evaluate(Axe().axe_script)
    results = moment.page.evaluate("options => axe.run(options)", AXE_OPTIONS)
    return [
        f"{moment.name}: {violation['id']}: {node['html'][:120]}"
        for violation in results["violations"]
        for node in violation["nodes"][:2]
    ]


def faults_with_doubled_text(moment):
    assert moment.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    hidden = moment.page.evaluate(HIDDEN, list(moment.essentials))
    return [f"{moment.name}: {fault}" for fault in hidden]


def walk(tour, *, sizes=0, axe=False, doubled_text=False):
    """Fails with every fault on the tour, at that many of the sizes, or else at the usual one."""
    faults = []
    if not axe:  # which skips whatever is transparent
        without_output(tour.screen)
        without_output(tour.phone)
    if doubled_text:
        tour.phone.set_viewport_size({"width": 360, "height": 640})
        tour.enlarge_text(200)
    for moment in tour:
        if doubled_text and moment.is_phone:
            faults += faults_with_doubled_text(moment)
        chosen = (PHONES if moment.is_phone else PROJECTORS)[:sizes]
        for size in chosen or [moment.page.viewport_size.values()]:
            faults += faults_at(moment, *size)
        if axe:
            faults += faults_of_access(moment)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("language", "check"),
    [("fr", {"sizes": 2}), ("ar", {"axe": True}), ("zh", {"doubled_text": True})],
    ids=["longest", "right to left", "CJK"],
)
def test_the_longest_names_and_words_fit_in_every_phase(server, offline_devices, language, check):
    walk(Tour(server, offline_devices, language, longest=True), **check)


def test_twenty_long_names_and_a_busy_discussion_fit_the_smallest_phone(server, offline_devices):
    walk(TourOfTheTalk(server, offline_devices, "fr", longest=True), sizes=1, axe=True)


def test_the_podium_and_the_report_of_a_class_fit(server, offline_devices):
    walk(TourOfTheReport(server, offline_devices, "fr", longest=True), sizes=2, axe=True)


def test_the_season_of_200_members_and_the_remarks_fit(server, offline_devices):
    walk(TourOfTheClub(server, offline_devices, "fr", longest=True), sizes=2)


def test_the_guests_longest_words_fit_in_a_crowd(server, offline_devices):
    walk(TourOfGuestWords(server, offline_devices, "fr", longest=True), sizes=2)


def test_the_longest_meanings_fit_a_card_and_the_end(server, offline_devices):
    walk(TourOfVocabulary(server, offline_devices, "fr", longest=True), sizes=2, axe=True)


def test_a_pupils_phone_fits_a_register_of_long_names(server, offline_devices):
    walk(TourOfAPupil(server, offline_devices, "fr", longest=True), sizes=2, axe=True)


def test_a_class_of_35_long_names_fits_the_projector(server, offline_devices):
    walk(TourOfATeacher(server, offline_devices, "fr", longest=True), sizes=2)


@pytest.mark.slow
@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize(
    "tour",
    [
        Tour,
        TourOfExtras,
        TourOfTheTalk,
        TourOfBreaks,
        TourOfTheClub,
        TourOfTheReport,
        TourOfGuestWords,
        TourOfAPupil,
        TourOfVocabulary,
        TourOfATeacher,
    ],
)
def test_they_fit_in_every_language_at_every_size(server, offline_devices, tour, language):
    tour = tour(server, offline_devices, language, longest=True)
    walk(tour, sizes=3, axe=language == "en")


@pytest.mark.slow
@pytest.mark.parametrize("tour", [Tour, TourOfExtras, TourOfTheTalk, TourOfBreaks])
def test_the_longest_sentences_fit_with_the_text_doubled(server, offline_devices, tour):
    walk(tour(server, offline_devices, "fr"), doubled_text=True)


def test_a_stamp_on_its_way_down_does_not_widen_the_page(server, devices, room):
    white = room.seat(5, preset="undercover").deal().with_role("white")[0]
    page = devices.phone(
        f"{server.public_url}/{server.code}?watch",
        viewport={"width": 390, "height": 844},
        reduced_motion="no-preference",
    )
    room.vote_out(white)
    stamp = page.locator(".hero .stamp")
    expect(stamp).to_have_text("Mister White")
    widths = stamp.evaluate("""stamp => {
        stamp.replaceWith(stamp); // which starts its animation again
        const [fall] = stamp.getAnimations();
        return [0, 60, 120, 240].map(ms => {
            fall.currentTime = ms;
            return [stamp.getBoundingClientRect().width, document.documentElement.scrollWidth];
        });
    }""")
    assert widths[0][0] > 390
    assert {page_width for _, page_width in widths} == {390}


def test_the_check_of_what_is_hidden_finds_each_kind_of_fault(devices):
    page = devices.phone()
    page.set_content(
        "<h1>seen</h1><h2 style='margin-top:2000px'>far down</h2><button>last</button>"
        "<footer style='position:fixed;inset:auto 0 0;height:99px'></footer>"
    )
    assert page.evaluate(HIDDEN, ["h1", "h2", "h3"]) == [
        "h2 is not in view",
        "h3 is not in view",
        "“last” cannot be reached",
    ]


def test_the_layout_check_finds_each_kind_of_fault(devices):
    page = devices.laptop()
    page.set_content(
        "<main style='height:2000px'><p style='font-size:9px'>tiny</p><button>narrow</button>"
        "<p>under</p><p style='margin-top:-35px'>over</p>"
        "<li style='width:9px;white-space:nowrap'>far too wide</li></main>"
    )
    assert {
        "scrolls",
        "“tiny” is too small",
        "“narrow” is under 44 px",
        "“under” overlaps “over”",
        "“far too wide” sticks out of <li >",
    } <= set(page.evaluate(FAULTS, False))
