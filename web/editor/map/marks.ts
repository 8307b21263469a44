// The shapes that the editor draws over the track. The pen is in CSS pixels, and points are the picture's.

import type { Crossing, Point } from "../../engine/exports.ts";
import { CHALK, INK, ORANGE, YELLOW } from "../colours.ts";
import { distance, radians } from "../geometry.ts";
import type { Grip } from "../tools/grip.ts";
import type { Viewport } from "./viewport.ts";

/** A finer line looks no smoother, and a wide one is slow to join. */
const LEAST_STEP_PX = 5;
const CART = { length: 1.9, width: 1.5 };

export class Marker {
  /** On the screen. */
  readonly pixelsPerMetre: number;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    metresPerPixel: number,
  ) {
    this.pixelsPerMetre = viewport.view.value.zoom / metresPerPixel;
    pen.lineJoin = "round";
    pen.lineCap = "round";
  }

  /** Draws with the origin at that point, and x pointing that way. */
  at(point: Point, degrees: number, draw: (pen: CanvasRenderingContext2D) => void): void {
    const { pen } = this;
    const { x, y } = this.viewport.toScreen(point);
    pen.save();
    pen.translate(x, y);
    pen.rotate(radians(degrees));
    pen.beginPath();
    draw(pen);
    pen.restore();
  }

  trace(points: Point[], closed = false): this {
    this.pen.beginPath();
    const leastStep = LEAST_STEP_PX / this.viewport.view.value.zoom;
    let last: Point | null = null;
    for (const point of points) {
      if (last && point !== points.at(-1) && distance(last, point) < leastStep) continue;
      const { x, y } = this.viewport.toScreen(point);
      this.pen.lineTo(x, y);
      last = point;
    }
    if (closed) this.pen.closePath();
    return this;
  }

  stroke(colour: string, width: number, dashes: number[] = []): this {
    const { pen } = this;
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
    return this;
  }

  /** A line that shows on snow and at night alike. */
  cased(colour: string, width = 1.5, dashes: number[] = []): this {
    return this.stroke(`${INK}b0`, width + 2, dashes).stroke(colour, width, dashes);
  }

  /** A road of changing width, `margin` wider on each side. Stretches of about one width are one stroke. */
  band(road: (Point & { half: number })[], colour: string, margin: number): void {
    const width = (i: number): number =>
      Math.round(2 * ((road[i]?.half ?? 0) * this.viewport.view.value.zoom + margin));
    for (let from = 0, to = 1; to < road.length; to++) {
      if (to < road.length - 1 && width(to) === width(from)) continue;
      this.trace(road.slice(from, to + 1)).stroke(colour, width(from));
      from = to;
    }
  }

  solid(colour: string, outline = INK): void {
    this.pen.fillStyle = colour;
    this.pen.fill();
    this.stroke(outline, 2);
  }

  /** The size of the brush, round a cart at its true size. */
  brush(point: Point, metres: number, colour: string): void {
    const scale = this.pixelsPerMetre;
    this.at(point, 0, (pen) => {
      pen.arc(0, 0, Math.max(2, (scale * metres) / 2), 0, 2 * Math.PI);
      pen.fillStyle = colour;
      pen.globalAlpha = 0.45;
      pen.fill();
      pen.globalAlpha = 1;
      this.cased(CHALK, 1.25);
      pen.scale(scale, scale);
      pen.beginPath();
      pen.roundRect(-CART.length / 2, -CART.width / 2, CART.length, CART.width, [0.2, 0.5, 0.5, 0.2]);
      pen.globalAlpha = scale > 20 ? 0.55 : 1;
      pen.fillStyle = ORANGE;
      pen.fill();
      pen.fillStyle = INK;
      pen.fillRect(0.2, -0.5, 0.25, 1);
      this.stroke(INK, 1 / scale);
    });
  }

  /** `degrees` is the way of the start, or of the road at a handle. */
  grip(grip: Pick<Grip, "x" | "y" | "look">, lit: boolean, hovered: boolean, degrees = 0): void {
    this.at(grip, degrees, (pen) => {
      if (hovered) pen.scale(1.25, 1.25);
      if (grip.look === "start") return this.flag(lit);
      if (grip.look === "width") pen.roundRect(-8, -3.5, 16, 7, 3.5);
      else if (grip.look === "handle" || grip.look === "bend") pen.rect(-4.5, -4.5, 9, 9);
      else pen.arc(0, 0, grip.look === "turn" ? 9 : lit ? 7.5 : 6, 0, 2 * Math.PI);
      this.solid(lit ? YELLOW : CHALK);
      if (grip.look !== "turn") return;
      pen.beginPath();
      pen.arc(-2, 0, 5, -1, 1);
      this.stroke(INK, 2);
    });
  }

  /** Two roads, with the one that goes over drawn whole. */
  crossing(crossing: Crossing, lit: boolean, hovered: boolean): void {
    const { over, firstDegrees, secondDegrees } = crossing;
    const [under, top] = over === "first" ? [secondDegrees, firstDegrees] : [firstDegrees, secondDegrees];
    const radius = hovered ? 15 : 13;
    const road = (degrees: number, colour: string, width: number): void =>
      this.at(crossing, degrees, (pen) => {
        pen.moveTo(5 - radius, 0);
        pen.lineTo(radius - 5, 0);
        this.stroke(colour, width);
      });
    this.at(crossing, 0, (pen) => {
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      this.solid(INK, lit ? YELLOW : CHALK);
    });
    road(under, CHALK, 3);
    if (over !== "flat") road(top, INK, 9);
    road(top, over === "flat" ? CHALK : YELLOW, over === "flat" ? 3 : 4);
  }

  /** A round sign with a few letters. */
  sign(point: Point, label: string, colour: string): void {
    this.at(point, 0, (pen) => {
      pen.arc(0, 0, 10, 0, 2 * Math.PI);
      this.solid(colour);
      pen.font = "700 12px Board, monospace";
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.fillStyle = INK;
      pen.fillText(label, 0, 1);
    });
  }

  arrow(point: Point, degrees: number, colour: string): void {
    this.at(point, degrees, (pen) => {
      for (const [x, y] of [
        [11, 0],
        [-7, -9],
        [-3, 0],
        [-7, 9],
      ] as const)
        pen.lineTo(x, y);
      pen.closePath();
      this.solid(colour);
    });
  }

  /** Words on a plate, above a point. */
  label(point: Point, words: string): void {
    this.at(point, 0, (pen) => {
      pen.font = "600 13px Signage, sans-serif";
      const width = pen.measureText(words).width + 12;
      pen.roundRect(-width / 2, -36, width, 20, 4);
      pen.fillStyle = INK;
      pen.fill();
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.fillStyle = CHALK;
      pen.fillText(words, 0, -25.5);
    });
  }

  /** A chequered tag that points the way of the lap. */
  private flag(lit: boolean): void {
    const { pen } = this;
    for (const [x, y] of [
      [-13, -9],
      [6, -9],
      [16, 0],
      [6, 9],
      [-13, 9],
    ] as const)
      pen.lineTo(x, y);
    pen.closePath();
    this.solid(lit ? YELLOW : CHALK);
    pen.fillStyle = INK;
    for (let square = 0; square < 9; square += 2)
      pen.fillRect(-13 + 6 * (square % 3), -9 + 6 * Math.floor(square / 3), 6, 6);
  }
}
