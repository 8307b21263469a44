import type { BenchTable } from "../bench/bench.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import type { Party } from "../party/party.ts";
import type { Uses } from "../play/services.ts";

/** The menu leads everywhere, and so uses the most. */
export type MenuNeeds = LibraryNeeds & Uses<"records"> & { bench: BenchTable; party: Party };
