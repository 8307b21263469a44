// The slow work, as a worker thread does it. workers.ts calls it.
import { LRUCache } from "lru-cache";
import type { Venue as Place } from "../../web/boards/api.ts";
import { AS_DRAWN } from "../../web/engine/exports.ts";
import type {
  BuiltTrack,
  Bytes,
  Claim,
  ReadOptions,
  RuleSet,
  ServerEngine,
  Venue,
} from "../../web/generated/exports.ts";
import { FIRST_FLIGHT_DAY } from "../../web/generated/exports.ts";
import type { TrackChoice, TrackFiles } from "../../web/online/protocol.ts";
import { newEngine } from "./engine.ts";
import { shippedLevel } from "./shipped.ts";

/** Without its day, a flight is known by its name for this long. */
const RECENT_DAYS = 31;
const PICTURE_SIZE = [1200, 630] as const;

export interface Judged {
  place: Place;
  cart: string;
  seconds: number;
  hundredths: number;
  ghost: Bytes;
  prints: number[];
  printsOfACopy: number;
}

interface Kept extends BuiltTrack {
  venue: Venue;
  /** The one that a flight is flown in. */
  cart?: string;
}

class Unfit extends Error {}

let engine: ServerEngine | null = null;
const kept = new LRUCache<string, Kept>({ max: 48, dispose: ({ venue }) => engine && venue.delete() });

function build(core: ServerEngine, files: TrackFiles, name: string, options: ReadOptions, rules: RuleSet): BuiltTrack {
  const request = { ...files, pictureFile: name, defaultName: name, options, planFor: rules };
  const { track, races, problems } = core.buildCourse(request, () => {});
  if (!track || !races) throw new Unfit(problems.find(({ severity }) => severity === "error")?.message);
  return track;
}

type Where = Pick<Place, "level" | "day" | "rules" | "reverse" | "mirror">;

function keep(core: ServerEngine, { level, day, rules, reverse, mirror }: Where): Kept {
  const shipped = day === null ? shippedLevel(level) : null;
  if (day === null && !shipped) throw new Unfit("That track is not one that this server ships, or a day's flight.");
  const key = JSON.stringify([level, day, shipped?.stamp, rules, reverse, mirror]);
  const known = kept.get(key);
  if (known) return known;
  const files = shipped ? { ...shipped.files(), cart: undefined } : core.flightFiles(day ?? 0);
  const built = build(core, files, level, { ...AS_DRAWN, reverse, mirror }, rules);
  const made = { ...built, venue: new core.Venue(), cart: files.cart };
  made.venue.open(built.packed);
  kept.set(key, made);
  return made;
}

function dayOf(core: ServerEngine, claim: Claim, given: number | null, today: number): number | null {
  if (given !== null && (given < FIRST_FLIGHT_DAY || given > today)) throw new Unfit("That day has had no flight.");
  if (given !== null || shippedLevel(claim.level)) return given;
  for (let day = today; day >= Math.max(FIRST_FLIGHT_DAY, today - RECENT_DAYS); day--) {
    if (core.flightName(day) === claim.trackName) return day;
  }
  return null;
}

const jobs = {
  track(core: ServerEngine, { id, name, options, files, rules }: TrackChoice & { rules: RuleSet }): BuiltTrack {
    if (files) return build(core, files, name, options, rules);
    const { outline, packed } = keep(core, { level: id, day: null, rules, ...options });
    return { outline, packed };
  },

  judge(core: ServerEngine, input: { replay: Bytes; day: number | null; today: number }): Judged {
    const claim = core.readClaim(input.replay);
    if (claim.level === null) throw new Unfit(claim.error);
    const { rules, reverse, mirror, laps, cart, trackHash } = claim;
    const day = dayOf(core, claim, input.day, input.today);
    const where = { level: day === null ? claim.level : "", day, rules, reverse, mirror };
    if (day !== null && (rules !== "rush" || reverse || mirror))
      throw new Unfit("A flight is flown under Rush rules, the usual way round.");
    const track = keep(core, where);
    if (day !== null && (cart !== track.cart || laps !== track.outline.laps))
      throw new Unfit(`That day's flight is flown in the ${track.cart}, for its own number of laps.`);
    const listing = track.venue.judge(input.replay);
    if (listing.seconds === null) throw new Unfit(listing.error);
    return { ...listing, cart, place: { ...where, laps, trackHash, trackName: track.outline.name } };
  },

  picture: (core: ServerEngine, where: Where): Bytes => keep(core, where).venue.picture(...PICTURE_SIZE),
};

export type Jobs = typeof jobs;
export type Outcome<Output> = { output: Output } | { unfit: string };

export default async function work({ job, input }: { job: keyof Jobs; input: never }): Promise<Outcome<unknown>> {
  engine ??= await newEngine();
  try {
    return { output: jobs[job](engine, input) };
  } catch (error) {
    if (error instanceof Unfit) return { unfit: error.message };
    // It has run out of memory or failed an assertion, and is not to be trusted again.
    engine = null;
    kept.clear();
    return { unfit: "It could not be read within the server's limit of memory." };
  }
}
