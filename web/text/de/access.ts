// Translated from the English by a language model.
import type { access as english } from "../en/access.ts";
import { number } from "./grammar.ts";

export const access: typeof english = {
  groups: { sound: "Ton", display: "Anzeige", game: "Spiel" },
  language: "Sprache",
  automatic: "Wie im Browser",
  apply: "Wechseln und neu laden",
  modelMade: "Ein Sprachmodell hat diese Texte aus dem Englischen übersetzt. Sie können Fehler enthalten.",
  motion: "Bewegung",
  motions: { system: "Automatisch", full: "Voll", reduced: "Reduziert" },
  hudSize: "HUD-Größe",
  speed: "Spieltempo",
  percent: (n) => `${number(n)} %`,
  speedHint: "Ein verlangsamtes Spiel bringt keine Rekorde, Medaillen oder Pokale.",
  slowed: (percent) => `Spieltempo ${percent}: keine Rekorde.`,
  fullSpeed: "Volles Tempo",
  slowedRun:
    "Kein Rekord: Das Spiel war verlangsamt. Eine solche Fahrt bringt keine Medaille und lässt sich nicht teilen.",
  canvas: "Die Strecke von oben",
  said: {
    lap: (lap, laps) => (laps > 0 ? `Runde ${lap} von ${laps}` : `Runde ${lap}`),
    lapTime: (time) => `Rundenzeit ${time}`,
    place: (place) => `Platz ${place}`,
    player: (player) => `Spieler ${player}`,
  },
};
