// Renders every effect and tune offline, through the mixer, and measures them. For `page.evaluate`.

async () => {
  const load = (name) => import(new URL(`audio/${name}.js`, document.querySelector("script").src));
  const { mixer } = await load("instruments");
  const { BAR_SECONDS, playBar } = await load("music");
  const { EFFECTS } = await load("effects");
  const RATE = 16000;
  const START = 0.25; // A new limiter fades in, which would lower the peaks.

  let unstopped = 0;
  for (const [prototype, method, change] of [
    [AudioScheduledSourceNode.prototype, "start", 1],
    [AudioBufferSourceNode.prototype, "start", 1],
    [AudioScheduledSourceNode.prototype, "stop", -1],
  ]) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      unstopped += change;
      return original.apply(this, values);
    };
  }

  const power = (samples) => samples.reduce((sum, each) => sum + each * each, 0) / samples.length;

  /** `band` keeps only the frequencies between its two. */
  async function measure(seconds, play, band) {
    const context = new OfflineAudioContext(1, Math.ceil((START + seconds) * RATE), RATE);
    const inputs = mixer(context);
    if (band) {
      const filter = (type, frequency) => new BiquadFilterNode(context, { type, frequency, Q: -3 });
      const first = filter("highpass", band[0]);
      first.connect(filter("lowpass", band[1])).connect(inputs.music);
      inputs.music = first;
    }
    play(inputs);
    const samples = (await context.startRendering()).getChannelData(0).subarray(START * RATE);
    return {
      peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
      seconds: samples.findLastIndex((each) => Math.abs(each) > 0.001) / RATE,
      power: power(samples),
    };
  }

  const effects = {};
  for (const [name, play] of Object.entries(EFFECTS)) {
    effects[name] = await measure(4.2, (inputs) => play(inputs.effects, START, 1));
  }

  /** In the busiest bar of a tune. Each node is connected once. */
  function mostNodes(name) {
    const { music } = mixer(new OfflineAudioContext(1, 1, RATE));
    const { connect } = AudioNode.prototype;
    const counts = [];
    AudioNode.prototype.connect = function (...values) {
      counts[0]++;
      return connect.apply(this, values);
    };
    for (let bar = 0; bar < 32; bar++) {
      counts.unshift(0);
      playBar(music, name, bar, 0);
    }
    AudioNode.prototype.connect = connect;
    return Math.max(...counts);
  }

  const tunes = {};
  for (const [name, seconds] of Object.entries(BAR_SECONDS)) {
    const play = ({ music }) =>
      [0, 1, 2, 3].forEach((at) => playBar(music, name, 3 * at, START + at * seconds));
    const whole = await measure(4 * seconds, play);
    const share = async (band) => (await measure(4 * seconds, play, band)).power / whole.power;
    tunes[name] = { ...whole, speech: await share([500, 3000]), laptop: await share([200, 7000]) };
    tunes[name].nodes = mostNodes(name);
  }

  const loudest = Object.keys(effects).sort((a, b) => effects[b].peak - effects[a].peak);
  const together = await measure(3, (inputs) => {
    playBar(inputs.music, "lobby", 0, START);
    for (const name of loudest.slice(0, 6)) EFFECTS[name](inputs.effects, START);
    for (let n = 0; n < 20; n++) EFFECTS.ballot(inputs.effects, START + n * 0.06, n / 19);
  });
  return { effects, tunes, together, unstopped };
};
