"""What a teacher does at the big screen, in English."""

from playwright.sync_api import expect

from tests.browser.support.people import Host


class Teacher(Host):
    def sets_up(self, register="", words="", *, group_size=None, clues=None):
        """From the lobby of a party. Both texts are pasted. Without a register, code names."""
        self.tap("Classroom")
        self.has(".class-setup")
        if register:
            self.page.get_by_label("Register", exact=True).click()
            self.pastes(register)
            self.has(".understood li")
        if words:
            self.page.locator("#list-line").click()
            self.pastes(words)
            self.sees("switched on")
        for choice in filter(None, (clues, group_size)):
            self.tap(str(choice))
        self.tap("Done")
        expect(self.page.locator("dialog")).to_have_count(0)

    def counts(self, here, of):
        expect(self.page.locator(".here")).to_have_text(f"{here} of {of} here")

    def starts_the_groups(self):
        self.tap("Make groups and start")
        self.has(".group[data-phase=words]")

    def groups(self):
        """The pupils' names, by their table's code."""
        return dict(self.page.locator(".group").evaluate_all(_CODES_AND_NAMES))

    def allows_the_claim(self):
        self.tap("Allow")

    def ends_the_lesson(self):
        self.tap("End the lesson")
        self.has("dialog")
        self.tap("End the lesson")
        self.is_at("recap")


_CODES_AND_NAMES = """cards => cards.map(card => [
    card.querySelector("b").textContent,
    [...card.querySelectorAll("bdi")].map(name => name.textContent),
])"""
