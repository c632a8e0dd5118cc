"""What is played against release 1.0 to make the recordings. The replay does not use this file.

Seats are p1 (Ana), p2 (Bo) and so on, and `draws.py` says who gets which role. Nothing here does
what 1.0 got wrong and later releases correct, such as leaving during a reveal or guessing a plural.
"""

import json

from tests.compat.director import NAMES, TABLE

SCENES = []


def scene(play):
    SCENES.append(play)
    return play


@scene
def classic_civilians_win(d):
    d.lobby(4)
    d.send("watcher", "watch", table=TABLE)
    d.send("tv", "deal")
    for name in NAMES[:4]:
        d.send(name, "ready")
    for name in reversed(NAMES[:4]):
        d.send(name, "next")
    d.vote(Ana="p3")
    d.vote(Ana="p2", Bo="p1", Cy="p2", Di="p2")
    d.ends("civilians")
    d.send("tv", "deal")
    d.send("tv", "deal")
    d.until("clues")
    d.send("tv", "abandon")
    d.send("tv", "reset_scores")


@scene
def classic_spies_win(d):
    d.deal(6, spies=2)
    d.vote_out("p6")
    d.send("tv", "next")
    d.vote_out("p5")
    d.perform(wait=300)
    d.ends("spies")
    d.until("lobby")


@scene
def undercover_right_guess(d):
    d.deal(5, preset="undercover")
    d.vote_out("p2")
    d.until("guess")
    d.send("Cy", "guess", text="Coffee", refused="not_allowed")
    d.send("Bo", "guess", text=" cóffee ")
    d.ends("white")


@scene
def undercover_wrong_guess(d):
    d.deal(5, preset="undercover")
    d.vote_out("p2")
    d.until("guess")
    d.send("Bo", "guess", text="Tea")
    d.vote_out("p3")
    d.ends("civilians")


@scene
def undercover_skipped_guess(d):
    d.deal(5, preset="undercover")
    d.vote_out("p3")
    d.vote_out("p2")
    d.until("guess")
    d.until("reveal")
    d.ends("civilians")


@scene
def undercover_impostors_outlast(d):
    d.deal(5, preset="undercover")
    d.vote_out("p5")
    d.vote_out("p4")
    d.ends("spies")


@scene
def ties_and_no_votes(d):
    d.deal(4)
    d.vote(Ana="p2", Bo="p3", Cy="p2", Di="p3")
    d.until("vote")
    d.send("Ana", "vote", target="p4", refused="bad_target")
    d.vote(Ana="p2", Bo="p3", Cy="p2", Di="p3")
    assert d.view["result"]["second_tie"]
    d.until("vote")
    d.until("reveal")
    d.vote(Ana="p2", Bo="p1", Cy="p4")
    d.until("reveal")
    d.vote(Ana="p2", Bo="p1", Cy="p2", Di="p2")
    d.ends("civilians")


@scene
def show_of_hands(d):
    d.deal(4, voting="hands")
    d.until("vote")
    d.send("Ana", "vote", target="p2", refused="not_now")
    d.send("tv", "hands", targets=["p9"], refused="bad_target")
    for targets in ([], ["p1", "p2"], ["p1", "p2"], ["p2"]):
        d.until("vote")
        d.send("tv", "hands", targets=targets)
    d.ends("civilians")


@scene
def removals(d):
    d.deal(8, spies=1)
    d.send("tv", "remove", player="p8")
    d.until("clues")
    d.send("tv", "remove", player="p7")
    d.send("back", "resume", token=d.token("Gus"), refused="bad_token")
    d.vote(Ana="p6")
    d.send("tv", "remove", player="p2")
    d.ends("civilians")
    d.until("lobby")
    d.send("tv", "remove", player="p3")


@scene
def leaving(d):
    d.deal(7, spies=1)
    d.send("Gus", "leave")
    d.until("clues")
    d.send("Fay", "leave")
    d.vote(Eli="p1")
    d.send("Eli", "leave")
    d.send("back", "resume", token=d.token("Eli"), refused="bad_token")
    d.vote_out("p2")
    d.ends("civilians")
    d.send("Di", "leave")
    d.until("lobby")
    d.send("Cy", "leave")


@scene
def late_joins_and_returns(d):
    d.deal(3)
    d.until("clues")
    d.send("Di", "join", table="<lowercase>", name="  Di ", nonce="n" * 16)
    d.send("again", "join", table=TABLE, name="Di", nonce="n" * 16)
    d.send("Di", "rename", player="p4", name="迪 🎉")
    d.send("Ana", "rename", player="p1", name="Anna", refused="not_now")
    d.send("tv", "rename", player="p1", name="Anna")
    d.vote(Cy="p2")
    d.send("Di", "vote", target="p2", refused="not_allowed")
    token = d.token("Cy")
    d.perform(drop="Cy")
    d.send("Cy", "resume", token=token)
    d.vote(Ana="p2", Bo="p1")
    d.ends("civilians")
    d.send("tv", "deal")


@scene
def shared_phones(d):
    d.lobby(2, preset="undercover")
    for by, name in (("Ana", "Cy"), ("Bo", "Di"), ("Bo", "Eli"), ("Bo", "Fay")):
        d.send(by, "add_seat", name=name)
    d.send("Bo", "leave", seat="p6")
    d.send("tv", "deal")
    d.send("Ana", "ready", refused="bad_message")
    d.send("Ana", "ready", seat="p2", refused="not_allowed")
    phones = {"p1": "Ana", "p3": "Ana", "p2": "Bo", "p4": "Bo", "p5": "Bo"}
    for seat, by in phones.items():
        d.send(by, "ready", seat=seat)
    d.send("Bo", "next")
    d.until("vote")
    for seat, by in phones.items():
        d.send(by, "vote", seat=seat, target="p1" if seat == "p2" else "p2")
    d.until("guess")
    d.send("Bo", "guess", seat="p2", text="coffee")
    d.ends("white")


@scene
def one_phone_to_come(d):
    d.lobby(0)
    d.send("tv", "one_phone", names=["Ana", "Bo"], refused="bad_setup")
    d.send("tv", "one_phone", names=NAMES[:3])
    d.send("tv", "one_phone", names=[])
    d.send("tv", "one_phone", names=NAMES[:4])
    d.send("Ana", "peek", table=TABLE)
    d.join("Ana")
    d.send("Ana", "deal")
    d.until("vote", by="Ana")
    d.send("Ana", "hands", targets=["p2"])
    d.ends("civilians")


@scene
def one_phone_for_those_seated(d):
    d.lobby(3)
    d.send("tv", "promote", player="p2")
    d.send("tv", "one_phone", names=["Bo", "Cy", "Ana", "Di"])
    d.send("Bo", "deal")


@scene
def claims(d):
    def answer(approve):
        number = d.state["tv"]["you"]["controls"]["claims"]["[0]"]["number"]
        d.send("tv", "answer_claim", number=number, approve=approve)

    d.deal(4)
    d.send("denied", "claim", table=TABLE, name="Nobody", refused="bad_target")
    d.send("denied", "claim", table=TABLE, name="Bo")
    answer(approve=False)
    d.send("withdrawn", "claim", table=TABLE, name="Bo")
    d.send("withdrawn", "leave")
    d.send("approved", "claim", table=TABLE, name="bo")
    answer(approve=True)
    d.send("back", "resume", token=d.token("Bo"), refused="bad_token")
    d.send("Cy", "claim_seat", name="Di")
    answer(approve=True)
    d.send("tv", "answer_claim", number=100, approve=True, refused="bad_target")
    d.send("tv", "abandon")


@scene
def timers(d):
    d.deal(3, clue_seconds=20, vote_seconds=30)
    d.until("clues")
    d.perform(wait=20)
    d.perform(wait=5)
    d.send("tv", "pause", paused=True)
    d.perform(wait=100)
    d.send("tv", "pause", paused=False)
    d.perform(wait=15)
    d.perform(wait=20)
    d.perform(wait=100)
    d.vote(Ana="p2")
    d.perform(wait=30)
    d.ends("civilians")


@scene
def settings_and_controls(d):
    d.lobby(3)
    d.send("tv", "promote", player="p1")
    d.send("Ana", "promote", player="p2", refused="not_allowed")
    for illegal in ({"spies": 0}, {"spies": 2}, {"spies": 1, "white": True}):
        d.send("Ana", "settings", **illegal)
        d.send("Ana", "deal", refused="bad_setup")
    d.send("Ana", "settings", spies=None, white=None, themes=[])
    d.send("Ana", "deal", refused="bad_setup")
    d.send("Ana", "settings", language="fr", themes=["food", "animals"], level="tight")
    d.send("Ana", "lock", locked=True)
    d.send("Di", "join", table=TABLE, name="Di", refused="table_locked")
    d.send("watcher", "watch", table=TABLE)
    d.send("Ana", "lock", locked=False)
    d.join("Di")
    d.send("tv", "promote", player=None)


@scene
def several_tables(d):
    second = "<table 2>"
    d.lobby(6)
    d.send("tv", "follow")
    d.send("tv", "split_table", table=TABLE)
    d.send("tv", "move_player", table=TABLE, player="p3", to=second)
    d.send("Di", "move_player", table=second, player="p1", to=TABLE, refused="not_allowed")
    d.join("Gus")
    d.send("tv", "deal")
    d.send("tv", "move_player", table=second, player="p1", to=TABLE, refused="not_now")
    d.send("tv", "show_table", table=second)
    d.send("tv", "deal", refused="no_pairs")
    d.http(f"POST /lists?table={second}&name=pets", body="Cat,Dog\n")
    d.send("tv", "deal")
    d.send("tv", "add_table")
    d.send("tv2", "open_table", key="<key>")
    d.send("tv3", "host", key="<key>", table=second)
    d.send("tv", "close_table", table=second)
    d.send("back", "resume", token=d.token("Di"), refused="bad_token")
    d.send("back", "peek", table=second, refused="no_table")


@scene
def full_table(d):
    d.send("tv", "follow")
    d.join("Ana")
    for name in NAMES[1:]:
        d.send("Ana", "add_seat", name=name)
    d.send("Max", "join", table=TABLE, name="Max", refused="table_full")
    d.send("tv", "add_table")
    d.send("Max", "join", table=TABLE, name="Max", refused="table_full")
    d.join("Max", table="<table 2>")


@scene
def following(d):
    d.lobby(1)
    d.send("tv", "follow")
    d.send("Ana", "follow")
    d.send("tv", "wifi", name="Home", password="secret")
    d.send("Ana", "wifi", name="Mine", password="", refused="not_allowed")
    d.send("tv", "wifi", name="", password="")
    d.send("tv", "use_address", address="nowhere", refused="bad_target")
    d.send("new", "claim", table=TABLE, name="Ana")
    d.perform(stop=True, closes=["tv", "Ana", "new"])


@scene
def polling(d):
    d.perform(open="Bo", over="poll")
    d.deal(3)
    d.send("Bo", "ready")
    d.vote(Bo="p1", Ana="p2", Cy="p2")
    d.ends("civilians")
    d.send("Bo", "leave")

    def post(connection, status=200, **more):
        body = {"connection": connection, "messages": [json.dumps({"type": "ping", "ref": 7})]}
        d.http("POST /poll", status, body | more, headers={})

    post(None, messages=[])
    post(None, number=1)
    post("<connection 1>", number=2)
    post("<connection 1>", number=2, status=410)
    post("unknown", status=410)
    d.http("POST /poll", 400, "not JSON", headers={})


@scene
def routes(d):
    pages = ("", TABLE, "<lowercase>", f"{TABLE}?watch", "host", f"display?table={TABLE}")
    for page in (*pages, f"print?table={TABLE}", f"qr/{TABLE}.svg"):
        d.http(f"GET /{page}", headers={})
    d.http("GET /", 403, headers={"Host": "elsewhere.test"})
    d.http("GET /", 403, headers={"Origin": "http://elsewhere.test"})

    upload = f"POST /lists?table={TABLE}&name=pets"
    d.http(upload, 403, "Cat,Dog\n", headers={})
    d.http(upload, 400, "")
    d.http("POST /lists?table=AAAA&name=pets", 404, "Cat,Dog\n")
    d.http(upload, body="Cat,Dog\nHen,Duck\nCat,Dog\n")
    d.http("GET /lists?theme=pets&theme=food")
    d.http(upload, body="Goat,Sheep\n")
    d.http("GET /lists?theme=pets")
    d.http("GET /lists?theme=pets", 403, headers={})

    order = {"table": TABLE, "players": 5, "spies": 1, "white": True, "games": 1}
    d.http("POST /slips", body=order)
    d.http("POST /slips", 400, order | {"spies": 4})
    d.http("POST /slips", 400, order | {"games": 21})
    d.http("POST /slips", 403, order, headers={"Authorization": "Bearer wrong"})


@scene
def refusals(d):
    d.lobby(2)
    d.send("tv", "deal", refused="bad_setup")
    d.send("tv", "next", refused="not_now")
    for refused, kind, fields in (
        (None, "ping", {}),
        (None, "peek", {"table": TABLE}),
        ("no_table", "peek", {"table": "AAAA"}),
        ("no_table", "join", {"table": "AAAA", "name": "Cy"}),
        ("bad_key", "host", {"key": "wrong"}),
        ("bad_token", "resume", {"token": "wrong"}),
        ("name_taken", "join", {"table": TABLE, "name": "ANA"}),
        ("bad_name", "join", {"table": TABLE, "name": " "}),
        ("bad_name", "join", {"table": TABLE, "name": "x" * 21}),
        ("bad_message", "join", {"table": TABLE}),
        ("bad_message", "dance", {}),
        ("not_allowed", "lock", {"locked": True}),
    ):
        d.send("stranger", kind, refused, **fields)
    d.perform(by="stranger", text="not JSON")
    d.perform(wait=11, closes=["stranger"])
    d.send("Ana", "watch", table=TABLE, refused="not_now")
    d.send("tv", "settings", clue_seconds=3601, refused="bad_message")
    d.join("Cy")
    d.send("Ana", "deal", refused="not_allowed")
    d.send("tv", "deal")
    d.send("tv", "next", step=0, refused="stale")
    d.send("Ana", "vote", target="p2", refused="not_now")
    d.until("clues")
    d.send("Ana", "next", refused="not_allowed")
    d.until("vote")
    d.send("Ana", "vote", target="p1", refused="bad_target")
    d.send("tv", "hands", targets=["p1"], refused="not_now")
    d.send("tv", "remove", player="p9", refused="bad_target")
    d.send("watcher", "watch", table=TABLE)
    d.perform(by="watcher", spaces=8193, closes=["watcher"])
