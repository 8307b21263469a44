// Turns the mouse, a pen and fingers on the map into panning, zooming and the strokes of a tool.
import { signal } from "@preact/signals";
import type { Point } from "../../engine/exports.ts";
import { between, distance, minus } from "../geometry.ts";
import type { Viewport } from "./viewport.ts";

/** Where a pointer is in the picture, and how it is being used. */
export interface Touch extends Point {
  /** How near it must be to hit a handle, in the picture's pixels. */
  reach: number;
  shift: boolean;
  alt: boolean;
  /** The right button, or a pen's other end. */
  erasing: boolean;
}

/** What a tool does from a press to its release. It ends in exactly one of `end` and `cancel`. */
export interface Drag {
  /** Every place that the pointer has passed since the last call. Not called for a click. */
  move?(path: Touch[]): void;
  end?(moved: boolean): void;
  cancel?(): void;
}

interface Hands {
  /** Null pans. */
  press(touch: Touch, twice: boolean): Drag | null;
  hover(touch: Touch | null): void;
}

const REACH_PX = { touch: 24, other: 14 };
const SLOP_PX = { touch: 7, other: 3 };
const DOUBLE_MS = 400;
const BUTTON = { left: 0, middle: 1, right: 2, penEraser: 5 };
const WHEEL_LINE_PX = 32;

interface Held {
  id: number;
  type: string;
  drag: Drag;
  from: Point;
  moved: boolean;
}

export class Gestures {
  /** The space bar is down, so any drag pans. */
  readonly grabbing = signal(false);
  private map: HTMLElement | null = null;
  private held: Held | null = null;
  /** Where each pointer that is down was last seen, on the screen. */
  private readonly down = new Map<number, Point>();
  private lastClick = { at: { x: 0, y: 0 }, ms: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly viewport: Viewport,
    private readonly hands: Hands,
  ) {}

  get busy(): boolean {
    return this.held !== null;
  }

  listen(map: HTMLElement, signal: AbortSignal): void {
    const at = (event: MouseEvent): Point => this.onMap(event);
    this.map = map;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ): void => map.addEventListener(type, handle, { signal, passive: false });
    on("pointerdown", (event) => this.take(event));
    on("pointermove", (event) => {
      const passed = event.getCoalescedEvents?.() ?? [];
      this.move(event, (passed.length > 0 ? passed : [event]).map(at), at(event));
    });
    on("pointerup", (event) => this.release(event));
    on("pointercancel", (event) => this.lose(event));
    on("lostpointercapture", (event) => this.lose(event));
    on("pointerleave", () => this.hands.hover(null));
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
      event.preventDefault();
      this.wheel(event, at(event));
    });
    signal.addEventListener("abort", () => {
      this.cancel();
      this.down.clear();
      this.grabbing.value = false;
    });
  }

  /** For a press on a button that lies over the map. A click stays the button's, and a drag is the map's from its start. */
  takeIfDragged(down: PointerEvent & { currentTarget: HTMLElement }): void {
    const button = down.currentTarget;
    const pressed = new AbortController();
    const slop = SLOP_PX[down.pointerType === "touch" ? "touch" : "other"];
    const follow = (event: PointerEvent): void => {
      const at = this.onMap(event);
      if (event.pointerId !== down.pointerId || distance(at, this.onMap(down)) <= slop) return;
      pressed.abort();
      this.take(down);
      this.move(event, [at], at);
    };
    button.setPointerCapture(down.pointerId);
    button.addEventListener("pointermove", follow, { signal: pressed.signal });
    button.addEventListener("lostpointercapture", () => pressed.abort(), { signal: pressed.signal });
  }

  /** Takes back the stroke in progress, if there is one. */
  cancel(): void {
    const { held } = this;
    if (!held) return;
    this.held = null;
    this.down.delete(held.id);
    held.drag.cancel?.();
  }

  private onMap(event: MouseEvent): Point {
    return minus({ x: event.clientX, y: event.clientY }, this.viewport.corner);
  }

  private take(down: PointerEvent): void {
    this.map?.setPointerCapture(down.pointerId);
    this.map?.focus({ preventScroll: true });
    this.press(down, this.onMap(down));
  }

  private touchOf(event: PointerEvent, at: Point): Touch {
    return {
      ...this.viewport.toPicture(at),
      reach: REACH_PX[event.pointerType === "touch" ? "touch" : "other"] / this.viewport.view.value.zoom,
      shift: event.shiftKey,
      alt: event.altKey,
      erasing: event.button === BUTTON.right || event.button === BUTTON.penEraser,
    };
  }

  private press(event: PointerEvent, at: Point): void {
    const { held, down } = this;
    // A hand that rests on the screen while a pen draws is no gesture, whichever of them came first.
    if (held && held.type !== "touch") return;
    if (event.pointerType === "pen") {
      this.cancel();
      down.clear();
    } else if (held) {
      this.held = null;
      held.drag.cancel?.();
    }
    down.set(event.pointerId, at);
    if (down.size > 1 || this.grabbing.value || event.button === BUTTON.middle) return;
    const { reach } = this.touchOf(event, at);
    const near = distance(at, this.lastClick.at) < reach * this.viewport.view.value.zoom;
    const drag = this.hands.press(this.touchOf(event, at), near && event.timeStamp - this.lastClick.ms < DOUBLE_MS);
    if (drag) this.held = { id: event.pointerId, type: event.pointerType, drag, from: at, moved: false };
  }

  private move(event: PointerEvent, path: Point[], at: Point): void {
    const { held, down } = this;
    const before = down.get(event.pointerId);
    if (before) down.set(event.pointerId, at);
    if (held?.id === event.pointerId) {
      held.moved ||= distance(at, held.from) > SLOP_PX[held.type === "touch" ? "touch" : "other"];
      if (held.moved) held.drag.move?.(path.map((point) => this.touchOf(event, point)));
    } else if (before) {
      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      if (other) this.pinch(before, at, other);
      else this.viewport.pan(minus(at, before));
    }
    if (event.pointerType !== "touch" || held?.id === event.pointerId) this.hands.hover(this.touchOf(event, at));
  }

  private pinch(before: Point, now: Point, other: Point): void {
    const middle = between(now, other, 0.5);
    this.viewport.pan(minus(middle, between(before, other, 0.5)));
    this.viewport.zoomBy(Math.max(1, distance(now, other)) / Math.max(1, distance(before, other)), middle);
  }

  private release(event: PointerEvent): void {
    const { held } = this;
    this.down.delete(event.pointerId);
    if (held?.id !== event.pointerId) return;
    this.held = null;
    if (!held.moved) this.lastClick = { at: held.from, ms: event.timeStamp };
    held.drag.end?.(held.moved);
  }

  private lose(event: PointerEvent): void {
    if (this.held?.id === event.pointerId) this.cancel();
    this.down.delete(event.pointerId);
  }

  /** A wheel zooms, and so does a pinch on a touchpad, which comes with Ctrl. Sideways scrolling pans. */
  private wheel(event: WheelEvent, at: Point): void {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    const by = { x: event.deltaX * unit, y: event.deltaY * unit };
    if (event.ctrlKey && Math.abs(by.y) < 50) this.viewport.zoomBy(Math.exp(-by.y / 100), at);
    else if (event.shiftKey || Math.abs(by.x) > Math.abs(by.y)) this.viewport.pan({ x: -by.x || -by.y, y: 0 });
    else this.viewport.zoomBy(Math.exp(-by.y / 500), at);
  }
}
