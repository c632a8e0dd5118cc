"""The words that computer players can play in one language."""

from spyhost.words import bank


class Knowledge:
    def __init__(self, language: str) -> None:
        self.clues: dict[str, list[str]] = {}
        for entries in bank.themes(language).values():
            for entry in entries:
                for word in entry.words:
                    self.clues.setdefault(word.text, []).extend(entry.shared_clues)

    def knows(self, word: str) -> bool:
        return word in self.clues
