"""Word lists, over HTTP with the key."""

import io
import zipfile
from urllib.parse import urlencode

import pytest

from spyhost.words.themes import OwnList
from tests.support.raw_clients import as_host, dial, fetch, read_answer, request_head

WORDS = b"Quasar vs Pulsar\nlonely\nOboe vs Bassoon\n"
MEGABYTE = 2**20


def upload(server, data=WORDS, name="ours.csv", headers=None, table=None):
    path = "/lists?" + urlencode({"table": table or server.code, "name": name})
    return fetch(server, path, data, as_host(server) if headers is None else headers)


def rows(server, query="theme=ours"):
    return fetch(server, f"/lists?{query}", headers=as_host(server)).json["words"]


def numbered(pairs):
    return "".join(f"oak{n},elm{n}\n" for n in range(pairs)).encode()


def test_a_list_is_reported_without_its_words_and_then_dealt(server, room):
    answer = upload(server)
    note = {"code": "one_word", "line": 2, "sheet": None, "detail": None}
    assert answer.json == {
        "pairs": 2,
        "themes": ["ours"],
        "notes": [note],
        "name": "ours",
        "readings": ["pairs"],
    }
    assert room.view["you"]["controls"]["settings"]["themes"] == ["ours"]
    room.seat(4).deal()
    words = {phone.sync()["you"]["seats"][0]["word"] for phone in room.phones}
    assert words in ({"Quasar", "Pulsar"}, {"Oboe", "Bassoon"})


def test_the_host_can_read_back_own_lists_only_and_replace_one_by_its_name(server):
    upload(server)
    expected = [["Quasar", "Pulsar"], ["Oboe", "Bassoon"]]
    assert rows(server, "theme=ours&theme=food&theme=ours&theme=none") == expected
    upload(server, b"Fjord,Loch", name="ours.txt")
    assert rows(server) == [["Fjord", "Loch"]]


def test_every_table_is_shown_the_new_theme(server, room):
    other = room.connect()
    other.do("host", key=server.key, table=server.add_table())
    upload(server)
    assert "ours" in [theme["name"] for theme in other.sync()["you"]["controls"]["themes"]]


def test_a_list_that_arrives_during_a_game_waits_for_the_next_deal(server, room):
    room.seat(4).deal()
    before = [(phone.sync()["step"], phone.seat) for phone in room.phones]
    assert upload(server).status == 200
    assert [(phone.sync()["step"], phone.seat) for phone in room.phones] == before


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"data": b""}, (400, "bad_list")),
        ({"data": b"%PDF-1.7\n"}, (400, "bad_list")),
        ({"name": "\x1b[2J"}, (400, "bad_name")),
        ({"name": ""}, (400, "bad_name")),
        ({"table": "AAAA"}, (404, "no_table")),
        ({"headers": {}}, (403, "bad_key")),
    ],
)
def test_a_refusal_leaves_the_game_and_the_earlier_list_untouched(server, room, fields, refusal):
    upload(server)
    before = room.seat(4).deal().view, rows(server)
    assert upload(server, **{"data": b"Fjord,Loch", **fields}).refusal == refusal
    assert (room.view, rows(server)) == before


@pytest.mark.parametrize("size", [2 * MEGABYTE + 1, 2 * MEGABYTE + 2, 12 * MEGABYTE])
def test_an_oversize_list_is_sent_to_its_end_and_told_why(server, size):
    answer = upload(server, WORDS.ljust(size))
    assert answer.refusal == (400, "bad_list")
    assert answer.json["cause"]["code"] == "too_big"


def test_an_oversize_list_in_chunks_is_told_why(server, closing):
    sock = closing(dial(server))
    headers = {"Transfer-Encoding": "chunked", **as_host(server)}
    sock.sendall(request_head(f"POST /lists?table={server.code}&name=x HTTP/1.1", headers))
    sock.sendall((b"100000\r\n" + b"x" * MEGABYTE + b"\r\n") * 3 + b"0\r\n\r\n")
    assert read_answer(sock).json["cause"]["code"] == "too_big"


def test_a_list_of_2_mb_is_read(server):
    assert upload(server, b'[["Fjord", "Loch"]]'.ljust(2 * MEGABYTE)).json["pairs"] == 1


def test_a_workbook_that_unpacks_past_20_mb_is_refused(server):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("xl/workbook.xml", bytes(20 * MEGABYTE + 1))
    assert upload(server, packed.getvalue()).json["cause"]["code"] == "too_big"


@pytest.mark.slow
def test_a_list_of_more_than_20_000_pairs_is_refused(server):
    assert upload(server, numbered(20_001)).json["cause"]["code"] == "too_many_pairs"


def test_uploads_add_up_to_64_themes(server):
    assert {upload(server, name=f"list {n}").status for n in range(64)} == {200}
    assert upload(server, name="one more").refusal == (400, "too_many_lists")
    assert upload(server, name="list 0").status == 200


def test_uploads_add_up_to_100_000_pairs(server):
    upload(server)
    themes = server.party.words.themes
    nearly_all = OwnList("ours", {"ours": themes.own["ours"][:1] * 99_998}, texts=0)
    themes.add_within_limits(nearly_all, in_place_of="ours")
    assert upload(server, numbered(3), name="more").refusal == (400, "too_many_lists")
    assert upload(server, numbered(2), name="more").status == 200
