"""What one discussion holds. Like the game, it is replaced and never changed in place."""

from typing import NamedTuple

LINES_ABOUT_SOMEBODY = ("explain", "too_vague", "agree", "copied", "trust")


class Talk(NamedTuple):
    pointing: tuple = ()  # each (player, target)
    remarks: tuple = ()  # without the text of a ready line, which depends on the language
    calls: frozenset = frozenset()

    def point(self, player, target):
        others = [each for each in self.pointing if each[0] != player]
        return self._replace(pointing=(*others, (player, target)) if target else tuple(others))

    def say(self, remark):
        return self._replace(remarks=(*self.remarks, remark))

    def strike(self, remark):
        return self._replace(remarks=tuple(each for each in self.remarks if each != remark))

    def call(self, player, *, on):
        return self._replace(calls=self.calls | {player} if on else self.calls - {player})
