// The menu's levels, a cup at a time, and the shapes on their boarding passes. Only those in sight are ever read.
import { computed, signal } from "@preact/signals";
import type { Outline } from "./engine.ts";
import type { Level } from "./levels.ts";
import type { Workshop } from "./workshop.ts";

export interface Way {
  reverse: boolean;
  mirror: boolean;
}

export interface Sketch extends Way {
  outline: Outline;
}

/** The shelf of the levels that are in no cup. */
export const NO_CUP = 0;

export class Shelves {
  readonly levels = signal<Level[]>([]);
  readonly shown = signal(NO_CUP);
  readonly cups = computed(() => [...new Set(this.levels.value.map((level) => level.cup))]);
  /** By level id. */
  readonly sketches = signal<Record<string, Sketch>>({});
  private readonly tried = new Map<string, string>();
  private sketching = new AbortController();

  constructor(private readonly workshop: Workshop) {}

  of(cup: number): Level[] {
    return this.levels.value.filter((level) => level.cup === cup);
  }

  note(level: Level, { reverse, mirror }: Way, outline: Outline | undefined): void {
    this.tried.set(level.id, edition(level, { reverse, mirror }));
    if (outline) this.sketches.value = { ...this.sketches.value, [level.id]: { reverse, mirror, outline } };
  }

  /** Reads the shown levels one at a time. A fault is reported only when its level is chosen. */
  async sketch({ reverse, mirror }: Way): Promise<void> {
    this.rest();
    const { signal } = this.sketching;
    const options = { reverse, mirror, roadPixel: null, planLines: false };
    for (const level of this.of(this.shown.value)) {
      if (this.tried.get(level.id) === edition(level, options)) continue;
      const built = await level
        .files()
        .then((files) => this.workshop.run("build", [{ ...files, art: undefined }, options], signal))
        .catch(() => null);
      if (signal.aborted) return;
      this.note(level, options, built?.track?.outline);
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
