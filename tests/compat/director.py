"""The words that the scenes are written in. Each call performs steps, and keeps them."""

import json

NAMES = ("Ana", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
TABLE = "<table 1>"
KEY = {"Authorization": "Bearer <key>"}
CARRY_A_STEP = ("ready", "vote", "guess", "next", "deal", "abandon", "hands")
LIST = "word_a,word_b,level,clue_1,clue_2\nCoffee,Tea,2,hot,cup\n"


class Director:
    """The big screen's connection is `tv`, and a phone's has the name of its first player."""

    def __init__(self, stage):
        self.history, self.state = [], {}
        self._stage = stage
        self.send("tv", "host", key="<key>")

    def perform(self, **step):
        self.state = self._stage.perform(step)
        self.history.append((step, self.state))
        return self.state["answer"]["is"]

    def send(self, by, kind, refused=None, **fields):
        if kind in CARRY_A_STEP:
            fields.setdefault("step", self.state[by]["view"]["step"])
        answer = self.perform(by=by, send={"type": kind, **fields})
        assert answer.get("code") == refused, (by, kind, fields, answer)

    def http(self, line, status=200, body=None, headers=KEY):
        text = json.dumps(body) if isinstance(body, dict) else body
        answer = self.perform(http=line, body=text, headers=headers)
        assert answer["status"] == status, (line, answer)

    @property
    def view(self):
        return self.state["tv"]["view"]

    def token(self, name):
        return self.state[name]["welcome"]["token"]

    def join(self, *names, table=TABLE):
        for name in names:
            self.send(name, "join", table=table, name=name)

    def lobby(self, players, **settings):
        self.http(f"POST /lists?table={TABLE}&name=drinks", body=LIST)
        self.join(*NAMES[:players])
        if settings:
            self.send("tv", "settings", **settings)

    def deal(self, players, **settings):
        self.lobby(players, **settings)
        self.send("tv", "deal")

    def until(self, phase, by="tv"):
        while self.state[by]["view"]["phase"] != phase:
            self.send(by, "next")

    def vote(self, **ballots):
        self.until("vote")
        for voter, target in ballots.items():
            self.send(voter, "vote", target=target)

    def vote_out(self, target):
        """One ballot, and the host closes the vote."""
        self.vote(Ana=target)
        self.send("tv", "next")

    def ends(self, winner):
        if self.view["phase"] != "over":
            self.send("tv", "next")
        assert self.view["winner"] == winner, self.view
