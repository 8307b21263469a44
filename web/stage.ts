// The session on the canvas: the frame loop, and what the engine says about it as signals.
import { batch, signal } from "@preact/signals";
import type { Bench, Field, Game, Image, Outline, Overlays, RaceState, Result, Rules } from "./engine.ts";

export interface Course {
  outline: Outline;
  packed: Uint8Array;
  art: Image | null;
}

/** Finer than this cannot be told apart in motion, and costs a phone dearly. */
const MOST_PIXEL_RATIO = 2;

const NO_OVERLAYS: Overlays = { bodies: false, wallSamples: false, tyreForces: false, gates: false, botTargets: false };

type Watcher = (before: RaceState, now: RaceState, field: Field) => void;

export class Stage {
  readonly outline = signal<Outline | null>(null);
  readonly field = signal<Field | null>(null);
  readonly state = signal<RaceState | null>(null);
  readonly results = signal<Result[] | null>(null);
  readonly paused = signal(false);
  readonly speed = signal(1);
  readonly overlays = signal(NO_OVERLAYS);
  readonly contextLost = signal(false);
  showRivals = false;
  /** While something covers the canvas, the race behind it stands still. */
  covered = false;
  /** Is given what can be heard, once for each drawn frame. */
  onHeard: ((floats: Float32Array) => void) | null = null;
  private readonly watchers: Watcher[] = [];
  private retuned: Bench | null = null;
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

  /** The watcher is called for each drawn frame of a person's drive, up to the first that has results. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  /** Slow motion and overlays last until the next demonstration. */
  start(course: Course, rules: Rules, bench: Bench): void {
    this.use(course);
    this.game.start(rules, bench);
    this.retuned = null;
    this.setSpeed(rules.mode === "demonstration" ? 1 : this.speed.value);
    if (rules.mode === "demonstration") this.setOverlays(NO_OVERLAYS);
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

  setSpeed(share: number): void {
    this.speed.value = share;
    this.game.setSpeed(share);
  }

  setOverlays(overlays: Overlays): void {
    this.overlays.value = overlays;
    this.game.setOverlays(overlays);
  }

  /** At the next frame, because the bots plan again and a slider can move many times in one. */
  retune(bench: Bench): void {
    this.retuned = bench;
  }

  singleStep(): void {
    this.setPaused(true);
    this.applyTuning();
    this.game.singleStep();
  }

  lastLap(): ReturnType<Game["lastLap"]> {
    return this.game.lastLap();
  }

  private applyTuning(): void {
    if (this.retuned) this.game.retune(this.retuned);
    this.retuned = null;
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
      if (this.field.value && !this.covered) this.play((ms - (this.lastFrameMs ?? ms)) / 1000);
    } catch (error) {
      this.onCrash(error);
      return;
    }
    this.lastFrameMs = ms;
    requestAnimationFrame((next) => this.frame(next));
  }

  private play(seconds: number): void {
    this.applyTuning();
    this.game.advance(seconds);
    this.onHeard?.(this.game.hear());
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const pixels = (cssPixels: number): number => Math.max(1, Math.round(cssPixels * ratio));
    this.game.draw(pixels(this.canvas.clientWidth), pixels(this.canvas.clientHeight), this.showRivals);
    if (!this.playing || this.results.value) return;
    const state = this.game.state();
    const before = this.state.value ?? state;
    const field = this.field.value;
    batch(() => {
      this.state.value = state;
      if (state.phase === "results") this.results.value = this.game.results();
      if (field) for (const watcher of this.watchers) watcher(before, state, field);
    });
  }
}
