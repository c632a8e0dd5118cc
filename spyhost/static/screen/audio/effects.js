// The sound effects. They share the music's D minor, and good news turns it to D major.

import {
  bass,
  brass,
  brush,
  pad,
  phrase,
  pitchOf,
  rim,
  snare,
  theremin,
  timpani,
  vibes,
} from "./instruments.js";

/** @import {Voice} from "./instruments.js" */
/**
 * @typedef {"title"|"arrive"|"tick"|"deal"|"turn"|"vote_opens"|"ballot"|"count"|"point"
 *   |"drumroll"|"caught"|"innocent"|"tie"|"nobody"|"left"|"twist"|"lamp"|"wrong"|"points"
 *   |"civilians"|"spies"|"white"|"podium"} Effect
 */

/** A pentatonic scale, so that any run of rising notes fits the music beneath. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];

/** @type {(lowest: string, rise: number) => number} */
const raised = (lowest, rise) => {
  const share = Math.min(Math.max(rise, 0), 1);
  return pitchOf(lowest) + SCALE[Math.round(share * (SCALE.length - 1))];
};

/** @type {Voice} */
const droopingBrass = (destination, when, pitch, seconds, level) =>
  brass(destination, when, pitch, seconds, level, 2);

/** @type {Record<Effect, (destination: AudioNode, when: number, rise?: number) => void>} */
export const EFFECTS = {
  // The lobby's motif, which here ends on the ninth.
  title(out, when) {
    phrase(brass, out, when, "A4 . F4 E4 . D4", { beat: 0.27, seconds: 0.17, level: 0.3 });
    phrase(bass, out, when, "D3 . A2 . Eb2", { beat: 0.27, seconds: 0.3, level: 0.25 });
    phrase(brass, out, when + 0.9, "F4+A4+B4+E5", { seconds: 0.85, level: 0.14 });
    phrase(timpani, out, when + 0.9, "D2", { seconds: 1, level: 0.35 });
    brush(out, when + 0.9, 1, 0.1);
  },
  arrive(out, when) {
    phrase(vibes, out, when, "A4 D5 A5", { beat: 0.15, seconds: 0.5, level: 0.2 });
  },
  tick(out, when, rise = 0) {
    rim(out, when, raised("A5", rise / 2), 0.09, 0.2);
  },
  // Five brush strokes like dealt cards, then a minor-major seventh.
  deal(out, when) {
    for (let card = 0; card < 5; card++) brush(out, when + card * 0.07, 0.06, 0.14);
    phrase(vibes, out, when + 0.35, "D4 F4 A4 C#5 E5", { beat: 0.17, seconds: 1.1, level: 0.18 });
    phrase(bass, out, when + 0.35, "D2", { seconds: 0.9, level: 0.22 });
  },
  turn(out, when) {
    phrase(vibes, out, when, "E5 A4+D5", { beat: 0.2, seconds: 0.6, level: 0.17 });
  },
  // Ends on the dominant, which the verdict resolves.
  vote_opens(out, when) {
    phrase(brass, out, when, "F4+D5 G4+D5", { beat: 0.28, seconds: 0.15, level: 0.17 });
    phrase(brass, out, when + 0.42, "G4+C#5+E5", { seconds: 0.7, level: 0.14 });
    phrase(timpani, out, when, "D2 . . A2", { beat: 0.256, seconds: 0.8, level: 0.35 });
  },
  ballot(out, when, rise = 0) {
    rim(out, when, raised("D4", rise), 0.11, 0.32);
  },
  count(out, when, rise = 0) {
    vibes(out, when, raised("D4", rise), 0.45, 0.3);
    phrase(timpani, out, when, "A2", { seconds: 0.35, level: 0.28 });
  },
  point(out, when) {
    phrase(brass, out, when, "D4+A4+D5+A5", { seconds: 0.5, level: 0.16 });
    phrase(timpani, out, when, "D2", { seconds: 0.9, level: 0.45 });
    brush(out, when, 0.8, 0.14);
  },
  drumroll(out, when) {
    const strokes = 28;
    for (let stroke = 0; stroke < strokes; stroke++) {
      const start = when + stroke * 0.046;
      const swell = 0.08 + 0.34 * (stroke / strokes) ** 1.5;
      snare(out, start, stroke % 2 === 0 ? swell : swell * 0.75);
      if (stroke % 3 === 0) timpani(out, start, pitchOf("A2"), 0.15, swell * 0.7);
    }
  },
  caught(out, when) {
    phrase(timpani, out, when, "D2", { seconds: 0.7, level: 0.45 });
    const climb = "A3+D4 D4+F#4 F#4+A4 G4+C#5";
    phrase(brass, out, when, climb, { beat: 0.26, seconds: 0.17, level: 0.2 });
    phrase(brass, out, when + 0.52, "F#4+A4+D5+F#5", { seconds: 1.1, level: 0.16 });
    phrase(vibes, out, when + 0.52, "D5 F#5 A5 D6", { beat: 0.15, seconds: 1.1, level: 0.12 });
    brush(out, when + 0.52, 1.2, 0.11);
  },
  innocent(out, when) {
    const sigh = "F4+D5 . E4+Bb4 . C#4+G4";
    phrase(brass, out, when, sigh, { beat: 0.3, seconds: 0.36, level: 0.17 });
    phrase(droopingBrass, out, when + 0.95, "D3+F3+D4", { seconds: 1.1, level: 0.16 });
    phrase(bass, out, when, "Bb2 . G2 . A2", { beat: 0.3, seconds: 0.4, level: 0.11 });
    phrase(timpani, out, when + 0.95, "D2", { seconds: 1, level: 0.28 });
  },
  // Two notes alternate, and then sound together.
  tie(out, when) {
    phrase(vibes, out, when, "G4 . A4 . G4 . A4", { beat: 0.13, seconds: 0.3, level: 0.24 });
    phrase(brass, out, when + 0.56, "D4+G4+A4", { seconds: 0.7, level: 0.13 });
  },
  nobody(out, when) {
    phrase(bass, out, when, "D3 . A2 E3", { beat: 0.26, seconds: 0.4, level: 0.27 });
    phrase(vibes, out, when + 0.66, "B4+E5", { seconds: 0.6, level: 0.13 });
    brush(out, when + 0.66, 0.25, 0.08);
  },
  left(out, when) {
    phrase(vibes, out, when, "D5 . A4 . D4", { beat: 0.15, seconds: 0.55, level: 0.17 });
  },
  // A whole-tone run, which is in no key.
  twist(out, when) {
    const run = "D4 E4 F#4 G#4 Bb4 C5 D5 E5";
    phrase(vibes, out, when, run, { beat: 0.1, seconds: 0.4, level: 0.17 });
    phrase(droopingBrass, out, when + 0.45, "D4+G#4+C#5+G5", { seconds: 0.85, level: 0.14 });
    phrase(timpani, out, when + 0.45, "G#2", { seconds: 0.9, level: 0.35 });
    brush(out, when + 0.45, 0.8, 0.12);
  },
  // A switch, and a low hum.
  lamp(out, when) {
    rim(out, when, pitchOf("D4"), 0.06, 0.2);
    phrase(bass, out, when + 0.04, "D2", { seconds: 0.4, level: 0.22 });
  },
  wrong(out, when) {
    phrase(brass, out, when, "Eb3+A3", { seconds: 0.2, level: 0.26 });
    phrase(droopingBrass, out, when + 0.24, "D3+Ab3", { seconds: 0.65, level: 0.26 });
  },
  points(out, when, rise = 0) {
    vibes(out, when, raised("D5", rise), 0.14, 0.17);
  },
  // I, IV, V, I in D major.
  civilians(out, when) {
    const beat = 0.36;
    const horns = "F#4+A4 F#4+A4 F#4+D5 . G4+B4 G4+D5 G4+E5 A4+C#5";
    phrase(brass, out, when, horns, { beat, seconds: 0.2, level: 0.19 });
    phrase(bass, out, when, "D3 . F#2 . G2 . A2", { beat, seconds: 0.4, level: 0.22 });
    snare(out, when + beat, 0.22);
    snare(out, when + 3 * beat, 0.22);
    const end = when + 4 * beat;
    phrase(brass, out, end, "F#4+A4+D5+F#5", { seconds: 1.2, level: 0.14 });
    phrase(vibes, out, end, "D5 F#5 A5 B5 D6", { beat: 0.16, seconds: 1, level: 0.11 });
    phrase(timpani, out, end, "D2", { seconds: 1.2, level: 0.35 });
    brush(out, end, 1.3, 0.11);
  },
  // One horn plays a blues phrase.
  spies(out, when) {
    const beat = 0.42;
    phrase(brass, out, when, "D4 F4 . Ab4 G4 F4 . C#4", { beat, seconds: 0.3, level: 0.26 });
    phrase(bass, out, when, "D3 . C3 . Bb2 . A2 . D2", { beat, seconds: 0.6, level: 0.24 });
    brush(out, when + beat, 0.25, 0.09);
    brush(out, when + 3 * beat, 0.25, 0.09);
    const end = when + 4 * beat;
    phrase(droopingBrass, out, end, "D4", { seconds: 1, level: 0.24 });
    phrase(vibes, out, end, "F4 A4 C#5 E5", { beat: 0.12, seconds: 0.95, level: 0.16 });
  },
  // A theremin over an augmented chord.
  white(out, when) {
    phrase(pad, out, when, "D3+Bb3+F#4", { seconds: 2.8, level: 0.09 });
    phrase(theremin, out, when, "D5 . Bb5 . F#5", { beat: 0.45, seconds: 0.65, level: 0.17 });
    phrase(theremin, out, when + 1.35, "G#5", { seconds: 1.5, level: 0.17 });
    phrase(vibes, out, when + 1.5, "E6 . C6 . Bb5", { beat: 0.2, seconds: 0.9, level: 0.08 });
  },
  // Three steps, for third, second and first: B flat, C, D.
  podium(out, when) {
    const beat = 0.42;
    const steps = "D4+F4+Bb4 D4+F4+Bb4 E4+G4+C5 E4+G4+C5";
    phrase(brass, out, when, steps, { beat, seconds: 0.2, level: 0.14 });
    phrase(timpani, out, when, "Bb2 . C3 . D3", { beat, seconds: 0.9, level: 0.35 });
    const end = when + 2 * beat;
    phrase(brass, out, end, "D4+F#4+A4+D5", { seconds: 1.2, level: 0.15 });
    phrase(vibes, out, end, "A5 F#5 B5 A5 D6", { beat: 0.2, seconds: 0.9, level: 0.12 });
    brush(out, end, 1.3, 0.11);
  },
};
