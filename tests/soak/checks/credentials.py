"""The host key and every token of the run, at all tables."""

import re


class Credentials:
    def __init__(self, key):
        self._known = {key}
        # Hardly any text has so long a run of these characters, so few are searched.
        self._long_run = re.compile(rf"[\w-]{{{len(key)},}}", re.ASCII)

    def add(self, token):
        assert self._long_run.fullmatch(token), "a token unlike the key"
        self._known.add(token)

    def appear_in(self, text):
        runs = self._long_run.findall(text)
        return any(each in run for run in runs for each in list(self._known))
