// Translated from the English by a language model.
import type { tools as english } from "../en/tools.ts";
import { count, number } from "./grammar.ts";

export const tools: typeof english = {
  bench: {
    title: "Prüfstand",
    speed: "Zeit",
    speeds: { "1": "Voll", "0.5": "1/2", "0.25": "1/4", "0.1": "1/10" },
    freeze: "Anhalten",
    step: "Schritt",
    overlays: {
      bodies: "Körper",
      wallSamples: "Wandpunkte",
      tyreForces: "Reifenkräfte",
      gates: "Tore",
      botTargets: "Bot-Ziele",
    },
    search: "Werte durchsuchen",
    nothingFound: "Kein Wert passt zu diesen Wörtern.",
    range: (low, high, unit) => `${number(low)} bis ${number(high)} (${unit})`,
    changes: (n) => `${n} geändert`,
    undo: (name) => `${name} zurücksetzen`,
    curve: "Haftung je Rutschtempo: Zieh einen Punkt",
    load: "INI laden",
    save: "INI speichern",
    defaults: "Standard",
    fileName: "tuning.ini",
    loaded: (file) => `${file} geladen.`,
    tooLarge: (file, kilobytes) => `${file} ist größer als ${kilobytes} KB und damit keine Tuning-Datei.`,
    reminder: "Tuning geändert: keine Rekorde.",
  },
  inspector: {
    hint: "Die gelbe Linie ist die Runde. Stimmt sie nicht, klicke auf die richtige Fahrbahn oder ziehe grob die Runde nach.",
    ask: "Ist das die Runde?",
    otherLap: (n) => `Andere Runde ${n}`,
    afresh: "Erste Lesart",
    asArt: "Auf dem Bild selbst fahren",
    drawOver: "Darüber zeichnen",
    title: "Inspektion",
    open: (problems) => (problems > 0 ? `Inspektion: ${count(problems, "Problem", "Probleme")}` : "Strecke prüfen"),
    picture: "Das Bild der Strecke. Klicke auf die Fahrbahn, um sie zu wählen.",
    severities: { error: "Fehler", warning: "Warnung" },
    at: (x, y) => `bei ${Math.round(x)}, ${Math.round(y)}`,
    clean: "Keine Probleme gefunden.",
    drive: "Losfahren",
    testDrive: "Probefahrt",
  },
};
