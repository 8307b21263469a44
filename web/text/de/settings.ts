// Translated from the English by a language model.
import type { settings as english } from "../en/settings.ts";

export const settings: typeof english = {
  title: "Optionen",
  effects: "Effekte",
  music: "Musik",
  mute: "Stumm",
};
