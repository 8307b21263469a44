// How the music is written down, and its translation into timed notes.
//
// A bar is divided evenly among its signs, so eight signs are quavers and sixteen are semiquavers. Everywhere "." holds
// the sign before it and "-" is a rest.
//
//   melody    note names with spaces between: "F#5 . A5 -"
//   bass      "1", "3", "5" and "8" are the chord's root, third, fifth and octave
//   chords    "x" strikes the chord, and "1" to "6" pick out its notes from the bottom
//   drums     "x" is a loud stroke and "o" a soft one
import type { Drum, Instrument } from "./instruments.ts";

/** A chord's name and the melody, for each bar. */
export type Tune = [chord: string, melody: string][];
export type Beat = Partial<Record<Drum, string>>;
/** An instrument, and what it plays in every bar. */
export type Figure = [Instrument, string];

export interface Section {
  tune: Tune;
  lead: Instrument;
  /** Moves the melody by so many octaves. */
  octaves?: number;
  bass: Figure;
  chords: Figure[];
  drums: Beat;
}

export interface Piece {
  bpm: number;
  beatsPerBar: number;
  /** How late the second quaver of each beat comes, as a share of the beat. */
  swing: number;
  /** Takes the place of these drums in the last bar of each section. */
  fill: Beat;
  sections: Section[];
}

export type Role = "melody" | "bass" | "chords" | "ripple" | "drums";

export type Note = { atS: number; gain: number; role: Role } & (
  | { instrument: Instrument; midi: number; seconds: number }
  | { drum: Drum }
);

export interface Score {
  seconds: number;
  /** In order of time. */
  notes: Note[];
}

const LETTERS = "C D EF G A B";
const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  "6": [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};
/** The bottoms of the octaves into which the bass and the chords are folded, below the melody and clear of each other. */
const BASS_FROM = 36;
const CHORDS_FROM = 57;
/** The share of its written length that a note is held. */
const LEGATO = 0.85;

/** Splits "Bbm7" into 10 and "m7". */
function pitchClass(name: string): [number, string] {
  const [, letter, accidental, rest] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" does not begin with a note.`);
  return [LETTERS.indexOf(letter) + (accidental === "#" ? 1 : accidental === "b" ? -1 : 0), rest ?? ""];
}

export function midiOf(note: string): number {
  const [pitch, octave] = pitchClass(note);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${note}" has no octave.`);
  return pitch + 12 * (Number(octave) + 1);
}

const folded = (pitch: number, from: number): number => from + ((pitch - from + 120) % 12);

function chordOf(name: string): { bass: Record<string, number>; voicing: number[] } {
  const [pitch, quality] = pitchClass(name);
  const intervals = QUALITIES[quality];
  if (!intervals) throw new Error(`There is no chord "${name}".`);
  const root = folded(pitch, BASS_FROM);
  // The bass has the root, so a chord of four can leave it out and avoid a semitone's rub.
  const upper = intervals.slice(-3);
  return {
    bass: { 1: root, 3: root + (intervals[1] ?? 0), 5: root + 7, 8: root + 12 },
    voicing: upper.map((interval) => folded(pitch + interval, CHORDS_FROM)).sort((a, b) => a - b),
  };
}

export function arrange(piece: Piece): Score {
  const beatS = 60 / piece.bpm;
  const notes: Note[] = [];
  let bars = 0;

  const timeOf = (shareOfBar: number): number => {
    const beats = (bars + shareOfBar) * piece.beatsPerBar;
    return (beats + piece.swing * (1 - Math.abs(2 * (beats % 1) - 1))) * beatS;
  };
  const strokes = (signs: string[]): { sign: string; atS: number; seconds: number; accent: number }[] =>
    signs.flatMap((sign, i) => {
      if (sign === "." || sign === "-") return [];
      let end = i + 1;
      while (signs[end] === ".") end++;
      const atS = timeOf(i / signs.length);
      const accent = (i * piece.beatsPerBar) % signs.length === 0 ? 1 : 0.85;
      return [{ sign, atS, seconds: (timeOf(end / signs.length) - atS) * LEGATO, accent }];
    });
  const add = (role: Role, instrument: Instrument, signs: string[], pitches: (sign: string) => number[]): void => {
    for (const { sign, atS, seconds, accent } of strokes(signs)) {
      for (const midi of pitches(sign)) notes.push({ role, instrument, midi, atS, seconds, gain: accent });
    }
  };

  for (const section of piece.sections) {
    section.tune.forEach(([chord, melody], bar) => {
      const { bass, voicing } = chordOf(chord);
      const ladder = [...voicing, ...voicing.map((midi) => midi + 12)];
      add("melody", section.lead, melody.split(" "), (sign) => [midiOf(sign) + 12 * (section.octaves ?? 0)]);
      add("bass", section.bass[0], [...section.bass[1]], (sign) => [bass[sign] ?? Number.NaN]);
      for (const [instrument, signs] of section.chords) {
        if (signs.includes("x")) add("chords", instrument, [...signs], () => voicing);
        else add("ripple", instrument, [...signs], (sign) => [ladder[Number(sign) - 1] ?? Number.NaN]);
      }
      const beat = bar === section.tune.length - 1 ? { ...section.drums, ...piece.fill } : section.drums;
      for (const [drum, signs] of Object.entries(bar === 0 ? { cymbal: "o", ...beat } : beat) as [Drum, string][]) {
        for (const { sign, atS } of strokes([...signs])) {
          notes.push({ role: "drums", drum, atS, gain: sign === "x" ? 1 : 0.5 });
        }
      }
      bars++;
    });
  }
  return { seconds: bars * piece.beatsPerBar * beatS, notes: notes.sort((a, b) => a.atS - b.atS) };
}
