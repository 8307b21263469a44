// How many pixels the canvas has: one for each of the screen's, so that the browser never resamples it.

/** A 5K screen. A larger canvas is drawn smaller and stretched. */
const MOST_PIXELS = 5120 * 2880;
/** In CSS pixels. */
const SMALL_SIDE = 500;

export class CanvasPixels {
  private measured: ResizeObserverSize | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    // Safari does not have it.
    if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
    new ResizeObserver(([entry]) => {
      this.measured = entry?.devicePixelContentBoxSize[0];
    }).observe(canvas, { box: "device-pixel-content-box" });
  }

  /** As on a phone. */
  get small(): boolean {
    return Math.min(this.canvas.clientWidth, this.canvas.clientHeight) < SMALL_SIDE;
  }

  size(): [width: number, height: number] {
    const { clientWidth, clientHeight } = this.canvas;
    const width = devicePixels(clientWidth, this.measured?.inlineSize);
    const height = devicePixels(clientHeight, this.measured?.blockSize);
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    return [Math.max(1, Math.floor(width * scale)), Math.max(1, Math.floor(height * scale))];
  }
}

/** The measure settles the rounding at a ratio such as 1.25. It is a frame late, so one that is far out is ignored. */
function devicePixels(cssPixels: number, measured = 0): number {
  const estimate = cssPixels * devicePixelRatio;
  return Math.abs(measured - estimate) < devicePixelRatio ? measured : Math.round(estimate);
}
