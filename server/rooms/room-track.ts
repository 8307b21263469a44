// A room's track. It is read in a worker, one choice at a time, and of those that wait only the last.
import type { Bytes, RuleSet } from "../../web/generated/exports.ts";
import type { RoomTrack, TrackChoice, TrackFiles } from "../../web/online/protocol.ts";
import { shippedLevel } from "../core/shipped.ts";
import { inWorker } from "../core/workers.ts";

const LONGEST_LAP_M = 12_000;

export interface ReadTrack {
  shown: RoomTrack;
  choice: TrackChoice;
  packed: Bytes;
  gridPlaces: number;
}

export class TrackKeeper {
  current: ReadTrack | null = null;
  private wanted: { choice: TrackChoice; rules: RuleSet } | null = null;
  private serial = 0;

  /** `settled` is called after each reading, with the reason if it failed. The track before it then stays. */
  constructor(private readonly settled: (fault: string | null) => void) {}

  get reading(): boolean {
    return this.wanted !== null;
  }

  files(): TrackFiles | undefined {
    const choice = this.current?.choice;
    return choice && (choice.files ?? shippedLevel(choice.id)?.files());
  }

  choose(choice: TrackChoice, rules: RuleSet): void {
    const idle = !this.wanted;
    this.wanted = { choice, rules };
    if (idle) void this.read();
  }

  /** Its racing lines and its hash depend on the rules. */
  changeRules(rules: RuleSet): void {
    const choice = (this.wanted ?? this.current)?.choice;
    if (choice) this.choose(choice, rules);
  }

  private async read(): Promise<void> {
    while (this.wanted) {
      const asked = this.wanted;
      const { choice, rules } = asked;
      let fault: string | null = null;
      try {
        const { outline, packed } = await inWorker("track", { ...choice, rules });
        if (outline.lapMetres > LONGEST_LAP_M) throw new Error("A room's lap is at most 12 km long.");
        const { id, options } = choice;
        const shown = { id, options, rules, name: outline.name, hash: outline.hashes[rules], serial: ++this.serial };
        this.current = { shown, choice, packed, gridPlaces: outline.gridPlaces };
      } catch (error) {
        fault = (error as Error).message;
      }
      if (this.wanted === asked) this.wanted = null;
      this.settled(fault);
    }
  }
}
