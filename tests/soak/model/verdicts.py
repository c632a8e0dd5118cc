"""The model's rulings that need no memory: a count of ballots, a guess, and who has won."""

import unicodedata

SIDE_OF = {"civilian": "civilians", "spy": "spies", "white": "white"}


def count(totals, still_in, *, may_put_two_out):
    """Who is out, and who is tied. `totals` is a Counter."""
    ranked = sorted(still_in, key=lambda player: -totals[player])
    if may_put_two_out and len(still_in) > 12:
        first, second, third = (totals[player] for player in ranked[:3])
        if second > third and (second == first or second >= 3):
            return ranked[:2], []
    return out_or_tied([player for player in totals if totals[player] == totals[ranked[0]]])


def out_or_tied(leaders):
    return (leaders, []) if len(leaders) == 1 else ([], leaders)


def same_word(guess, word):
    """For Latin letters only, and without a pair's other spellings."""

    def letters(text):
        return [each for each in unicodedata.normalize("NFKD", text.casefold()) if each.isalnum()]

    return letters(guess) == letters(word)


def winner(roles_in):
    civilians, spies, white = map(roles_in.count, ("civilian", "spy", "white"))
    if spies == 0 and white == 0:
        return "civilians"
    if spies >= 1 and spies >= civilians:
        return "spies"
    if spies == 0 and white == 1 and civilians <= 1:
        return "white"
    return None


def winner_of_imposter(roles_in, *, vote_is_over):
    if "white" not in roles_in:
        return "civilians"
    return "white" if vote_is_over or len(roles_in) < 3 else None
