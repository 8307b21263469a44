import type { BenchTable } from "../bench/bench.ts";
import type { Career } from "../career/career.ts";
import type { Flights } from "../career/flights.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import type { Party } from "../party/party.ts";
import type { Uses } from "../play/services.ts";
import type { Sound } from "../sound/index.ts";

/** The menu leads everywhere, and so uses the most. */
export type MenuNeeds = LibraryNeeds &
  Uses<"records"> & { bench: BenchTable; party: Party; career: Career; flights: Flights; sound: Sound };
