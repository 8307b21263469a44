import type { Uses } from "../play/services.ts";
import type { Party } from "./party.ts";

/** What the screens of local play use. */
export type PartyNeeds = Uses<
  "engine" | "loop" | "input" | "navigation" | "chooser" | "levelList" | "loader" | "cups" | "launcher"
> & { party: Party };
