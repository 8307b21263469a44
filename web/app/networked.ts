// The parts that need a server. They are downloaded when they are first wanted.
import { signal } from "@preact/signals";
import type { Account } from "../boards/index.tsx";
import { keptSeat } from "../online/seat.ts";
import type { Visit } from "../online/visit.ts";
import { serverAddress, takeLinked } from "../platform/addresses.ts";
import { Lazy } from "../platform/lazy.ts";
import type { Parts } from "./wiring.ts";

export const online = new Lazy(() => import("../online/index.tsx"));
export const boards = new Lazy(() => import("../boards/index.tsx"));
/** Null on a site with no server. */
export const account = signal<Account | null>(null);

export const currentVisit = (): Visit | null => online.loaded.value?.visit.value ?? null;

const linkedRun = takeLinked("run");
const wantedRoom = takeLinked("room") ?? keptSeat()?.code;

/** Call first thing, so that the room's code arrives while the engine does. */
export function expectRoom(): void {
  if (wantedRoom) online.load().catch(() => {});
}

/** Opens the room or the run that the page was loaded for. */
export async function goOnline(parts: Parts): Promise<void> {
  if (wantedRoom || (linkedRun && !serverAddress())) parts.navigation.go({ name: "online" });
  if (!serverAddress()) return;
  if (wantedRoom) void (await online.load()).join(parts, wantedRoom);
  const { Account, raceRun } = await boards.load();
  account.value = new Account(parts);
  if (linkedRun) await raceRun(parts, linkedRun);
}
