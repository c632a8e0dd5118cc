"""The pages' shells, their assets, and the QR code. None of them holds anything of a table."""

from flask import Flask, Response, abort, redirect, render_template, request
from werkzeug.routing import BaseConverter

from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS, USUAL_SEATS
from spyhost.lan.network import Network
from spyhost.lan.qr import qr_path
from spyhost.party.bots.computer_players import FOR_PRACTICE
from spyhost.party.party import MAX_TABLES
from spyhost.party.tables.codes import CODE_LENGTH, CODE_LETTERS
from spyhost.party.typed_text import MAX_CLUE_LENGTH, MAX_REMARK_LENGTH
from spyhost.web.assets import locales
from spyhost.web.assets.cache import Asset, Assets
from spyhost.web.limits import MAX_MESSAGE_BYTES
from spyhost.wire.bodies import MAX_ENVELOPES
from spyhost.wire.classroom import MAX_FILTER_WORD_LENGTH, MAX_FULL_NAME_LENGTH, MAX_PUPILS
from spyhost.wire.collection import MAX_TITLE_LENGTH, MOST_OFFERS_OF_A_GUEST
from spyhost.wire.memory import MAX_MEMORY_BYTES
from spyhost.words.reader import MAX_LIST_BYTES

FOR_EVER = "max-age=31536000,immutable"
LIMITS = {
    "min_players": MIN_PLAYERS,
    "usual_seats": USUAL_SEATS,
    "max_players": MAX_PLAYERS,
    "code_letters": CODE_LETTERS,
    "code_length": CODE_LENGTH,
    "max_clue": MAX_CLUE_LENGTH,
    "max_remark": MAX_REMARK_LENGTH,
    "max_offers": MOST_OFFERS_OF_A_GUEST,
    "max_title": MAX_TITLE_LENGTH,
    "max_tables": MAX_TABLES,
    "max_pupils": MAX_PUPILS,
    "max_full_name": MAX_FULL_NAME_LENGTH,
    "max_message_bytes": MAX_MESSAGE_BYTES,
    "max_filter_word": MAX_FILTER_WORD_LENGTH,
    "practice_stand_ins": FOR_PRACTICE,
    "max_envelopes": MAX_ENVELOPES,
    "max_list_megabytes": MAX_LIST_BYTES // 2**20,
    "max_memory_megabytes": MAX_MEMORY_BYTES // 2**20,
}


class CodeConverter(BaseConverter):
    regex = f"[{CODE_LETTERS}{CODE_LETTERS.lower()}]{{{CODE_LENGTH}}}"


def install(app: Flask, network: Network, language: str) -> None:
    app.url_map.converters["code"] = CodeConverter
    assets = Assets()

    def shell(page: str, language: str) -> Response:
        text = locales.sections(language)["shell"]
        html = render_template(
            "page.html",
            page=page,
            language=language,
            languages=locales.languages(),
            limits=LIMITS,
            too_old=text["too_old" if page == "phone" else "too_old.screen"],
            not_loaded=text["not_loaded"],
            static=f"static/{assets.version}",
        )
        return _send(Asset("text/html", html.encode(), page == "phone"), "no-cache")

    # Every code gets the same page, so that no code can be found out by fetching it.
    @app.get("/")
    @app.get("/<code:_code>")
    def phone(_code: str = "") -> Response:
        spoken = (locales.language_of(tag) for tag in request.accept_languages.values())
        return shell("phone", next(filter(None, spoken), language))

    @app.get("/<code:code>/")
    @app.get("/tv/")
    def drop_the_slash(code: str = "tv") -> Response:
        return app.make_response(redirect(f"../{code}"))

    @app.get("/<_mistyped>")
    def ask_for_the_code(_mistyped: str) -> tuple[Response, int]:
        return phone(), 404

    @app.get("/host")
    @app.get("/display")
    @app.get("/tv")
    def big_screen() -> Response:
        return shell("screen", language)

    @app.get("/TV")
    @app.get("/Tv")  # a TV's keyboard may start with capitals
    def tv_in_capitals() -> Response:
        return app.make_response(redirect("tv"))

    @app.get("/print")
    def slips_page() -> Response:
        return shell("print", language)

    @app.get("/qr/<code:code>.svg")
    def qr_code(code: str) -> Response:
        size, path = qr_path(f"{network.snapshot().base_url}/{code.upper()}")
        svg = render_template("qr.svg", size=size, path=path)
        return _send(Asset("image/svg+xml", svg.encode()), "no-store")

    @app.get("/static/<version>/<path:name>")
    def static_asset(version: str, name: str) -> Response:
        asset = assets.get(name) if version == assets.version else None
        return _send(asset or abort(404), FOR_EVER)


def _send(asset: Asset, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if not request.accept_encodings["gzip"]:
        return Response(asset.body, headers=headers, mimetype=asset.mimetype)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, mimetype=asset.mimetype)
