// Translated from the English by a language model.
import type { page as english } from "../en/page.ts";

export const page: typeof english = {
  title: "Apron Rush",
  tagline: "Gepäckkarren. Kein Tempolimit.",
  loading: "Lädt",
  stalled: "Das dauert ungewöhnlich lange. Wenn nichts passiert, fehlt eine Datei: Lade die Seite neu.",
  reload: "Neu laden",
  dismiss: "Ausblenden",
  close: "Schließen",
  notices: {
    noPicture:
      "Unter diesen Dateien ist kein Bild. Gib ein Bild an, gegebenenfalls mit seiner level.ini, oder einen GPS-Track.",
    reloaded: (name) => `${name} neu geladen.`,
    keptOld: (why) => `Es bleibt beim letzten brauchbaren Stand. ${why}`,
    gone: (name) => `Das Bild von ${name} liegt nicht mehr in seinem Ordner.`,
    noLevels: "Hier gibt es keine Strecken. Öffne ein eigenes Bild.",
    contextLost: "Der Browser hat die Grafik einkassiert. Wir warten, bis sie zurückkommt.",
  },
  errors: {
    undecodable: (file) => `Dieser Browser kann ${file} nicht anzeigen. Speichere es als PNG oder JPEG.`,
    noScript: "Apron Rush braucht JavaScript, das in diesem Browser ausgeschaltet ist.",
    noWasm:
      "Apron Rush braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Versuch es mit einem aktuellen Browser.",
    noWebGl:
      "Apron Rush braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.",
    unreachable: (file) => `${file} konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.`,
    refused: (file, status) => `${file} konnte nicht geladen werden: Der Server antwortete mit ${status}.`,
    damaged: (file) => `${file} konnte nicht geladen werden: Die Datei kam beschädigt an.`,
    unreadable: (file) =>
      `${file} konnte nicht gelesen werden. Falls die Datei geändert oder verschoben wurde, öffne sie noch einmal.`,
    tooLarge: (file, megabytes) => `${file} ist größer als ${megabytes} MB. Speichere das Bild kleiner, als PNG.`,
    crashed: (detail) => `Die Strecke konnte nicht gelesen werden, vielleicht aus Speichermangel (${detail}).`,
    stopped: (detail) => `Das Spiel ist stehen geblieben (${detail}).`,
  },
};
