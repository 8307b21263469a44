// The page's parts that play is made of. app/wiring.ts makes one of each, and whoever needs some names just those.
import type { Engine } from "../engine/exports.ts";
import type { Input } from "../input/index.ts";
import type { Notices } from "../kit/notices.ts";
import type { LevelList } from "../levels/level-list.ts";
import type { LevelLoader } from "../levels/level-loader.ts";
import type { LevelWorker } from "../levels/level-worker.ts";
import type { Progress } from "../progress/index.ts";
import type { Chooser } from "./choices.ts";
import type { Cups } from "./cups.ts";
import type { GameLoop } from "./game-loop.ts";
import type { Ghosts } from "./ghosts.ts";
import type { Navigation } from "./navigation.ts";
import type { Records } from "./records.ts";

export interface Core {
  engine: Engine;
  loop: GameLoop;
  input: Input;
  notices: Notices;
  navigation: Navigation;
  progress: Progress;
  chooser: Chooser;
  levelWorker: LevelWorker;
  levelList: LevelList;
  loader: LevelLoader;
  records: Records;
  ghosts: Ghosts;
  cups: Cups;
}
