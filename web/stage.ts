// The session on the canvas: the frame loop, and what the engine says about it as signals.
import { batch, signal } from "@preact/signals";
import type { Field, Game, Image, Mode, Outline, RaceState, Result, Skill } from "./engine.ts";

export interface Course {
  outline: Outline;
  packed: Uint8Array;
  art: Image | null;
}

/** Finer than this cannot be told apart in motion, and costs a phone dearly. */
const MOST_PIXEL_RATIO = 2;

export class Stage {
  readonly outline = signal<Outline | null>(null);
  readonly field = signal<Field | null>(null);
  readonly state = signal<RaceState | null>(null);
  readonly results = signal<Result[] | null>(null);
  readonly paused = signal(false);
  readonly showRivals = signal(false);
  readonly contextLost = signal(false);
  private course: Course | null = null;
  private lastFrameMs: number | null = null;

  constructor(
    private readonly game: Game,
    private readonly canvas: HTMLCanvasElement,
    private readonly onCrash: (error: unknown) => void,
  ) {
    canvas.addEventListener("webglcontextlost", (event) => {
      // Unless this is cancelled, the browser never gives the context back.
      event.preventDefault();
      game.closeCanvas();
      this.contextLost.value = true;
      this.setPaused(true);
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.contextLost.value = game.openCanvas() !== "";
    });
    requestAnimationFrame((ms) => this.frame(ms));
  }

  /** Whether a person is on the track, as against a demonstration behind the menu. */
  get playing(): boolean {
    return this.field.value !== null && this.field.value.mode !== "demonstration";
  }

  start(course: Course, mode: Mode, skill: Skill, carts: number): void {
    this.use(course);
    this.game.start({ mode, skill, carts, seed: Math.floor(Math.random() * 2 ** 32) });
    this.paused.value = false;
    this.begun(course);
  }

  /** Changes the track under the carts. */
  carryOver(course: Course): void {
    this.use(course);
    this.game.carryOver();
    this.begun(course);
  }

  hold(keys: number): void {
    this.game.hold(keys);
  }

  /** Only a person's drive can be paused. */
  setPaused(paused: boolean): void {
    if (!this.playing || this.results.value || paused === this.paused.value) return;
    this.game.setPaused(paused);
    this.paused.value = paused;
    this.lastFrameMs = null;
  }

  private use(course: Course): void {
    if (course !== this.course) this.game.setCourse(course.packed, course.art);
    this.course = course;
  }

  private begun(course: Course): void {
    this.lastFrameMs = null;
    batch(() => {
      this.outline.value = course.outline;
      this.field.value = this.game.field();
      this.state.value = this.game.state();
      this.results.value = null;
    });
  }

  private frame(ms: number): void {
    try {
      if (this.field.value) this.play((ms - (this.lastFrameMs ?? ms)) / 1000);
    } catch (error) {
      this.onCrash(error);
      return;
    }
    this.lastFrameMs = ms;
    requestAnimationFrame((next) => this.frame(next));
  }

  private play(seconds: number): void {
    this.game.advance(seconds);
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const pixels = (cssPixels: number): number => Math.max(1, Math.round(cssPixels * ratio));
    this.game.draw(pixels(this.canvas.clientWidth), pixels(this.canvas.clientHeight), this.showRivals.value);
    if (!this.playing || this.results.value) return;
    const state = this.game.state();
    this.state.value = state;
    if (state.phase === "results") this.results.value = this.game.results();
  }
}
