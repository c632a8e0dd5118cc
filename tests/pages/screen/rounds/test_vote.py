"""The line-up, in which every kind of vote is held."""


def test_the_line_up_shows_how_many_have_voted_and_nothing_of_for_whom(host, room):
    def scene():
        host.has(".line-up")
        return host.page.evaluate("document.querySelector('main').innerHTML")

    room.seat(5)
    seen = []
    for target in ("p4", "p5"):
        room.deal().advance_to("vote")
        assert set(host.attributes(".line-up .character", "data-mood")) == {"idle"}
        room.vote(dict.fromkeys(["p1", "p2", "p3"], target))
        assert set(host.attributes(".line-up .character", "data-mood")) == {"accused"}
        assert (host.texts(".count"), len(host.texts(".voted-mark"))) == (["3 / 5"], 3)
        seen.append(sorted(scene()))  # An element's attributes may be in any order.
        room.host.move("abandon")
    assert seen[0] == seen[1]


def test_a_run_off_lines_up_the_tied_with_their_clues_and_ghosts_vote_from_the_side(host, room):
    room.seat(6, clue_style="typed", twists=["ghosts"]).deal()
    ghost, one, two, *_ = room.with_role("civilian")
    room.vote_out(ghost).advance_to("clues").give_clues().advance_to("vote")
    room.vote({one: two, two: one})
    room.advance_to("clues").give_clues(lambda player: f"more of {player}").advance_to("vote")
    room.vote({ghost: one})
    assert host.texts(".line-up .clue-note") == [
        f"{kind} of {player}" for player in (one, two) for kind in ("clue", "more")
    ]
    assert len(host.texts(".other-voters li")) == 4
    assert len(host.texts(".voted-mark")) == len(host.texts("[data-ghost] .voted-mark")) == 1


def test_hands_are_counted_in_the_line_up_at_a_typed_table_too(host, room):
    room.seat(4, clue_style="typed", voting="hands").deal().advance_to("clues").give_clues()
    room.advance_to("vote")
    host.sees("Point!")
    host.tap("Cy", within=".line-up")
    host.tap("Cy is out")
    assert room.view["result"]["outs"] == ["p3"]
