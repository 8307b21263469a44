// Translated from the English by a language model.
import type { luggage as english } from "../en/luggage.ts";
import { number } from "./grammar.ts";

export const luggage: typeof english = {
  invite: "Fang den fallenden Koffer",
  title: "Fundbüro",
  rules:
    "Eine Frachtluke ist aufgegangen. Fang jeden Koffer, bevor er landet: Klicke oder tippe ihn an, oder ziele mit Tasten oder Controller.",
  lives: (n) => `Noch ${n} Leben`,
  livesCaption: "Leben",
  score: "Punkte",
  best: "Rekord",
  caught: "Gefangen",
  streak: (times) => `×${times}`,
  points: (n) => `+${number(n)}`,
  number,
  bonus: "Eilzustellung!",
  lost: "Verloren",
  start: "Start",
  again: "Noch mal",
  close: "Schließen",
  escape: "Esc",
  paused: "Verspätet",
  resume: "Weiter",
  over: "Band geschlossen",
  newBest: "Neuer Rekord!",
  hints: [
    "Dieser Schlepper kommt ständig mit leerem Anhänger vorbei.",
    "Für Luftpost zahlt der Fahrer gut. Die Fallschirme sehen dünn aus.",
  ],
};
