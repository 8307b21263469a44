// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const platform: Catalogue["platform"] = {
  fullScreen: "Vollbild",
  leaveFullScreen: "Vollbild beenden",
  licences: "Lizenzen von Drittanbietern",
  partMissing: "Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung.",
  maybeUpdated: "Falls das Spiel gerade aktualisiert wurde, lade die Seite neu.",
};
