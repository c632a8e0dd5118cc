// Short synthesised cues. They follow what is on the screen, so none is early.

import { redraw } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { STAMP, table } from "../shared/table.js";

/** @import {Phase} from "../shared/wire.js" */
/** @typedef {"arrive"|"tick"|"deal"|"turn"|"drum"|"stamp"|"fanfare"} Cue */

/** @type {Record<Cue, [wave: OscillatorType, secondsEach: number, hertz: number[]]>} */
const CUES = {
  arrive: ["sine", 0.09, [523, 784]],
  tick: ["sine", 0.06, [880]],
  deal: ["triangle", 0.11, [330, 392, 494, 466]],
  turn: ["sine", 0.1, [659, 880]],
  drum: ["triangle", 0.07, [98, 104, 98, 104, 98, 104, 110, 117]],
  stamp: ["square", 0.22, [65]],
  fanfare: ["triangle", 0.16, [392, 523, 659, 784, 659, 784]],
};
/** @type {Record<Phase, Cue|null>} */
const CUE_OF_PHASE = {
  lobby: null,
  reveal: "stamp",
  words: "deal",
  clues: "turn",
  vote: "turn",
  choice: "deal",
  guess: "deal",
  over: "fanfare",
};

/** @type {AudioContext|undefined} */
let audio;
/** @type {{moment: string, players: number, moves: number}|null} */
let heard = null;

export const isMuted = () => recall("muted") === "yes";

export function toggleSound() {
  remember("muted", isMuted() ? null : "yes");
  play("tick");
  redraw();
}

export function playChanges() {
  const { view, stage } = table;
  const before = heard;
  heard = view && {
    moment: `${view.step} ${stage}`,
    players: view.players.length,
    moves: view.players.filter((each) => each.voted || each.ready).length,
  };
  if (!view || !before || !heard) return;
  if (heard.moment !== before.moment) play(stage < STAMP ? "drum" : CUE_OF_PHASE[view.phase]);
  else if (heard.players > before.players) play("arrive");
  else if (heard.moves > before.moves) play("tick");
}

/** @param {Cue|null} cue */
function play(cue) {
  // Browsers allow no sound before the first click or key press.
  if (!cue || isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const [type, seconds, notes] = CUES[cue];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const oscillator = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 1.8);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds * 1.8);
  }
}
