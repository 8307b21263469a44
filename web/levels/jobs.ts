// The slow work, as a worker does it.

import type {
  Built,
  Bytes,
  Decoded,
  EditorEngine,
  Engine as GameEngine,
  Image,
  MedalRuns,
  Problem,
  ReadOptions,
  Report,
  Verdict,
} from "../engine/exports.ts";
import { LIMITS, type RuleSet } from "../engine/exports.ts";
import { JobError } from "../platform/job-script.ts";

/** Pictures in colours of their own are read by editor.wasm, which is fetched for them. */
export type Engine = GameEngine & { authors(): Promise<EditorEngine> };

export interface LevelFiles {
  /** The track's name unless level.ini gives one. */
  defaultName: string;
  picture: File;
  ini?: File;
  art?: File;
  /** What was changed in making them. */
  notes?: string[];
}

export interface BuiltLevel extends Built {
  art: Image | null;
  /** What it was built from, for a replay to carry: the files themselves may have changed by then. */
  source: { options: ReadOptions; picture: Bytes; ini: Bytes };
}

const PICTURE_SIZE = { width: 360, height: 240 };

async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > LIMITS.pictureBytes) throw new JobError("tooLarge", file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new JobError("unreadable", file.name);
  }
}

async function build(
  engine: Engine,
  [files, options, planFor]: [LevelFiles, ReadOptions, RuleSet | null],
  report: Report,
): Promise<BuiltLevel> {
  const picture = await bytesOf(files.picture);
  const ini = files.ini ? await bytesOf(files.ini) : new Uint8Array();
  const request = { picture, ini, pictureFile: files.picture.name, defaultName: files.defaultName, options, planFor };
  const inPalette = /\.jpe?g$/i.test(files.picture.name) ? null : engine.buildPaletteCourse(request, report);
  const built = {
    ...(inPalette ?? (await engine.authors()).buildCourse(request, report)),
    source: { options, picture, ini },
  };
  if (!files.art || !built.track) return { ...built, art: null };
  const art = engine.decodeArt(await bytesOf(files.art), files.art.name);
  if (!art.image) built.problems.push({ severity: "warning", code: "bad_art", message: art.error, pixel: null });
  return { ...built, art: art.image };
}

/** For the menu: a level's outline, and a picture from its road. */
async function sketch(
  engine: Engine,
  [files, options]: [LevelFiles, ReadOptions],
  report: Report,
): Promise<Built & { picture: Image | null }> {
  const built = await build(engine, [{ ...files, art: undefined }, options, null], report);
  return { ...built, picture: built.track && engine.trackPicture(built.track.packed, PICTURE_SIZE) };
}

async function inspect(engine: Engine, packed: Bytes, report: Report): Promise<Problem[]> {
  return (await engine.authors()).inspectCourse(packed, report);
}

async function preview(engine: Engine, picture: File): Promise<Decoded> {
  return engine.decodePreview(await bytesOf(picture), picture.name);
}

async function medals(engine: Engine, [packed, cart, rules]: [Bytes, string, RuleSet]): Promise<MedalRuns | null> {
  return engine.medalRuns(packed, cart, rules);
}

async function verify(engine: Engine, [bytes, packed]: [Bytes, Bytes], report: Report): Promise<Verdict> {
  return engine.verifyReplay(bytes, packed, report);
}

export const jobs = { build, sketch, inspect, preview, medals, verify };
