"""What a latecomer's phone does while they wait."""

import pytest

from tests.pages.support.people import Guest


def slides_of(phone):
    """Each sentence, as the slides turn by themselves."""
    phone.has(".lesson")
    sentences = []
    while shown := phone.texts(".lesson > p"):
        sentences += shown
        phone.wait(5000)
    return sentences


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ({}, ["A spy gets a similar one", "In turn", "Vote on your phone"], "Mister White"),
        ({"preset": "imposter", "clue_style": "typed"}, ["The imposter has no", "types"], "spy"),
        ({"twists": ["ghosts"], "voting": "hands"}, ["out still vote"], "Vote on your phone"),
    ],
)
def test_a_latecomer_is_taught_the_game_that_is_being_played(join, room, settings, said, unsaid):
    room.seat(5, **settings).deal()
    zoe = join("Zoe")
    zoe.sees(f"This game has about {room.view['minutes']} minutes to go.")
    sentences = slides_of(zoe)
    lesson = " ".join(sentences)
    assert [each for each in said if each not in lesson] == []
    assert unsaid not in lesson
    assert len(sentences) == 6 + len(settings.get("twists", []))


def test_the_wait_gives_no_verdict_away_before_its_stamp_and_a_skip_lasts(devices, url, room):
    spy, _ = room.seat(12).deal().advance_to("vote").with_role("spy")
    zoe = Guest(devices.open(url), "Zoe")
    zoe.gives_name()
    zoe.tap("Skip")
    zoe.page.reload()
    zoe.sees("Learn the game in half a minute")
    before = room.view["minutes"]
    after = room.vote_out(spy).view["minutes"]
    assert after != before
    assert f"about {before} minutes" in zoe.text
    zoe.sees(f"about {after} minutes")


def test_a_phone_that_is_dealt_in_fetches_no_lesson(join, room):
    zoe = join("Zoe")
    room.seat(3).deal().advance_to("vote")
    zoe.is_at("vote")
    assert not [path for path in zoe.network.requested if "lesson" in path]
