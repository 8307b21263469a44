// Translated from the English by a language model.
import type { replay as english } from "../en/replay.ts";
import { number } from "./grammar.ts";

export const replay: typeof english = {
  watch: "Replay ansehen",
  watchKey: "V",
  download: "Replay herunterladen",
  open: "Replay öffnen",
  recent: "Letzte Rennen",
  aboutRecent: "Hier bleiben die Wiederholungen deiner letzten zehn Rennen.",
  unnamed: "Spieler",
  verified: "Geprüft",
  unverified: "Aus einer früheren Version · ungeprüft",
  changedTerms: "Tuning, Start oder Items geändert",
  checking: "Das Replay wird geprüft…",
  refused: (why) => `Das Replay wurde abgelehnt. ${why}`,
  tooLarge: (file, megabytes) => `${file} überschreitet die Grenze von ${megabytes} MB.`,
  noTrack: (name) =>
    `Das Replay stammt von „${name}“, und diese Strecke fehlt hier. Öffne ihr Bild und dann noch einmal das Replay.`,
  viewer: {
    title: "Replay",
    play: "Abspielen",
    pause: "Pause",
    position: "Position",
    speed: "Tempo",
    times: (speed) => (speed < 1 ? `1/${1 / speed}` : `${speed}×`),
    follow: "Verfolgter Karren",
    keys: "Tasten des verfolgten Karrens",
    takeOver: "Übernehmen",
    race: "Gegen diesen Geist",
    save: "Herunterladen",
    takenOver: "Kein Rekord: Dieses Rennen wurde aus einem Replay übernommen.",
    legend: [
      ["Leertaste", "Pause"],
      ["← →", "5 Sekunden"],
      [", .", "Einzelbild"],
      ["↑ ↓", "Tempo"],
      ["C", "Nächster Karren"],
    ],
  },
  ghosts: {
    title: "Geister",
    best: "Deine Bestzeit",
    friend: "Freund",
    lap: (time) => `Runde ${time}`,
    challenge: (name, time) => `Geprüft: ${name} fuhr ${time}. Schaffst du das schneller?`,
    notSaved: "Der Geist deiner besten Fahrt ließ sich nicht speichern. Er spukt nur, bis du diese Seite schließt.",
    against: "Vergleichen mit",
    map: (name) => `Wo gegen ${name} Zeit gewonnen und verloren wurde`,
    won: "Zeit gewonnen",
    lost: "Zeit verloren",
  },
  share: {
    title: "Teilen",
    about: (time, track) =>
      `Wer diesen Link öffnet, fährt auf ${track} gegen deine ${time}. Die ganze Fahrt steckt im Link: Nichts wird hochgeladen.`,
    name: "Dein Name (freiwillig)",
    link: "Link zur Herausforderung",
    copy: "Link kopieren",
    copied: "Kopiert.",
    copyByHand: "Der Browser wollte nicht kopieren. Der Link ist markiert: Kopiere ihn selbst.",
    tooLong: (length, most) =>
      `Dieser Link hat ${number(length)} Zeichen, in eine Chatnachricht passen oft nur ${number(most)}. ` +
      "Schick lieber die Datei: Man zieht sie einfach auf das Spiel.",
    file: "Datei herunterladen",
  },
};
