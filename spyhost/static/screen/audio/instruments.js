// Synthesised instruments.
// Times are in seconds, levels are shares of full scale, and pitches are MIDI numbers.

/**
 * @typedef {(destination: AudioNode, when: number, pitch: number, seconds: number,
 *   level: number) => void} Voice
 */
/** @typedef {{when: number, seconds: number, level: number, attack?: number, hold?: number}} Shape */

const SEMITONES = "C D EF G A B";
const FADE_SECONDS = 0.01;
const NOISE_SECONDS = 2;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * Both inputs are balanced at a gain of 1, so their gains are free for muting and ducking.
 * @param {BaseAudioContext} context
 */
export function mixer(context) {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
  });
  // A compressor makes everything louder by itself, and this takes that back.
  const trim = new GainNode(context, { gain: 0.7 });
  limiter.connect(trim).connect(context.destination);
  const music = new GainNode(context);
  const effects = new GainNode(context);
  music.connect(limiter);
  effects.connect(limiter);
  return { music, effects };
}

/** @param {string} note such as "D4", "F#4" or "Bb2" */
export function pitchOf(note) {
  const octave = Number(note.slice(-1));
  const natural = 12 * (octave + 1) + SEMITONES.indexOf(note[0]);
  if (note[1] === "#") return natural + 1;
  return note[1] === "b" ? natural - 1 : natural;
}

/**
 * Plays a line of swung eighths, such as "D4 . F4+A4": a dot rests and a plus joins a chord.
 * @param {Voice} voice
 * @param {AudioNode} destination
 * @param {number} when
 * @param {string} line
 * @param {{beat?: number, seconds: number, level: number}} manner `seconds` is each note's length
 */
export function phrase(voice, destination, when, line, { beat = 0, seconds, level }) {
  for (const [eighth, chord] of line.split(" ").entries()) {
    if (chord === ".") continue;
    for (const note of chord.split("+")) {
      voice(destination, when + swung(eighth) * beat, pitchOf(note), seconds, level);
    }
  }
}

/** @type {(eighth: number) => number} The beat on which an eighth falls: every second one is late. */
export const swung = (eighth) => Math.floor(eighth / 2) + (eighth % 2) * 0.64;

/** @type {Voice} Plucked. Small speakers play only its overtones, from which the ear infers the note. */
export const bass = (destination, when, pitch, seconds, level) => {
  const { context } = destination;
  const string = new OscillatorNode(context, { type: "sawtooth", frequency: hertz(pitch) });
  const body = new BiquadFilterNode(context, { type: "lowpass", Q: 3 });
  body.frequency.setValueAtTime(460, when);
  body.frequency.exponentialRampToValueAtTime(260, when + seconds);
  string.connect(body);
  sound(destination, [string], body, { when, seconds, level, attack: 0.008, hold: seconds / 5 });
};

/** @type {Voice} A vibraphone under felt mallets: no overtones to get in the way of speech. */
export const softVibes = (destination, when, pitch, seconds, level) => {
  sine(destination, hertz(pitch), { when, seconds, level, attack: 0.012 });
};

/** @type {Voice} */
export const vibes = (destination, when, pitch, seconds, level) => {
  const frequency = hertz(pitch);
  sine(destination, frequency, { when, seconds, level: level * 0.7 });
  // Beats against the first, as the instrument's motor does.
  sine(destination, frequency + 5, { when, seconds, level: level * 0.2 });
  sine(destination, frequency * 4, { when, seconds: seconds / 3, level: level * 0.2 });
};

/**
 * Two muted horns, which scoop up to the note and may fall off its end.
 * @type {(...note: [...Parameters<Voice>, fallSemitones?: number]) => void}
 */
export function brass(destination, when, pitch, seconds, level, fall = 0) {
  const { context } = destination;
  const frequency = hertz(pitch);
  const mute = new BiquadFilterNode(context, { type: "lowpass", Q: 5 });
  mute.frequency.setValueAtTime(frequency * 1.5, when);
  mute.frequency.exponentialRampToValueAtTime(Math.min(frequency * 6, 3600), when + 0.05);
  mute.frequency.exponentialRampToValueAtTime(frequency * 1.8, when + seconds);
  const horns = [-4, 4].map((cents) => {
    const horn = new OscillatorNode(context, { type: "sawtooth", frequency });
    horn.detune.setValueAtTime(cents - 45, when);
    horn.detune.linearRampToValueAtTime(cents, when + 0.04);
    horn.detune.setValueAtTime(cents, when + seconds * 0.4);
    horn.detune.linearRampToValueAtTime(cents - fall * 100, when + seconds);
    horn.connect(mute);
    return horn;
  });
  const shape = { when, seconds, level: level / 2, attack: 0.018, hold: seconds / 2 };
  sound(destination, horns, mute, shape);
}

/** @type {Voice} */
export const pad = (destination, when, pitch, seconds, level) => {
  const frequency = hertz(pitch);
  const tone = new OscillatorNode(destination.context, { type: "triangle", frequency });
  const shape = { when, seconds, level, attack: seconds * 0.3, hold: seconds * 0.3 };
  sound(destination, [tone], tone, shape);
};

/** @type {Voice} Slides up into the note, and trembles on it. */
export const theremin = (destination, when, pitch, seconds, level) => {
  const { context } = destination;
  const tone = new OscillatorNode(context);
  tone.frequency.setValueAtTime(hertz(pitch - 3), when);
  tone.frequency.exponentialRampToValueAtTime(hertz(pitch), when + 0.18);
  const vibrato = new OscillatorNode(context, { frequency: 6 });
  vibrato.connect(new GainNode(context, { gain: 35 })).connect(tone.detune);
  const shape = { when, seconds, level, attack: 0.12, hold: seconds / 2 };
  sound(destination, [tone, vibrato], tone, shape);
};

/** @type {Voice} */
export const timpani = (destination, when, pitch, seconds, level) => {
  // A kettledrum rings at nearly these multiples of its note, and the higher ones die first.
  for (const mode of [1, 1.5, 1.99, 2.44, 2.9]) {
    const shape = { when, seconds: seconds / Math.sqrt(mode), level: level / (2 * mode) };
    sine(destination, hertz(pitch) * mode, shape);
  }
  hiss(destination, "lowpass", 700, { when, seconds: 0.1, level });
};

/** @type {(destination: AudioNode, when: number, seconds: number, level: number) => void} */
export const brush = (destination, when, seconds, level) => {
  hiss(destination, "highpass", 5500, { when, seconds, level, attack: 0.012 });
};

/** @type {(destination: AudioNode, when: number, level: number) => void} */
export const snare = (destination, when, level) => {
  hiss(destination, "bandpass", 2200, { when, seconds: 0.16, level });
  sine(destination, hertz(pitchOf("A3")), { when, seconds: 0.08, level: level / 3 });
};

/** @type {Voice} A tuned knock, between a rim shot and a wood block. */
export const rim = (destination, when, pitch, seconds, level) => {
  sine(destination, hertz(pitch), { when, seconds, level, attack: 0.002 });
  hiss(destination, "bandpass", 2800, { when, seconds: 0.03, level: level / 2, attack: 0.002 });
};

/** @param {number} pitch */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** @type {(destination: AudioNode, frequency: number, shape: Shape) => void} */
const sine = (destination, frequency, shape) => {
  const tone = new OscillatorNode(destination.context, { frequency });
  sound(destination, [tone], tone, shape);
};

/** @type {(destination: AudioNode, type: BiquadFilterType, frequency: number, shape: Shape) => void} */
const hiss = (destination, type, frequency, shape) => {
  const { context } = destination;
  const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
  const filter = new BiquadFilterNode(context, { type, frequency });
  source.connect(filter);
  sound(destination, [source], filter, shape);
};

/** @param {BaseAudioContext} context */
function noise(context) {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let seed = 1962;
  for (let index = 0; index < samples.length; index++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples[index] = seed / 2 ** 31;
  }
  noises.set(context, buffer);
  return buffer;
}

/**
 * Every note goes through here, so each starts and ends at zero and is then disconnected.
 * @param {AudioNode} destination
 * @param {AudioScheduledSourceNode[]} sources
 * @param {AudioNode} output the last node that the sources feed
 * @param {Shape} shape
 */
function sound(destination, sources, output, { when, seconds, level, attack = 0.004, hold = 0 }) {
  const envelope = new GainNode(destination.context, { gain: 0 });
  const end = when + seconds + FADE_SECONDS;
  envelope.gain.setValueAtTime(0, when);
  envelope.gain.linearRampToValueAtTime(level, when + attack);
  envelope.gain.setValueAtTime(level, when + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(level / 50, when + seconds);
  envelope.gain.linearRampToValueAtTime(0, end);
  output.connect(envelope).connect(destination);
  for (const source of sources) {
    // Strokes that all began on the same noise would make a drum roll buzz.
    if (source instanceof AudioBufferSourceNode) source.start(when, when % NOISE_SECONDS);
    else source.start(when);
    source.stop(end);
  }
  sources[0].onended = () => envelope.disconnect();
}
