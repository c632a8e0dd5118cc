"""The scripted phones and the host's hand, at one run of the server."""

import csv
import io
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.soak.finding import require
from tests.soak.kills.account import Row, Seating, Table
from tests.support.raw_clients import fetch
from tests.support.room import Room

COUNTERS = ("version", "step", "game")


@dataclass(eq=False)
class Phone:
    names: tuple[str, ...]
    nonce: str
    tokens: list[str] = field(default_factory=list)  # every one that it has been given


class Guests(Room):
    def __init__(self, server):
        super().__init__(server)
        self.seated = {}  # by token: the phone, and its connection
        self.hosts = {}  # by table

    def resume(self, phone, token):
        client = self.connect()
        if not client.refusal("resume", token=token):
            self.seated[token] = phone, client

    def arrive(self, phone, table):
        client = self.introduce("join", table=table, name=phone.names[0], nonce=phone.nonce)
        phone.tokens.append(client.token)
        return client

    def at(self, table):
        return [each for each in self.seated.values() if each[1].view["table"] == table]

    def overview(self):
        self.host.do("follow")
        return self.host.last("overview")

    def seating(self):
        codes = [table["code"] for table in self.overview()["tables"]]
        self.hosts = {code: self.hosts.get(code) or self.big_screen(code) for code in codes}
        phones = {}
        for token, (_, client) in list(self.seated.items()):
            view = client.sync()
            if client.last("bye"):
                del self.seated[token]
            else:
                seats = sorted(seat["id"] for seat in view["you"]["seats"])
                phones[token] = view["table"], seats, view["you"]["host"]
        return Seating({code: Table.of(host.sync()) for code, host in self.hosts.items()}, phones)

    def counters(self):
        """The highest that each table has sent to anyone."""
        highest = Counter()
        for view in filter(None, (client.view for client in self._clients)):
            highest |= {(view["table"], name): view[name] for name in COUNTERS}
        return highest

    def results(self):
        games = defaultdict(list)
        text = self._get("/results.csv").body.decode("utf-8-sig")
        for number, *texts, won, points, _ in list(csv.reader(io.StringIO(text)))[1:]:
            texts = (each.removeprefix("'") for each in texts)
            games[number].append(Row(*texts, int(won), int(points)))
        require(all(len(set(rows)) == len(rows) for rows in games.values()), "a row is doubled")
        return list(map(frozenset, games.values()))

    def season(self):
        club, figures = self._get("/club").json, Counter()
        names = {member["id"]: member["name"] for member in club["members"]}
        require(len(set(names.values())) == len(names), f"a member is doubled: {names}")
        for row in club["table"]:
            figures += {(names[row["member"]], it): row[it] for it in ("games", "wins", "points")}
        return figures

    def _get(self, path):
        return fetch(self.server, path, None, {"Authorization": f"Bearer {self.server.key}"})
