// What the library asks of editor.wasm, as document-worker.ts does it. A document crosses as its saved bytes.
import type {
  Bytes,
  EditorEngine,
  ImportedCircuit,
  Opened,
  Point,
  Report,
  Size,
  Theme,
  TrackDocument,
} from "../engine/exports.ts";
import { LIMITS } from "../engine/exports.ts";
import { JobError } from "../platform/job-script.ts";
import { unzip } from "./unzip.ts";

function using<T>(opened: Opened, use: (document: TrackDocument) => T): T {
  if (!opened.document) throw new JobError(opened.error.code, opened.error.message);
  try {
    return use(opened.document);
  } finally {
    opened.document.delete();
  }
}

/** A document that has been saved and opened again, with what a list shows of it. */
export interface Checked {
  bytes: Bytes;
  name: string;
}

export interface Picture {
  picture: Bytes;
  file: string;
  ini: Bytes;
  name: string;
  roadPixel: Point | null;
  route: Point[];
}

export interface Visitor extends Checked {
  link: string;
  theme: Theme;
  laps: number;
  metresPerPixel: number;
  /** The lap, then the side roads: x, y and half the width, in pixels. None unless the lap is a curve. */
  roads: Float32Array[];
}

function check(engine: EditorEngine, bytes: Bytes): Checked {
  return using(engine.open(bytes), (document) => ({ bytes, name: document.settings().name }));
}

function rename(engine: EditorEngine, { bytes, name }: Checked): Checked {
  return using(engine.open(bytes), (document) => {
    document.setSettings({ ...document.settings(), name });
    return check(engine, document.save());
  });
}

function fromPicture(engine: EditorEngine, { picture, file, ini, name, roadPixel, route }: Picture): Checked {
  return using(engine.openPicture(picture, file, ini, name, roadPixel, route), (document) =>
    check(engine, document.save()),
  );
}

function blank(engine: EditorEngine, { size, name }: { size: Size; name: string }): Checked {
  return using(engine.create(size), (document) => rename(engine, { bytes: document.save(), name }));
}

async function circuit(
  engine: EditorEngine,
  { file, name, racingSize }: { file: File; name: string; racingSize: boolean },
): Promise<ImportedCircuit> {
  // One byte too many is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, LIMITS.circuitBytes + 1).arrayBuffer());
  const imported = engine.importCircuit(bytes, file.name, name, racingSize);
  if (imported.error) throw new JobError("circuit", imported.error);
  return imported;
}

function fromLink(engine: EditorEngine, text: string): Visitor {
  return using(engine.openLink(text), (document) => {
    const lap = document.drawOutPath().slice();
    const sideRoads = document.curves().map((_, curve) => document.centreLine(curve).slice());
    const roads = lap.length > 0 ? [lap, ...sideRoads.slice(1)] : [];
    return { ...document.settings(), bytes: document.save(), link: document.link(), roads };
  });
}

function link(engine: EditorEngine, bytes: Bytes): string {
  return using(engine.open(bytes), (document) => document.link());
}

/** With `whole`, the picture carries the settings and the document too. */
function level(
  engine: EditorEngine,
  { bytes, whole }: { bytes: Bytes; whole: boolean },
): { picture: Bytes; ini: string; name: string } {
  return using(engine.open(bytes), (document) => ({
    picture: whole ? document.exportPng() : document.picturePng(),
    ini: document.levelIni(),
    name: document.settings().name,
  }));
}

function generate(engine: EditorEngine, wanted: { seed: number } | { day: number }, report: Report): Bytes {
  return "day" in wanted ? engine.generateFlight(wanted.day, report) : engine.generateTrack(wanted.seed, report);
}

const unpack = (_: EditorEngine, zip: { file: File; mostBytes: number }): ReturnType<typeof unzip> =>
  unzip(zip.file, zip.mostBytes);

export const documentJobs = { unpack, generate, check, rename, fromPicture, blank, circuit, fromLink, link, level };
