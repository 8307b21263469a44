// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const controls: Catalogue["controls"] = {
  title: "Steuerung",
  steer: "Lenken",
  aim: "Zielen",
  grab: "Fangen",
  unplugged: "Der Controller wurde getrennt.",
  axis: (number) => `Achse ${number}`,
  keyNames: {
    ShiftLeft: "Umschalt links",
    ShiftRight: "Umschalt rechts",
    CapsLock: "Feststell",
    Delete: "Entf",
    Insert: "Einfg",
    Home: "Pos1",
    End: "Ende",
    PageUp: "Bild ↑",
    PageDown: "Bild ↓",
  },
};
