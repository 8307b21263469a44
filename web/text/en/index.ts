// The English catalogue, whose shape every other language must have.

import { controls } from "./controls.ts";
import { luggage } from "./luggage.ts";
import { menu } from "./menu.ts";
import { own } from "./own.ts";
import { page } from "./page.ts";
import { platform } from "./platform.ts";
import { progress } from "./progress.ts";
import { race } from "./race.ts";
import { replay } from "./replay.ts";
import { settings } from "./settings.ts";
import { tools } from "./tools.ts";

export const catalogue = {
  ...page,
  ...menu,
  ...race,
  ...tools,
  controls,
  luggage,
  own,
  platform,
  progress,
  replay,
  settings,
};

export type Catalogue = typeof catalogue;
