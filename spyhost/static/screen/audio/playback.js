// Music and effects. They follow what is on the screen, so none is early.
//
// A browser withholds sound until the first click or key. Nothing is scheduled until then, or it
// would all be heard at once.

import { STAMP, TOTALS } from "../../shared/pacing.js";
import { redraw } from "../../shared/ui/dom.js";
import { toneOf } from "../../shared/reveal.js";
import { recall, remember } from "../../shared/storage.js";
import { secondsLeft, table } from "../../shared/table.js";
import { mixer } from "./instruments.js";
import { BAR_SECONDS, playBar } from "./music.js";
import { STINGS } from "./effects.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Tune} from "./music.js" */
/** @import {Sting} from "./effects.js" */
/** @typedef {"music"|"effects"|"voice"} Part */

const LEAD_SECONDS = 0.04;
const LOOK_AHEAD_SECONDS = 1.2; // more than a hidden tab's timers are slowed to
const LAST_SECONDS = 6;
const FADE_SECONDS = 0.25;

/** @type {{context: AudioContext, music: GainNode, effects: GainNode}|undefined} */
let audio;
/** @type {{tune: Tune, fader: GainNode, bar: number, at: number}|null} */
let playing = null;
/** @type {{moment: string, players: number, moves: number, seconds: number}|null} */
let heard = null;

export const isMuted = () => recall("muted") === "yes";

/** @param {Part} part The voice alone is off until asked for. */
export const isSwitchedOn = (part) => (recall(part) ?? (part === "voice" ? "no" : "yes")) === "yes";

/** @type {(part: Part, on: boolean) => void} */
export function switchPart(part, on) {
  remember(part, on ? "yes" : "no");
  redraw();
}

export function toggleSound() {
  remember("muted", isMuted() ? null : "yes");
  play("tick");
  redraw();
}

export function listenForSound() {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
  setInterval(keepTheMusicGoing, 300);
  document.addEventListener("drawn", playChanges);
}

async function wake() {
  const isFirst = !audio;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, ...mixer(context) };
  }
  await audio.context.resume();
  if (isFirst && table.view?.phase === "lobby") play("title");
}

/** @param {Part} part */
const isAudible = (part) => audio?.context.state === "running" && !isMuted() && isSwitchedOn(part);

/** @type {(sting: Sting|null, rise?: number) => void} */
function play(sting, rise) {
  if (sting && audio && isAudible("effects")) {
    STINGS[sting](audio.effects, audio.context.currentTime + LEAD_SECONDS, rise);
  }
}

function playChanges() {
  const { view, frame } = table;
  const before = heard;
  heard = view && {
    moment: [
      view.step,
      frame.revealed,
      frame.landed,
      frame.count,
      frame.share,
      table.draft.page,
    ].join(),
    players: view.players.length,
    seconds: view.timer && !view.result ? secondsLeft(view.timer) : Infinity,
    moves: view.players.length - (view.awaited?.length ?? 0),
  };
  keepTheMusicGoing();
  if (!view || !before || !heard) return;
  if (heard.moment !== before.moment) play(stingFor(view), riseOf(view));
  else if (heard.players > before.players) play("arrive");
  else if (heard.moves > before.moves) play("tick");
  else if (heard.seconds < Math.min(before.seconds, LAST_SECONDS))
    play("count", 1 - heard.seconds / LAST_SECONDS);
}

/** @type {(view: View) => Sting|null} */
function stingFor(view) {
  const { revealed, landed, count, share } = table.frame;
  if (view.result && revealed === TOTALS) return landed ? "ballot" : null;
  if (view.result) return revealed < STAMP ? "drumroll" : stingOfAVerdict(toneOf(view.result));
  if (view.winner && share === 0) return view.winner;
  if (view.awaits === "deal")
    return share ? "points" : document.querySelector(".podium") ? "podium" : null;
  if (view.awaits === "hands") return count ? "count" : "point";
  if (view.phase === "choice" || view.phase === "guess") return "twist";
  if (view.phase === "clues") return view.speaker && view.speaker === view.mime ? "twist" : "turn";
  return view.phase === "vote" ? "vote_opens" : view.phase === "words" ? "deal" : null;
}

/** @type {(tone: ReturnType<typeof toneOf>) => Sting} */
const stingOfAVerdict = (tone) => (tone === "right" ? "caught" : tone);

/** @param {View} view */
function riseOf({ players }) {
  const { landed, count, share } = table.frame;
  return count ? (3 - count) / 3 : (share ?? (landed ?? 0) / players.length);
}

/** @returns {Tune|null} Clues must be heard, and a verdict has sounds of its own. */
function tuneWanted() {
  const awaits = table.view?.awaits ?? "";
  if (table.view?.phase === "lobby" || awaits === "ready") return "lobby";
  return ["discussion", "ballots", "choice", "guess"].includes(awaits) ? "tension" : null;
}

function keepTheMusicGoing() {
  if (!audio) return;
  const now = audio.context.currentTime;
  const tune = isAudible("music") && !table.cutOff && !table.stopped ? tuneWanted() : null;
  if (playing && playing.tune !== tune) {
    const { fader } = playing;
    fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 3);
    setTimeout(() => fader.disconnect(), 4 * FADE_SECONDS * 1000);
    playing = null;
  }
  if (!tune) return;
  if (!playing) {
    playing = { tune, fader: new GainNode(audio.context), bar: 0, at: now };
    playing.fader.connect(audio.music);
  }
  if (playing.at > now + LOOK_AHEAD_SECONDS) return;
  const at = Math.max(playing.at, now + LEAD_SECONDS);
  playBar(playing.fader, tune, playing.bar++, at);
  playing.at = at + BAR_SECONDS[tune];
}
