// Checks for JSON from storage or a file. A reader gives the value, or throws a SaveError that names its path.
import { text } from "../text/index.ts";
import type { Setting } from "./save.ts";

const { why, expected } = text.progress;

export type Fields = Record<string, unknown>;
export type Reader<T> = (value: unknown, path: string) => T;

const MAX_TEXT = 4096;
const MAX_SECONDS = 1_000_000;
export const MAX_ENTRIES = 100_000;

export class SaveError extends Error {
  constructor(
    message: string,
    readonly kind: "damaged" | "newer" = "damaged",
  ) {
    super(message);
  }
}

function checked<T>(wanted: string, valid: (value: unknown) => boolean): Reader<T> {
  return (value, path) => {
    if (!valid(value)) throw new SaveError(why.field(path, wanted));
    return value as T;
  };
}

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string" && value.length <= MAX_TEXT;

export const object = checked<Fields>(expected.object, isObject);
export const string = checked<string>(expected.text(MAX_TEXT), isText);
export const flag = checked<boolean>(expected.flag, (value) => typeof value === "boolean");
export const seconds = checked<number>(
  expected.seconds(MAX_SECONDS),
  (value) => typeof value === "number" && value > 0 && value <= MAX_SECONDS,
);
/** A mark can lie on the line itself. */
export const split: Reader<number> = (value, path) => (value === 0 ? 0 : seconds(value, path));
/** One spelling for each instant, so that dates compare as text. */
export const date = checked<string>(
  expected.date,
  (value) => typeof value === "string" && /^\d/.test(value) && new Date(value).toJSON() === value,
);
export const setting = checked<Setting>(
  expected.setting,
  (value) => isText(value) || Number.isFinite(value) || typeof value === "boolean",
);

export function whole(least: number, most: number): Reader<number> {
  return checked(
    expected.whole(least, most),
    (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
  );
}

export function list<T>(item: Reader<T>, most: number): Reader<T[]> {
  const array = checked<unknown[]>(expected.list(most), (value) => Array.isArray(value) && value.length <= most);
  return (value, path) => Array.from(array(value, path), (each, i) => item(each, `${path}[${i}]`));
}

export function orNull<T>(loader: Reader<T>): Reader<T | null> {
  return (value, path) => (value === null ? null : loader(value, path));
}

/** Copies the named fields and no others. */
export function shape<T>(readers: { [K in keyof T]: Reader<T[K]> }): Reader<T> {
  const entries: [string, Reader<unknown>][] = Object.entries(readers);
  return (value, path) => {
    const fields = object(value, path);
    const copy: Fields = {};
    for (const [name, read] of entries) copy[name] = read(fields[name], path ? `${path}.${name}` : name);
    return copy as T;
  };
}

/** Object.fromEntries defines properties, so that a name such as __proto__ is a name like any other. */
export const options: Reader<Record<string, Setting>> = (value, path) =>
  Object.fromEntries(
    Object.entries(object(value, path)).map(([name, each]) => [string(name, path), setting(each, `${path}.${name}`)]),
  );

export function oneOf<T extends string>(names: readonly T[]): Reader<T> {
  return checked(expected.oneOf(names), (value) => names.includes(value as T));
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

const base64Text = checked<string>(
  expected.base64,
  (value) => typeof value === "string" && value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value),
);

export const base64: Reader<Uint8Array<ArrayBuffer>> = (value, path) =>
  Uint8Array.from(atob(base64Text(value, path)), (letter) => letter.charCodeAt(0));
