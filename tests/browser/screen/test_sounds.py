"""The music and the stings, rendered offline through the mixer and measured."""

from itertools import combinations
from math import dist
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import spyhost

STATIC = Path(spyhost.__file__).parent / "static"
ORIGIN = "http://127.0.0.1"
CLIPPING = 0.95
RENDER = """async () => {
    const { mixer } = await import("/screen/audio/instruments.js");
    const { BAR_SECONDS, playBar } = await import("/screen/audio/music.js");
    const { STINGS } = await import("/screen/audio/effects.js");
    const RATE = 16000;
    const START = 0.25; // a new limiter fades in, which would flatter the peaks

    const made = { nodes: 0, started: 0, stopped: 0 };
    const count = (name, prototype, method) => {
        const original = prototype[method];
        prototype[method] = function (...values) {
            made[name]++;
            return original.apply(this, values);
        };
    };
    count("nodes", AudioNode.prototype, "connect"); // each node is connected once
    count("started", AudioScheduledSourceNode.prototype, "start");
    count("started", AudioBufferSourceNode.prototype, "start");
    count("stopped", AudioScheduledSourceNode.prototype, "stop");

    const render = async (seconds, play) => {
        const context = new OfflineAudioContext(1, Math.ceil((START + seconds) * RATE), RATE);
        play(mixer(context), context);
        return (await context.startRendering()).getChannelData(0).subarray(START * RATE);
    };
    const power = (samples) => samples.reduce((sum, each) => sum + each * each, 0) / samples.length;
    const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    const decibels = (samples) => 10 * Math.log10(power(samples));

    // The mean of the semitones from C2 to C7, each weighed by its power (Goertzel's method).
    const pitch = (samples) => {
        let total = 0, weighed = 0;
        for (let note = 36; note <= 96; note++) {
            const factor = 2 * Math.cos(2 * Math.PI * 440 * 2 ** ((note - 69) / 12) / RATE);
            let last = 0, before = 0;
            for (let index = 0; index < samples.length; index++) {
                const next = samples[index] + factor * last - before;
                before = last;
                last = next;
            }
            const weight = last ** 2 + before ** 2 - factor * last * before;
            total += weight;
            weighed += weight * note;
        }
        return weighed / total;
    };
    const shareBetween = async (samples, low, high) => {
        const context = new OfflineAudioContext(1, samples.length, RATE);
        const buffer = context.createBuffer(1, samples.length, RATE);
        buffer.copyToChannel(samples, 0);
        const source = new AudioBufferSourceNode(context, { buffer });
        source
            .connect(new BiquadFilterNode(context, { type: "highpass", frequency: low, Q: -3 }))
            .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: high, Q: -3 }))
            .connect(context.destination);
        source.start();
        source.stop(buffer.duration);
        return power((await context.startRendering()).getChannelData(0)) / power(samples);
    };

    const sting = async (name, rise) => {
        const samples = await render(4.2, ({ effects }) => STINGS[name](effects, START, rise));
        const end = samples.findLastIndex((each) => Math.abs(each) > 0.001);
        const third = Math.floor(end / 3);
        const slice = (index) => samples.subarray(index * RATE / 20, (index + 1) * RATE / 20);
        return {
            peak: peak(samples),
            seconds: end / RATE,
            opens: pitch(samples.subarray(0, third)),
            closes: pitch(samples.subarray(end - third, end)),
            outline: Array.from({ length: 60 }, (_, index) => Math.sqrt(power(slice(index)))),
        };
    };
    const tune = async (name, bars) => {
        let mostNodes = 0;
        const samples = await render(bars * BAR_SECONDS[name], ({ music }, context) => {
            // A bar at a time, since nodes that wait for their turn slow the render down.
            for (let bar = 0; bar < bars; bar++) {
                context.suspend(bar * BAR_SECONDS[name]).then(() => {
                    const before = made.nodes;
                    try {
                        playBar(music, name, bar, START + bar * BAR_SECONDS[name]);
                    } finally {
                        context.resume();
                    }
                    mostNodes = Math.max(mostNodes, made.nodes - before);
                });
            }
        });
        return {
            peak: peak(samples),
            rms: decibels(samples),
            speech: await shareBetween(samples, 500, 3000),
            laptop: await shareBetween(samples, 200, 7000),
            mostNodes,
        };
    };

    const each = async (names, measure) => {
        const entries = names.map(async (name) => [name, await measure(name)]);
        return Object.fromEntries(await Promise.all(entries));
    };
    const [stings, risen, tunes] = await Promise.all([
        each(Object.keys(STINGS), (name) => sting(name)),
        each(["ballot", "count", "points"], (name) => sting(name, 1)),
        each(Object.keys(BAR_SECONDS), (name) => tune(name, name === "lobby" ? 16 : 8)),
    ]);
    const loudest = Object.keys(stings).sort((a, b) => stings[b].peak - stings[a].peak);
    const pileUp = await render(3, ({ music, effects }) => {
        playBar(music, "lobby", 0, START);
        for (const name of loudest.slice(0, 6)) STINGS[name](effects, START);
    });
    const ballots = await render(1.5, ({ music, effects }) => {
        playBar(music, "tension", 0, START);
        for (let vote = 0; vote < 20; vote++) {
            STINGS.ballot(effects, START + vote * 0.06, vote / 19);
        }
    });
    return { stings, risen, tunes, made, pileUp: peak(pileUp), ballots: peak(ballots) };
}"""


def serve(route):
    path = urlsplit(route.request.url).path.removeprefix("/")
    if path:
        route.fulfill(path=STATIC / path, content_type="text/javascript")
    else:
        route.fulfill(body="<!doctype html>", content_type="text/html")


@pytest.fixture(scope="module")
def heard(browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.route(f"{ORIGIN}/**", serve)
        page.goto(ORIGIN)
        measured = page.evaluate(RENDER)
    assert errors == []
    return measured


def test_every_sting_is_heard_does_not_clip_and_dies_away(heard):
    for name, sting in [*heard["stings"].items(), *heard["risen"].items()]:
        assert 0.05 < sting["peak"] < CLIPPING, name
        assert sting["seconds"] < 4, name


def test_sounds_on_top_of_each_other_do_not_clip(heard):
    assert heard["pileUp"] < CLIPPING
    assert heard["ballots"] < CLIPPING


def test_stings_fit_their_moments(heard):
    seconds = {name: sting["seconds"] for name, sting in heard["stings"].items()}
    assert seconds["title"] < 2
    assert seconds["ballot"] < 0.15
    assert seconds["drumroll"] == pytest.approx(1.4, abs=0.05)
    for finale in ("civilians", "spies", "white"):
        assert 2 < seconds[finale] < 3, finale


def test_caught_rises_and_innocent_falls(heard):
    caught, innocent = heard["stings"]["caught"], heard["stings"]["innocent"]
    assert caught["closes"] > caught["opens"] + 3
    assert innocent["closes"] < innocent["opens"] - 3


def test_rise_lifts_the_pitch(heard):
    for name, risen in heard["risen"].items():
        assert risen["opens"] > heard["stings"][name]["opens"] + 3, name


def test_no_two_stings_are_the_same(heard):
    for (name, one), (other_name, other) in combinations(heard["stings"].items(), 2):
        same_rhythm = dist(one["outline"], other["outline"]) < 0.02
        same_pitch = abs(one["opens"] - other["opens"]) < 1
        assert not (same_rhythm and same_pitch), (name, other_name)


@pytest.mark.parametrize(("name", "loudest"), [("lobby", -30), ("tension", -34)])
def test_the_music_is_heard_but_stays_under_conversation(heard, name, loudest):
    tune = heard["tunes"][name]
    assert tune["peak"] < CLIPPING
    assert loudest - 6 < tune["rms"] <= loudest
    assert tune["speech"] < 0.2  # the filter is gentle, so notes just below 500 Hz count too
    assert tune["laptop"] > 0.3


def test_nothing_piles_up_over_an_evening(heard):
    assert heard["made"]["started"] == heard["made"]["stopped"] > 0
    for name, tune in heard["tunes"].items():
        assert tune["mostNodes"] <= 60, name
