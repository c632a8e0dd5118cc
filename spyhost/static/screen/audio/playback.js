// Playing effects and music, and the switches that silence them.
//
// A browser withholds sound until the first click or key. Nothing is scheduled until then, or it
// would all be heard at once.

import { recall, remember } from "../../shared/storage.js";
import { redraw } from "../../shared/ui/dom.js";
import { EFFECTS } from "./effects.js";
import { mixer } from "./instruments.js";
import { BAR_SECONDS, playBar } from "./music.js";

/** @import {Maybe} from "../../shared/types.js" */
/** @import {Effect} from "./effects.js" */
/** @import {Tune} from "./music.js" */
/** @typedef {"music"|"effects"|"voice"} Channel */

const LEAD_SECONDS = 0.04;
const LOOK_AHEAD_SECONDS = 1.2; // A hidden tab's timers may fire only once a second.
const FADE_SECONDS = 0.25;

/** @type {{context: AudioContext, music: GainNode, effects: GainNode}|undefined} */
let audio;
/** @type {{tune: Tune, fader: GainNode, bar: number, at: number}|null} */
let playing = null;

export const isMuted = () => recall("muted") === "yes";

/** @param {Channel} channel Only the voice is off at first. */
export const isSwitchedOn = (channel) =>
  (recall(channel) ?? (channel === "voice" ? "no" : "yes")) === "yes";

/** @type {(channel: Channel, on: boolean) => void} */
export function switchChannel(channel, on) {
  remember(channel, on ? "yes" : "no");
  redraw();
}

export function toggleMute() {
  remember("muted", isMuted() ? null : "yes");
  playEffect("tick");
  redraw();
}

/** It must be called during a click or a key. Resolves to whether this was the first call. */
export async function unlockAudio() {
  const isFirst = !audio;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, ...mixer(context) };
  }
  await audio.context.resume();
  return isFirst;
}

/** @param {Channel} channel */
const isAudible = (channel) =>
  audio?.context.state === "running" && !isMuted() && isSwitchedOn(channel);

/**
 * @param {Maybe<Effect>} effect
 * @param {number} [rise] From 0 to 1. An effect that repeats goes up in pitch with it.
 */
export function playEffect(effect, rise) {
  if (effect && audio && isAudible("effects")) {
    EFFECTS[effect](audio.effects, audio.context.currentTime + LEAD_SECONDS, rise);
  }
}

/** @param {Maybe<Tune>} wanted Each call schedules at most one bar, so call it several times a bar. */
export function playMusic(wanted) {
  if (!audio) return;
  const now = audio.context.currentTime;
  const tune = isAudible("music") && wanted;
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
