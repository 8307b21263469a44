// The chords and melody of each piece: a verse and a chorus of eight bars. notation.ts explains the signs.
import type { Tune } from "./notation.ts";

interface Song {
  verse: Tune;
  chorus: Tune;
}

export const MENU: Song = {
  verse: [
    ["Fmaj7", "A4 . C5 E5 . . D5 C5"],
    ["Dm7", "D5 . . A4 . . - -"],
    ["Gm7", "Bb4 . D5 F5 . . E5 D5"],
    ["C7", "E5 . . G4 . . - -"],
    ["Am7", "C5 . E5 G5 . . F5 E5"],
    ["Dm7", "F5 . D5 . A4 . C5 ."],
    ["Gm7", "Bb4 . . D5 . . A4 ."],
    ["C7", "G4 . . . . . - -"],
  ],
  chorus: [
    ["Bbmaj7", "- F5 . G5 A5 . F5 ."],
    ["Bbm6", "G5 . . F5 . . Db5 ."],
    ["Am7", "- E5 . F5 G5 . E5 ."],
    ["D7", "F#5 . . D5 . . C5 ."],
    ["Gm7", "- Bb4 . D5 F5 . A5 ."],
    ["C7", "G5 . . E5 . . C5 D5"],
    ["Fmaj7", "E5 . . C5 . . A4 ."],
    ["Csus4", "G4 . . . - - - -"],
  ],
};

export const APRON: Song = {
  verse: [
    ["D", "F#5 . A5 F#5 - D5 E5 F#5"],
    ["G", "G5 . . D5 . . B4 -"],
    ["Bm", "D5 . F#5 D5 - B4 C#5 D5"],
    ["A", "E5 . . A4 . . - -"],
    ["D", "F#5 . A5 F#5 - D5 E5 F#5"],
    ["G", "B5 . . G5 . . D5 -"],
    ["Em7", "G5 . F#5 E5 - B4 D5 ."],
    ["A", "C#5 . E5 . . . - -"],
  ],
  chorus: [
    ["G", "B4 D5 - G5 . . F#5 G5"],
    ["A", "A5 . . E5 . . - -"],
    ["F#m7", "A4 C#5 - F#5 . . E5 F#5"],
    ["Bm", "D5 . . B4 . . - -"],
    ["Em7", "G4 B4 - E5 . . D5 E5"],
    ["F#m7", "F#5 . E5 . C#5 . A4 ."],
    ["G", "B4 . D5 . G5 . B5 ."],
    ["A", "A5 . . . E5 . - -"],
  ],
};

export const HALL: Song = {
  verse: [
    ["Bb6", "D5 F5 - D5 G5 F5 - -"],
    ["Gm7", "Bb4 D5 - Bb4 F5 D5 - -"],
    ["Cm7", "C5 Eb5 G5 Bb5 - G5 Eb5 C5"],
    ["F7", "A4 C5 - F5 - - - -"],
    ["Bb6", "D5 F5 - D5 G5 F5 - -"],
    ["G7", "B4 D5 - B4 G5 F5 - D5"],
    ["Cm7", "Eb5 - G5 Eb5 C5 - Bb4 -"],
    ["F7", "A4 - C5 - F4 - - -"],
  ],
  chorus: [
    ["Eb6", "G5 . - G5 Bb5 G5 Eb5 -"],
    ["Ebm6", "Gb5 . - Gb5 Bb5 Gb5 Eb5 -"],
    ["Dm7", "F5 . - F5 A5 F5 D5 C5"],
    ["G7", "B4 . D5 . G5 . - -"],
    ["C7", "E5 G5 - E5 C5 D5 E5 -"],
    ["F7", "Eb5 F5 - Eb5 A4 Bb4 C5 -"],
    ["Bb6", "D5 - F5 - Bb5 - G5 F5"],
    ["F7", "- C5 - A4 F4 - - -"],
  ],
};

export const CARGO: Song = {
  verse: [
    ["Em", "E4 - G4 A4 B4 . - A4"],
    ["Em7", "B4 D5 - B4 A4 G4 E4 -"],
    ["G", "G4 - B4 D5 E5 . D5 B4"],
    ["A", "C#5 . . A4 . . - -"],
    ["Em", "E4 - G4 A4 B4 . - A4"],
    ["Em7", "B4 D5 - E5 G5 . E5 -"],
    ["C", "E5 . C5 . G4 A4 - C5"],
    ["B7", "B4 . . F#4 . . - -"],
  ],
  chorus: [
    ["Am7", "C5 . . E5 . . G5 ."],
    ["D", "F#5 . . D5 . . A4 -"],
    ["G", "B4 . . D5 . . G5 ."],
    ["C", "E5 . . C5 . . G4 -"],
    ["Am7", "A4 . C5 . E5 . A5 ."],
    ["C", "G5 . . E5 . . C5 E5"],
    ["B7", "D#5 . . . F#5 . . ."],
    ["B7", "B4 . . . - - - -"],
  ],
};

export const SNOW: Song = {
  verse: [
    ["A", "E5 . . A5 C#6 ."],
    ["F#m", "A5 . . . F#5 ."],
    ["D", "D5 . F#5 . B5 A5"],
    ["E", "G#5 . . . E5 ."],
    ["A", "C#5 . . E5 A5 ."],
    ["C#m", "G#5 . . . E5 ."],
    ["D", "F#5 . A5 . D5 F#5"],
    ["E", "E5 . . . - -"],
  ],
  chorus: [
    ["Dmaj7", "F#5 . A5 . C#6 ."],
    ["E", "B5 . . G#5 E5 ."],
    ["C#m7", "E5 . G#5 . B5 ."],
    ["F#m", "A5 . . F#5 C#5 ."],
    ["Bm7", "D5 . F#5 . A5 ."],
    ["Dm6", "B5 . . A5 F5 ."],
    ["A", "E5 . C#5 . A4 C#5"],
    ["E7", "B4 . . . - -"],
  ],
};

export const NIGHT: Song = {
  verse: [
    ["Cm7", "G4 . . C5 . . D5 ."],
    ["Abmaj7", "Eb5 . . . C5 . - -"],
    ["Eb", "Bb4 . . Eb5 . . G5 ."],
    ["Bb", "F5 . . . D5 . - -"],
    ["Cm7", "G4 . . C5 . . Eb5 ."],
    ["Abmaj7", "G5 . . . Eb5 . C5 ."],
    ["Fm7", "Ab5 . . G5 . . Eb5 ."],
    ["Gm7", "D5 . . . . . - -"],
  ],
  chorus: [
    ["Abmaj7", "- C5 Eb5 G5 . . Eb5 ."],
    ["Bb", "F5 . . D5 . . Bb4 ."],
    ["Gm7", "- Bb4 D5 F5 . . D5 ."],
    ["Cm7", "Eb5 . . C5 . . G4 ."],
    ["Fm7", "- Ab4 C5 Eb5 . . F5 ."],
    ["Abmaj7", "G5 . . Ab5 . . G5 Eb5"],
    ["Gsus4", "D5 . . . C5 . . ."],
    ["G", "B4 . . . D5 . - -"],
  ],
};
