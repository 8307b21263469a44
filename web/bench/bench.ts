// The tuning bench: its table and its file.
import { signal } from "@preact/signals";
import type { RuleSet, TuningBench, TuningRow } from "../engine/exports.ts";
import { LIMITS } from "../engine/exports.ts";
import { saveFile } from "../platform/download.ts";
import type { GameLoop } from "../play/game-loop.ts";
import { text } from "../text/index.ts";

const MOST_KILOBYTES = LIMITS.iniBytes / 1024;

export class BenchTable {
  readonly rows = signal<TuningRow[]>([]);
  readonly changed = signal(false);
  /** What came of the last file. */
  readonly report = signal<{ lines: string[]; fault: boolean } | null>(null);

  constructor(
    private readonly numbers: TuningBench,
    private readonly loop: GameLoop,
  ) {}

  numbersFor(cart: string, rules: RuleSet): TuningBench {
    this.numbers.chooseCart(cart, rules);
    this.read();
    return this.numbers;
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
    const loaded = this.numbers.load(new Uint8Array(bytes), file.name);
    if (!loaded.warnings) return refuse(loaded.error);
    this.report.value = { lines: [text.bench.loaded(file.name), ...loaded.warnings], fault: false };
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
