"""The Classroom switch, and what goes with it. There is one for the whole party."""

from msgspec.structs import replace

from spyhost.game.settings import Settings
from spyhost.party.classroom.filter import Filter
from spyhost.party.classroom.records import LessonRecords
from spyhost.party.classroom.register import Register
from spyhost.party.people.records import Person
from spyhost.wire.classroom import KeptClassroom, KeptLesson


class Classroom:
    def __init__(self) -> None:
        self.is_on = False
        self.register = Register()  # without one, pupils get code names
        self.earlier_register = Register()  # switched off or replaced, and kept for the report
        self.records = LessonRecords()
        self.filter = Filter()
        self.eyes_front = False
        self.revision = 0  # grows with every change, but for those of the records
        self._was_switched = False  # by the teacher, at this server
        self._came_with_an_evening = False

    def in_force(self, chosen: Settings) -> Settings:
        """Groups run themselves, and no pupil writes the words. The teacher's choices wait."""
        if not self.is_on:
            return chosen
        return replace(chosen, autoplay=True, voting="secret", guest_words=False)

    def is_a_pupil(self, person: Person) -> bool:
        """Whoever has finished a game of a lesson stays one for the rest of the evening."""
        return self.is_on or person.id in self.records.names

    def switch(self, register: Register, *, on: bool) -> None:
        if self.register and self.records.games:
            self.earlier_register = self.register
        self._use(register, on=on)
        self._was_switched = True

    def set_eyes_front(self, on: bool) -> None:
        self.eyes_front = on
        self.revision += 1

    def forget_the_games(self) -> None:
        self.earlier_register = Register()
        self.records.use(())

    def forget_the_pupils(self) -> None:
        self.forget_the_games()
        self._use(Register(), on=self.is_on)
        self.eyes_front = False

    def _use(self, register: Register, *, on: bool) -> None:
        self.is_on, self.register = on, register if on else Register()
        self.eyes_front &= on
        self.revision += 1

    # The memory

    def to_keep(self) -> KeptClassroom:
        return KeptClassroom(on=self.is_on, filter=self.filter.words)

    def lesson_to_keep(self) -> KeptLesson | None:
        lesson = KeptLesson(
            on=self.is_on,
            register=tuple(self.register.pupils.values()),
            eyes_front=self.eyes_front,
            earlier_register=tuple(self.earlier_register.pupils.values()),
            games=self.records.games,
            games_dropped=self.records.dropped,
        )
        return None if lesson == KeptLesson() else lesson

    def bring_back(self, kept: KeptClassroom, *, is_late: bool) -> None:
        """Once play has begun it `is_late`, and a party must not turn into a class."""
        self.filter.bring_back(kept.filter)
        if kept.on and not (self.is_on or is_late or self._was_switched):
            self._use(self.register, on=not self._came_with_an_evening)

    def bring_back_the_lesson(self, kept: KeptLesson) -> None:
        """It is saved more often than the rest of the memory, so its switch is the later one."""
        self._came_with_an_evening = True
        self.records.use(kept.games, kept.games_dropped)
        is_replaced = self._was_switched and kept.games and kept.register
        self.earlier_register = Register(kept.register if is_replaced else kept.earlier_register)
        if not self._was_switched:
            self._use(Register(kept.register), on=kept.on)
            self.eyes_front = kept.on and kept.eyes_front
