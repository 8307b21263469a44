import type { Core } from "./core.ts";
import type { Drives } from "./drives.ts";
import type { Launcher } from "./launcher.ts";

/** The parts of play that a feature or a screen uses, by name. */
export type Uses<Names extends keyof Services> = Pick<Services, Names>;

export interface Services extends Core {
  drives: Drives;
  launcher: Launcher;
}
