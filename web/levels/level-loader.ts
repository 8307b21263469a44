// The chosen level, and reading it in a worker.
import { signal } from "@preact/signals";
import type { BuiltTrack, Image, LevelOrigin, RuleSet } from "../engine/exports.ts";
import { messageOf } from "../platform/download.ts";
import type { Work } from "../platform/work.ts";
import { Inspection } from "./inspection.ts";
import type { BuiltLevel } from "./jobs.ts";
import { type Corrections, type Level, NO_CORRECTIONS, shippedId } from "./level.ts";
import type { Way } from "./level-list.ts";
import type { LevelWorker } from "./level-worker.ts";

/** What follows when a level has been read. */
export type Purpose = "show" | "drive" | "reload" | "correct";

export interface Course extends BuiltTrack {
  art: Image | null;
}

export interface LoadedLevel extends Course {
  level: Level;
  origin: LevelOrigin;
  races: boolean;
  /** A test drive from the editor, which may start anywhere and has no part in the records. */
  test?: boolean;
}

/** Hears nothing of a reading that is overtaken. */
interface Reader {
  accept(level: Level, inspection: Inspection): void;
  refuse(why: string): void;
}

export function loadedLevelOf(level: Level, { track, art, races, source }: BuiltLevel): LoadedLevel | null {
  const files = level.own ? {} : { picture: new Uint8Array(), ini: new Uint8Array() };
  return track && { ...track, art, races, level, origin: { ...source, ...files, id: shippedId(level) } };
}

export class LevelLoader {
  readonly chosen = signal<Level | null>(null);
  readonly work = signal<Work | null>(null);
  readonly inspection = signal<Inspection | null>(null);
  /** The last good reading of the chosen level. */
  course: LoadedLevel | null = null;
  purpose: Purpose = "show";
  corrections = NO_CORRECTIONS;
  private reading = new AbortController();

  constructor(private readonly levelWorker: LevelWorker) {}

  /** Whether a track is on its way, to be driven when it comes. */
  get departing(): boolean {
    return this.work.value !== null && this.purpose === "drive";
  }

  choose(level: Level, corrections: Corrections): void {
    this.chosen.value = level;
    this.course = null;
    this.corrections = corrections;
    this.inspection.value = null;
  }

  /** Gives up the reading in hand, if there is one. */
  stop(): void {
    this.reading.abort();
    this.work.value = null;
  }

  /** Resolves to whether it came to an end, and was not overtaken. */
  async read(purpose: Purpose, { reverse, mirror, rules }: Way & { rules: RuleSet }, reader: Reader): Promise<boolean> {
    const level = this.chosen.value;
    if (!level) return false;
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    this.purpose = purpose;
    this.work.value = { stage: "", done: 0 };
    try {
      const report = (stage: string, done: number): void => {
        if (!signal.aborted) this.work.value = { stage, done };
      };
      const files = await level.files(report);
      const options = { ...this.corrections, reverse, mirror };
      const built = await this.levelWorker.run("build", [files, options, rules], signal, report);
      const name = built.track?.outline.name ?? level.name;
      reader.accept(level, new Inspection(name, built, files, this.levelWorker, signal));
    } catch (error) {
      if (!signal.aborted) reader.refuse(messageOf(error));
    }
    if (!signal.aborted) this.work.value = null;
    return !signal.aborted;
  }
}
