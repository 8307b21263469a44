import { computed, signal } from "@preact/signals";
import type { Decoded, Problem } from "../engine/exports.ts";
import { messageOf } from "../platform/download.ts";
import type { Work } from "../platform/work.ts";
import type { BuiltLevel, LevelFiles } from "./jobs.ts";
import type { LevelWorker } from "./level-worker.ts";

/** One reading of a level, and what is found out about it afterwards by racing bots on it. */
export class Inspection {
  readonly preview = signal<Decoded | null>(null);
  readonly work = signal<Work | null>(null);
  private readonly found = signal<Problem[]>([]);
  readonly problems = computed(() => [...this.built.problems, ...this.found.value]);
  private begun = false;

  constructor(
    readonly name: string,
    readonly built: BuiltLevel,
    readonly files: LevelFiles,
    private readonly levelWorker: LevelWorker,
    private readonly signal: AbortSignal,
  ) {}

  /** Whether the lap may not be the one that the picture means. */
  get unsure(): boolean {
    return this.built.problems.some(({ code }) => code === "unsure_road");
  }

  /** Does nothing the second time. */
  async begin(): Promise<void> {
    if (this.begun) return;
    this.begun = true;
    this.work.value = { stage: "", done: 0 };
    try {
      this.preview.value = await this.levelWorker.run("preview", this.files.picture, this.signal);
      if (!this.built.track || !this.built.races) return;
      this.found.value = await this.levelWorker.run("inspect", this.built.track.packed, this.signal, (stage, done) => {
        this.work.value = { stage, done };
      });
    } catch (error) {
      if (!this.signal.aborted)
        this.found.value = [{ severity: "warning", code: "not_inspected", message: messageOf(error), pixel: null }];
    } finally {
      this.work.value = null;
    }
  }
}
