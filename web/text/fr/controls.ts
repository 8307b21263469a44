// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const controls: Catalogue["controls"] = {
  title: "Commandes",
  steer: "Tourner",
  aim: "Viser",
  grab: "Attraper",
  unplugged: "La manette a été déconnectée.",
  axis: (number) => `Axe ${number}`,
  keyNames: {
    ShiftLeft: "Maj gauche",
    ShiftRight: "Maj droite",
    CapsLock: "Verr. maj",
    Delete: "Suppr",
    Insert: "Inser",
    Home: "Début",
    End: "Fin",
    PageUp: "Page ↑",
    PageDown: "Page ↓",
  },
};
