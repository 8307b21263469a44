// The menu's levels, a cup at a time, and the shapes and pictures on their boarding passes. Only those in sight are ever read.
import { computed, signal } from "@preact/signals";
import { AS_DRAWN, type Built, type Image, type Outline } from "../engine/exports.ts";
import { type Level, NO_CUP, OWN_CUP } from "./level.ts";
import type { LevelWorker } from "./level-worker.ts";

export interface Way {
  reverse: boolean;
  mirror: boolean;
}

export interface Sketch extends Way {
  outline: Outline;
}

export class LevelList {
  readonly levels = signal<Level[]>([]);
  readonly shown = signal(NO_CUP);
  readonly cups = computed(() => [...new Set(this.levels.value.map((level) => level.cup))]);
  /** By level id. */
  readonly sketches = signal<Record<string, Sketch>>({});
  readonly pictures = signal<Record<string, Image>>({});
  /** Whether each version of a level that has been read can be raced. */
  private readonly verdicts = signal<Record<string, boolean>>({});
  private readonly tried = new Map<string, string>();
  private sketching = new AbortController();

  constructor(private readonly levelWorker: LevelWorker) {}

  of(cup: number): Level[] {
    return this.levels.value.filter((level) => level.cup === cup);
  }

  /** Only a track from the editor is ever marked as unfinished. */
  races(level: Level): boolean {
    return !level.track || (this.verdicts.value[`${level.id} ${level.version}`] ?? level.track.races);
  }

  /** Replaces the library's levels. */
  stock(kept: Level[]): void {
    this.levels.value = [...this.levels.value.filter((level) => level.cup !== OWN_CUP), ...kept];
  }

  /** Shelves a dropped picture or a link's track for this visit, in place of any with its id. */
  receive(level: Level): void {
    if (level.own && level.cup === NO_CUP)
      this.levels.value = [...this.levels.value.filter(({ id }) => id !== level.id), level];
  }

  note(level: Level, { reverse, mirror }: Way, built: Built | null): void {
    const outline = built?.track?.outline;
    if (built) this.verdicts.value = { ...this.verdicts.value, [`${level.id} ${level.version}`]: built.races };
    if (outline) this.sketches.value = { ...this.sketches.value, [level.id]: { reverse, mirror, outline } };
  }

  /** Reads the shown levels one at a time. A fault is reported only when its level is chosen. */
  async sketch({ reverse, mirror }: Way): Promise<void> {
    this.rest();
    const { signal } = this.sketching;
    const options = { ...AS_DRAWN, reverse, mirror };
    for (const level of this.of(this.shown.value)) {
      if (this.tried.get(level.id) === edition(level, options)) continue;
      const built = await level
        .files()
        .then((files) => this.levelWorker.run("sketch", [files, options], signal))
        .catch(() => null);
      if (signal.aborted) return;
      this.tried.set(level.id, edition(level, options));
      if (built?.picture) this.pictures.value = { ...this.pictures.value, [level.id]: built.picture };
      this.note(level, options, built);
    }
  }

  /** Leaves the processor to a race. */
  rest(): void {
    this.sketching.abort();
    this.sketching = new AbortController();
  }
}

function edition(level: Level, { reverse, mirror }: Way): string {
  return `${level.version} ${reverse} ${mirror}`;
}
