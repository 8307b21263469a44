// A save as JSON text, which is both what the browser stores and what the player exports. See docs/formats/storage.md.
// Reading checks every field, and throws a SaveError that names the first bad one.

import { text } from "../text/index.ts";
import {
  addCupResult,
  addRecord,
  type BestLap,
  type BestTime,
  type CupInProgress,
  type CupResult,
  type Dated,
  emptySave,
  MEDALS,
  type Medal,
  type Save,
  type Setting,
  type TrackRecord,
} from "./save.ts";

const { why, expected } = text.progress;

type Fields = Record<string, unknown>;
type LevelLoader<T> = (value: unknown, path: string) => T;

const FORMAT = "apron-rush-progress";
/** Entry n turns the fields of version n + 1 into those of version n + 2. Adding one raises the version. */
const MIGRATIONS: ((old: Fields) => Fields)[] = [];
export const VERSION = MIGRATIONS.length + 1;

export const MAX_FILE_MB = 16;
const MAX_TEXT = 4096;
const MAX_ENTRIES = 100_000;
const MAX_SHORT_LIST = 1000;
const MAX_SECONDS = 1_000_000;

export class SaveError extends Error {
  constructor(
    message: string,
    readonly kind: "damaged" | "newer" = "damaged",
  ) {
    super(message);
  }
}

function checked<T>(wanted: string, valid: (value: unknown) => boolean): LevelLoader<T> {
  return (value, path) => {
    if (!valid(value)) throw new SaveError(why.field(path, wanted));
    return value as T;
  };
}

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string" && value.length <= MAX_TEXT;

const object = checked<Fields>(expected.object, isObject);
const string = checked<string>(expected.text(MAX_TEXT), isText);
const flag = checked<boolean>(expected.flag, (value) => typeof value === "boolean");
const medal = checked<Medal>(expected.oneOf(MEDALS), (value) => MEDALS.includes(value as Medal));
const seconds = checked<number>(
  expected.seconds(MAX_SECONDS),
  (value) => typeof value === "number" && value > 0 && value <= MAX_SECONDS,
);
/** A mark can lie on the line itself. */
const split: LevelLoader<number> = (value, path) => (value === 0 ? 0 : seconds(value, path));
/** One spelling for each instant, so that dates compare as text. */
const date = checked<string>(
  expected.date,
  (value) => typeof value === "string" && /^\d/.test(value) && new Date(value).toJSON() === value,
);
const setting = checked<Setting>(
  expected.setting,
  (value) => isText(value) || Number.isFinite(value) || typeof value === "boolean",
);

function whole(least: number, most: number): LevelLoader<number> {
  return checked(
    expected.whole(least, most),
    (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
  );
}

function list<T>(item: LevelLoader<T>, most: number): LevelLoader<T[]> {
  const array = checked<unknown[]>(expected.list(most), (value) => Array.isArray(value) && value.length <= most);
  return (value, path) => Array.from(array(value, path), (each, i) => item(each, `${path}[${i}]`));
}

function orNull<T>(loader: LevelLoader<T>): LevelLoader<T | null> {
  return (value, path) => (value === null ? null : loader(value, path));
}

/** Copies the named fields and no others. */
function shape<T>(readers: { [K in keyof T]: LevelLoader<T[K]> }): LevelLoader<T> {
  const entries: [string, LevelLoader<unknown>][] = Object.entries(readers);
  return (value, path) => {
    const fields = object(value, path);
    const copy: Fields = {};
    for (const [name, read] of entries) copy[name] = read(fields[name], path ? `${path}.${name}` : name);
    return copy as T;
  };
}

/** Object.fromEntries defines properties, so that a name such as __proto__ is a name like any other. */
const options: LevelLoader<Record<string, Setting>> = (value, path) =>
  Object.fromEntries(
    Object.entries(object(value, path)).map(([name, each]) => [string(name, path), setting(each, `${path}.${name}`)]),
  );

const small = whole(0, 9999);

export const readRecord = shape<TrackRecord>({
  level: string,
  reversed: flag,
  mirrored: flag,
  trackHash: string,
  physics: string,
  cart: string,
  laps: small,
  items: flag,
  lap: orNull(shape<BestLap>({ seconds, splits: list(split, MAX_SHORT_LIST), date })),
  total: orNull(shape<BestTime>({ seconds, date })),
  medal: orNull(medal),
});
export const readCupResult = shape<CupResult>({ cup: small, skill: string, place: whole(1, 9999), date });
export const readCupInProgress = orNull(
  shape<CupInProgress>({
    cup: small,
    skill: string,
    cart: string,
    seed: whole(0, Number.MAX_SAFE_INTEGER),
    places: list(list(small, MAX_SHORT_LIST), MAX_SHORT_LIST),
    options,
  }),
);
export const readSetting = shape<Dated<Setting> & { name: string }>({ name: string, value: setting, date });
export const readScore = whole(0, 1_000_000_000);

const readFields = shape({
  records: list(readRecord, MAX_ENTRIES),
  cups: list(readCupResult, MAX_ENTRIES),
  settings: list(readSetting, MAX_ENTRIES),
  cupInProgress: orNull(shape<Dated<CupInProgress | null>>({ value: readCupInProgress, date })),
  luggageBest: readScore,
});

function parseJson(json: string): unknown {
  if (json.trim() === "") throw new SaveError(why.empty);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SaveError(why.notJson((error as Error).message));
  }
}

export function parseSave(json: string): Save {
  const file = parseJson(json);
  if (!isObject(file) || file.format !== FORMAT) throw new SaveError(why.notASave);
  const version = whole(1, Number.MAX_SAFE_INTEGER)(file.version, "version");
  if (version > VERSION) throw new SaveError(why.newer(version, VERSION), "newer");
  const current = MIGRATIONS.slice(version - 1).reduce((old, migrate) => migrate(old), file);
  const { records, cups, settings, cupInProgress, luggageBest } = readFields(current, "");

  const save: Save = { ...emptySave(), cupInProgress, luggageBest };
  for (const record of records) addRecord(save, record);
  for (const result of cups) addCupResult(save, result);
  for (const { name, ...dated } of settings) save.settings.set(name, dated);
  return save;
}

export function printSave(save: Save): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    records: [...save.records.values()],
    cups: [...save.cups.values()],
    settings: [...save.settings].map(([name, dated]) => ({ name, ...dated })),
    cupInProgress: save.cupInProgress,
    luggageBest: save.luggageBest,
  });
}

/** JSON begins with an ASCII character, so a zero byte gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return "utf-8";
}

export async function readSaveFile(file: Blob): Promise<Save> {
  if (file.size > MAX_FILE_MB * 1_000_000) throw new SaveError(why.tooLarge(MAX_FILE_MB));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new SaveError(why.unreadable);
  });
  const bytes = new Uint8Array(buffer);
  let json: string;
  try {
    json = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new SaveError(why.notText);
  }
  return parseSave(json);
}
