// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const controls: Catalogue["controls"] = {
  title: "Controles",
  steer: "Virar",
  aim: "Mirar",
  grab: "Pegar",
  unplugged: "O controle foi desconectado.",
  axis: (number) => `Eixo ${number}`,
  keyNames: {
    ShiftLeft: "Shift esq.",
    ShiftRight: "Shift dir.",
    CapsLock: "Caps Lock",
    Delete: "Del",
    Insert: "Ins",
    Home: "Home",
    End: "End",
    PageUp: "PgUp",
    PageDown: "PgDn",
  },
};
