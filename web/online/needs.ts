import type { Career } from "../career/career.ts";
import type { Party } from "../party/party.ts";
import type { Uses } from "../play/services.ts";
import type { Sound } from "../sound/index.ts";

export type OnlineNeeds = Uses<
  "engine" | "loop" | "notices" | "navigation" | "progress" | "chooser" | "levelList" | "loader" | "drives" | "launcher"
> & { party: Party; career: Career; sound: Sound };
