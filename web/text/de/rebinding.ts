// Translated from the English by a language model.
import type { rebinding as english } from "../en/rebinding.ts";

export const rebinding: typeof english = {
  device: "Gerät",
  kinds: {
    keyboard: "Tastatur",
    left: "Linke Hälfte",
    right: "Rechte Hälfte",
    pad: "Controller",
    touch: "Touch",
  },
  about: {
    keyboard: "Wähle eine Taste, um sie zu ändern. Jede Aktion kann zwei haben.",
    half: "Diese Tasten steuern einen Karren, wenn ihr zu zweit an der Tastatur spielt.",
    pad: "Wähle eine Taste, um sie zu ändern. Ein Stick lenkt so weit, wie du ihn drückst.",
    touch: "Der linke Daumen lenkt, der rechte bedient die Pedale. Die Nähe einer Taste genügt.",
  },
  noPad: "Noch kein Controller. Schließ einen an und drück eine seiner Tasten.",
  padsForbidden: "Der Browser erlaubt dieser Seite keine Controller. Öffne das Spiel in einem eigenen Tab.",
  autoThrottle: "Automatisch Gas geben",
  layout: "Anordnung",
  halves: "Zwei Zonen",
  buttons: "Vier Tasten",
  aboutHalves: "Der Wagen gibt von selbst Gas. Halte zum Lenken die linke oder rechte Bildschirmhälfte.",
  rumble: "Vibration",
  headingUp: "Kamera dreht sich mit",
  add: "weitere hinzufügen",
  remove: "Entfernen",
  cancel: "Abbrechen",
  defaults: "Standard",
  restored: "Die Standardbelegung gilt wieder.",
  pressKey: (action) => `Drück eine Taste für „${action}“.`,
  pressButton: (action) => `Drück eine Taste oder bewege einen Stick für „${action}“.`,
  now: (action, control) => `„${action}“ liegt jetzt auf ${control}.`,
  reserved: (control) => `${control} wird von den Menüs oder vom Browser gebraucht.`,
};
