// The English catalogue, whose shape every other language must have.

import { access } from "./access.ts";
import { career } from "./career.ts";
import { controls } from "./controls.ts";
import { editor } from "./editor.ts";
import { engine } from "./engine.ts";
import { luggage } from "./luggage.ts";
import { menu } from "./menu.ts";
import { own } from "./own.ts";
import { page } from "./page.ts";
import { party } from "./party.ts";
import { platform } from "./platform.ts";
import { progress } from "./progress.ts";
import { race } from "./race.ts";
import { replay } from "./replay.ts";
import { settings } from "./settings.ts";
import { tools } from "./tools.ts";

export const catalogue = {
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

export type Catalogue = typeof catalogue;
