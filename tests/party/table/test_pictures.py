import pytest

from spyhost.words import pictures
from tests.party.helpers import post, upload

LANGUAGES = ("fr-CA", "ja", "ar", "de", None)


@pytest.fixture
def mixed(room):
    for name, language in zip("ABCDE", LANGUAGES, strict=True):
        room.phones.append(room.arrive(name, language=language))
    return room.seat(5, themes=["pictures"], language="es", spies=1, white=True)


def name_of(picture, language):
    return pictures.names(language)[picture].text


def test_it_is_off_until_chosen_and_null_brings_back_the_usual_themes(room):
    usual = room.view["you"]["controls"]["settings"]["themes"]
    assert "pictures" not in [*usual, *room.view]
    assert room.seat(0, themes=["pictures"]).view["pictures"]
    assert room.seat(0, themes=None).view["you"]["controls"]["settings"]["themes"] == usual


def test_each_phone_reads_its_own_language_or_else_the_tables(mixed):
    mixed.deal()
    game = mixed.server.table.play.game
    for phone, language in zip(mixed.phones, ("fr", "ja", "ar", "de", "es"), strict=True):
        seat, dealt = phone.seat, game.dealt_to(phone.id)
        if dealt:
            assert seat["picture"] == dealt.picture
            assert seat["word"] == name_of(dealt.picture, language)
        else:
            assert (seat["word"], seat.get("picture")) == (None, None)
    for client in (mixed.host, *mixed.phones):
        own = game.dealt_to(client.id) if client is not mixed.host else None
        others = {game.civilian_word, game.spy_word} - {own}
        assert not any(word.picture in text for word in others for text in client.texts)


@pytest.mark.parametrize("language", ["ko", "en", "zh-TW", None])
@pytest.mark.parametrize("side", ["civilian", "spy"])
def test_a_guess_counts_in_any_language_or_as_the_picture(mixed, language, side):
    game = mixed.deal().server.table.play.game
    [white] = (player for player, role in game.cast.roles.items() if role == "white")
    mixed.vote_out(white).advance_to("guess")
    assert set(mixed.phone(white).seat["pictures"]) == pictures.names("en").keys()
    picture = getattr(game, f"{side}_word").picture
    mixed.phone(white).move("guess", text=name_of(picture, language) if language else picture)
    assert (mixed.view["winner"] == "white") == (side == "civilian")
    if side == "civilian":
        view = mixed.phones[1].view
        assert view["words"]["civilian"] == name_of(picture, "es")
        assert view["you"]["words"]["civilian"] == name_of(picture, "ja")


def test_a_typed_clue_may_not_be_the_name_that_its_author_reads_or_the_picture(mixed):
    mixed.seat(5, clue_style="together", white=False).deal().advance_to("clues")
    phone = mixed.phones[0]
    seat = phone.seat
    for clue in (seat["word"], seat["picture"], name_of(seat["picture"], "es")):
        assert phone.refusal("clue", step=phone.view["step"], text=clue) == "own_word"


def test_a_pair_played_in_one_language_is_played_in_all(mixed):
    mixed.deal().host.move("abandon")
    themes = mixed.seat(5, language="ko").view["you"]["controls"]["themes"]
    [theme] = (each for each in themes if each["name"] == "pictures")
    assert theme["fresh"] == theme["pairs"] - 1


def test_a_hosts_word_with_an_emoji_is_dealt_as_written_with_its_picture(room):
    upload(room.server, "pets", ("🐱 Tiddles", "Rex"))
    cards = {(each.seat["word"], each.seat.get("picture")) for each in room.seat(3).deal().phones}
    assert cards == {("🐱 Tiddles", "🐱"), ("Rex", None)}
    assert room.view["pictures"]


def test_slips_have_their_pictures(room):
    server = room.seat(0, themes=["pictures"]).server
    order = {"table": server.code, "players": 4, "spies": 1, "white": False, "games": 1}
    [envelope] = post(server, "/slips", order)["envelopes"]
    assert {name_of(each, "en") for each in envelope["pictures"].values()} == set(envelope["slips"])
