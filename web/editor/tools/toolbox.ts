// The tool in hand and how it is set. It lasts from one track to the next.
import { signal } from "@preact/signals";
import type { Brush, Ink, Paint, ThingKind, TrafficKind } from "../../engine/exports.ts";

export const TOOLS = ["move", "road", "brush", "line", "fill", "eraser", "place", "traffic"] as const;
export type Tool = (typeof TOOLS)[number];

export type BrushPaint = Exclude<Paint, "startLine" | "directionMark">;

interface Habit {
  metres: number;
  on: Ink["on"];
}

/** How each paint is most often used, in the order that they are offered. */
const HABITS: Record<BrushPaint, Habit> = {
  road: { metres: 10, on: "all" },
  wall: { metres: 4, on: "all" },
  grass: { metres: 8, on: "all" },
  gravel: { metres: 8, on: "all" },
  ice: { metres: 8, on: "road" },
  oil: { metres: 3, on: "road" },
  boost: { metres: 3, on: "road" },
  ramp: { metres: 4, on: "road" },
  belt: { metres: 4, on: "road" },
  counterBelt: { metres: 4, on: "road" },
  lowWall: { metres: 1.5, on: "road" },
  rubber: { metres: 3, on: "wall" },
  steel: { metres: 3, on: "wall" },
};

export const LEAST_BRUSH_METRES = 0.5;
export const MOST_STEADYING_PX = 40;

export class Toolbox {
  readonly tool = signal<Tool>("road");
  readonly paint = signal<BrushPaint>("road");
  /** Whether the eraser also takes away road that was not painted. */
  readonly erasesRoad = signal(false);
  /** How far the brush trails the pointer, on the screen. */
  readonly steadyingPx = signal(10);
  readonly roadMetres = signal(11);
  readonly thing = signal<ThingKind>("small_can");
  readonly traffic = signal<TrafficKind>("bus");
  /** The moment of a race at which the traffic is shown, in seconds from the green light. */
  readonly clock = signal(3);
  readonly showsLine = signal(true);
  readonly showsScenery = signal(true);
  private readonly habits = signal<Record<BrushPaint | "eraser", Habit>>({
    ...HABITS,
    eraser: { metres: 6, on: "all" },
  });

  /** Of the paint in hand, or of the eraser. */
  get habit(): Habit {
    return this.habits.value[this.habitName];
  }

  changeHabit(changes: Partial<Habit>): void {
    this.habits.value = { ...this.habits.value, [this.habitName]: { ...this.habit, ...changes } };
  }

  /** `erasing` turns any brush into an eraser of its own size. */
  brush(zoom: number, erasing: boolean): Brush {
    const shape = { metres: this.habit.metres, smoothing: this.steadyingPx.value / zoom };
    if (this.tool.value === "eraser") return { ...shape, paint: this.erasesRoad.value ? "wall" : "erase", on: "all" };
    return erasing ? { ...shape, paint: "erase", on: "all" } : { ...shape, paint: this.paint.value, on: this.habit.on };
  }

  private get habitName(): BrushPaint | "eraser" {
    return this.tool.value === "eraser" ? "eraser" : this.paint.value;
  }
}
