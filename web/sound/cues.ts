// The sounds that the page asks for by name: the course of a race, the menus and the luggage game.
import { INSTRUMENTS, type Instrument } from "./instruments.ts";
import { midiOf } from "./notation.ts";
import { hzOf, type Layer } from "./synth.ts";

export interface CueSound {
  layers: Layer[];
  /** It is a tune of its own, so the music steps back for it. */
  solo?: boolean;
}

/** A note every `stepS`, with "-" for a rest and "+" between notes that sound together. The last rings for `lastS`. */
function phrase(instrument: Instrument, notes: string, stepS: number, lastS: number, gain: number): Layer[] {
  const steps = notes.split(" ");
  return steps.flatMap((step, i) => {
    const chord = step === "-" ? [] : step.split("+");
    return chord
      .flatMap((note) => INSTRUMENTS[instrument](hzOf(midiOf(note)), i === steps.length - 1 ? lastS : stepS * 0.8))
      .map((layer) => ({ ...layer, gain: (layer.gain * gain) / Math.sqrt(chord.length), afterS: i * stepS }));
  });
}

function beep(hz: number, holdS: number, decayS: number): Layer {
  return { wave: "hollow", hz, gain: 0.16, attackS: 0.006, holdS, sustain: 0.8, decayS };
}

function toots(wave: Layer["wave"], notes: number[], stepS: number, holdS: number): Layer[] {
  return notes.map((note, i) => ({
    wave,
    hz: hzOf(note),
    gain: 0.13,
    afterS: stepS * i,
    attackS: 0.008,
    holdS,
    decayS: 0.07,
  }));
}

/** By their numbers in game/rewards.hpp. */
export const HORN_CUES = ["beep", "duck", "gong", "ship", "fanfare"] as const;

export const CUES = {
  /** Each of 3, 2 and 1. */
  countdown: { layers: [beep(440, 0.16, 0.12)] },
  go: { layers: [beep(880, 0.4, 0.45), { ...beep(440, 0.4, 0.45), gain: 0.08 }] },
  lap: { layers: phrase("bell", "G5 D6", 0.11, 0.3, 1.7) },
  bestLap: { layers: phrase("bell", "G5 D6 B5 G6", 0.07, 0.45, 1.5) },
  lastLap: { layers: phrase("bell", "G5 B5 D6 - G5 B5 D6 G6", 0.085, 0.4, 1.5), solo: true },
  finish: { layers: phrase("brass", "D4+A4 E4+B4 F#4+D5 - A4+D5+F#5", 0.1, 0.6, 1.9), solo: true },
  /** The flag, for the winner: the confetti's cannons and a crowd behind the fanfare. */
  victory: {
    layers: [
      ...phrase("brass", "D4+A4 F#4+D5 A4+F#5 - D5+F#5+A5", 0.1, 0.8, 1.7),
      { wave: "round", hz: 220, toHz: 60, gain: 0.2, decayS: 0.2 },
      { wave: "noise", hz: 1100, toHz: 1500, q: 0.7, gain: 0.22, attackS: 0.3, holdS: 0.7, decayS: 0.8 },
    ],
    solo: true,
  },
  /** The results, for the winner and for anyone else. */
  win: {
    layers: [
      ...phrase("brass", "D4 A4 F#4 D5 - B4+G5 - C#5+A5 - A4+F#5+A5", 0.12, 0.9, 1.9),
      ...phrase("bass", "D2 - - - - G2 - A2 - D2", 0.12, 0.9, 1.2),
    ],
    solo: true,
  },
  lose: { layers: phrase("piano", "B4 A4 F#4 - G4+B3 - D4+F#4+A4", 0.15, 0.8, 2), solo: true },
  medal: { layers: phrase("bell", "D5 A5 F#5 D6 A5 - D6+F#6", 0.07, 0.7, 1.5), solo: true },
  elimination: {
    layers: [
      ...phrase("brass", "F4+B4 - D4+G#4", 0.12, 0.4, 1.7),
      { wave: "round", hz: 150, toHz: 50, gain: 0.25, afterS: 0.24, decayS: 0.6 },
    ],
    solo: true,
  },
  /** The terminal's call before an announcement. */
  chime: { layers: phrase("vibes", "F5 A4 C5", 0.36, 1.2, 1.8), solo: true },
  /** A cart's horns. */
  beep: { layers: toots("hollow", [74, 81], 0.08, 0.03) },
  duck: {
    layers: toots("reed", [67, 65], 0.15, 0.05).map((layer) => ({ ...layer, toHz: 0.7 * layer.hz, vibrato: [40, 60] })),
  },
  gong: { layers: phrase("vibes", "F5 C6", 0.14, 0.4, 1.5) },
  ship: { layers: toots("reed", [46, 53], 0, 0.45) },
  fanfare: { layers: phrase("brass", "G4 C5 E5 G5", 0.07, 0.25, 1.4) },
  click: {
    layers: [
      { wave: "sine", hz: 900, toHz: 620, gain: 0.2, attackS: 0.003, decayS: 0.06 },
      { wave: "noise", hz: 2400, q: 2, gain: 0.12, attackS: 0.002, decayS: 0.02 },
    ],
  },
  /** One leaf of a split-flap board. */
  flap: {
    layers: [
      { wave: "noise", hz: 2100, q: 2.5, gain: 0.55, attackS: 0.002, decayS: 0.025 },
      { wave: "noise", hz: 700, q: 3, gain: 0.6, afterS: 0.012, attackS: 0.002, decayS: 0.03 },
    ],
  },
  /** The luggage game: a suitcase caught, one that landed, and the bonus. */
  pop: {
    layers: [
      { wave: "round", hz: 300, toHz: 698, slideS: 0.04, gain: 0.33, decayS: 0.16 },
      { wave: "noise", hz: 1500, q: 1.5, gain: 0.3, attackS: 0.002, decayS: 0.03 },
    ],
  },
  miss: {
    layers: [
      { wave: "round", hz: 170, toHz: 60, gain: 0.34, decayS: 0.25 },
      { wave: "noise", hz: 600, toHz: 250, gain: 0.6, decayS: 0.14 },
      { wave: "hollow", hz: 262, toHz: 196, gain: 0.1, afterS: 0.1, attackS: 0.02, holdS: 0.15, decayS: 0.2 },
    ],
  },
  bonus: { layers: phrase("bell", "F5 A5 C6 G5 C6 D6 A5 D6 C6+F6", 0.06, 0.6, 1.4), solo: true },
} satisfies Record<string, CueSound>;

export type Cue = keyof typeof CUES;

/** In semitones. A pentatonic scale, so that any run of them is in tune. */
const STEPS = [0, 2, 4, 7, 9, 12, 14, 16];

export function pitchOfSteps(steps: number): number {
  return 2 ** ((STEPS[Math.min(Math.floor(steps), STEPS.length - 1)] ?? 0) / 12);
}
