// Translated from the English by a language model. No native speaker has reviewed it.
import type { Catalogue } from "../en/index.ts";
import { access } from "./access.ts";
import { boards } from "./boards.ts";
import { career } from "./career.ts";
import { controls } from "./controls.ts";
import { drawing } from "./drawing.ts";
import { editor } from "./editor.ts";
import { engine } from "./engine.ts";
import { library } from "./library.ts";
import { luggage } from "./luggage.ts";
import { menu } from "./menu.ts";
import { online } from "./online.ts";
import { own } from "./own.ts";
import { page } from "./page.ts";
import { party } from "./party.ts";
import { platform } from "./platform.ts";
import { progress } from "./progress.ts";
import { race } from "./race.ts";
import { rebinding } from "./rebinding.ts";
import { replay } from "./replay.ts";
import { settings } from "./settings.ts";
import { tools } from "./tools.ts";

export const catalogue: Catalogue = {
  ...page,
  ...menu,
  ...career,
  ...race,
  ...tools,
  access,
  controls,
  editor,
  engine,
  luggage,
  own,
  platform,
  party,
  progress,
  replay,
  settings,
};

export const late = { library, drawing, online, boards, rebinding };
