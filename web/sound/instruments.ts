// The band. Each instrument turns a pitch and a length into layers; all are about equally loud.
import type { Layer } from "./synth.ts";

/** A struck note dies away at its own rate, whose time constant is `ringS`, until it is let go. */
function struck(seconds: number, ringS: number): Pick<Layer, "holdS" | "sustain"> {
  return { holdS: seconds, sustain: Math.exp(-seconds / ringS) };
}

/** Two that are a few cents apart sound wide and warm. */
function doubled(layer: Layer): Layer[] {
  return [
    { ...layer, hz: layer.hz * 0.9975 },
    { ...layer, hz: layer.hz * 1.0035, gain: layer.gain * 0.5 },
  ];
}

export const INSTRUMENTS = {
  vibes: (hz, s) => [
    { wave: "sine", hz, gain: 0.11, ...struck(s, 0.9), decayS: 0.6 },
    { wave: "sine", hz: hz * 4, gain: 0.032, decayS: 0.35 },
  ],
  marimba: (hz) => [
    { wave: "sine", hz, gain: 0.19, decayS: 0.55 },
    { wave: "sine", hz: hz * 3.98, gain: 0.055, decayS: 0.1 },
  ],
  bell: (hz, s) => [
    { wave: "sine", hz, gain: 0.11, ...struck(s, 0.6), decayS: 0.8 },
    { wave: "sine", hz: hz * 2.003, gain: 0.035, decayS: 0.7 },
    { wave: "sine", hz: hz * 5.04, gain: 0.012, decayS: 0.15 },
  ],
  piano: (hz, s) => [
    { wave: "round", hz, gain: 0.12, attackS: 0.006, ...struck(s, 0.8), decayS: 0.25 },
    { wave: "sine", hz: hz * 7, gain: 0.007, decayS: 0.12 },
  ],
  guitar: (hz, s) => [{ wave: "saw", hz, cutoffHz: [3600, 900], gain: 0.16, ...struck(s, 0.25), decayS: 0.14 }],
  harp: (hz) => [{ wave: "reed", hz, cutoffHz: [2800, 500], gain: 0.15, decayS: 0.7 }],
  organ: (hz, s) => [{ wave: "organ", hz, gain: 0.1, attackS: 0.008, holdS: s, sustain: 0.8, decayS: 0.07 }],
  flute: (hz, s) => [
    { wave: "round", hz, vibrato: [5.2, 9], gain: 0.09, attackS: 0.04, holdS: s, sustain: 0.75, decayS: 0.14 },
  ],
  clarinet: (hz, s) => [
    { wave: "hollow", hz, vibrato: [5.6, 7], gain: 0.08, attackS: 0.012, holdS: s, sustain: 0.6, decayS: 0.12 },
  ],
  brass: (hz, s) =>
    doubled({
      wave: "saw",
      hz,
      cutoffHz: [3000, 1500],
      gain: 0.11,
      attackS: 0.022,
      holdS: s,
      sustain: 0.7,
      decayS: 0.14,
    }),
  synth: (hz, s) =>
    doubled({
      wave: "reed",
      hz,
      cutoffHz: [4200, 1800],
      gain: 0.1,
      attackS: 0.01,
      holdS: s,
      sustain: 0.6,
      decayS: 0.3,
    }),
  strings: (hz, s) =>
    doubled({ wave: "reed", hz, gain: 0.06, attackS: 0.2, holdS: s * 0.8, sustain: 0.8, decayS: 0.7 }),
  bass: (hz, s) => [{ wave: "round", hz, gain: 0.15, attackS: 0.008, ...struck(s, 0.7), decayS: 0.09 }],
  pickedBass: (hz, s) => [{ wave: "reed", hz, gain: 0.18, attackS: 0.005, ...struck(s, 0.45), decayS: 0.07 }],
  synthBass: (hz, s) => [{ wave: "saw", hz, cutoffHz: [1300, 320], gain: 0.19, ...struck(s, 0.5), decayS: 0.07 }],
} satisfies Record<string, (hz: number, seconds: number) => Layer[]>;

export type Instrument = keyof typeof INSTRUMENTS;

export const DRUMS = {
  kick: [{ wave: "sine", hz: 150, toHz: 50, slideS: 0.08, gain: 0.26, attackS: 0.003, decayS: 0.22 }],
  snare: [
    { wave: "noise", hz: 2600, q: 0.6, gain: 0.3, attackS: 0.003, decayS: 0.17 },
    { wave: "sine", hz: 230, toHz: 170, gain: 0.11, attackS: 0.003, decayS: 0.1 },
  ],
  clap: [
    { wave: "noise", hz: 1400, q: 1.3, gain: 0.25, attackS: 0.002, decayS: 0.02 },
    { wave: "noise", hz: 1600, q: 1, gain: 0.32, afterS: 0.016, attackS: 0.002, decayS: 0.2 },
  ],
  brush: [{ wave: "noise", hz: 3400, q: 0.7, gain: 0.11, attackS: 0.012, decayS: 0.18 }],
  rim: [{ wave: "round", hz: 820, toHz: 700, gain: 0.11, attackS: 0.002, decayS: 0.045 }],
  hat: [{ wave: "noise", hz: 8000, q: 1.4, gain: 0.18, attackS: 0.002, decayS: 0.05 }],
  openHat: [{ wave: "noise", hz: 7500, q: 1.4, gain: 0.11, attackS: 0.003, decayS: 0.24 }],
  shaker: [{ wave: "noise", hz: 6200, q: 1.6, gain: 0.12, attackS: 0.016, decayS: 0.07 }],
  sleigh: [
    { wave: "noise", hz: 6100, q: 14, gain: 0.17, attackS: 0.008, decayS: 0.2 },
    { wave: "noise", hz: 8300, q: 12, gain: 0.13, attackS: 0.005, decayS: 0.16 },
  ],
  anvil: [
    { wave: "sine", hz: 1319, gain: 0.03, attackS: 0.002, decayS: 0.22 },
    { wave: "sine", hz: 3120, gain: 0.016, attackS: 0.002, decayS: 0.12 },
  ],
  tom: [{ wave: "round", hz: 190, toHz: 115, gain: 0.16, decayS: 0.22 }],
  cymbal: [{ wave: "noise", hz: 6000, q: 0.7, gain: 0.08, attackS: 0.005, decayS: 1.4 }],
} satisfies Record<string, Layer[]>;

export type Drum = keyof typeof DRUMS;
