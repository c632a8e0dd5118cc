"""The Classroom switch, and what goes with it. There is one for the whole party."""

from msgspec.structs import replace

from spyhost.game.settings import Settings
from spyhost.party.classroom.register import Register
from spyhost.wire.classroom import KeptClassroom, KeptLesson


class Classroom:
    def __init__(self) -> None:
        self.is_on = False
        self.register = Register()  # without one, pupils get code names
        self.eyes_front = False
        self.revision = 0  # grows with every change
        self._was_switched = False  # by the teacher, at this server
        self._came_with_an_evening = False

    def in_force(self, chosen: Settings) -> Settings:
        """Groups run themselves, and no pupil writes the words. The teacher's choices wait."""
        if not self.is_on:
            return chosen
        return replace(chosen, autoplay=True, voting="secret", guest_words=False)

    def switch(self, register: Register, *, on: bool) -> None:
        self._use(register, on=on)
        self._was_switched = True

    def set_eyes_front(self, on: bool) -> None:
        self.eyes_front = on
        self.revision += 1

    def forget_the_pupils(self) -> None:
        self._use(Register(), on=self.is_on)
        self.eyes_front = False

    def _use(self, register: Register, *, on: bool) -> None:
        self.is_on, self.register = on, register if on else Register()
        self.eyes_front &= on
        self.revision += 1

    # The memory

    def to_keep(self) -> KeptClassroom:
        return KeptClassroom(on=self.is_on)

    def lesson_to_keep(self) -> KeptLesson | None:
        lesson = KeptLesson(self.is_on, tuple(self.register.pupils.values()), self.eyes_front)
        return None if lesson == KeptLesson() else lesson

    def bring_back(self, kept: KeptClassroom, *, is_late: bool) -> None:
        """Once play has begun it `is_late`, and a party must not turn into a class."""
        if kept.on and not (self.is_on or is_late or self._was_switched):
            self._use(self.register, on=not self._came_with_an_evening)

    def bring_back_the_lesson(self, kept: KeptLesson) -> None:
        """It is saved more often than the rest of the memory, so its switch is the later one."""
        self._came_with_an_evening = True
        if not self._was_switched:
            self._use(Register(kept.register), on=kept.on)
            self.eyes_front = kept.on and kept.eyes_front
