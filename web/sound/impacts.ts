// The sound of each thing that happens in a race. A harder hit is louder, deeper and longer, and no two are the same.
import { CUES, HORN_CUES } from "./cues.ts";
import { carry, EVENT, EVENT_KINDS, type EventKind, LAYOUT, read } from "./heard.ts";
import { clamp, hzOf, type Layer, type Synth } from "./synth.ts";

/** `strength` is from 0 to 1, and `random` gives a new number from 0 to 1 at each call. */
type Recipe = (strength: number, random: () => number) => Layer[];

/** With harmonics, because a phone cannot play the lowest note. */
function thump(hz: number, strength: number): Layer {
  const from = hz * (1.25 - 0.35 * strength);
  return { wave: "round", hz: from, toHz: from * 0.42, gain: 0.5, decayS: 0.11 + 0.2 * strength };
}

function crunch(hz: number, strength: number): Layer {
  const from = hz * (0.6 + 0.9 * strength);
  return {
    wave: "noise",
    hz: from,
    toHz: from * 0.4,
    q: 0.8,
    gain: 1.1,
    attackS: 0.003,
    decayS: 0.09 + 0.22 * strength,
  };
}

/** The overtones of struck metal are not harmonics. */
function clang(hz: number, gain: number, decayS: number): Layer[] {
  return [1, 1.63, 2.71].map((ratio) => ({ wave: "sine", hz: hz * ratio, gain: gain / ratio, decayS: decayS / ratio }));
}

/** The luggage jumps and comes down again. */
function rattle(strength: number, random: () => number): Layer[] {
  return Array.from({ length: Math.floor(strength * 3.5) }, (_, i) => ({
    wave: "noise",
    hz: 450 + 900 * random(),
    q: 4,
    gain: 0.9 / (i + 1),
    afterS: 0.08 + 0.07 * i + 0.04 * random(),
    decayS: 0.06,
  }));
}

function sparkle(notes: number[]): Layer[] {
  return notes.map((note, i) => ({ wave: "round", hz: hzOf(note), gain: 0.18, afterS: 0.055 * i, decayS: 0.25 }));
}

const RECIPES: Record<EventKind, Recipe> = {
  wall: (s, random) => [thump(135, s), crunch(900, s), ...rattle(s, random)],
  rubber: (s) => [thump(115, s), { wave: "reed", hz: 190, toHz: 400, vibrato: [22, 130], gain: 0.34, decayS: 0.4 }],
  steel: (s) => [thump(150, s), crunch(1700, s), ...clang(520, 0.2, 0.25 + 0.5 * s)],
  cart: (s, random) => [thump(175, s), crunch(1200, s), ...clang(330, 0.14, 0.18), ...rattle(s, random)],
  takeOff: () => [
    { wave: "noise", hz: 400, toHz: 2200, q: 1.5, gain: 0.5, attackS: 0.05, decayS: 0.45 },
    { wave: "round", hz: 190, toHz: 620, gain: 0.14, attackS: 0.02, decayS: 0.35 },
  ],
  landing: (s, random) => [
    thump(110, s),
    { wave: "noise", hz: 1500, toHz: 1150, q: 10, gain: 0.9, attackS: 0.01, decayS: 0.16 },
    ...rattle(s, random),
  ],
  suitcase: (s, random) => [{ ...thump(230, s * 0.4), gain: 0.32 }, crunch(520, s * 0.5), ...rattle(s * 0.7, random)],
  cone: () => [
    { wave: "hollow", hz: 470, toHz: 330, gain: 0.36, decayS: 0.14 },
    { wave: "noise", hz: 1400, q: 3, gain: 0.5, decayS: 0.04 },
    { wave: "hollow", hz: 430, toHz: 340, gain: 0.14, afterS: 0.13, decayS: 0.07 },
  ],
  smallCan: () => sparkle([79, 86]),
  largeCan: () => sparkle([79, 83, 86, 91]),
  banana: () => [
    { wave: "noise", hz: 700, toHz: 2000, q: 4, gain: 0.7, decayS: 0.1 },
    { wave: "sine", hz: 1250, toHz: 300, vibrato: [13, 110], gain: 0.12, attackS: 0.03, holdS: 0.3, decayS: 0.25 },
  ],
  gum: () => [
    { wave: "noise", hz: 1300, toHz: 220, q: 5, gain: 1.3, attackS: 0.015, decayS: 0.3 },
    { wave: "round", hz: 260, toHz: 85, vibrato: [17, 200], gain: 0.22, holdS: 0.1, decayS: 0.25 },
  ],
  boost: () => [
    { wave: "noise", hz: 500, toHz: 3200, q: 1.4, gain: 0.45, attackS: 0.04, holdS: 0.1, decayS: 0.5 },
    { wave: "reed", hz: 130, toHz: 520, gain: 0.12, attackS: 0.03, holdS: 0.1, decayS: 0.4 },
  ],
  rescue: () => [
    { wave: "sine", hz: 700, toHz: 250, gain: 0.16, attackS: 0.01, decayS: 0.16 },
    { wave: "sine", hz: 330, toHz: 990, gain: 0.16, afterS: 0.13, attackS: 0.03, decayS: 0.3 },
  ],
  // The bag leaves the rack, and then tumbles on the road behind.
  throw: (_, random) => [
    { wave: "hollow", hz: 260, toHz: 620, gain: 0.2, decayS: 0.09 },
    { ...thump(200, 0.2), gain: 0.22, afterS: 0.2 },
    { wave: "noise", hz: 500 + 300 * random(), q: 3, gain: 0.5, afterS: 0.33, decayS: 0.07 },
  ],
  scoop: () => [{ wave: "noise", hz: 700, toHz: 2400, q: 3, gain: 0.4, decayS: 0.07 }, ...sparkle([79, 86])],
  spill: (_, random) => [
    { wave: "reed", hz: 520, toHz: 150, vibrato: [14, 90], gain: 0.2, holdS: 0.12, decayS: 0.25 },
    ...rattle(1, random),
  ],
  load: () => [...[0, 0.11].map((afterS) => ({ ...thump(240, 0.1), gain: 0.25, afterS })), ...sparkle([74, 79, 83])],
  // Its strength is the horn's number, in tenths.
  pass: (tenths) => CUES[HORN_CUES[Math.round(10 * tenths)] ?? "beep"].layers,
  horn: () =>
    [0, 0.26].flatMap((afterS) =>
      [349, 440].map(
        (hz): Layer => ({ wave: "reed", hz, gain: 0.1, afterS, attackS: 0.015, holdS: 0.14, decayS: 0.06 }),
      ),
    ),
  bell: () => [0, 0.2, 0.4].flatMap((afterS) => clang(1320, 0.11, 0.3).map((layer) => ({ ...layer, afterS }))),
  siren: () =>
    [0, 0.4].map(
      (afterS): Layer => ({
        wave: "hollow",
        hz: 560,
        toHz: 880,
        gain: 0.12,
        afterS,
        attackS: 0.04,
        holdS: 0.24,
        decayS: 0.1,
      }),
    ),
  jet: () => [
    { wave: "noise", hz: 300, toHz: 1100, q: 0.7, gain: 0.9, attackS: 0.4, holdS: 1.4, decayS: 0.7 },
    { wave: "sine", hz: 1500, toHz: 2600, gain: 0.02, attackS: 0.4, holdS: 1.4, decayS: 0.7 },
  ],
};

/** These are tunes, and keep their pitch. */
const IN_TUNE: EventKind[] = ["smallCan", "largeCan", "scoop", "load", "pass", "horn", "bell", "siren"];
/** In a pile-up, more than this at once would add only mud and work. The listener's own get a few more. */
const MOST_AT_ONCE = 6;
const MOST_WITH_OWN = 9;
const FAINTEST = 0.01;

export class Impacts {
  private ends: number[] = [];

  constructor(
    private readonly synth: Synth,
    private readonly into: AudioNode,
  ) {}

  /** The loudest come first. Building a sound is slow, so of those at a distance only one begins in a frame. */
  follow(heard: ArrayLike<number>, at: number): void {
    let distant = 0;
    for (let from: number = LAYOUT.eventsAt; from + LAYOUT.eventFloats <= heard.length; from += LAYOUT.eventFloats) {
      const value = (field: number): number => read(heard, from + field);
      const kind = EVENT_KINDS[value(EVENT.kind)];
      if (value(EVENT.distanceM) > 0 && ++distant > 1) continue;
      if (kind) this.play(kind, clamp(value(EVENT.strength), 0, 1), value(EVENT.distanceM), value(EVENT.pan), at);
    }
  }

  private play(kind: EventKind, strength: number, distanceM: number, pan: number, at: number): void {
    this.ends = this.ends.filter((end) => end > at);
    // Most bumps of a race are light ones, and they have to be heard over the motors.
    const gain = (kind === "pass" ? 1 : 0.18 + 0.82 * strength ** 0.75) * carry(distanceM);
    if (gain < FAINTEST || this.ends.length >= (distanceM > 0 ? MOST_AT_ONCE : MOST_WITH_OWN)) return;
    const random = (): number => this.synth.random();
    const pitch = IN_TUNE.includes(kind) ? 1 : 0.86 + 0.28 * random();
    const panner = this.synth.panner(pan, this.into);
    const layers = RECIPES[kind](strength, random);
    this.ends.push(this.synth.play(layers, panner, at, gain, pitch, () => panner.disconnect()));
  }
}
