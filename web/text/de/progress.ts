// Translated from the English by a language model.
import type { progress as english } from "../en/progress.ts";
import { count, number } from "./grammar.ts";

export const progress: typeof english = {
  title: "Dein Fortschritt",
  about:
    "Eine Datei enthält deine Rekorde, Cups, Geister, Strecken und Einstellungen, als Sicherung oder für einen anderen Browser.",
  tally: { records: "Rekorde", medals: "Medaillen", cups: "Cup-Siege" },
  export: "Exportieren",
  import: "Importieren",
  importHint: "Beim Import bleibt jeweils der bessere Rekord, und kein Cup und keine Strecke wird ersetzt.",
  importing: "Wird importiert …",
  language: "Die Sprache wechselt beim nächsten Laden der Seite.",
  newerPart: (name) => `„${name}“ stammt aus einem neueren Apron Rush und wurde ausgelassen.`,
  ghostsUnread: "Die gespeicherten Geister waren nicht lesbar und fehlen in der Datei.",
  ghostsLeftOut: (n) => `Nicht lesbare und deshalb ausgelassene Geister: ${n}.`,
  tracksLeftOut: "Deine Strecken wurden ausgelassen.",
  exportRaw: "Diesen Spielstand herunterladen",
  dismiss: "Ausblenden",
  fileName: (day) => `apron-rush-fortschritt-${day}.json`,
  rawFileName: (n) => `apron-rush-ungelesener-spielstand-${n}.json`,
  imported: (n) =>
    n === 0
      ? "Die Datei enthält nichts Neueres oder Besseres als das, was du schon hast."
      : `${count(n, "Verbesserung", "Verbesserungen")} importiert.`,
  refused: (file, why) => `Aus ${file} wurde nichts importiert: ${why}.`,
  notices: {
    unavailable:
      "Dieser Browser lässt das Spiel nicht speichern. Exportiere deinen Fortschritt, bevor du gehst, sonst ist er weg.",
    full: "Der Speicher ist voll. Dein bisheriger Spielstand ist sicher, aber Neues wird nicht gespeichert: Schaff Platz oder exportiere.",
    damaged: (why) =>
      `Ein Spielstand in diesem Browser ist beschädigt: ${why}. Er bleibt unangetastet, und neuer Fortschritt wird daneben gespeichert.`,
    newer:
      "Ein Spielstand in diesem Browser stammt aus einem neueren Apron Rush. Er bleibt unangetastet, und neuer Fortschritt wird daneben gespeichert.",
  },
  why: {
    tooLarge: (megabytes) => `Die Datei überschreitet die Grenze von ${megabytes} MB`,
    unreadable: "Die Datei ließ sich nicht lesen",
    notText: "Der Inhalt ist kein Text in UTF-8 oder UTF-16",
    empty: "Der Inhalt ist leer",
    notJson: (detail) => `Der Inhalt ist kein gültiges JSON (${detail})`,
    notASave: "Das ist keine Fortschrittsdatei von Apron Rush",
    newer: (version, known) =>
      `Format ${version} stammt aus einem neueren Apron Rush; dieses liest bis Format ${known}`,
    field: (path, expected) => `${path} sollte ${expected} sein`,
  },
  expected: {
    base64: "Bytes in Base64",
    object: "ein Objekt",
    list: (most) => `eine Liste mit höchstens ${number(most)} Einträgen`,
    text: (most) => `ein Text mit höchstens ${number(most)} Zeichen`,
    flag: "true oder false",
    whole: (least, most) => `eine ganze Zahl von ${least} bis ${most}`,
    seconds: (most) => `eine Zeit über 0 und bis ${number(most)} Sekunden`,
    date: "ein Datum wie 2026-01-31T12:00:00.000Z",
    oneOf: (names) => `einer der Werte ${names.join(", ")}`,
    setting: "ein Text, eine Zahl, true oder false",
  },
};
