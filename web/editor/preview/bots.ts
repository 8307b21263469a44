// What bots make of the track in hand: its racing line, where they crash, and the medals that they would set.
import { signal } from "@preact/signals";
import type { LinePoint, Problem } from "../../engine/exports.ts";
import { messageOf } from "../../platform/download.ts";
import { STOPPED } from "../../platform/job-worker.ts";
import { times } from "../geometry.ts";
import type { Survey } from "./preview-jobs.ts";
import { PreviewWorker } from "./preview-worker.ts";

/** It fills from the top down. */
export interface BotReport {
  /** In the picture's pixels. */
  line?: LinePoint[];
  /** Bronze first, and null if they cannot lap it. */
  medals?: string[] | null;
  problems?: Problem[];
}

/** Changes with all that their report depends on, and not with a name, a theme or a landmark. */
function drivingOf({ track, races }: Survey): string | null {
  return track && races ? `${track.outline.hash} ${track.outline.laps}` : null;
}

export class Bots {
  /** Null while there is nothing to race on. */
  readonly report = signal<BotReport | null>(null);
  private readonly worker: PreviewWorker;
  private driving: string | null = null;
  private running = false;

  constructor(module: WebAssembly.Module) {
    this.worker = new PreviewWorker(module);
  }

  /** Drops the report unless it is still true. */
  notice(survey: Survey): void {
    if (drivingOf(survey) === this.driving) return;
    this.rest();
    this.driving = drivingOf(survey);
    this.report.value = this.driving ? {} : null;
  }

  /** Leaves the processor to something more urgent. */
  rest(): void {
    if (this.running) this.worker.stop();
    this.running = false;
  }

  close(): void {
    this.worker.stop();
  }

  /** Finishes the report of the survey that was last noticed. */
  async lap({ track }: Survey): Promise<void> {
    const { report, worker } = this;
    if (!track || !report.value || report.value.problems || this.running) return;
    const add = (found: BotReport): void => {
      report.value = { ...report.value, ...found };
    };
    this.running = true;
    try {
      const { packed, line } = await worker.run("plan", track.packed);
      add({ line: line.map((point) => ({ ...point, ...times(point, 1 / track.outline.metresPerPixel) })) });
      if (report.value.medals === undefined) add({ medals: await worker.run("medals", packed) });
      add({ problems: await worker.run("inspect", packed) });
    } catch (error) {
      if (error === STOPPED) return;
      add({ problems: [{ severity: "warning", code: "not_inspected", message: messageOf(error), pixel: null }] });
    }
    this.running = false;
  }
}
