// The slow work, as a worker does it.
import type { BuildRequest, Built, Decoded, Engine, Image, Problem, Report } from "../engine/exports.ts";
import type { Bytes, MedalRuns, ReadOptions, Verdict } from "../engine/replay-exports.ts";
import { JobError } from "../platform/worker-script.ts";
import { MOST_FILE_MEGABYTES } from "./listing.ts";

export interface LevelFiles {
  /** The track's name unless level.ini gives one. */
  defaultName: string;
  picture: File;
  ini?: File;
  art?: File;
}

export type BuildOptions = ReadOptions & Pick<BuildRequest, "planLines">;

export interface BuiltLevel extends Built {
  art: Image | null;
  /** What it was built from, for a replay to carry: the files themselves may have changed by then. */
  source: ReadOptions & { picture: Bytes; ini: Bytes };
}

async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > MOST_FILE_MEGABYTES * 2 ** 20) throw new JobError("tooLarge", file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new JobError("unreadable", file.name);
  }
}

async function build(
  engine: Engine,
  [files, options]: [LevelFiles, BuildOptions],
  report: Report,
): Promise<BuiltLevel> {
  const picture = await bytesOf(files.picture);
  const ini = files.ini ? await bytesOf(files.ini) : new Uint8Array();
  const request = { picture, ini, pictureFile: files.picture.name, defaultName: files.defaultName, ...options };
  const built = { ...engine.buildCourse(request, report), source: { ...options, picture, ini } };
  if (!files.art || !built.track) return { ...built, art: null };
  const art = engine.decodeArt(await bytesOf(files.art), files.art.name);
  if (!art.image) built.problems.push({ severity: "warning", message: art.error, pixel: null });
  return { ...built, art: art.image };
}

async function inspect(engine: Engine, packed: Uint8Array, report: Report): Promise<Problem[]> {
  return engine.inspectCourse(packed, report);
}

async function preview(engine: Engine, picture: File): Promise<Decoded> {
  return engine.decodePreview(await bytesOf(picture), picture.name);
}

async function medals(engine: Engine, packed: Uint8Array): Promise<MedalRuns | null> {
  return engine.medalRuns(packed);
}

async function verify(engine: Engine, [bytes, packed]: [Bytes, Uint8Array]): Promise<Verdict> {
  return engine.verifyReplay(bytes, packed);
}

export const jobs = { build, inspect, preview, medals, verify };
