// The draw-out's picture at any moment: a cart tows a roller round the lap, the road unrolls behind it, things spring up
// beside the road, and at the end the infield and the start line are painted in. Lengths are CSS pixels.
import type { Point, Theme } from "../engine/exports.ts";
import {
  drawCart,
  drawCone,
  drawRoller,
  drawStartLine,
  drawSuitcase,
  drawTree,
  INK,
  PAINT,
  YELLOW,
} from "./draw-out-props.ts";

export interface Station extends Point {
  /** Half the road's width. */
  half: number;
}

/** In driving order, in any unit. A closed road ends where it begins. */
export type Road = Station[];

export const SECONDS = 4.6;
const SETS_OFF_S = 0.35;
const ARRIVES_S = 3.6;
const SPRING_S = 0.35;
/** Between stations, once they are evenly spaced. */
const STEP = 4;
const ROAD = "#454b5e";
const KERB = "#e0483c";
/** The turn from one red block to the next, in radians, that makes a bend. */
const KERB_TURN = 0.14;
const GROUNDS: Record<Theme, { ground: string; joint: string; infield: string; trees: boolean }> = {
  apron: { ground: "#c9c4b8", joint: "#b7b2a6", infield: "#7fb069", trees: true },
  hall: { ground: "#e6dac3", joint: "#d6c9b0", infield: "#5f97a8", trees: false },
  cargo: { ground: "#b3a590", joint: "#a39580", infield: "#c7bba6", trees: false },
  snow: { ground: "#e8eff7", joint: "#d5e0ee", infield: "#fbfdff", trees: true },
  night: { ground: "#262d4a", joint: "#20263f", infield: "#1f3a3a", trees: true },
};

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
/** From 0 to 1, by way of a little more. */
const spring = (share: number): number => 1 + 2.7 * (clamp(share) - 1) ** 3 + 1.7 * (clamp(share) - 1) ** 2;
/** The share of the lap that is drawn: steady, but for a gentle start and stop. */
const paced = (share: number): number => 0.6 * clamp(share) + 0.2 * (1 - Math.cos(Math.PI * clamp(share)));

function evenlySpaced(road: Road): Road {
  const spaced = road.slice(0, 1);
  let owed = STEP;
  for (const [i, to] of road.entries()) {
    const from = road[i - 1] ?? to;
    const length = between(from, to);
    for (; owed <= length; owed += STEP) {
      const mix = (key: keyof Station): number => from[key] + ((to[key] - from[key]) * owed) / length;
      spaced.push({ x: mix("x"), y: mix("y"), half: mix("half") });
    }
    owed -= length;
  }
  return spaced;
}

/** As large as fits the box, and turned on its side where that makes it much larger, as on an upright phone. */
function fitted(roads: Road[], width: number, height: number): Road[] {
  const fit = (turned: boolean): { scale: number; roads: Road[] } => {
    const lying = turned ? roads.map((road) => road.map(({ x, y, half }) => ({ x: -y, y: x, half }))) : roads;
    const stations = lying.flat();
    const reach = (axis: keyof Point, sign: number): number =>
      stations.reduce((most, station) => Math.max(most, sign * station[axis] + station.half), -Infinity);
    const [left, right, top, bottom] = [-reach("x", -1), reach("x", 1), -reach("y", -1), reach("y", 1)];
    const margin = 0.16 * Math.min(width, height);
    const scale = Math.min((width - margin) / (right - left), (height - margin) / (bottom - top));
    const place = ({ x, y, half }: Station): Station => ({
      x: width / 2 + (x - (left + right) / 2) * scale,
      y: height / 2 + (y - (top + bottom) / 2) * scale,
      half: Math.max(2, half * scale),
    });
    return { scale, roads: lying.map((road) => road.map(place)) };
  };
  const [upright, turned] = [fit(false), fit(true)];
  return (turned.scale > 1.3 * upright.scale ? turned : upright).roads.map(evenlySpaced);
}

function line(road: Road): Path2D {
  const path = new Path2D();
  for (const { x, y } of road) path.lineTo(x, y);
  return path;
}

export class Drawing {
  private readonly context: CanvasRenderingContext2D | null;
  private readonly width: number;
  private readonly height: number;
  private readonly lap: Road;
  private readonly sideRoads: Road[];
  private readonly closed: boolean;
  /** The cart's length, which is also the measure of everything beside the road. */
  private readonly toy: number;
  private readonly things: (Point & { share: number; kind: number })[] = [];
  private drawnAt: number | null = null;

  /** `below` is the height at the foot of the canvas that the track must leave free. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly source: Road[],
    private readonly theme: Theme,
    below: number,
  ) {
    const ratio = Math.min(2, devicePixelRatio);
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    canvas.width = this.width * ratio;
    canvas.height = this.height * ratio;
    this.context = canvas.getContext("2d");
    this.context?.scale(ratio, ratio);
    const room = this.height - below;
    [this.lap = [], ...this.sideRoads] = source.length > 0 && room > 0 ? fitted(source, this.width, room) : [];
    const [first, last] = [this.lap[0], this.lap.at(-1)];
    this.closed = first !== undefined && last !== undefined && between(first, last) < first.half + 2 * STEP;
    if (first && this.closed) this.lap.push(first);
    this.toy = Math.max(30, 0.075 * Math.min(this.width, this.height), 1.5 * (first?.half ?? 0));
    this.scatter();
  }

  fits(canvas: HTMLCanvasElement, source: Road[]): boolean {
    return source === this.source && canvas.clientWidth === this.width && canvas.clientHeight === this.height;
  }

  draw(seconds: number): void {
    const { context, lap } = this;
    if (!context || seconds === this.drawnAt) return;
    this.drawnAt = seconds;
    const drawnBy = (time: number): number => paced((time - SETS_OFF_S) / (ARRIVES_S - SETS_OFF_S));
    const share = drawnBy(seconds);
    const finish = (seconds - ARRIVES_S) / SPRING_S;
    this.ground(context, clamp(finish));
    if (lap.length < 2) return;

    const reached = share * (lap.length - 1);
    const sideRoads = this.sideRoads.map((road) => road.slice(0, road.length * clamp(finish + 1)));
    this.roads(context, [[...lap.slice(0, reached + 1), this.at(reached)], ...sideRoads]);
    this.stamp(context, this.at(0), 1, () => drawStartLine(context, this.at(0).half * spring(finish)));
    // Each springs up as the cart leaves it behind, and the last ones once it has stopped.
    const ahead = share + 0.1 * clamp(finish);
    for (const { share: from, kind, ...place } of this.things) {
      const size = ahead > from ? this.toy * spring((ahead - from) / 0.08) : 0;
      const tree = GROUNDS[this.theme].trees && kind % 2 === 0;
      const thing = tree ? drawTree : kind % 3 === 0 ? drawCone : drawSuitcase;
      if (size > 0) this.stamp(context, { ...place, heading: 0 }, size, () => thing(context, kind));
    }
    this.cart(context, reached, seconds, 1 - clamp(finish));
  }

  /** The place and direction that many stations along the lap. Beyond its end, a closed lap begins again. */
  private at(along: number): Station & { heading: number } {
    const last = this.lap.length - 1;
    const place = (n: number): Station => {
      const index = this.closed ? (n + last) % last : Math.min(last, Math.max(0, n));
      const from = this.lap[Math.floor(index)] ?? { x: 0, y: 0, half: 0 };
      const to = this.lap[Math.ceil(index)] ?? from;
      const part = index % 1;
      return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part, half: from.half };
    };
    const [behind, ahead] = [place(along - 3), place(along + 3)];
    return { ...place(along), heading: Math.atan2(ahead.y - behind.y, ahead.x - behind.x) };
  }

  /** On alternate sides, wherever there is room. */
  private scatter(): void {
    const stations = [this.lap, ...this.sideRoads].flat();
    const every = Math.max((1.1 * this.toy) / STEP, this.lap.length / 150);
    for (let along = every, kind = 0; along < this.lap.length; along += every, kind++) {
      const { x, y, half, heading } = this.at(along);
      const out = (kind % 4 < 2 ? 1 : -1) * (half + this.toy * (0.65 + 0.35 * ((kind * 7) % 3)));
      const place = { x: x - Math.sin(heading) * out, y: y + Math.cos(heading) * out };
      const clear =
        Math.min(place.x, place.y, this.width - place.x) > 0.4 * this.toy &&
        stations.every((station) => between(station, place) > station.half + 0.55 * this.toy) &&
        this.things.every((thing) => between(thing, place) > 0.9 * this.toy);
      if (clear) this.things.push({ ...place, share: along / this.lap.length, kind });
    }
  }

  private stamp(
    context: CanvasRenderingContext2D,
    { x, y, heading }: Point & { heading: number },
    size: number,
    draw: () => void,
  ): void {
    context.save();
    context.translate(x, y);
    context.rotate(heading);
    context.scale(size, size);
    draw();
    context.restore();
  }

  private ground(context: CanvasRenderingContext2D, infieldShare: number): void {
    const { ground, joint, infield } = GROUNDS[this.theme];
    const slab = Math.round(1.5 * this.toy);
    context.fillStyle = ground;
    context.fillRect(0, 0, this.width, this.height);
    context.fillStyle = joint;
    for (let x = slab / 2; x < this.width; x += slab) context.fillRect(x, 0, 1.5, this.height);
    for (let y = slab / 2; y < this.height; y += slab) context.fillRect(0, y, this.width, 1.5);
    if (!this.closed || infieldShare === 0) return;
    context.globalAlpha = infieldShare;
    context.fillStyle = infield;
    context.fill(line(this.lap), "evenodd");
    context.globalAlpha = 1;
  }

  /** Layer by layer, so that roads join where they meet. */
  private roads(context: CanvasRenderingContext2D, roads: Road[]): void {
    const kerb = Math.max(2.5, 0.09 * this.toy);
    const band = (colour: string, beyond: number): void => {
      context.strokeStyle = colour;
      for (const road of roads) {
        // One stroke for each stretch of one width.
        for (let from = 0, to = 1; to < road.length; to++) {
          const half = road[from]?.half ?? 0;
          if (to < road.length - 1 && Math.abs((road[to]?.half ?? 0) - half) < 0.25) continue;
          context.lineWidth = 2 * (half + beyond);
          context.stroke(line(road.slice(from, to + 1)));
          from = to;
        }
      }
    };
    context.lineJoin = "round";
    context.lineCap = "round";
    band(INK, kerb + 1.5);
    band(PAINT, kerb);
    for (const road of roads) this.kerbs(context, road, kerb);
    band(INK, 1);
    band(ROAD, 0);
    context.strokeStyle = YELLOW;
    context.lineWidth = 0.55 * kerb;
    context.setLineDash([3 * kerb, 3 * kerb]);
    for (const road of roads) context.stroke(line(road));
    context.setLineDash([]);
  }

  /** Red blocks on the white edge, wherever the road bends. */
  private kerbs(context: CanvasRenderingContext2D, road: Road, kerb: number): void {
    const block = Math.round((3 * kerb) / STEP);
    context.strokeStyle = KERB;
    context.lineCap = "butt";
    for (let i = 0; i < road.length; i += 2 * block) {
      const [before, from, to] = [road[i - 3 * block], road[i - block], road[i + block]];
      if (!before || !from || !to) continue;
      const turn = Math.atan2(to.y - from.y, to.x - from.x) - Math.atan2(from.y - before.y, from.x - before.x);
      if (Math.cos(turn) > Math.cos(KERB_TURN)) continue;
      context.lineWidth = 2 * (from.half + kerb);
      context.stroke(line(road.slice(i - block, i + 1)));
    }
    context.lineCap = "round";
  }

  /** `towing` falls from 1 to 0 as the roller is put away. */
  private cart(context: CanvasRenderingContext2D, reached: number, seconds: number, towing: number): void {
    const roller = this.at(reached);
    const radius = roller.half + 0.09 * this.toy + 2;
    const cart = this.at(reached + (radius + 0.85 * this.toy) / STEP);
    // The road's round end is under the roller, which lies a little ahead of it.
    const hitch = {
      x: cart.x - 0.45 * this.toy * Math.cos(cart.heading),
      y: cart.y - 0.45 * this.toy * Math.sin(cart.heading),
    };
    const heading = Math.atan2(hitch.y - roller.y, hitch.x - roller.x);
    if (towing > 0) {
      context.globalAlpha = towing;
      const look = { radius, reach: between(roller, hitch), rolled: reached * STEP };
      this.stamp(context, { ...roller, heading }, 1, () => drawRoller(context, look));
      context.globalAlpha = 1;
    }
    const turn = this.at(reached + 30).heading - cart.heading;
    const sway = towing * (0.5 * Math.sin(turn) + 0.12 * Math.sin(22 * seconds));
    this.stamp(context, cart, this.toy * spring(seconds / SPRING_S), () =>
      drawCart(context, sway, seconds % 0.5 < 0.25),
    );
  }
}
