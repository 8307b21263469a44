// The one line that the page has to tell the player.
import { signal } from "@preact/signals";
import { messageOf } from "../platform/download.ts";
import type { Work } from "../platform/work.ts";

export interface Notice {
  message: string;
  /** A fault stays until it is dismissed or mended. */
  fault: boolean;
}

export class Notices {
  readonly current = signal<Notice | null>(null);

  readonly work = signal<Work | null>(null);

  /** Shows a bar until the job ends. It is given a function to call with the share that is done. */
  async during<T>(stage: string, job: (report: (done: number) => void) => Promise<T>): Promise<T> {
    const report = (done: number): void => {
      this.work.value = { stage, done };
    };
    report(0);
    try {
      return await job(report);
    } finally {
      this.work.value = null;
    }
  }

  tell(message: string): void {
    this.current.value = { message, fault: false };
  }

  /** Takes a message, or whatever was thrown. */
  fault(cause: unknown): void {
    this.current.value = { message: typeof cause === "string" ? cause : messageOf(cause), fault: true };
  }

  clear(): void {
    this.current.value = null;
  }
}
