def test_civilians_win_by_voting_out_the_spy(room):
    room.seat(5).deal()
    [spy] = room.with_role("spy")

    room.vote_out(spy)
    assert room.view["result"]["out"] == spy

    room.host.move("next")
    assert (room.view["phase"], room.view["winner"]) == ("over", "civilians")
