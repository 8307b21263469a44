// What the page says about saved progress.
import { count } from "./grammar.ts";

export const progress = {
  title: "Your progress",
  about: "One file holds your records, cups, ghosts, tracks and settings, as a backup or for another browser.",
  tally: { records: "Records", medals: "Medals", cups: "Cups won" },
  export: "Export",
  import: "Import",
  importHint: "Importing keeps the better of each record, and replaces no cup or track.",
  importing: "Importing…",
  language: "The language changes when the page is next loaded.",
  newerPart: (name: string): string => `“${name}” is from a newer Apron Rush, and was left out.`,
  ghostsUnread: "The stored ghosts could not be read, and are not in the file.",
  ghostsLeftOut: (n: number): string => `Ghosts that could not be read, and were left out: ${n}.`,
  tracksLeftOut: "Your tracks were left out.",
  exportRaw: "Download that save",
  dismiss: "Dismiss",
  fileName: (day: string): string => `apron-rush-progress-${day}.json`,
  rawFileName: (n: number): string => `apron-rush-unread-save-${n}.json`,
  imported: (n: number): string =>
    n === 0 ? "That file holds nothing newer or better than what you have." : `Imported ${count(n, "improvement")}.`,
  refused: (file: string, why: string): string => `Nothing was imported from ${file}: ${why}.`,
  notices: {
    unavailable: "This browser is not letting the game save. Export your progress before you leave, or it is lost.",
    full: "Storage is full. Your earlier save is safe, but new progress is not being saved: free some space, or export.",
    damaged: (why: string): string =>
      `A save in this browser is damaged: ${why}. It has been left as it is, and new progress is saved beside it.`,
    newer:
      "A save in this browser is from a newer Apron Rush. It has been left as it is, and new progress is saved beside it.",
  },
  why: {
    tooLarge: (megabytes: number): string => `it is larger than the limit of ${megabytes} MB`,
    unreadable: "the file could not be read",
    notText: "it is not text in UTF-8 or UTF-16",
    empty: "it is empty",
    notJson: (detail: string): string => `it is not valid JSON (${detail})`,
    notASave: "it is not an Apron Rush progress file",
    newer: (version: number, known: number): string =>
      `it is in format ${version}, from a newer Apron Rush; this one reads up to format ${known}`,
    field: (path: string, expected: string): string => `${path} should be ${expected}`,
  },
  expected: {
    base64: "bytes in base64",
    object: "an object",
    list: (most: number): string => `a list of at most ${most} entries`,
    text: (most: number): string => `text of at most ${most} characters`,
    flag: "true or false",
    whole: (least: number, most: number): string => `a whole number from ${least} to ${most}`,
    seconds: (most: number): string => `a time above 0 and up to ${most} seconds`,
    date: "a date such as 2026-01-31T12:00:00.000Z",
    oneOf: (names: readonly string[]): string => `one of ${names.join(", ")}`,
    setting: "text, a number, true or false",
  },
};
