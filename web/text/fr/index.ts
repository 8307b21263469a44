// Translated from the English by a language model. No native speaker has reviewed it.
import { type Catalogue, catalogue as english } from "../en/index.ts";
import { controls } from "./controls.ts";
import { own } from "./own.ts";
import { platform } from "./platform.ts";

export const catalogue: Catalogue = {
  ...english,
  controls,
  own,
  platform,
};
