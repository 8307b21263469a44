// How much is drawn. It is lowered while frames are slow, for as long as that helps.

/** The share of the screen's pixels along each side. Below the first, effects are left out too. */
const SCALES = [1, 0.75, 0.55, 0.4];
const SLOW_MS = 24;
/** A longer gap is a hidden tab or a track that is loading. */
const STALL_MS = 240;
const JUDGED_EVERY_MS = 1000;

export class Quality {
  private step = 0;
  private gaps: number[] = [];
  private spanMs = 0;
  private fullMs = 0;
  private futile = false;

  get scale(): number {
    return SCALES[this.step] ?? 1;
  }

  get plain(): boolean {
    return this.step > 0;
  }

  /** Each race tries a step higher, under cover of its countdown. */
  retry(): void {
    this.step = Math.max(0, this.step - 1);
  }

  /** Takes the time since the last frame. */
  note(ms: number): void {
    if (this.futile || ms <= 0 || ms > STALL_MS) return;
    this.gaps.push(ms);
    this.spanMs += ms;
    if (this.spanMs < JUDGED_EVERY_MS) return;
    const median = this.gaps.sort((a, b) => a - b)[this.gaps.length >> 1] ?? 0;
    this.gaps = [];
    this.spanMs = 0;
    if (this.step === 0) this.fullMs = median;
    if (median < SLOW_MS) return;
    if (this.step < SCALES.length - 1) this.step++;
    else if (median > 0.9 * this.fullMs) {
      // Drawing is not the cause: a phone that is saving its battery shows 30 frames a second whatever is in them.
      this.futile = true;
      this.step = 0;
    }
  }
}
