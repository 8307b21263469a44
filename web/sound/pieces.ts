// Who plays what in each theme's music. Every piece goes through its verse and chorus twice, differently each time.
import type { Piece, Section } from "./notation.ts";
import { APRON, CARGO, HALL, MENU, NIGHT, SNOW } from "./tunes.ts";

export type Theme = "menu" | "apron" | "hall" | "cargo" | "snow" | "night";

/** What the band plays under the melody. */
type Groove = Pick<Section, "bass" | "chords" | "drums">;

/** A departure lounge's bossa nova, in F major. */
function menu(): Piece {
  const groove: Groove = {
    bass: ["bass", "1..55..1"],
    chords: [["piano", "x.-x.-x."]],
    drums: { kick: "o--oo--o", rim: "x--x--x-", shaker: "xoxoxoxo" },
  };
  const fuller = { ...groove.drums, brush: "--o---x-" };
  return {
    bpm: 104,
    beatsPerBar: 4,
    swing: 0,
    fill: { rim: "x--x-xox" },
    sections: [
      { ...groove, tune: MENU.verse, lead: "vibes" },
      { ...groove, tune: MENU.chorus, lead: "vibes", chords: [...groove.chords, ["strings", "x"]], drums: fuller },
      { ...groove, tune: MENU.verse, lead: "flute", chords: [["harp", "13243243"]] },
      { ...groove, tune: MENU.chorus, lead: "flute", chords: [...groove.chords, ["vibes", "-4-5-6--"]], drums: fuller },
    ],
  };
}

/** Sunny guitar pop, in D major. */
function apron(): Piece {
  const verse: Groove = {
    bass: ["pickedBass", "1.-11-51"],
    chords: [["guitar", "-x-x-x-x"]],
    drums: { kick: "x--xx---", snare: "--x---x-", hat: "xoxoxoxo" },
  };
  const chorus: Groove = {
    bass: ["pickedBass", "11811585"],
    chords: [
      ["guitar", "x.-x.-xx"],
      ["strings", "x"],
    ],
    drums: { kick: "x-x-x-x-", snare: "--x---x-", openHat: "-x-x-x-x" },
  };
  return {
    bpm: 134,
    beatsPerBar: 4,
    swing: 0,
    fill: { snare: "----x-----o-xoxx" },
    sections: [
      { ...verse, tune: APRON.verse, lead: "clarinet" },
      { ...chorus, tune: APRON.chorus, lead: "synth" },
      {
        ...verse,
        tune: APRON.verse,
        lead: "vibes",
        chords: [
          ["guitar", "12342324"],
          ["piano", "x..x...."],
        ],
      },
      { ...chorus, tune: APRON.chorus, lead: "clarinet", chords: [...chorus.chords, ["bell", "4--5--6-"]] },
    ],
  };
}

/** A shuffle for conveyor belts, in B flat major. */
function hall(): Piece {
  const verse: Groove = {
    bass: ["bass", "1-5-8-5-"],
    chords: [["organ", "--x---x-"]],
    drums: { kick: "x---x---", rim: "--x---xo", hat: "x-xox-xo" },
  };
  const chorus: Groove = {
    bass: ["bass", "1.3.5.3."],
    chords: [["organ", "x.-x--x-"]],
    drums: { kick: "x---x--o", snare: "--o---o-", brush: "x-xox-xo" },
  };
  return {
    bpm: 152,
    beatsPerBar: 4,
    swing: 0.15,
    fill: { tom: "----xoxo" },
    sections: [
      { ...verse, tune: HALL.verse, lead: "marimba" },
      { ...chorus, tune: HALL.chorus, lead: "marimba" },
      { ...verse, tune: HALL.verse, lead: "clarinet", chords: [...verse.chords, ["marimba", "1--3-4-2"]] },
      {
        ...chorus,
        tune: HALL.chorus,
        lead: "organ",
        chords: [
          ["piano", "x.-x--x-"],
          ["marimba", "-4-5-4-3"],
        ],
      },
    ],
  };
}

/** Heavy funk with an anvil, in E minor. */
function cargo(): Piece {
  const verse: Groove = {
    bass: ["synthBass", "1.-1--8-1.-5-58-"],
    chords: [["guitar", "--x---xx--x--x--"]],
    drums: { kick: "x--x----x-x-----", snare: "----x--o----x---", hat: "xoxoxoxo", anvil: "-------x" },
  };
  const chorus: Groove = {
    bass: ["synthBass", "1.-1.-5.1.-1.-8-"],
    chords: [["organ", "x..x..x-"]],
    drums: { kick: "x--xx---", snare: "--x---x-", openHat: "xoxo", anvil: "-o---o-x" },
  };
  return {
    bpm: 112,
    beatsPerBar: 4,
    swing: 0,
    fill: { tom: "--------x-xo-xox" },
    sections: [
      { ...verse, tune: CARGO.verse, lead: "brass" },
      { ...chorus, tune: CARGO.chorus, lead: "brass" },
      {
        ...verse,
        tune: CARGO.verse,
        lead: "organ",
        chords: [
          ["brass", "x--x------------"],
          ["guitar", "--3-4-34"],
        ],
      },
      { ...chorus, tune: CARGO.chorus, lead: "brass", chords: [...chorus.chords, ["guitar", "34543454"]] },
    ],
  };
}

/** A quick waltz with sleigh bells, in A major. */
function snow(): Piece {
  const verse: Groove = {
    bass: ["bass", "1...5-"],
    chords: [["harp", "-xx"]],
    drums: { kick: "o--", sleigh: "x-xoxo" },
  };
  const chorus: Groove = {
    bass: ["bass", "1..85."],
    chords: [
      ["harp", "123432"],
      ["strings", "x"],
    ],
    drums: { kick: "x--", brush: "-xo", sleigh: "xoxoxo" },
  };
  return {
    bpm: 168,
    beatsPerBar: 3,
    swing: 0,
    fill: { brush: "-oooxx" },
    sections: [
      { ...verse, tune: SNOW.verse, lead: "bell" },
      { ...chorus, tune: SNOW.chorus, lead: "bell" },
      { ...verse, tune: SNOW.verse, lead: "flute", chords: [...verse.chords, ["bell", "---456"]] },
      { ...chorus, tune: SNOW.chorus, lead: "flute" },
    ],
  };
}

/** Synthesisers under the runway lights, in C minor. */
function night(): Piece {
  const verse: Groove = {
    bass: ["synthBass", "11111118"],
    chords: [["strings", "x"]],
    drums: { kick: "x-x-", clap: "-x-x", hat: "oxoxoxox" },
  };
  const chorus: Groove = {
    bass: ["synthBass", "18181818"],
    chords: [
      ["strings", "x"],
      ["guitar", "1342534213425342"],
    ],
    drums: { kick: "xxxx", clap: "-x-x", openHat: "-x-x-x-x" },
  };
  return {
    bpm: 122,
    beatsPerBar: 4,
    swing: 0,
    fill: { tom: "----------x-xoxo" },
    sections: [
      { ...verse, tune: NIGHT.verse, lead: "synth" },
      { ...chorus, tune: NIGHT.chorus, lead: "synth" },
      {
        ...verse,
        tune: NIGHT.verse,
        lead: "bell",
        octaves: 1,
        chords: [
          ["strings", "x"],
          ["piano", "1-32-43-"],
        ],
      },
      { ...chorus, tune: NIGHT.chorus, lead: "brass", drums: { ...chorus.drums, shaker: "xoxxxoxxxoxxxoxx" } },
    ],
  };
}

export const PIECES: Record<Theme, Piece> = {
  menu: menu(),
  apron: apron(),
  hall: hall(),
  cargo: cargo(),
  snow: snow(),
  night: night(),
};
