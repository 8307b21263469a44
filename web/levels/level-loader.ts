// The chosen level: listing the levels, reading the chosen one in a worker, and what follows when it has been read.
import { signal } from "@preact/signals";
import type { App } from "../app/app.ts";
import type { Engine, Point } from "../engine/exports.ts";
import type { LevelOrigin, ReadOptions } from "../engine/replay-exports.ts";
import { messageOf } from "../platform/download.ts";
import type { Course } from "../play/game-loop.ts";
import { text } from "../text/index.ts";
import { Inspection, type Work } from "./inspection.ts";
import type { BuiltLevel } from "./jobs.ts";
import { type Level, listLevels, shippedId } from "./level.ts";
import type { LevelWorker } from "./level-worker.ts";

/** What follows when a level has been read. */
export type Purpose = "show" | "drive" | "reload" | "correct";

export interface LoadedLevel extends Course {
  level: Level;
  origin: LevelOrigin;
  races: boolean;
  /** A test drive from the editor, which may start anywhere and has no part in the records. */
  test?: boolean;
}

/** What the inspector or a replay has to say about how the chosen level is read. */
export type Corrections = Omit<ReadOptions, "reverse" | "mirror">;

/** The setting that holds the id of the level last driven. */
export const LAST_LEVEL = "level";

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
  private corrections: Corrections = { roadPixel: null };
  private reading = new AbortController();

  constructor(
    private readonly app: App,
    private readonly engine: Engine,
    private readonly levelWorker: LevelWorker,
  ) {}

  /** Whether a track is on its way, to be driven when it comes. */
  get departing(): boolean {
    return this.work.value !== null && this.purpose === "drive";
  }

  /** Reads the list of levels, at first and whenever a file under levels/ is saved. */
  async refresh(): Promise<void> {
    const { app } = this;
    const [listed] = await Promise.all([listLevels(this.engine), app.own.listed]);
    const { levels, shown } = app.levelList;
    const added = listed.find((level) => !levels.value.some(({ id }) => id === level.id));
    levels.value = [...listed, ...levels.value.filter((level) => level.own)];
    const chosen = this.chosen.value;
    const latest = levels.value.find((level) => level.id === chosen?.id);
    if (added) shown.value = added.cup;
    if (!chosen) {
      const last = app.progress.setting(LAST_LEVEL, "");
      const first = levels.value.find((level) => level.id === last && app.levelList.races(level)) ?? levels.value[0];
      if (first) await this.choose(first, "show");
      else app.notice.value = { message: text.notices.noLevels, fault: true };
    } else if (!latest) {
      app.notice.value = { message: text.notices.keptOld(text.notices.gone(chosen.name)), fault: true };
    } else if (latest.version !== chosen.version) {
      this.chosen.value = latest;
      shown.value = latest.cup;
      await this.read(this.departing ? "drive" : "reload");
    } else {
      app.prepareMenu();
    }
  }

  choose(level: Level, purpose: Purpose, corrections: Corrections = { roadPixel: null }): Promise<void> {
    this.chosen.value = level;
    this.app.own.arriving.value = null;
    this.app.levelList.shown.value = level.cup;
    this.course = null;
    this.corrections = corrections;
    this.inspection.value = null;
    this.app.inspecting.value = false;
    return this.read(purpose);
  }

  correctRoad(pixel: Point): void {
    this.corrections = { ...this.corrections, roadPixel: pixel };
    void this.read("correct");
  }

  /** Gives up the reading in hand, if there is one. */
  stop(): void {
    this.reading.abort();
    this.work.value = null;
  }

  async read(purpose: Purpose): Promise<void> {
    const { app } = this;
    const level = this.chosen.value;
    if (!level) return;
    app.levelList.rest();
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    this.purpose = purpose;
    app.notice.value = null;
    this.work.value = { stage: "", done: 0 };
    try {
      const { reverse, mirror } = app.choices.value;
      const files = await level.files();
      const options = { reverse, mirror, ...this.corrections, planLines: true };
      const built = await this.levelWorker.run("build", [files, options], signal, (stage, done) => {
        this.work.value = { stage, done };
      });
      this.accept(
        level,
        new Inspection(built.track?.outline.name ?? level.name, built, files, this.levelWorker, signal),
      );
    } catch (error) {
      if (!signal.aborted) this.refuse(messageOf(error));
    } finally {
      if (!signal.aborted) {
        this.work.value = null;
        app.prepareMenu();
      }
    }
  }

  private refuse(why: string): void {
    this.app.notice.value = {
      message: this.purpose === "reload" && this.course ? text.notices.keptOld(why) : why,
      fault: true,
    };
  }

  private accept(level: Level, inspection: Inspection): void {
    const { app } = this;
    const { loop } = app;
    const { races, problems } = inspection.built;
    const course = loadedLevelOf(level, inspection.built);
    const reloading = this.purpose === "reload" && this.course !== null;
    const wasDriven = loop.playing && app.driven === this.course && !loop.results.value;
    this.inspection.value = inspection;
    if ((level.own && !level.track) || reloading || app.inspecting.value) void inspection.begin();
    if (races || level.track) app.levelList.note(level, app.choices.value, inspection.built);

    // An unfinished track gives way to its next save. One that races gives way only to another that does.
    if (!course || !(races || (reloading && !this.course?.races))) {
      if (reloading) {
        this.refuse(problems.find((problem) => problem.severity === "error")?.message ?? "");
        return;
      }
      this.course = null;
      if (!level.track?.kept) app.inspect(true);
      else if (this.purpose === "drive") app.own.edit({ kind: "level", level });
      return;
    }

    this.course = course;
    if (reloading) app.notice.value = { message: text.notices.reloaded(inspection.name), fault: false };
    if (this.purpose === "drive") {
      app.drive(course);
    } else if (reloading && wasDriven) {
      app.driven = course;
      loop.carryOver(course);
    } else if (loop.playing) {
      app.showMenu();
    } else {
      app.cups.enter(null);
      app.demonstrate(course);
    }
  }
}
