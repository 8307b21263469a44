// The one line that the page has to tell the player.
import { signal } from "@preact/signals";
import { messageOf } from "../platform/download.ts";

export interface Notice {
  message: string;
  /** A fault stays until it is dismissed or mended. */
  fault: boolean;
}

export class Notices {
  readonly current = signal<Notice | null>(null);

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
