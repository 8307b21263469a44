// The slow work, as a worker does it.
import type { BuildRequest, Built, Decoded, Engine, Image, Problem, Report } from "../engine/exports.ts";
import type { Bytes, MedalRuns, ReadOptions, Verdict } from "../engine/replay-exports.ts";
import type { Wording } from "../text/wording.ts";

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

/** Why a job failed. A worker has no catalogue, so the page words it. */
export type Fault =
  | { kind: "tooLarge"; file: string; megabytes: number }
  | { kind: "unreadable"; file: string }
  | { kind: "crashed"; detail: string };

class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return error.fault;
  return { kind: "crashed", detail: error instanceof Error ? error.message : String(error) };
}

const MOST_MEGABYTES = 64;

async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal({ kind: "tooLarge", file: file.name, megabytes: MOST_MEGABYTES });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal({ kind: "unreadable", file: file.name });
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

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface JobRequest {
  module: WebAssembly.Module;
  wording: Wording;
  name: JobName;
  input: unknown;
}

export type JobReply = { stage: string; done: number } | { output: unknown } | { fault: Fault };
