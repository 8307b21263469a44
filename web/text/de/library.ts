// Translated from the English by a language model. No native speaker has reviewed it.
import type { library as english } from "../en/library.ts";
import { count, number } from "./grammar.ts";

export const library: typeof english = {
  untitled: "Ohne Namen",
  copyOf: (name) => `${name} (Kopie)`,
  remixOf: (name) => `${name} (Remix)`,
  mine: {
    title: "Meine Strecken",
    blank: "Neue Strecke",
    none: "Noch nichts da. Was du zeichnest, wird laufend gespeichert.",
    open: (name) => `${name} öffnen`,
    current: "Geöffnet",
    unsaved: "Nicht gespeichert",
    duplicate: "Kopieren",
    remove: "Löschen",
    removed: (name) => `„${name}“ liegt im Papierkorb.`,
    undo: "Rückgängig",
    bin: (tracks) => `Papierkorb (${tracks})`,
    restore: "Zurückholen",
    empty: "Papierkorb leeren",
    emptySure: (tracks) => `${count(tracks, "Strecke", "Strecken")} endgültig löschen`,
    remix: "Eine Strecke des Spiels remixen",
    files: "Bild oder ZIP öffnen",
    added: (tracks) => `${tracks} Strecken stehen jetzt unter „Meine Strecken“.`,
    backup: "Alle herunterladen",
    where: "Deine Strecken liegen nur in diesem Browser. Lade sie ab und zu herunter.",
    leftOut: (names) => `Diese ließen sich nicht öffnen und fehlen im ZIP: ${names}.`,
    newer: (tracks) =>
      `Von einem neueren Apron Rush gespeichert und nicht angetastet: ${count(tracks, "Strecke", "Strecken")}. Lade die Seite neu, um zu aktualisieren.`,
    damaged: (tracks) => `Im Speicher beschädigt und nicht angetastet: ${count(tracks, "Strecke", "Strecken")}.`,
  },
  backup: {
    notExported: (names) => `Diese Strecken ließen sich nicht öffnen und fehlen in der Datei: ${names}.`,
    notImported: (names) => `Diese Strecken ließen sich nicht öffnen und wurden ausgelassen: ${names}.`,
    beside: (names) => `Diese Strecken weichen von deinen ab, also bleiben beide Fassungen: ${names}.`,
  },
  saving: {
    stale: {
      changed: "Ein anderer Tab hat diese Strecke geändert, dies ist also eine frühere Fassung.",
      binned: "Diese Strecke wurde in den Papierkorb gelegt.",
      deleted: "Diese Strecke wurde gelöscht und ist nur noch auf diesem Bildschirm.",
    },
    showLatest: "Neueste zeigen",
    keepBoth: "Beide behalten",
    saved: "Gespeichert",
    busy: "Speichert…",
    full: "Der Speicher ist voll. Deine bisherige Arbeit ist sicher, aber diese Änderungen bleiben nur, bis du die Seite schließt. Lade die Strecke herunter oder schaffe Platz.",
    forbidden:
      "Dieser Browser lässt das Spiel nicht speichern. Lade die Strecke herunter, bevor du gehst, sonst ist sie weg.",
    unopenable:
      "Die letzten Änderungen ließen sich nicht so speichern, dass sie sich wieder öffnen lassen. Die letzte gute Fassung bleibt erhalten. Versuche, sie rückgängig zu machen.",
    previous: "Die neueste Fassung dieser Strecke ist beschädigt. Dies ist die davor.",
    copied: (name) =>
      `Ein anderer Tab hat „${name}“ geändert. Beide Fassungen bleiben erhalten: Diese ist jetzt eine eigene Strecke.`,
  },
  send: {
    title: "Senden",
    about: "Die ganze Strecke steckt im Link: Nichts wird hochgeladen.",
    link: "Link zur Strecke",
    length: (characters) => `${number(characters)} Zeichen`,
    share: "Teilen…",
    ghost: (time) => `Mit deinem Geist, ${time}`,
    noGhost: "Fahre auf dieser Fassung eine Zeit, dann fährt dein Geist im Link mit.",
    setGhost: "Zeit fahren",
    unfinished: "Auf dieser Strecke ist noch kein Rennen möglich. Wer den Link öffnet, kann sie ansehen und remixen.",
    tooLong: (most) =>
      `Eine Chatnachricht fasst oft nur ${number(most)} Zeichen. Schicke lieber das PNG: Man zieht es einfach auf das Spiel.`,
    ghostTooLong: (most) =>
      `Eine Chatnachricht fasst oft nur ${number(most)} Zeichen. Ohne Geist passt der Link, und weniger Runden machen den Geist kürzer.`,
    files: "Als Datei",
    png: "PNG herunterladen",
    zip: "Level-Ordner herunterladen",
    aboutFiles:
      "Das PNG enthält Einstellungen und Kurven. Ziehe es zum Fahren auf das Spiel, zum Ändern auf den Editor.",
    hash: "Strecken-Hash",
  },
  arrival: {
    title: "Eine Strecke für dich",
    from: (name) => `Eine Strecke von ${name}`,
    laps: (laps) => count(laps, "Runde", "Runden"),
    toBeat: (time) => `Zu schlagen: ${time}`,
    skip: "Überspringen",
    cut: "Der Link zur Strecke ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal ganz schicken, oder die Strecke als PNG.",
    newer:
      "Der Link stammt von einem neueren Apron Rush. Lade die Seite neu, um zu aktualisieren, und öffne ihn noch einmal.",
    noGhost: "Der Geist in diesem Link ist abgeschnitten oder beschädigt, also fährst du gegen Bots.",
  },
  faults: {
    damaged: "Die Strecke ist beschädigt und lässt sich nicht öffnen.",
    newer:
      "Die Strecke stammt von einem neueren Apron Rush und wurde nicht angetastet. Lade die Seite neu, um zu aktualisieren.",
    gone: "Diese Strecke ist nicht mehr im Speicher dieses Browsers.",
    blank: "Zeichne zuerst eine Strecke.",
    unchanged: "Dieser Browser lässt das Spiel nicht speichern, daher wurde nichts geändert.",
    notOpened: (name, why) => `„${name}“ wurde nicht geöffnet. ${why}`,
    badZip: (file) => `${file} ist abgeschnitten, beschädigt oder kein ZIP.`,
    largeZip: (file, megabytes) => `${file} enthält mehr als ${megabytes} MB an Bildern.`,
    someRefused: (files, why) => `${count(files, "Datei ließ", "Dateien ließen")} sich nicht öffnen. ${why}`,
  },
};
