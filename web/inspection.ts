import { computed, signal } from "@preact/signals";
import { messageOf } from "./download.ts";
import type { Decoded, Problem } from "./engine.ts";
import type { BuiltLevel, LevelFiles } from "./jobs.ts";
import type { Workshop } from "./workshop.ts";

export interface Work {
  stage: string;
  done: number;
}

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
    private readonly files: LevelFiles,
    private readonly workshop: Workshop,
    private readonly signal: AbortSignal,
  ) {}

  /** Does nothing the second time. */
  async begin(): Promise<void> {
    if (this.begun) return;
    this.begun = true;
    this.work.value = { stage: "", done: 0 };
    try {
      this.preview.value = await this.workshop.run("preview", this.files.picture, this.signal);
      if (!this.built.track || !this.built.races) return;
      this.found.value = await this.workshop.run("inspect", this.built.track.packed, this.signal, (stage, done) => {
        this.work.value = { stage, done };
      });
    } catch (error) {
      if (!this.signal.aborted) this.found.value = [{ severity: "warning", message: messageOf(error), pixel: null }];
    } finally {
      this.work.value = null;
    }
  }
}
