// A save as JSON text, which is what the browser stores and the heart of a backup. See docs/formats/storage.md.
// Reading checks every field, and throws a SaveError that names the first bad one.

import { text } from "../text/index.ts";
import {
  date,
  type Fields,
  flag,
  isObject,
  list,
  MAX_ENTRIES,
  object,
  oneOf,
  options,
  orNull,
  SaveError,
  seconds,
  setting,
  shape,
  split,
  string,
  whole,
} from "./readers.ts";
import {
  addCupResult,
  addFlight,
  addRecord,
  addStars,
  type BestLap,
  type BestTime,
  CUP_STATES,
  type CupResult,
  type Dated,
  emptySave,
  type Flight,
  MEDALS,
  RULE_SETS,
  type Save,
  type SavedCup,
  type Setting,
  savedCupId,
  type TrackRecord,
} from "./save.ts";

const { why } = text.progress;

const FORMAT = "apron-rush-progress";
/** Entry n turns the fields of version n + 1 into those of version n + 2. Adding one raises the version. */
const MIGRATIONS: ((old: Fields) => Fields)[] = [fromVersion1];
export const VERSION = MIGRATIONS.length + 1;

export const MAX_FILE_MB = 250;
const MAX_SHORT_LIST = 1000;

export const ruleSet = oneOf(RULE_SETS);
const small = whole(0, 9999);

export const readRecord = shape<TrackRecord>({
  rules: ruleSet,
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
  medal: orNull(oneOf(MEDALS)),
});
export const readCupResult = shape<CupResult>({
  rules: ruleSet,
  cup: small,
  skill: string,
  place: whole(1, 9999),
  date,
});
const cupFields = {
  cup: small,
  skill: string,
  cart: string,
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  places: list(list(small, MAX_SHORT_LIST), MAX_SHORT_LIST),
  options,
};
export const readSavedCup = shape<SavedCup>({
  rules: ruleSet,
  people: whole(1, 9999),
  ...cupFields,
  state: oneOf(CUP_STATES),
});
export const readSetting = shape<Dated<Setting> & { name: string }>({ name: string, value: setting, date });
export const readStars = shape({ shift: string, stars: whole(0, 255) });
export const readFlight = shape<Flight>({
  day: whole(0, 3_000_000),
  seconds: orNull(seconds),
  medal: orNull(oneOf(MEDALS)),
  onTheDay: flag,
});
export const readScore = whole(0, 1_000_000_000);

const readFields = shape({
  records: list(readRecord, MAX_ENTRIES),
  cups: list(readCupResult, MAX_ENTRIES),
  settings: list(readSetting, MAX_ENTRIES),
  savedCups: list(shape<Dated<SavedCup>>({ value: readSavedCup, date }), MAX_ENTRIES),
  stars: list(readStars, MAX_SHORT_LIST),
  flights: list(readFlight, MAX_ENTRIES),
  luggageBest: readScore,
  classicFromVersion1: flag,
  version1CupEnded: orNull(date),
});

const readVersion1Cup = orNull(shape(cupFields));
const readVersion1 = shape({
  records: list(object, MAX_ENTRIES),
  cups: list(object, MAX_ENTRIES),
  settings: list(readSetting, MAX_ENTRIES),
  cupInProgress: orNull(shape({ value: readVersion1Cup, date })),
});

/** Version 1 had only Classic, one cup for a player alone, and one for each size of party as JSON text in a setting. */
function fromVersion1(old: Fields): Fields {
  const { records, cups, settings, cupInProgress } = readVersion1(old, "");
  const classic = (fields: object): Fields => ({ ...fields, rules: "classic" });
  const savedCups: Dated<Fields>[] = [];
  const keep = (cup: ReturnType<typeof readVersion1Cup>, people: number, date: string): void => {
    if (!cup) return;
    const { people: _, ...options } = cup.options;
    savedCups.push({ value: classic({ ...cup, people, options, state: "underWay" }), date });
  };
  if (cupInProgress) keep(cupInProgress.value, 1, cupInProgress.date);
  const otherSettings = settings.filter(({ name, value, date }) => {
    const people = /^partyCup\/1\/([2-9])$/.exec(name)?.[1];
    try {
      if (people) keep(readVersion1Cup(JSON.parse(String(value)), name), Number(people), date);
      return !people;
    } catch {
      // A damaged one stays as the text that it is.
      return true;
    }
  });
  return {
    records: records.map(classic),
    cups: cups.map(classic),
    settings: otherSettings,
    savedCups,
    luggageBest: old.luggageBest,
    classicFromVersion1: records.length + cups.length + savedCups.length > 0,
    version1CupEnded: cupInProgress && !cupInProgress.value ? cupInProgress.date : null,
  };
}

function parseJson(json: string): unknown {
  if (json.trim() === "") throw new SaveError(why.empty);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SaveError(why.notJson((error as Error).message));
  }
}

export interface SaveFile {
  save: Save;
  /** That it was written in. */
  version: number;
  /** What a backup holds besides the save, unchecked. */
  parts: unknown;
}

export function parseSaveFile(json: string): SaveFile {
  const file = parseJson(json);
  if (!isObject(file) || file.format !== FORMAT) throw new SaveError(why.notASave);
  const version = whole(1, Number.MAX_SAFE_INTEGER)(file.version, "version");
  if (version > VERSION) throw new SaveError(why.newer(version, VERSION), "newer");
  const current = MIGRATIONS.slice(version - 1).reduce((old, migrate) => migrate(old), file);
  const { records, cups, settings, savedCups, stars, flights, ...plain } = readFields(
    { stars: [], flights: [], ...current },
    "",
  );

  const save: Save = { ...emptySave(), ...plain };
  for (const record of records) addRecord(save, record);
  for (const result of cups) addCupResult(save, result);
  for (const { name, ...dated } of settings) save.settings.set(name, dated);
  for (const dated of savedCups) save.savedCups.set(savedCupId(dated.value), dated);
  for (const won of stars) addStars(save, won.shift, won.stars);
  for (const flight of flights) addFlight(save, flight);
  return { save, version, parts: file.parts ?? [] };
}

export function printSave(
  { records, cups, settings, savedCups, stars, flights, ...plain }: Save,
  parts?: unknown[],
): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    records: [...records.values()],
    cups: [...cups.values()],
    settings: [...settings].map(([name, dated]) => ({ name, ...dated })),
    savedCups: [...savedCups.values()],
    stars: [...stars].map(([shift, won]) => ({ shift, stars: won })),
    flights: [...flights.values()],
    ...plain,
    parts,
  });
}

/** JSON begins with an ASCII character, so a zero byte gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return "utf-8";
}

export async function readSaveFile(file: Blob): Promise<SaveFile> {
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
  return parseSaveFile(json);
}
