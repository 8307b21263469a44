// The settings for language and comfort, and what a screen reader is told during a race.
import { number, ordinal } from "./grammar.ts";

export const access = {
  groups: { sound: "Sound", display: "Display", game: "Game" },
  language: "Language",
  automatic: "As in the browser",
  apply: "Switch and reload",
  modelMade: "The other languages were translated from English by a language model, and may have mistakes.",
  motion: "Motion",
  motions: { system: "Automatic", full: "Full", reduced: "Reduced" },
  hudSize: "HUD size",
  speed: "Game speed",
  percent: (n: number): string => `${number(n)}%`,
  speedHint: "A slowed game sets no records and wins no medals or trophies.",
  slowed: (percent: string): string => `Game speed ${percent}: no records.`,
  fullSpeed: "Full speed",
  slowedRun: "Not a record: the game was slowed. A slowed run wins no medal and cannot be shared.",
  canvas: "The track, seen from above",
  said: {
    lap: (lap: number, laps: number): string => (laps > 0 ? `Lap ${lap} of ${laps}` : `Lap ${lap}`),
    lapTime: (time: string): string => `Lap time ${time}`,
    place: (place: number): string => `${ordinal(place)} place`,
    player: (player: number): string => `Player ${player}`,
  },
};
