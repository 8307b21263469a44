// A friend's link: the track is drawn out while it is read, and then raced. Nothing is stored unless the player keeps it.
import { signal } from "@preact/signals";
import type { Outline } from "../engine/exports.ts";
import { AS_DRAWN, type ReadOptions, type Replay } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import { NO_CUP } from "../levels/level.ts";
import type { LoadedLevel } from "../levels/level-loader.ts";
import type { Checked } from "../play/game-loop.ts";
import type { Visitor } from "./document-jobs.ts";
import { failedAs, inWorker } from "./document-worker.ts";
import { DrawOut } from "./draw-out.tsx";
import type { Road } from "./draw-out-picture.ts";
import { idOfLink, parseLink } from "./link.ts";
import type { LibraryNeeds } from "./needs.ts";
import { words } from "./text.ts";
import { levelFiles, nameOr } from "./tracks.ts";

const { arrival } = words;
/** A painted lap is known only by its middle. */
const PAINTED_HALF_METRES = 4.5;

function levelOf({ link, name, bytes }: Visitor): Level {
  const id = idOfLink(link);
  return {
    id: `link/${id}`,
    version: "1",
    name: nameOr(name),
    difficulty: null,
    cup: NO_CUP,
    own: true,
    track: { id, kept: false, races: true, document: async () => bytes },
    files: () => levelFiles(bytes),
  };
}

function curvesOf({ roads }: Visitor, { reverse, mirror }: ReadOptions): Road[] {
  return roads.map((numbers) => {
    const road = Array.from({ length: numbers.length / 3 }, (_, i) => {
      const [x = 0, y = 0, half = 0] = numbers.subarray(3 * i);
      return { x: mirror ? -x : x, y, half };
    });
    return reverse ? road.reverse() : road;
  });
}

function pathsOf({ paths, closed }: Outline): Road[] {
  return paths.map((path, i) =>
    [...path, ...path.slice(0, i === 0 && closed ? 1 : 0)].map((point) => ({ ...point, half: PAINTED_HALF_METRES })),
  );
}

/** Null if it is refused. */
async function checked(needs: LibraryNeeds, ghost: Replay, course: LoadedLevel): Promise<Checked | null> {
  const verdict = await needs.levelWorker.run("verify", [ghost.bytes, course.packed]).catch(() => null);
  return verdict && verdict.standing !== "refused" ? { ...ghost, ghosts: verdict.ghosts } : null;
}

async function visitorIn(track: string): Promise<Visitor> {
  try {
    return await inWorker("fromLink", track);
  } catch (cause) {
    if (failedAs(cause, "newer")) throw new Error(arrival.newer, { cause });
    throw failedAs(cause, "damaged") ? new Error(arrival.cut, { cause }) : cause;
  }
}

/** Puts the tracks of links that were open before a reload back in the menu, but for those that have been kept. */
export async function shelveLinks(needs: LibraryNeeds, links: string[]): Promise<void> {
  for (const link of links) {
    const level = levelOf(await visitorIn(parseLink(link).track));
    const there = needs.levelList.levels.value.some(({ track }) => track?.id === level.track?.id);
    if (!there) needs.levelList.receive(level);
  }
}

/** Rejects with a message for the player, and then has changed nothing. */
export async function openLink(needs: LibraryNeeds, text: string): Promise<void> {
  const { track, by, run } = parseLink(text);
  const visitor = await visitorIn(track);
  const read = run ? needs.engine.readLink(`#run=${run}`) : null;
  const ghost = read?.bytes && read.carts === 1 ? { ...read, name: by || read.name } : null;
  const way = ghost?.origin.options ?? AS_DRAWN;
  const level = levelOf(visitor);
  const roads = signal(curvesOf(visitor, way));
  const facts = [arrival.laps(ghost?.laps || visitor.laps)];
  if (ghost?.total) facts.push(arrival.toBeat(needs.engine.formatTime(ghost.total)));

  const reading = needs.launcher.visit(level, way);
  needs.openedLinks.add(text, level);
  const drawn = new Promise<void>((onDone) => {
    const heading = by ? arrival.from(by) : arrival.title;
    const props = { roads, heading, name: level.name, facts, theme: visitor.theme, onDone };
    needs.navigation.go({ name: "arrival", view: <DrawOut key={roads} {...props} /> });
  });
  const screen = needs.navigation.screen.value;
  // Another link, a dropped file or the editor may have taken its place.
  const showing = (): boolean => needs.navigation.screen.value === screen;
  const course = await reading;
  if (course && roads.value.length === 0) roads.value = pathsOf(course.outline);
  const [friend] = course ? await Promise.all([ghost && checked(needs, ghost, course), drawn]) : [];
  if (!showing()) return;
  needs.navigation.home();
  if (!course || needs.loader.course !== course) return;
  if (friend) return needs.replays.race(friend, course);
  needs.launcher.borrow({ mode: "race" });
  needs.cups.enter(null);
  needs.drives.drive(course);
  if (run) needs.notices.fault(arrival.noGhost);
}
