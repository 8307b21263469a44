import type { Level } from "../levels/level.ts";
import type { Uses } from "../play/services.ts";

export type BoardNeeds = Uses<
  | "engine"
  | "loop"
  | "notices"
  | "navigation"
  | "progress"
  | "chooser"
  | "levelList"
  | "loader"
  | "ghosts"
  | "drives"
  | "launcher"
> & { flights: { levelOf(day: number): Level; fly(day: number): void } };
