"""What people do in the same way under jsdom and in Chromium, given `tap`, `fills` and `has`."""

A_MOMENT_MS = 1200  # after which the tap guard lets a press through
AN_ANIMATION_MS = 15_000  # longer than any, with the moment that follows it


class HostSteps:
    def is_at(self, scene):
        self.has(f".page[data-scene={scene}]")


class GuestSteps:
    def is_at(self, phase):
        self.has(f"main[data-phase={phase}]")

    def gives_name(self):
        self.fills("Your name", self.name)
        self.tap("Join")

    def sits_down(self, *friends):
        """From the page that asks for a name. The friends share the phone."""
        self.gives_name()
        self.has("main:not([data-phase=entrance])")
        for friend in friends:
            self.adds_a_friend(friend)
        return self

    def adds_a_friend(self, name):
        self.tap("Add a friend to this phone")
        self.fills("Name", name)
        self.tap("Save")

    def types_code(self, code):
        self.fills("The four letters on the big screen", code)
        self.tap("Continue")

    def types(self, clue):
        self.fills("Your clue", clue)

    def sends(self, clue):
        self.types(clue)
        self.tap("Send the clue")

    def guesses(self, text):
        self.fills("Their word", text)
        self.tap("Guess")
        self.tap("Yes, guess")
