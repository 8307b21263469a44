// What the player's cart wears.
import type { Looks, RewardKind } from "../engine/exports.ts";
import type { Progress } from "../progress/index.ts";

/** An empty name is the usual. */
export function looksOf(progress: Progress): Looks {
  const worn = (kind: RewardKind): string => progress.setting(`looks.${kind}`, "");
  return { livery: worn("livery"), beacon: worn("beacon"), horn: worn("horn") };
}

export const wear = (progress: Progress, kind: RewardKind, name: string): void =>
  progress.setSetting(`looks.${kind}`, name);
