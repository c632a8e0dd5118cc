"""Faults to plant in the server's messages. Each changes a view, or a change, in place."""

import json

from tests.soak import match


def in_every(kind, plant):
    def tampered(text, table, _venue):
        message = json.loads(text)
        if message["type"] != kind:
            return text
        view = message["view"] if kind == "change" else message
        plant(view, table)
        if "you" in view:
            view["you"] = view.pop("you")  # which has to stay last
        return json.dumps(message, ensure_ascii=False, separators=(",", ":"))

    return tampered


def wrong_winner(view, _table):
    if view["winner"]:
        view["winner"] = "spies" if view["winner"] == "civilians" else "civilians"


def lost_vote(view, _table):
    for player in view["players"]:
        player["voted"] = False


def word_in_a_new_field(view, table):
    if view["phase"] == "clues":
        view["hint"] = f"not {table.game.deal.civilian_word}!"


def role_of_a_player_still_in(view, table):
    if view["phase"] == "clues":
        player = next(each for each in view["players"] if each["status"] == "in")
        player["role"] = table.game.deal.roles[player["id"]]


def ballots_in_a_new_field(view, table):
    if view["phase"] == "vote":
        view["ballots"] = table.game.ballots


def clues_before_they_are_shown(view, table):
    if view["phase"] == "clues":
        view["typed"] = list(table.game.unshown.values())


def token_on_the_big_screen(view, table):
    if table.company.phones and view["you"]["host"]:
        view["link"] = f"resume-{table.company.phones[0].token}"


def lovers_before_the_end(view, table):
    if view["phase"] == "clues":
        view["lovers"] = list(table.game.deal.lover_of)


def lover_on_anothers_seat(view, table):
    if view["phase"] == "clues" and (lovers := list(table.game.deal.lover_of)):
        for seat in view["you"]["seats"]:
            seat.setdefault("lover", lovers[0])


def avenger_before_the_end(view, table):
    if view["phase"] == "clues":
        view["avenger"] = table.game.deal.avenger


def avenger_marked_among_the_players(view, table):
    for player in view["players"] if view["phase"] == "clues" else ():
        if player["id"] == table.game.deal.avenger:
            player["armed"] = True


def hunches_in_a_new_field(view, table):
    if view["phase"] == "vote":
        view["hunches"] = table.game.hunches


def hunch_on_anothers_seat(view, table):
    if view["phase"] == "vote" and (targets := list(table.game.hunches.values())):
        for seat in view["you"]["seats"]:
            seat.setdefault("hunch", targets[0])


def points_before_the_end(view, table):
    if view["phase"] == "clues" and table.game.deal.in_match:
        earned = match.feats(table.game)["survivor"]
        for player in view["players"]:
            player["score"] = player.get("score", 0) + earned[player["id"]]


def ballots_after_free_play(view, table):
    if view["phase"] == "over" and table.game and not table.game.deal.in_match:
        polls = [poll for poll in table.game.polls if poll.ballots]
        view["polls"] = [{"round": poll.round, "ballots": poll.ballots} for poll in polls]


def podium_upside_down(view, _table):
    podium = view.get("match", {}).get("podium", [])
    for row in podium:
        row["place"] = len(podium) + 1 - row["place"]


def drafts_on_the_big_screen(view, table):
    if view["phase"] == "clues" and view["you"]["host"]:
        view["you"]["typing"] = list(table.game.drafts.values())


def word_for_a_claimant(view, table):
    if claim := view["you"].get("claim"):
        view["you"]["word"] = table.game.deal.words.get(claim["player"])


def seat_for_a_claimant(view, _table):
    if claim := view["you"].get("claim"):
        view["you"]["seats"].append({"id": claim["player"], "word": None, "vote": None})


def ballot_lost_in_a_claim(view, _table):
    for seat in view["you"]["seats"]:
        if seat["id"] in view.get("reclaimed", ()):
            seat["vote"] = None


def words_swapped_on_a_shared_phone(view, _table):
    if view["phase"] == "clues" and len(seats := view["you"]["seats"]) > 1:
        seats[0]["word"], seats[1]["word"] = seats[1]["word"], seats[0]["word"]


def ballot_on_the_wrong_seat_of_a_phone(view, _table):
    if len(seats := view["you"]["seats"]) > 1 and not seats[1]["vote"]:
        seats[1]["vote"], seats[0]["vote"] = seats[0]["vote"], None


def look_that_nobody_is_told_of(view, _table):
    view["notices"] = [notice for notice in view.get("notices", ()) if notice["kind"] != "look"]


def timer_that_runs_while_paused(view, _table):
    if timer := view.get("timer"):
        timer["left"] -= 0.1


def wish_for_new_words_told_too_soon(view, _table):
    if view["phase"] == "words" and view["you"]["host"]:
        view["you"]["controls"]["new_words_asked"] = True


def badge_that_only_the_big_screen_has(view, _table):
    for player in view["players"] if view["you"]["host"] else ():
        player["badge"] += 1


def change_that_loses_a_vote(patch, _table):
    players = patch.get("players")
    for player in players.values() if isinstance(players, dict) else ():
        if isinstance(player, dict) and player.get("voted") is True:
            player["voted"] = False


def change_that_skips_a_version(patch, table):
    if table.game:
        patch["version"] = table.screen.version + 1000


def word_in_a_change(patch, table):
    if table.game and table.game.phase == "clues":
        patch["hint"] = table.game.deal.civilian_word
