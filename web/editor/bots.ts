// What bots make of the track in hand: its racing line, where they crash, and the medals that they would set.
import { signal } from "@preact/signals";
import { messageOf } from "../download.ts";
import type { Problem } from "../engine.ts";
import type { LinePoint } from "./easel.ts";
import { times } from "./geometry.ts";
import { STOPPED, Studio } from "./studio.ts";
import type { Survey } from "./studio-jobs.ts";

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
  private readonly studio: Studio;
  private driving: string | null = null;
  private running = false;

  constructor(module: WebAssembly.Module) {
    this.studio = new Studio(module);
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
    if (this.running) this.studio.stop();
    this.running = false;
  }

  close(): void {
    this.studio.stop();
  }

  /** Finishes the report of the survey that was last noticed. */
  async lap({ track }: Survey): Promise<void> {
    const { report, studio } = this;
    if (!track || !report.value || report.value.problems || this.running) return;
    const add = (found: BotReport): void => {
      report.value = { ...report.value, ...found };
    };
    this.running = true;
    try {
      const { packed, line } = await studio.run("plan", track.packed);
      add({ line: line.map((point) => ({ ...point, ...times(point, 1 / track.outline.metresPerPixel) })) });
      if (report.value.medals === undefined) add({ medals: await studio.run("medals", packed) });
      add({ problems: await studio.run("inspect", packed) });
    } catch (error) {
      if (error === STOPPED) return;
      add({ problems: [{ severity: "warning", message: messageOf(error), pixel: null }] });
    }
    this.running = false;
  }
}
