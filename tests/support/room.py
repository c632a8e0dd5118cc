"""A big screen and its guests, with the steps that most tests take."""

from tests.support.clients import Client

NAMES = ("Ana", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
TWENTY_NAMES = (*NAMES, "Mo", "Nia", "Oz", "Pia", "Quin", "Rex", "Sam", "Tia")


class Room:
    client_class = Client

    def __init__(self, server, *, changes=False):
        self._changes = changes
        self.server = server
        self.phones = []
        self._clients = []
        self.host = self.big_screen()

    def connect(self, **options):
        self._clients.append(self.client_class(self.server, changes=self._changes, **options))
        return self._clients[-1]

    def introduce(self, kind, **fields):
        client = self.connect()
        client.do(kind, **fields)
        return client

    def join(self, name, table=None):
        self.phones.append(self.introduce("join", table=table or self.server.code, name=name))
        return self.phones[-1]

    def arrive(self, name, **fields):
        """A phone that joins the first table, and that `phones` does not list."""
        return self.introduce("join", table=self.server.code, name=name, **fields)

    def refused_join(self, name, **fields):
        return self.connect().refusal("join", table=self.server.code, name=name, **fields)

    def big_screen(self, table=None):
        return self.introduce("host", key=self.server.key, table=table)

    def claim(self, name, **fields):
        return self.introduce("claim", table=self.server.code, name=name, **fields)

    def answer_claim(self, phone, *, approve=True):
        self.host.do("answer_claim", number=phone.view["you"]["claim"]["number"], approve=approve)

    def seat(self, players, **settings):
        if players > len(NAMES):
            self.host.do("settings", seats=players)
        for name in TWENTY_NAMES[len(self.phones) : players]:
            self.join(name)
        if settings:
            self.host.do("settings", **settings)
        return self

    @property
    def view(self):
        return self.host.sync()

    def deal(self):
        self.host.move("deal")
        return self

    def advance_to(self, phase):
        """Press the host's button until the table is in `phase`."""
        for _ in range(50):
            if self.view["phase"] == phase:
                return self
            self.host.move("next")
        raise AssertionError(f"never reached {phase}")

    def phone(self, player):
        return next(p for p in self.phones if player in [s["id"] for s in p.sync()["you"]["seats"]])

    def with_role(self, role):
        """Ids of the players still in with that role, told from the words on their phones."""
        seats = [seat for phone in self.phones for seat in phone.sync()["you"]["seats"]]
        statuses = {player["id"]: player["status"] for player in self.view["players"]}
        words = {seat["id"]: seat["word"] for seat in seats if statuses[seat["id"]] != "waiting"}
        dealt = [word for word in words.values() if word]
        common = max(dealt, key=dealt.count)
        roles = {None: "white", common: "civilian"}
        still_in = [player for player in words if statuses[player] == "in"]
        return [player for player in still_in if roles.get(words[player], "spy") == role]

    def give_clues(self, text_of=None):
        """Everyone types theirs, until the discussion."""
        while self.view["awaits"] in ("clue", "clues"):
            player = self.view["awaited"][0]
            text = text_of(player) if text_of else f"clue of {player}"
            given = [clue["text"] for clue in self.view.get("board", ())]
            again = f" in {self.view['step']}" if text in given else ""
            self.phone(player).move("clue", seat=player, text=text + again)
        return self

    def vote(self, ballots):
        for voter, target in ballots.items():
            self.phone(voter).move("vote", seat=voter, target=target)

    def vote_out(self, target):
        """Everyone still in votes for `target`, which ends in the reveal."""
        view = self.advance_to("vote").view
        voters = [player["id"] for player in view["players"] if player["status"] == "in"]
        other = next(player for player in view["candidates"] if player != target)
        self.vote({voter: other if voter == target else target for voter in voters})
        return self

    def close(self):
        for client in self._clients:
            client.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
