// Translated from the English by a language model.
import type { settings as english } from "../en/settings.ts";

export const settings: typeof english = {
  title: "Ajustes",
  effects: "Efectos",
  music: "Música",
  mute: "Silencio",
};
