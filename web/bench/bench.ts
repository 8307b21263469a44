// The tuning bench: its table, its file, and whether it is open.
import { signal } from "@preact/signals";
import type { Bench, TuningRow } from "../engine/exports.ts";
import { saveFile } from "../platform/download.ts";
import type { GameLoop } from "../play/game-loop.ts";
import { text } from "../text/index.ts";

const MOST_KILOBYTES = 1024;

export class TuningBench {
  readonly open = signal(false);
  readonly rows = signal<TuningRow[]>([]);
  readonly changed = signal(false);
  /** What came of the last file. */
  readonly report = signal<{ lines: string[]; fault: boolean } | null>(null);

  constructor(
    readonly numbers: Bench,
    private readonly loop: GameLoop,
  ) {}

  chooseCart(name: string): void {
    this.numbers.chooseCart(name);
    this.read();
  }

  set(row: number, value: number): void {
    this.numbers.set(row, value);
    this.apply();
  }

  reset(): void {
    this.report.value = null;
    if (!this.changed.value) return;
    this.numbers.reset();
    this.apply();
  }

  async load(file: File): Promise<void> {
    const refuse = (why: string): void => {
      this.report.value = { lines: [why], fault: true };
    };
    if (file.size > MOST_KILOBYTES * 1024) return refuse(text.bench.tooLarge(file.name, MOST_KILOBYTES));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(text.errors.unreadable(file.name));
    const { error, warnings } = this.numbers.load(new Uint8Array(bytes), file.name);
    if (error) return refuse(error);
    this.report.value = { lines: [text.bench.loaded(file.name), ...warnings], fault: false };
    this.apply();
  }

  save(): void {
    saveFile(new Blob([this.numbers.save()], { type: "text/plain" }), text.bench.fileName);
  }

  private apply(): void {
    if (this.loop.playing) this.loop.retune(this.numbers);
    this.read();
  }

  private read(): void {
    this.rows.value = this.numbers.table();
    this.changed.value = this.numbers.changed();
  }
}
