"""A walk through what a host can switch on, at a table of eight or of twenty."""

from itertools import cycle

from spyhost.party.talk.offers import HELD_UP_SECONDS
from tests.browser.layout.tour import CANDIDATE, LONGEST_NAMES, LONGEST_WORDS, WORD, Moment, Tour
from tests.browser.support.relay import Relay
from tests.party.helpers import VERSION_1, give, upload
from tests.support.room import Room

# Twenty characters each.
EIGHT_MORE = (
    "Christopher Anderson",
    "Anastasia Papadopoul",
    "Bartholomew Richards",
    "Francesca Di Giacomo",
    "Nguyễn Thị Minh Khai",
    "Oluwaseun Adebayo-Li",
    "Siddharth Venkatesan",
    "Katarzyna Wiśniewska",
)
SHORT_CLUES = ("warm", "in the morning", "steam", "grandma’s house", "bitter", "<b>cup</b>", "很烫")
# Forty characters each.
LONG_CLUES = (
    "something I have every single day at ten",
    "my grandmother would never go without it",
    "it can be served hot or cold, with sugar",
    "you find it in every office in the world",
    "better with a friend on a rainy Saturday",
)
WIDEST_CLUES = ("W" * 40, "描" * 40)


def all_different(clues):
    """Without end. A repeat would be refused, so it gets a number within its forty characters."""
    yield from clues
    yield from (f"{clue[:38]}{number:02}" for number, clue in enumerate(cycle(clues)))


class TourOfExtras(Tour):
    def __iter__(self):
        if self.longest:
            self.names = (*LONGEST_NAMES, *EIGHT_MORE)
        with Room(self.server) as self.room, Relay(self.server) as self.relay:
            self.phone.goto(self.relay.join_url)
            yield from self._practice()
            yield from self._full_table()
            yield from self._spoken()
            yield from self._typed()
            yield from self._imposter()
            yield from self._twists()
            yield from self._pictures()
            yield from self._class()

    def _practice(self):
        room = self.room
        give(self.server, VERSION_1 | {"settings": {"level": "any"}})
        self.screen.get_by_role("button", name=self.text["forget"], exact=True).wait_for()
        yield self._screen("brought-back")
        room.host.do("forget")
        self._press(self.screen, "try_it")
        name_box = self.screen.frame_locator("iframe").locator("[name=name]")
        name_box.wait_for()
        room.host.wait(lambda: len(room.host.view["players"]) == 4)
        yield self._screen("practice")
        ana = room.join(self.names[0])
        self._lend(ana)
        yield self._phone("practice-lobby")
        upload(self.server, "ours", ("Qwxz", "Zzyq"))
        self.server.skip(0)
        yield from self._both("unknown-words")
        room.host.do("toggle", setting="themes", value="food", on=True)
        yield from self._both("pairs-left-out")
        room.host.do("delete_list", name="ours")
        room.host.do("settings", themes=None)
        room.deal().advance_to("clues")
        while room.view["speaker"] != ana.id:
            self.server.skip(1)
        yield self._phone("practice-clue", "input")
        room.host.move("abandon")
        for player in room.view["players"][:4]:
            room.host.do("remove", player=player["id"])

    def _full_table(self):
        room = self.room
        room.host.do("settings", seats=max(12, len(self.names)), language=self.language)
        for name in self.names[1:]:
            room.join(name)
        room.host.do("settings", preset="undercover")
        if self.longest:
            self._use_words(LONGEST_WORDS)
        yield self._screen("full-lobby")
        room.host.do("wifi", name="Ana’s flat", password="secret")
        self.screen.locator(".wifi").wait_for()
        yield self._screen("full-lobby-wifi")
        room.host.do("wifi", name="")

    def _spoken(self):
        room = self.room
        room.host.do("settings", autoplay=True)
        room.deal()
        yield self._screen("full-words")
        room.host.do("pause", paused=True)
        room.host.do("wifi", name="W" * 32, password="secret")
        yield self._screen("full-intermission")
        room.host.do("wifi", name="")
        room.advance_to("clues")
        yield self._screen("full-clues")
        asker = room.connect()
        asker.do("claim", table=self.server.code, name=self.names[0])
        yield self._screen("claim-in-a-game")
        asker.do("leave")
        everyone = room.advance_to("vote").view["candidates"]
        self._vote(dict(zip(everyone, everyone[1:] + everyone[:1], strict=True)))
        yield self._screen("all-tied")
        room.advance_to("vote").advance_to("reveal").advance_to("vote")
        white, spy = room.with_role("white")[0], room.with_role("spy")[0]
        voters = room.with_role("civilian")
        self._vote(dict.fromkeys(voters[:3], white) | dict.fromkeys(voters[3:], spy))
        room.advance_to("reveal")
        yield from self._both("two-out")
        room.advance_to("clues")
        yield self._screen("full-with-some-out")
        self._put_out_the_rest()
        yield from self._ending("full-over")

    def _typed(self):
        room = self.room
        clues = all_different(LONG_CLUES if self.longest else SHORT_CLUES)
        room.host.do("settings", clue_style="together", autoplay=False, talk_seconds=3600)
        room.host.move("next")
        yield self._screen("typed-lobby")
        first, me, *others = room.deal().advance_to("clues").view["order"]
        self._lend(room.phone(me))
        self.phone.get_by_text(self.text["then_together"], exact=True).wait_for()
        yield from self._both("typing-first")
        self.server.skip(HELD_UP_SECONDS)
        room.phone(me).move("move_on")
        yield from self._both("going-on-without")
        for player in (first, *others[:2]):
            room.phone(player).move("clue", text=next(clues))
        self.phone.locator("[name=clue]").fill("x" * 42)
        yield from self._both("typing", "input")
        room.phone(me).move("clue", text=next(clues))
        yield self._phone("clue-sent")
        for _ in range(2):
            self._give(clues).host.move("more_clues")
        self._give(clues)
        yield from self._both("board")
        for player, target in zip(others, cycle((first, me))):
            room.phone(player).move("point", target=target)
        room.phone(first).move("say", text="W" * 80 if self.longest else "Why steam?")
        quoted = next(clue["text"] for clue in room.view["board"] if clue["player"] == first)
        doubt = {"line": "vague_clue", "wording": "playful_3", "clue": quoted}
        room.phone(me).move("say", target=first, **doubt)
        yield self._screen("table-talk")
        room.advance_to("vote").vote({first: me})
        yield self._screen("board-vote")
        yield self._phone("ballot-with-clues", CANDIDATE)
        room.advance_to("reveal").advance_to("clues")
        self._give(all_different(WIDEST_CLUES) if self.longest else clues)
        yield from self._both("board-of-four-rounds")
        self._press(self.screen, "more")
        yield from self._sheet(self.screen, "strike_clue")
        self._put_out_the_rest()
        yield from self._ending("result")
        room.host.move("next")

    def _imposter(self):
        room = self.room
        room.host.do("settings", preset="imposter", clue_style="spoken")
        yield self._screen("imposter-lobby")
        [imposter] = room.deal().with_role("white")
        self._lend(room.phone(imposter))
        yield self._screen("imposter-words")
        self._tap(self.phone, ".card")
        yield self._phone("imposter-card", WORD)
        yield from self._sheet(self.phone, "how_to_play")
        self._put_out_the_rest()
        yield from self._ending("imposter-over")
        room.host.move("next")

    def _twists(self):
        room = self.room
        everything = ["ghosts", "judge", "lovers", "avenger", "mime", "last_word"]
        room.host.do(
            "settings", preset="undercover", spies=1 + self.longest, twists=everything, match=1
        )
        room.host.do("settings", autoplay=True, vote_seconds=120)
        yield from self._both("everything-lobby")
        room.host.do("settings", autoplay=False, vote_seconds=0)
        judge, avenger, lovers = self._deal_the_twists_to_civilians()
        self._lend(room.phone(lovers[0]))
        yield self._screen("twists")
        self._tap(self.phone, ".card")
        yield self._phone("lover", WORD, ".secret")
        self._tap(self.phone, ".card")
        room.advance_to("clues")
        while room.view["speaker"] != room.view["mime"]:
            room.host.move("next")
        self._tap(self.phone, ".card")
        yield from self._both("mime", ".secret")

        [white], spies = room.with_role("white"), room.with_role("spy")
        room.advance_to("vote")
        self._vote({judge: avenger, avenger: white, white: spies[0]})
        room.advance_to("reveal")
        yield from self._both("tie-for-the-judge")
        self._lend(room.advance_to("choice").phone(judge))
        yield from self._both("judge", CANDIDATE)
        room.phone(judge).move("choose", target=avenger)
        yield self._screen("judged")
        room.advance_to("choice")
        yield from self._both("avenger")
        room.phone(avenger).move("choose", target=lovers[0])
        yield from self._both("avenged")
        self._lend(room.advance_to("vote").phone(avenger))
        self._vote({lovers[0]: white})
        yield from self._both("ghosts", CANDIDATE)
        room.advance_to("reveal")
        for spy in spies:
            room.advance_to("vote")
            self._vote(dict.fromkeys([judge, *lovers], spy))
            room.advance_to("reveal")
        self._lend(room.advance_to("guess").phone(spy))
        yield from self._both("last-word", "input")
        room.advance_to("over")
        yield from self._ending("match-over")
        yield from self._gala("gala")

        room.host.do("settings", twists=[], match=3, spies=None)
        out = room.deal().with_role("civilian")[0]
        room.advance_to("vote")
        self._vote({room.with_role("white")[0]: out})
        self._lend(room.advance_to("reveal").advance_to("vote").phone(out))
        yield self._phone("hunch", CANDIDATE)
        self._put_out_the_rest()
        yield self._screen("match-so-far")
        room.host.move("next")
        yield self._screen("match-lobby")
        room.host.move("end_match")
        yield from self._gala("gala-in-the-lobby")
        self._press(self.screen, "to_lobby")

    def _deal_the_twists_to_civilians(self):
        """Four different ones, so that every twist can strike in one game."""
        table = self.server.table
        while True:
            with self.server.party.locked():
                table.deal()
                table.note_activity()
                game = table.play.game
                [judge], [avenger], lovers = map(game.holders, ("judge", "avenger", "lovers"))
                holders = {judge, avenger, *lovers}
                if [game.cast.roles[each] for each in holders] == ["civilian"] * 4:
                    return judge, avenger, lovers

    def _pictures(self):
        room = self.room
        before = room.view["you"]["controls"]["settings"]
        room.host.do("settings", preset="undercover", twists=[], match=0)
        self._press(self.screen, "settings")
        self._tap(self.screen, f".chip:has-text('{self.text['family']}')")
        self.screen.keyboard.press("Escape")
        room.host.wait(lambda: room.host.view.get("pictures"))
        yield self._screen("family")
        [white], [me, *_] = room.deal().with_role("white"), room.with_role("civilian")
        self._lend(room.phone(me))
        yield self._phone("picture-covered")
        self._tap(self.phone, ".card")
        yield self._phone("picture", ".card .picture")
        room.phone(me).move("ask_for_new_words")
        room.advance_to("clues")
        yield from self._both("picture-clues")
        room.advance_to("vote")
        self._tap(self.phone, CANDIDATE, last=True)
        yield self._phone("picture-ballot", "[aria-pressed=true]")
        room.vote_out(white)
        yield from self._both("picture-reveal")
        self._lend(room.phone(white))
        room.advance_to("guess")
        self._tap(self.phone, ".every-picture button", last=True)
        yield self._phone("picture-guess")
        room.phone(white).move("guess", text=room.phone(me).seat["picture"])
        yield from self._ending("picture-over")
        room.host.move("next")
        room.host.do("settings", **before)

    def _class(self):
        room = self.room
        for number in range(35 - len(self.names)):
            pupil = room.connect()
            pupil.do("join", table=self.server.code, name=f"Alexandra {number}", wait=True)
        self._lend(pupil)
        self.screen.locator(".prompt").wait_for()
        yield from self._both("queue")
        self._press(self.screen, "not_now")
        self._press(self.screen, "make_groups")
        yield Moment("screen-sheet-groups", self.screen, False)
        self._tap(self.screen, "dialog .primary")
        self.screen.locator(".tables > *").nth(6).wait_for()
        yield self._screen("groups")
        yield from self._sheet(self.screen, "settings")
        self.server.skip(4)  # or it is taken for a second screen's press of the same button
        room.host.do("group_tables", size=3)
        room.host.do("settings", language=self.language, themes=["food"])
        room.host.do("share_settings")
        room.host.do("deal_all")
        for player in room.view["players"][:2]:
            room.host.do("remove", player=player["id"])
        room.advance_to("over")
        self._shown(".tables .result")
        yield self._screen("groups-playing")

    def _give(self, clues):
        self.server.skip(2)  # earns each connection more messages
        return self.room.give_clues(lambda _: next(clues))

    def _vote(self, ballots):
        self.server.skip(2)
        self.room.vote(ballots)

    def _put_out_the_rest(self):
        room = self.room
        room.host.do("settings", talk_seconds=0)
        for player in room.with_role("white") + room.with_role("spy"):
            room.advance_to("vote")
            self._vote(dict.fromkeys(room.with_role("civilian"), player))
            room.advance_to("reveal")
        room.advance_to("over")
