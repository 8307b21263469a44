// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const controls: Catalogue["controls"] = {
  title: "Controles",
  steer: "Girar",
  aim: "Apuntar",
  grab: "Atrapar",
  unplugged: "El mando se ha desconectado.",
  axis: (number) => `Eje ${number}`,
  keyNames: {
    ShiftLeft: "Mayús izq.",
    ShiftRight: "Mayús der.",
    CapsLock: "Bloq Mayús",
    Delete: "Supr",
    Insert: "Insert",
    Home: "Inicio",
    End: "Fin",
    PageUp: "Re Pág",
    PageDown: "Av Pág",
  },
};
