// How often things may be done. The counts are in Colyseus's presence, so processes that share Redis share them.
import { matchMaker } from "@colyseus/core";
import { Refused, relyOn } from "./refusal.ts";
import { settings } from "./settings.ts";

/** In a minute, for an address unless it says otherwise. A school is one address. */
const MOST = { newPlayers: 60, runs: 600, runsOfPlayer: 60, entries: 240, newRooms: 30, changes: 60, reads: 3000 };

export const scaled = (limit: number): number => limit * settings.APRON_LIMITS;

export async function count(what: keyof typeof MOST, who = ""): Promise<void> {
  const minute = Math.floor(Date.now() / 60_000);
  const counting = matchMaker.presence.hincrbyex(`apron:${what}:${minute}`, who, 1, 120);
  if ((await relyOn("Redis", counting, 1500)) > scaled(MOST[what]))
    throw new Refused(429, "tooFast", `That is over the limit of ${scaled(MOST[what])} a minute. Try again shortly.`);
}
