// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const party: Catalogue["party"] = {
  title: "Mehrspieler",
  about: "Zwei bis vier an einem Bildschirm. Bots füllen das Feld auf.",
  player: (player) => `Spieler ${player}`,
  players: (people) => `${people} Spieler`,
  join: "Drücken und mitfahren",
  free: "Frei",
  leftKeys: "Tasten links",
  rightKeys: "Tasten rechts",
  pad: (pad) => `Controller ${pad}`,
  anyPad: "Jeder Controller",
  unplugged: "getrennt",
  previousCart: "Vorheriger Karren",
  nextCart: "Nächster Karren",
  leave: "Aussteigen",
  tooFew: "Warten auf zwei Spieler",
  start: (where) => `Start: ${where}`,
  chooseTrack: "Strecke und Gegner",
  alone: "Allein spielen",
  rivalsCart: "Karren der Gegner",
  lost: (player) => `Der Controller von Spieler ${player} ist getrennt. Schließ ihn wieder an, um weiterzufahren.`,
  room: (people) => `Die Startaufstellung dieser Strecke hat nur Platz für ${people} von euch.`,
  lastCall: "Letzter Aufruf",
  driveOn: "Fahr weiter oder setz zurück mit",
  wins: (name) => `${name} gewinnt`,
};
