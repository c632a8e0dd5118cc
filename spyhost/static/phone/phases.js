// What a phone says and offers in each phase.

import { h } from "../shared/dom.js";
import { confirm } from "../shared/overlays.js";
import {
  badge,
  button,
  countdown,
  dealLine,
  field,
  fitted,
  form,
  nameTag,
  waitingFor,
} from "../shared/parts.js";
import { draft, move, player, playersWho, STAMP, table } from "../shared/table.js";
import { listOf, t } from "../shared/text.js";
import { card, cover, isShared, isUncovered, uncover, whoIsIt, wordAtHand } from "./card.js";
import { load } from "./entrance.js";

/** @import {View} from "../shared/types.js" */
/** @import {Screen} from "./entrance.js" */

const SIDES = { civilian: "civilians", spy: "spies", white: "white" };
let buzzedAt;

const headline = (text) => h("h1.say", null, text);
const hint = (text) => text && h("p.hint.say", null, text);
const roster = (players, note) =>
  h(
    "ul.roster",
    null,
    players.map((each) => h("li.tag", { key: each.id }, nameTag(each, note?.(each)))),
  );

/**
 * @param {View} view
 * @returns {Screen}
 */
export function phaseScreen(view) {
  const { seats } = view.you;
  const having = (...statuses) => seats.filter((seat) => statuses.includes(player(seat.id).status));
  const phone = { shared: isShared(), playing: having("in"), dealt: having("in", "out") };
  const screen = { lobby, words, clues, vote, reveal, guess, over }[view.phase](view, phone);
  if (screen.yourTurn && buzzedAt !== view.step && navigator.userActivation?.hasBeenActive) {
    buzzedAt = view.step;
    navigator.vibrate?.([120, 60, 120]);
  }
  if (view.phase === "lobby" || view.phase === "over") return screen;
  const benched =
    seats.length > 0 && !phone.playing.length && table.stage === STAMP && !screen.yourTurn;
  const body = [
    benched && h("p.note.say", null, t(phone.dealt.length ? "you_are_out" : "next_game")),
    !screen.hasCard && wordAtHand(phone.dealt),
    countdown(),
    h("div.stack", { "data-yours": !!screen.yourTurn }, screen.body),
  ];
  return { ...screen, body };
}

function lobby(view) {
  const seatedHere = view.you.seats.length > 0;
  const addFriend = async () => (await load(() => import("./menu.js"), "help"))?.addFriend();
  return {
    body: [
      headline(t(seatedHere ? "you_are_in" : "watching")),
      hint(view.problem ? dealLine(view) : t(view.you.host ? "you_start" : "host_starts")),
      !view.problem && h("b", null, dealLine(view)),
      roster(view.players),
      seatedHere && button({ label: t("add_friend"), run: addFriend }, ".link"),
    ],
  };
}

function words(view, { shared, playing }) {
  const unready = playing.filter((each) => !player(each.id).ready);
  const seat = holderAmong(unready) ?? unready[0];
  if (!seat) {
    const late = playersWho("in").filter((each) => !each.ready);
    return {
      body: [headline(t(playing.length ? "keep_secret" : "words_dealt")), hint(waitingFor(late))],
    };
  }
  const ready = () => (cover(), move("ready", { seat: seat.id }));
  // On a shared phone the button never uncovers: a tap too many would show the next person's word.
  const show = shared
    ? { label: t("pass_on") }
    : { label: t("show_word"), run: () => uncover(seat) };
  const seen = table.draft.seen === seat.id;
  const action = seen ? { label: t(shared ? "pass_on" : "got_it"), run: ready } : show;
  // Once hidden, the card goes: the phone may be passed on before the button is pressed.
  if (shared && seen && !isUncovered(seat)) {
    return { body: headline(t("has_seen", player(seat.id))), action };
  }
  return {
    hasCard: true,
    body: [
      shared ? passTo(seat) : headline(t("look_at_word")),
      h("div.large", { key: seat.id }, card(seat)),
      hint(t("word_hint")),
      !seen && someoneElse(unready),
    ],
    action,
  };
}

const holderAmong = (seats) => seats.find((seat) => seat.id === table.draft.holder);
const handTo = (seat) => draft({ holder: seat?.id, pick: null });

// So that a friend who has stepped out does not hold up the others on this phone.
const someoneElse = (seats) =>
  seats.length > 1 &&
  button({ label: t("someone_else"), run: async () => handTo(await whoIsIt(seats)) }, ".link");

const passTo = ({ id }) =>
  h("div.row.pass", null, badge(player(id)), headline(t("pass_to", player(id))));

function clues(view, { shared, playing }) {
  const speaker = player(view.speaker);
  if (!speaker)
    return {
      body: [headline(t("discuss")), hint(t("discuss_hint")), roster(view.order.map(player))],
    };
  const yourTurn = playing.some((seat) => seat.id === speaker.id);
  const upNext = player(view.order[view.order.indexOf(speaker.id) + 1]);
  const youAreNext = !shared && upNext && upNext.id === playing[0]?.id;
  return {
    yourTurn,
    body: [
      view.runoff && h("p.label", null, t("runoff")),
      h(
        "div.hero",
        null,
        badge(speaker),
        headline(t(yourTurn && !shared ? "your_turn" : "speaking", speaker)),
      ),
      hint(t(yourTurn ? "clue_hint" : "listen")),
      upNext && h("p.say", null, t(youAreNext ? "you_are_next" : "up_next", upNext)),
    ],
    action: yourTurn && { label: t("done"), run: () => move("next") },
  };
}

function vote(view, { shared, playing }) {
  if (view.voting === "hands")
    return { body: [headline(t("point")), hint(!view.you.host && t("point_hint"))] };
  const unvoted = playing.filter((each) => !player(each.id).voted);
  const voter = holderAmong(playing) ?? (!shared && unvoted[0]);
  if (voter) return ballot(view, voter, shared);
  if (unvoted.length) {
    const [seat] = unvoted;
    return {
      body: [passTo(seat), hint(t("ballot_hint")), someoneElse(unvoted)],
      action: { label: t("i_am", player(seat.id)), run: () => handTo(seat) },
    };
  }
  const change = async () => handTo(shared ? await whoIsIt(playing) : playing[0]);
  return {
    body: [
      headline(t("voting")),
      playing.length > 0 && !shared && h("p", null, t("you_voted", player(playing[0].vote))),
      hint(waitingFor(playersWho("in").filter((each) => !each.voted))),
      playing.length > 0 && button({ label: t("change_vote"), run: change }),
    ],
  };
}

function ballot(view, seat, shared) {
  const picked = player(table.draft.pick);
  function choice(id) {
    const onclick = () => draft({ pick: id });
    return h(
      "button.tag",
      { key: id, "aria-pressed": id === picked?.id, onclick },
      nameTag(player(id), false),
    );
  }
  async function cast() {
    // A shared phone is passed on without waiting for the answer.
    if (shared) draft({ pick: null });
    if (await move("vote", { seat: seat.id, target: picked.id })) handTo(null);
  }
  return {
    body: [
      shared && h("p.tag", null, nameTag(player(seat.id), t("your_ballot"))),
      headline(t(view.runoff ? "vote_runoff" : "vote_now")),
      h("div.roster", { key: seat.id }, view.candidates.filter((id) => id !== seat.id).map(choice)),
      table.draft.holder && button({ label: t("cancel"), run: () => handTo(null) }, ".link"),
    ],
    action: picked ? { label: t("vote_for", picked), run: cast } : { label: t("pick_one") },
  };
}

function reveal({ result }) {
  if (table.stage < STAMP) return { body: headline(t("suspense")) };
  const out = player(result.out);
  if ("guess" in result) {
    const guessed =
      result.guess &&
      h("div.paper.hero", null, fitted(result.guess), h("p.stamp", null, t("wrong")));
    return { body: [headline(t(result.guess ? "wrong_guess" : "no_guess")), guessed] };
  }
  if (out) {
    const title = headline(t(result.removed ? "has_left" : "is_out", out));
    return {
      body: h(
        "div.paper.hero",
        null,
        badge(out),
        title,
        h("p.stamp.say", null, t(`role.${out.role}`)),
      ),
    };
  }
  if (result.tied.length)
    return { body: [headline(t("tie")), hint(t("tie_hint")), roster(result.tied.map(player))] };
  return {
    body: [headline(t("nobody_out")), hint(t(result.second_tie ? "second_tie" : "new_round"))],
  };
}

function guess(view, { shared, dealt }) {
  const white = view.players.find((each) => each.role === "white");
  const seat = dealt.find((each) => each.id === white.id);
  if (!seat) return { body: [headline(t("white_guesses", white)), hint(t("no_helping"))] };
  async function send({ text }) {
    const stillGuessing = () => table.view?.step === view.step;
    if (await confirm(t("final_guess", { text }), t("send_guess"), stillGuessing))
      move("guess", { seat: seat.id, text });
  }
  const box = field(t("guess_label"), {
    name: "text",
    required: true,
    maxlength: 60,
    pattern: ".*\\S.*",
  });
  return {
    yourTurn: true,
    hasCard: !shared,
    body: [
      shared ? passTo(seat) : headline(t("one_guess")),
      hint(t("guess_hint")),
      form(send, box),
    ],
    action: { label: t("guess"), run: () => document.forms[0].requestSubmit() },
  };
}

function over(view, { shared, dealt }) {
  const role = !shared && dealt.length > 0 && player(dealt[0].id).role;
  const word = (side) =>
    h("div.paper.pad", null, h("small", null, t(`word.${side}`)), fitted(view.words[side]));
  const note = (each) =>
    `${t(each.role ? `role.${each.role}` : "new_player")} · ${t("points", { n: each.score ?? 0 })}`;
  return {
    body: [
      h("h1.title.say", null, t(`winner.${view.winner}`)),
      role && h("p.label.say", null, t(SIDES[role] === view.winner ? "you_win" : "you_lose")),
      h("div.words", null, word("civilian"), word("spy")),
      view.clues.length > 0 && h("p.hint", null, t("shared_clues", { clues: listOf(view.clues) })),
      roster(
        [...view.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0)),
        note,
      ),
      hint(!view.you.host && t("host_starts")),
    ],
  };
}
