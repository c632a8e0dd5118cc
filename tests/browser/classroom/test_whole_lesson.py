"""A lesson from the pasted register to the report, with every pupil on a page of their own.

The count is kept here, from what each phone showed and what was typed into it.
"""

import csv
import io
from collections import Counter, defaultdict
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from spyhost.party.classroom.self_running import SECONDS_BETWEEN_GAMES
from tests.browser.classroom.teacher import Teacher
from tests.browser.support.people import Guest
from tests.pages.support.restarts import kill, started_again
from tests.party.classroom.classes import CLASS
from tests.support.servers import InProcess
from tests.support.waiting import wait_until

LONG = "Maximilian Alexander von Habsburg"
# The register's lines, and the names that the screens give them.
ODD_NAMES = [("Sam", "Sam"), ("Sam", "Sam 2"), ("Lê", "Lê"), ("Le", "Le"), (LONG, "Maximilian H.")]
REGISTER = [*ODD_NAMES, *((name, name) for name in CLASS if name != "Sam")]
FRENCH = dict(
    pair.split(":")
    for pair in """le chat:cat,le chien:dog,la pomme:apple,le pain:bread,l’école:school,la mer:sea,
    le livre:book,la maison:house,le vélo:bicycle,la pluie:rain,le fromage:cheese,l’arbre:tree,
    la fenêtre:window,le cheval:horse,la neige:snow,le stylo:pen""".replace("\n    ", "").split(",")
)
GROUP_SIZE = 4
GUESS_SECONDS, REVEAL_SECONDS = 15, 12


class Pupil(Guest):
    def __init__(self, page, full_name, name):
        super().__init__(page, name)
        self.full_name = full_name
        self.label = name if name.startswith(full_name) else full_name

    def picks_their_name(self):
        self.tap(self.label)
        self.has("main:not([data-phase=entrance])")

    @property
    def table(self):
        return self.page.url.rpartition("/")[2]

    def looks(self, *, turns_the_card):
        """Returns the word, which is None for the imposter."""
        self.is_at("words")
        word = self.reads_card()
        word = word if word in FRENCH else None
        if turns_the_card:
            back = wait_until(lambda: self.page.evaluate(_TURN_AND_READ), "the card's back")
            assert FRENCH.get(word, "no word") in back
        self.tap("Got it")
        return word


_TURN_AND_READ = """() => {
    document.querySelector(".turn").click();
    return document.querySelector(".card[aria-expanded=true]")?.textContent;
}"""


class Lesson(ExitStack):
    def __init__(self, devices, pupils):
        super().__init__()
        self.devices, self.register = devices, REGISTER[:pupils]
        self.server = self.enter_context(InProcess(insecure=True))
        self.server.clock.freeze()  # so that no timer depends on the machine's speed
        self.teacher = Teacher.opens(devices, self.server)
        self.pupils = []
        self.games = defaultdict(list)  # by name: the word and the clue of each finished game
        self.played, self.looked_up = Counter(), Counter()
        self._clues = 0

    def phone_for(self, full_name, name):
        url, *_ = wait_until(self.teacher.codes, "a QR code")
        return Pupil(self.devices.phone(url), full_name, name)

    def arrive(self, *entries):
        url, *_ = wait_until(self.teacher.codes, "a QR code")
        for entry in entries:
            self.pupils.append(Pupil(self.devices.phone(url), *entry))
            self.pupils[-1].picks_their_name()

    def wait(self, seconds):
        for _ in range(seconds + 1):
            self.server.skip(1)

    def play(self, pupils, *, meanwhile=lambda: None):
        """One game in every group, in which the imposter is caught and guesses wrongly."""
        turning = pupils[self._clues % 3 :: 3]
        words = {it: it.looks(turns_the_card=it in turning) for it in pupils}
        meanwhile()
        groups = defaultdict(list)
        for pupil in pupils:
            groups[pupil.table].append(pupil)
        clues = {pupil: self._gives_a_clue(pupil) for pupil in pupils}
        imposters = [self._catch_the_imposter(group, words) for group in groups.values()]
        self.wait(REVEAL_SECONDS)
        for imposter in imposters:
            imposter.guesses("une girafe")
            imposter.is_at("reveal")
        self.wait(GUESS_SECONDS)
        for group in groups.values():
            [word] = {words[pupil] for pupil in group} - {None}
            expect(group[0].page.locator("main .meaning")).to_have_text(FRENCH[word])
            self.played[word] += 1
        for pupil, word in words.items():
            self.games[pupil.name].append((word, clues[pupil]))
            self.looked_up[word] += pupil in turning

    def _gives_a_clue(self, pupil):
        self._clues += 1
        clue = f"=indice <b>numéro {self._clues}"
        pupil.sends(clue)
        return clue

    def _catch_the_imposter(self, group, words):
        [imposter] = [pupil for pupil in group if not words[pupil]]
        for pupil in group[: len(group) // 2 + 1]:
            pupil.tap(pupil.page.locator("button.calls"))
        scapegoat = next(pupil for pupil in group if pupil is not imposter)
        for pupil in group:
            pupil.is_at("vote")
            pupil.votes_for((scapegoat if pupil is imposter else imposter).name)
        imposter.is_at("reveal")
        return imposter

    def change_phone(self, pupil):
        """The same pupil goes on with another page."""
        old, pupil.page = pupil.page, self.phone_for(pupil.full_name, pupil.name).page
        old.close()
        pupil.tap(f"{pupil.label} (taken)")
        pupil.tap("Ask the teacher")
        self.teacher.allows_the_claim()
        pupil.is_at("clues")

    def restart(self):
        """In a game that is then lost, after some have turned their cards."""
        for pupil in self.pupils[:3]:
            pupil.looks(turns_the_card=True)
        wait_until(lambda: self.server.web.is_memory_saved, "the browser to save")
        kill(self.server)
        self.server = self.enter_context(started_again(self.server))
        self.server.clock.freeze()
        old, self.teacher = self.teacher.page, Teacher(self.teacher.page.context.new_page())
        old.close()
        self.teacher.page.goto(f"{self.server.url}/host#{self.server.key}")
        for pupil in self.pupils:
            pupil.sees("The next game starts by itself.")


@pytest.mark.parametrize("pupils", [8, pytest.param(28, marks=pytest.mark.slow)])
def test_the_report_of_three_games_in_groups_equals_a_count_of_our_own(
    no_errors_logged, offline_devices, pupils
):
    with Lesson(offline_devices, pupils) as lesson:
        *on_time, late = lesson.register
        lesson.teacher.sets_up(
            "\n".join(full_name for full_name, _ in lesson.register),
            "\n".join(f"{word}\t{meaning}" for word, meaning in FRENCH.items()),
            group_size=GROUP_SIZE,
            clues="Typed, all at once",
        )
        lesson.arrive(*on_time)
        lesson.teacher.counts(pupils - 1, of=pupils)
        lesson.teacher.starts_the_groups()
        lesson.play(list(lesson.pupils), meanwhile=lambda: lesson.arrive(late))
        lesson.wait(SECONDS_BETWEEN_GAMES)
        lesson.play(lesson.pupils, meanwhile=lambda: lesson.change_phone(lesson.pupils[4]))
        lesson.wait(SECONDS_BETWEEN_GAMES)
        lesson.restart()
        lesson.wait(SECONDS_BETWEEN_GAMES)
        lesson.play(lesson.pupils)
        lesson.teacher.ends_the_lesson()
        lesson.pupils[0].sees("Your result")
        lesson.teacher.tap("Report")
        check_the_report(lesson)
        check_the_spreadsheet(lesson)
        offline_devices.close()
    assert [len(lesson.games[name]) for _, name in lesson.register] == [3] * (pupils - 1) + [2]


def check_the_report(lesson):
    sheet = lesson.teacher.page.locator("dialog .report-sheet")
    expect(sheet).to_contain_text(f"{lesson.played.total()} games")
    words = sheet.locator(".played tbody tr").evaluate_all(_CELLS)
    assert sorted(words) == sorted(
        [word, FRENCH[word], str(games), str(lesson.looked_up[word])]
        for word, games in lesson.played.items()
    )
    assert sheet.locator(".by-pupil tbody").evaluate_all(_NAMES_WORDS_AND_CLUES) == [
        [full_name, [list(game) for game in lesson.games[name]]]
        for full_name, name in lesson.register
    ]


_CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
_NAMES_WORDS_AND_CLUES = """pupils => pupils.map(pupil => [
    pupil.querySelector("th bdi").textContent,
    [...pupil.rows].map(row => [...row.cells].slice(-2)
        .map(cell => cell.querySelector("bdi")?.textContent ?? null)),
])"""


def check_the_spreadsheet(lesson):
    with lesson.teacher.page.expect_download() as download:
        lesson.teacher.tap("Spreadsheet (CSV)")
    games = defaultdict(list)
    for row in csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))):
        assert row["clues"].startswith("'")
        games[row["name"]].append((row["word"] or None, row["clues"][1:]))
    assert games == lesson.games
