// A friend's link: the track is drawn out while it is read, and then raced. Nothing is stored unless the player keeps it.
import { signal } from "@preact/signals";
import type { App, LoadedLevel } from "../app/app.ts";
import type { Outline } from "../engine/exports.ts";
import { AS_DRAWN, type ReadOptions, type Replay } from "../engine/replay-exports.ts";
import type { Level } from "../levels/level.ts";
import { NO_CUP } from "../levels/level-list.ts";
import type { Visitor } from "./document-jobs.ts";
import { failedAs, inWorker } from "./document-worker.ts";
import { DrawOut } from "./draw-out.tsx";
import type { Road } from "./draw-out-picture.ts";
import { idOfLink, parseLink } from "./link.ts";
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

async function holds(app: App, ghost: Replay, course: LoadedLevel): Promise<boolean> {
  const verdict = await app.levelWorker.run("verify", [ghost.bytes, course.packed]).catch(() => null);
  return verdict !== null && verdict.standing !== "refused";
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
export async function shelveLinks(app: App, links: string[]): Promise<void> {
  for (const link of links) {
    const level = levelOf(await visitorIn(parseLink(link).track));
    const there = app.levelList.levels.value.some(({ track }) => track?.id === level.track?.id);
    if (!there) app.levelList.receive(level);
  }
}

/** Rejects with a message for the player, and then has changed nothing. */
export async function openLink(app: App, text: string): Promise<void> {
  const { track, by, run } = parseLink(text);
  const visitor = await visitorIn(track);
  const read = run ? app.engine.readLink(`#run=${run}`) : null;
  const ghost = read?.bytes && read.carts === 1 ? { ...read, name: by || read.name } : null;
  const way = ghost?.origin ?? AS_DRAWN;
  const level = levelOf(visitor);
  const roads = signal(curvesOf(visitor, way));
  const facts = [arrival.laps(ghost?.laps || visitor.laps)];
  if (ghost?.total) facts.push(arrival.toBeat(app.engine.formatTime(ghost.total)));

  app.replays.followed.add(text, level);
  const reading = app.visit(level, way);
  const drawn = new Promise<void>((onDone) => {
    const heading = by ? arrival.from(by) : arrival.title;
    const props = { roads, heading, name: level.name, facts, theme: visitor.theme, onDone };
    app.own.arriving.value = <DrawOut key={roads} {...props} />;
  });
  const screen = app.own.arriving.value;
  // Another link, a dropped file or the editor may have taken its place.
  const showing = (): boolean => app.own.arriving.value === screen;
  const course = await reading;
  if (course && roads.value.length === 0) roads.value = pathsOf(course.outline);
  const [verified] = course ? await Promise.all([ghost && holds(app, ghost, course), drawn]) : [];
  if (!showing()) return;
  app.own.arriving.value = null;
  if (!course || app.course !== course) return;
  if (ghost && verified) return app.replays.race(ghost, course);
  app.change({ mode: "race" });
  app.cups.enter(null);
  app.drive(course);
  if (run) app.notice.value = { message: arrival.noGhost, fault: true };
}
