// Translated from the English by a language model. No native speaker has reviewed it.
import type { boards as english } from "../en/boards.ts";

export const boards: typeof english = {
  offer:
    "Deine Zeit in die Bestenliste? Dein Name und diese Fahrt gehen an den Server, ebenso deine späteren Zeitfahrten.",
  agree: "Zeit senden",
  standing: (rank, total, top) => `Rang ${rank} von ${total} · beste ${top} %`,
  race: (name) => `Gegen ${name} fahren`,
  report: (name) => `Den Namen ${name} melden`,
  reported: "Der Name wurde gemeldet.",
  copyLink: "Link zu meiner Fahrt kopieren",
  empty: "Noch keine Zeiten. Setze die erste.",
  anyCart: "Alle Wagen",
  cart: "Wagen",
  yesterday: "Die Sieger von gestern",
  unreachable: "Die Bestenliste ist nicht erreichbar.",
  waiting: "Deine Zeit wird gesendet, sobald der Server erreichbar ist.",
  refused: (why) => `Der Server hat das abgelehnt: ${why}`,
  gone: "Diese Fahrt ist nicht mehr gelistet. Vielleicht wurde sie verbessert.",
  notJoined: "Du stehst in keiner Bestenliste. Das Ergebnis einer Zeitfahrt bietet es an.",
  rename: "Umbenennen",
  name: "Dein Name",
  renamed: "Dein Name wurde geändert.",
  forget: "Namen und Zeiten löschen",
  forgetSure: "Endgültig vom Server löschen",
  forgotten: "Der Server hat jetzt nichts mehr von dir.",
};
