import type { Uses } from "../play/services.ts";
import type { RecentReplays } from "./recent.ts";
import type { Replays } from "./replays.ts";

/** What the screens of replays use. */
export type ReplayNeeds = Uses<"engine" | "loop" | "navigation" | "progress"> & {
  replays: Replays;
  recent: RecentReplays;
};
