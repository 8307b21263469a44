// Translated from the English by a language model.
import type { settings as english } from "../en/settings.ts";

export const settings: typeof english = {
  title: "Opções",
  effects: "Efeitos",
  music: "Música",
  mute: "Sem som",
};
