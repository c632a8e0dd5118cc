// Two tunes in D minor. Notes stay below 500 Hz and brushes above 3 kHz, so as not to mask speech.

import { bass, brush, pad, phrase, softVibes, swung } from "./instruments.js";

/** @typedef {"lobby"|"tension"} Tune */

/** @type {Record<Tune, number>} */
export const BAR_SECONDS = { lobby: 2.1, tension: 3 };

/**
 * Eight bars over a sparse bass, then eight in which it walks round the circle of fifths.
 * @type {[bassLine: string, chord: string, melody: string][]}
 */
const LOBBY = [
  ["D2 . . A2 D3 . A2 .", "F3+B3", ". . A4 . F4 E4 . D4"], // Dm6
  ["D2 . . F2 A2 . Ab2 .", "F3+B3", "."], // Dm6
  ["G2 . . D3 B2 . G2 .", "F3+B3", ". . A4 . F4 E4 . G4"], // G7
  ["A2 . . E2 A2 . Eb2 .", "G3+C#4", ". . . . . . E4 ."], // A7
  ["D2 . . A2 D3 . A2 .", "F3+B3", ". . A4 . F4 E4 . D4"], // Dm6
  ["C3 . . A2 F2 . A2 .", "F3+C4", ". . . . . E4 F4 ."], // Dm7/C
  ["Bb2 . . F2 Bb2 . Ab2 .", "Ab3+D4", "Ab4 . . F4 . . D4 ."], // Bb7
  ["A2 . C3 . D3 . F#2 .", "F#3+C4", "F#4 . . . . . A4 ."], // D7/A
  ["G2 . A2 . Bb2 . B2 .", "F3+Bb3", "Bb4 . . G4 . . D4 ."], // Gm7
  ["C3 . Bb2 . G2 . E2 .", "E3+Bb3", ". E4 G4 . A4 . . ."], // C13
  ["F2 . A2 . C3 . A2 .", "E3+A3", "A4 . . F4 . . C4 ."], // Fmaj7
  ["Bb2 . A2 . G2 . F2 .", "F3+A3", ". D4 F4 . G4 . . ."], // Bbmaj7
  ["E2 . G2 . Bb2 . G#2 .", "G3+Bb3", "G4 . . E4 . . Bb4 ."], // Em7b5
  ["A2 . G2 . E2 . C#2 .", "G3+C#4", "A4 . . . . G4 E4 ."], // A7
  ["D2 . . A2 D3 . Bb2 .", "F3+A3", "F4 . . D4 . . . ."], // Dm
  ["A2 . . . . . E2 Eb2", "G3+C#4", "."], // A7
];
/** Pairs of an eighth and how long the brush rings there. Beats two and four get the long ones. */
const BRUSHES = [
  [0, 0.08],
  [2, 0.22],
  [3, 0.06],
  [4, 0.08],
  [6, 0.22],
  [7, 0.06],
];
/**
 * Two voices move by steps over a heartbeat in the bass, and never resolve.
 * @type {[pulse: string, chord: string][]}
 */
const TENSION = [
  ["D2", "A3+F4"],
  ["D2", "A3+E4"],
  ["D2", "Bb3+E4"],
  ["D2", "Bb3+D4"],
  ["Bb2", "Ab3+D4"],
  ["Bb2", "Ab3+F4"],
  ["A2", "G3+E4"],
  ["A2", "G3+C#4"],
];

/** @type {(destination: AudioNode, tune: Tune, bar: number, when: number) => void} `bar` counts from 0, for ever. */
export function playBar(destination, tune, bar, when) {
  if (tune === "lobby") playLobby(destination, bar, when);
  else playTension(destination, bar, when);
}

/** @type {(destination: AudioNode, bar: number, when: number) => void} */
const playLobby = (destination, bar, when) => {
  const beat = BAR_SECONDS.lobby / 4;
  const [bassLine, chord, melody] = LOBBY[bar % LOBBY.length];
  const comping = bar % 2 === 0 ? `${chord} . . ${chord}` : `. . ${chord} . . ${chord}`;
  // Every second time round the melody sits out the first half, so that it is less repetitive.
  const melodyRests = bar % (2 * LOBBY.length) >= LOBBY.length && bar % LOBBY.length < 8;
  phrase(bass, destination, when, bassLine, { beat, seconds: 0.55, level: 0.055 });
  phrase(softVibes, destination, when, comping, { beat, seconds: 0.5, level: 0.03 });
  if (!melodyRests) {
    phrase(softVibes, destination, when, melody, { beat, seconds: 1, level: 0.06 });
  }
  for (const [eighth, seconds] of BRUSHES) {
    brush(destination, when + swung(eighth) * beat, seconds, 0.016);
  }
};

/** @type {(destination: AudioNode, bar: number, when: number) => void} */
const playTension = (destination, bar, when) => {
  const beat = BAR_SECONDS.tension / 4;
  const [pulse, chord] = TENSION[bar % TENSION.length];
  phrase(pad, destination, when, chord, { seconds: beat * 6, level: 0.015 });
  for (const start of [when, when + 2 * beat]) {
    phrase(bass, destination, start, pulse, { seconds: 0.3, level: 0.06 });
    phrase(bass, destination, start + beat / 3, pulse, { seconds: 0.45, level: 0.038 });
    brush(destination, start + beat, 0.06, 0.01);
  }
};
