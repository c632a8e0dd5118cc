"""A club with a past: whole evenings, played through the messages that pages send."""

from random import Random

WEEK = 7 * 24 * 60 * 60
GAMES_IN_A_MATCH = 3


def play_a_game(room, rng):
    """The table finds an impostor about half of the time, and Mister White sometimes the word."""
    room.server.skip(1)  # earns each connection more messages
    room.deal()
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    while not (view := room.view)["winner"]:
        if view["phase"] in ("words", "clues"):
            room.server.skip(1)
            civilians = room.with_role("civilian")
            impostors = room.with_role("spy") + room.with_role("white")
            room.vote_out(rng.choice(impostors if rng.random() < 0.65 else civilians))
        elif view["phase"] == "guess" and rng.random() < 0.3:
            room.phone(view["actor"]).move("guess", text=word)
        else:
            room.host.move("next")


def play_evenings(room, evenings=3, seed=0):
    """One a week until last week. Each is a match and two more games, and ends in the lobby."""
    party, rng = room.server.party, Random(seed)
    now = party.club.now
    room.host.do("settings", preset="undercover")
    for weeks_ago in range(evenings, 0, -1):
        party.club.now = lambda ago=weeks_ago * WEEK: now() - ago
        for match, games in ((GAMES_IN_A_MATCH, GAMES_IN_A_MATCH), (0, 2)):
            room.host.do("settings", match=match)
            for _ in range(games):
                play_a_game(room, rng)
        with party.locked():
            party.club.file_evening()
        room.advance_to("lobby").host.do("reset_scores")
    party.club.now = now
