// Which part of the picture is on the screen. The screen is measured in CSS pixels from the map's top left.
import { signal } from "@preact/signals";
import type { Point, Size } from "../../engine/exports.ts";
import { type Box, clamp, minus, plus, times } from "../geometry.ts";

/** `x` and `y` are the picture's pixel at the map's middle. */
export interface View extends Point {
  zoom: number;
}

const MOST_ZOOM = 16;
/** Of the zoom that shows the whole page. */
const LEAST_ZOOM_SHARE = 0.5;

export class Viewport {
  readonly view = signal<View>({ x: 0, y: 0, zoom: 1 });
  readonly size = signal<Size>({ width: 1, height: 1 });
  /** The map's place in the window. */
  corner: Point = { x: 0, y: 0 };
  /** What was last fitted. It is fitted again when the map changes size, until the author pans or zooms. */
  private fitted: Box | null = null;

  constructor(private readonly page: () => Size) {}

  get middle(): Point {
    return { x: this.size.value.width / 2, y: this.size.value.height / 2 };
  }

  /** The part of the picture that is in sight. */
  get sight(): Box {
    const { width, height } = this.size.value;
    const { zoom } = this.view.value;
    return { ...this.toPicture({ x: 0, y: 0 }), width: width / zoom, height: height / zoom };
  }

  toPicture(onScreen: Point): Point {
    return plus(this.view.value, times(minus(onScreen, this.middle), 1 / this.view.value.zoom));
  }

  toScreen(pixel: Point): Point {
    return plus(this.middle, times(minus(pixel, this.view.value), this.view.value.zoom));
  }

  /** The picture stays where it is in the window, so that nothing jumps under a finger when a panel opens. */
  place({ x, y, width, height }: Box, refit: boolean): void {
    const before = plus(this.corner, this.middle);
    this.corner = { x, y };
    this.size.value = { width: Math.max(1, width), height: Math.max(1, height) };
    const view = this.view.value;
    const shift = times(minus(plus(this.corner, this.middle), before), 1 / view.zoom);
    if (this.fitted && refit) this.fit(this.fitted);
    else this.view.value = { ...plus(view, shift), zoom: view.zoom };
  }

  pan(by: Point): void {
    const view = this.view.value;
    this.lookAt(minus(view, times(by, 1 / view.zoom)), view.zoom);
  }

  /** What is under that point of the screen stays there. */
  zoomBy(factor: number, about: Point = this.middle): void {
    const zoom = this.allowed(this.view.value.zoom * factor);
    this.lookAt(minus(this.toPicture(about), times(minus(about, this.middle), 1 / zoom)), zoom);
  }

  /** The middle never leaves the page, so the page cannot be lost. */
  lookAt({ x, y }: Point, zoom = this.view.value.zoom): void {
    const { width, height } = this.page();
    this.fitted = null;
    this.view.value = { x: clamp(x, 0, width), y: clamp(y, 0, height), zoom: this.allowed(zoom) };
  }

  fit(box: Box): void {
    this.lookAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, this.zoomFor(box));
    this.fitted = box;
  }

  private zoomFor({ width, height }: Size): number {
    return Math.min(this.size.value.width / width, this.size.value.height / height);
  }

  private allowed(zoom: number): number {
    return clamp(zoom, LEAST_ZOOM_SHARE * this.zoomFor(this.page()), MOST_ZOOM);
  }
}
