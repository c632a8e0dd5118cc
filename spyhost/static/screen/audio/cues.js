// When each sound is played. Sounds follow what has been drawn, so that none gives a result away.

import { secondsLeft, table } from "../../shared/table.js";
import { classSounds } from "../classroom/board/sounds.js";
import { showsTheClass } from "../connection.js";
import { sceneOf } from "../scenes/index.js";
import { playEffect, playMusic, unlockAudio } from "./playback.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Cue} from "../types.js" */

const LAST_SECONDS = 6;
const MUSIC_MS = 300;

/** @type {{moment: string, players: number, moves: number, seconds: number, cues: Cue[]}|null} */
let lastDrawn = null;

export function startSound() {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, onGesture);
  setInterval(cueMusic, MUSIC_MS);
  document.addEventListener("drawn", cueMusic);
  for (const change of ["drawn", "ticked"]) document.addEventListener(change, cueEffect);
}

async function onGesture() {
  if ((await unlockAudio()) && table.view?.phase === "lobby" && !table.view.classroom)
    playEffect("title");
}

function cueMusic() {
  const { view, cutOff, stopped } = table;
  playMusic(
    view && !cutOff && !stopped && (showsTheClass() ? classSounds : sceneOf(view)).music?.(view),
  );
}

function cueEffect() {
  // One group's sounds would disturb the others, and tell of its game.
  if (showsTheClass()) {
    lastDrawn = null;
    return playEffect(classSounds.newEffect());
  }
  const { view, frame } = table;
  const { revealed, landed, count, share } = frame;
  const before = lastDrawn;
  const now = view && {
    moment: [
      view.step,
      revealed,
      landed,
      count,
      share,
      view.recap ? "recap" : table.draft.page,
    ].join(),
    players: view.players.length,
    seconds: view.timer && !view.result ? secondsLeft(view.timer) : Infinity,
    moves: view.players.length - (view.awaited?.length ?? 0),
    cues: sceneOf(view).cues?.(view) ?? [],
  };
  lastDrawn = now;
  if (!view || !before || !now) return;
  const cue = now.cues.find(({ mark }, index) => mark && mark !== before.cues[index]?.mark);
  if (now.moment !== before.moment) playEffect(sceneOf(view).effect?.(view), riseOf(view));
  else if (cue) playEffect(cue.effect, cue.rise);
  else if (now.players > before.players) playEffect("arrive");
  else if (now.moves > before.moves) playEffect("tick");
  else if (now.seconds < Math.min(before.seconds, LAST_SECONDS))
    playEffect("count", 1 - now.seconds / LAST_SECONDS);
}

/** @param {View} view How far a countdown, the points or the ballots have got, from 0 to 1. */
function riseOf({ players }) {
  const { landed, count, share } = table.frame;
  return count ? (3 - count) / 3 : (share ?? (landed ?? 0) / players.length);
}
