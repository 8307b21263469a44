// The fragment of a track link: #track=TRACK[&by=NAME][&run=RUN]. See docs/formats/links.md. Each part ends in a dot
// and its version, and the track comes first, so that a link that a chat program has cut may lose only its ghost.

import { MOST_NAME_LETTERS } from "../replay/sender.ts";

export interface TrackLink {
  /** As the document gives it. */
  track: string;
  by: string;
  /** As in a challenge link, after "#run=". Empty for none. */
  run: string;
}

const shortened = (name: string): string => [...name.trim()].slice(0, MOST_NAME_LETTERS).join("");

function packName(name: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(name)));
  return `${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.1`;
}

/** A name that cannot be read is no reason to refuse a track. */
function unpackName(part: string): string {
  try {
    const base64 = /^([\w-]*)\.1/.exec(part)?.[1] ?? "";
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return shortened(new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\p{Cc}/gu, " "));
  } catch {
    return "";
  }
}

/** iMessage and Signal cut a link where about 300 digits follow each other without a separator. */
const separated = (part: string): string => part.replace(/[\w-]{240}(?=[\w-])/g, "$&+");

export function printLink({ track, by, run }: TrackLink): string {
  const name = shortened(by);
  return `#track=${separated(track)}${name && `&by=${packName(name)}`}${run && `&run=${separated(run)}`}`;
}

/** Finds the link in any text. Separators, spaces and line breaks within it, escaped or not, are ignored. */
export function parseLink(text: string): TrackLink {
  const fragment = text.slice(text.indexOf("#track=")).replace(/\+|%2B|%20|%0A|%0D/gi, " ");
  const part = (name: string): string => {
    // A line may be broken anywhere, but what follows the version's digits after a space is the sender's own words.
    const key = [...`${name}=`].join("\\s*");
    const found = new RegExp(`(?:^#|&(?:amp;)?\\s*)${key}([\\w\\s-]*(?:\\.\\s*\\d+)?)`).exec(fragment);
    return found?.[1]?.replace(/\s/g, "") ?? "";
  };
  return { track: part("track"), by: unpackName(part("by")), run: part("run") };
}

/** The same track always gets the same id, so records on a friend's track last from one visit to the next. FNV-1a. */
export function idOfLink(track: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < track.length; i++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(track.charCodeAt(i))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
