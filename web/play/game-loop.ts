// The session on the canvas: the frame loop, and what the engine says about it as signals.
import { batch, signal } from "@preact/signals";
import type {
  Bytes,
  Field,
  Game,
  GhostMark,
  GhostTimes,
  LevelOrigin,
  Lineup,
  Outline,
  Overlays,
  PlaybackInfo,
  PlaybackState,
  RaceRequest,
  RaceState,
  ReadReplay,
  Replay,
  Result,
  Skill,
  Stretch,
  TuningBench,
} from "../engine/exports.ts";
import { readState } from "../engine/readout.ts";
import { calm, gameSpeed } from "../kit/comfort.ts";
import type { Course } from "../levels/level-loader.ts";
import { CanvasPixels } from "../platform/pixels.ts";
import { Quality } from "./quality.ts";

export interface Direction {
  frame: number;
  paused: boolean;
  speed: number;
  followed: number;
}

/** With the ghosts of its verdict, if a worker has checked it. */
export type Checked = Replay & { ghosts?: Bytes };

interface GhostLook {
  name: string;
  colour: number;
  /** A medal is for a lap, and not for a whole run. */
  medal: boolean;
  friend?: boolean;
  /** By a leaderboard's server, which gives only its path. */
  verified?: true;
  /** On the terms that the player has. */
  fair: boolean;
}

export type RacedGhost = Omit<GhostLook, "verified"> & GhostTimes;

const NO_OVERLAYS: Overlays = { bodies: false, wallSamples: false, tyreForces: false, gates: false, botTargets: false };

/** The HUD and the watchers follow the race this often, whatever the screen's rate. Restyling costs more than drawing. */
const REPORT_EVERY_S = 0.045;

type Watcher = (before: RaceState, now: RaceState, field: Field) => void;

export class GameLoop {
  readonly outline = signal<Outline | null>(null);
  readonly field = signal<Field | null>(null);
  readonly state = signal<RaceState | null>(null);
  readonly results = signal<Result[] | null>(null);
  readonly paused = signal(false);
  /** The tuning bench's. The player's game speed comes on top of it. */
  readonly speed = signal(1);
  /** Whether any of this drive ran at a game speed below full. */
  slowed = false;
  readonly overlays = signal(NO_OVERLAYS);
  readonly contextLost = signal(false);
  readonly ghosts = signal<RacedGhost[]>([]);
  readonly ghostMarks = signal<GhostMark[]>([]);
  /** A replay on the canvas. The session and its signals wait behind it. */
  readonly playback = signal<PlaybackInfo | null>(null);
  readonly playbackState = signal<PlaybackState | null>(null);
  showRivals = false;
  /** While something covers the canvas, the race behind it stands still. */
  covered = false;
  /** Is given what can be heard, once for each drawn frame. */
  onHeard: ((floats: Float32Array) => void) | null = null;
  /** Is given the milliseconds since the last frame, also while the canvas is covered. */
  beforeFrame: ((ms: number) => void) | null = null;
  /** Is given what a race in a room has to say to the server. */
  onMessage: ((bytes: Bytes) => void) | null = null;
  private readonly watchers: Watcher[] = [];
  private readonly pixels: CanvasPixels;
  private readonly quality = new Quality();
  private retuned: TuningBench | null = null;
  private calm = false;
  private course: Course | null = null;
  private lastFrameMs: number | null = null;
  private unreportedS = 0;

  constructor(
    private readonly game: Game,
    canvas: HTMLCanvasElement,
    private readonly onCrash: (error: unknown) => void,
  ) {
    this.pixels = new CanvasPixels(canvas);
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

  /** The watcher is called with each report of a person's drive, up to the first that has results. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  /** Slow motion and overlays last until the next demonstration. */
  start(course: Course, request: RaceRequest, bench: TuningBench): void {
    this.use(course);
    this.game.start(request, bench);
    this.retuned = null;
    if (request.mode === "demonstration") this.setSpeed(1);
    if (request.mode === "demonstration") this.setOverlays(NO_OVERLAYS);
    this.paused.value = false;
    this.begun(course);
  }

  /** A race in a room. `own` are the people of the lineup who are at this screen. */
  join(course: Course, lineup: Lineup, own: number[]): void {
    this.use(course);
    this.game.join(lineup, own);
    this.retuned = null;
    this.setSpeed(1);
    this.paused.value = false;
    this.begun(course);
  }

  receive(message: Bytes): void {
    this.game.receive(message);
  }

  /** Bots take the other people's carts, and the race no longer needs its server. */
  goOnAlone(): void {
    this.game.goOnAlone();
  }

  /** Changes the track under the carts. */
  carryOver(course: Course): void {
    this.use(course);
    this.game.carryOver();
    this.begun(course);
  }

  /** The race as it is now, of which `state` may be a frame or two behind. */
  present(): RaceState | null {
    return this.live ? readState(this.game) : this.state.value;
  }

  hold(person: number, keys: number): void {
    this.game.hold(person, keys);
  }

  lean(person: number, share: number): void {
    this.game.lean(person, share);
  }

  takeJolt(person: number): number {
    return this.game.takeJolt(person);
  }

  setHeadingUp(turning: boolean): void {
    this.game.setHeadingUp(turning);
  }

  /** Only a person's drive can be paused. */
  setPaused(paused: boolean): void {
    if (paused) this.direct({ paused });
    // The race may have ended since the last report, and is then not paused.
    if (paused) this.report();
    if (!this.playing || this.results.value || paused === this.paused.value) return;
    this.game.setPaused(paused);
    this.paused.value = paused;
    if (!this.field.value?.inRoom) this.lastFrameMs = null;
  }

  setSpeed(share: number): void {
    this.speed.value = share;
  }

  setOverlays(overlays: Overlays): void {
    this.overlays.value = overlays;
    this.game.setOverlays(overlays);
  }

  /** At the next frame, because the bots plan again and a slider can move many times in one. */
  retune(bench: TuningBench): void {
    this.retuned = bench;
  }

  singleStep(): void {
    this.setPaused(true);
    this.applyTuning();
    this.game.singleStep();
  }

  /** The first person's, in hundredths. */
  bestLap(): number | null {
    return this.game.bestLap();
  }

  /** After a win that was easy. */
  harderRivals(): Skill | null {
    return this.game.harderRivals();
  }

  lastLap(): ReturnType<Game["lastLap"]> {
    return this.game.lastLap();
  }

  replay(origin: LevelOrigin, name: string): ReadReplay {
    return this.game.replay(origin, name);
  }

  /** Without a verdict's `ghosts`, the run is driven again here and now. */
  addGhost(bytes: Bytes, bestLap: number, look: GhostLook, ghosts: Bytes = new Uint8Array()): void {
    const times = this.game.addGhost(bytes, bestLap, look.colour, ghosts);
    if (!times) return;
    this.ghosts.value = [...this.ghosts.value, { ...look, ...times, verified: look.verified ?? times.verified }];
    this.state.value = readState(this.game);
  }

  timeLost(ghost: number): Stretch[] {
    return this.game.timeLost(ghost);
  }

  /** Starts to play a replay of the session's course, or returns why it is refused. One without a verdict's `ghosts` is trusted. */
  play(course: Course, { bytes, ghosts = new Uint8Array() }: Checked, unnamed: string): string | null {
    this.use(course);
    const playback = this.game.watch(bytes, unnamed, ghosts);
    if (!playback.drivers) return playback.error;
    this.setOverlays(NO_OVERLAYS);
    this.lastFrameMs = null;
    batch(() => {
      this.ghostMarks.value = [];
      this.playback.value = playback;
      this.playbackState.value = this.game.playbackState();
    });
    return null;
  }

  direct({ frame, speed, followed, paused }: Partial<Direction>): void {
    if (!this.playback.value) return;
    if (frame !== undefined) this.game.seekPlayback(frame);
    if (speed !== undefined) this.game.setPlaybackSpeed(speed);
    if (followed !== undefined) this.game.followCart(followed);
    if (paused !== undefined) this.game.setPlaybackPaused(paused);
    this.playbackState.value = this.game.playbackState();
  }

  stopWatching(): void {
    if (this.playback.value) this.game.stopWatching();
    this.leavePlayback();
  }

  /** Whether the viewer's followed cart has become the player's. */
  takeOver(): boolean {
    if (!this.course || !this.playback.value || !this.game.takeOver()) return false;
    this.retuned = null;
    this.paused.value = false;
    this.begun(this.course);
    return true;
  }

  private leavePlayback(): void {
    batch(() => {
      this.playback.value = null;
      this.playbackState.value = null;
      this.ghostMarks.value = [];
    });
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
    this.slowed = false;
    this.quality.retry();
    this.lastFrameMs = null;
    batch(() => {
      this.leavePlayback();
      this.ghosts.value = [];
      this.outline.value = course.outline;
      this.field.value = this.game.field();
      this.state.value = readState(this.game);
      this.results.value = null;
    });
  }

  private get live(): boolean {
    return this.playing && !this.playback.value && !this.results.value;
  }

  /** Brings the signals and the watchers up to the race's present frame. Call it before a drive is cut short. */
  report(): void {
    if (!this.live) return;
    const state = readState(this.game);
    const before = this.state.value ?? state;
    const field = this.field.value;
    batch(() => {
      this.state.value = state;
      if (state.phase === "results") this.results.value = this.game.results();
      if (field) for (const watcher of this.watchers) watcher(before, state, field);
    });
  }

  private frame(ms: number): void {
    try {
      this.beforeFrame?.(ms - (this.lastFrameMs ?? ms));
      if (this.field.value && !this.covered) this.playFrame((ms - (this.lastFrameMs ?? ms)) / 1000);
    } catch (error) {
      this.onCrash(error);
      return;
    }
    this.lastFrameMs = ms;
    requestAnimationFrame((next) => this.frame(next));
  }

  private playFrame(seconds: number): void {
    this.applyTuning();
    const playback = this.playback.value;
    const driving = this.playing && !playback;
    this.game.setSpeed(this.speed.value * (driving ? gameSpeed.value : 1));
    this.slowed ||= driving && gameSpeed.value < 1 && !this.paused.value && !this.results.value;
    if (this.calm !== calm.value) this.game.setCalm(calm.value);
    this.calm = calm.value;
    const { width, height, small } = this.pixels.size();
    this.quality.note(1000 * seconds);
    const { scale, plain } = this.quality;
    this.game.setSmallScreen(small);
    // With reduced motion, the race behind the menu is a still picture.
    const still = this.calm && !driving && !playback;
    this.game.advance(still ? 0 : seconds);
    const message = this.field.value?.inRoom && this.game.takeMessage();
    if (message && message.length > 0) this.onMessage?.(message);
    // Ghosts make no sound.
    if (!still && playback?.verified !== false) this.onHeard?.(this.game.hear());
    const marks = this.game.draw(Math.ceil(width * scale), Math.ceil(height * scale), this.showRivals, plain);
    if (marks.length > 0) this.ghostMarks.value = marks;
    if (playback) this.playbackState.value = this.game.playbackState();
    this.unreportedS += seconds;
    // The green light is shown and heard on its very frame.
    if (seconds > 0 && this.unreportedS < REPORT_EVERY_S && !this.state.value?.countdown) return;
    this.unreportedS = 0;
    this.report();
  }
}
