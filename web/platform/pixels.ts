// How many pixels the canvas has: one for each of the screen's, so that the browser never resamples it.

/** A 5K screen. A larger canvas is drawn smaller and stretched. */
const MOST_PIXELS = 5120 * 2880;
/** In CSS pixels. */
const SMALL_SIDE = 500;

export interface CanvasSize {
  width: number;
  height: number;
  /** As on a phone. */
  small: boolean;
}

export class CanvasPixels {
  private measured: ResizeObserverSize | undefined;
  /** Kept until something is resized, because asking an element for its size can make the browser lay the page out. */
  private known: CanvasSize | null = null;
  private ratio = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    addEventListener("resize", () => {
      this.known = null;
    });
    // Safari does not have it.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    new ResizeObserver(([entry]) => {
      if (exact) this.measured = entry?.devicePixelContentBoxSize[0];
      this.known = null;
    }).observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  size(): CanvasSize {
    if (this.known && this.ratio === devicePixelRatio) return this.known;
    const { clientWidth, clientHeight } = this.canvas;
    const width = devicePixels(clientWidth, this.measured?.inlineSize);
    const height = devicePixels(clientHeight, this.measured?.blockSize);
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    this.ratio = devicePixelRatio;
    this.known = {
      width: Math.max(1, Math.floor(width * scale)),
      height: Math.max(1, Math.floor(height * scale)),
      small: Math.min(clientWidth, clientHeight) < SMALL_SIDE,
    };
    return this.known;
  }
}

/** The measure settles the rounding at a ratio such as 1.25. It is a frame late, so one that is far out is ignored. */
function devicePixels(cssPixels: number, measured = 0): number {
  const estimate = cssPixels * devicePixelRatio;
  return Math.abs(measured - estimate) < devicePixelRatio ? measured : Math.round(estimate);
}
