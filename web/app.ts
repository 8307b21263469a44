// What the page is doing: which level is chosen, reading it, and moving between the menu, the track and the inspector.
import { signal } from "@preact/signals";
import { messageOf } from "./download.ts";
import type { Engine, Outline, Point, Skill } from "./engine.ts";
import { type Command, Input } from "./input.ts";
import { Inspection, type Work } from "./inspection.ts";
import { type Level, listLevels, ownLevel } from "./levels.ts";
import type { Course, Stage } from "./stage.ts";
import { text } from "./text.ts";
import type { Workshop } from "./workshop.ts";

export interface Choices {
  mode: "race" | "practice";
  skill: Skill;
  carts: number;
  reverse: boolean;
  mirror: boolean;
}

export interface Notice {
  message: string;
  /** A fault stays until it is dismissed or mended. */
  fault: boolean;
}

/** What follows when a level has been read. */
type Purpose = "show" | "drive" | "reload" | "correct";

const DEMONSTRATION_CARTS = 6;

export class App {
  readonly levels = signal<Level[]>([]);
  readonly chosen = signal<Level | null>(null);
  readonly choices = signal<Choices>({ mode: "race", skill: "normal", carts: 6, reverse: false, mirror: false });
  /** By level id, for the menu. */
  readonly outlines = signal<Record<string, Outline>>({});
  readonly work = signal<Work | null>(null);
  readonly notice = signal<Notice | null>(null);
  readonly inspection = signal<Inspection | null>(null);
  readonly inspecting = signal(false);
  readonly input: Input;
  /** The last good reading of the chosen level. */
  private course: (Course & { races: boolean }) | null = null;
  /** The course that the player is on, which a picture that fails to open does not take away. */
  private driven: Course | null = null;
  private roadPixel: Point | null = null;
  private purpose: Purpose = "show";
  private reading = new AbortController();
  private readonly sketched = new Set<string>();

  constructor(
    readonly stage: Stage,
    private readonly engine: Engine,
    private readonly workshop: Workshop,
  ) {
    this.input = new Input({
      hold: (keys) => stage.hold(keys),
      command: (command) => this.command(command),
      focusLost: () => stage.setPaused(true),
    });
  }

  /** Reads the list of levels, at first and whenever a file under levels/ is saved. */
  async refreshLevels(): Promise<void> {
    const listed = await listLevels(this.engine);
    this.levels.value = [...this.levels.value.filter((level) => level.own), ...listed];
    const chosen = this.chosen.value;
    const latest = this.levels.value.find((level) => level.id === chosen?.id);
    if (!chosen) {
      if (listed[0]) await this.choose(listed[0]);
      else this.notice.value = { message: text.notices.noLevels, fault: true };
    } else if (!latest) {
      this.notice.value = { message: text.notices.keptOld(text.notices.gone(chosen.name)), fault: true };
    } else if (latest.version !== chosen.version) {
      this.chosen.value = latest;
      await this.read(this.work.value && this.purpose === "drive" ? "drive" : "reload");
    }
    void this.sketchLevels();
  }

  choose(level: Level, purpose: Purpose = "show"): Promise<void> {
    this.chosen.value = level;
    this.course = null;
    this.roadPixel = null;
    this.inspection.value = null;
    this.inspecting.value = false;
    return this.read(purpose);
  }

  change(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
    if (!("reverse" in changes || "mirror" in changes)) return;
    this.course = null;
    void this.read("show");
  }

  open(files: File[]): void {
    const level = ownLevel(files);
    if (!level) {
      this.notice.value = { message: text.notices.noPicture, fault: true };
      return;
    }
    this.stage.setPaused(true);
    this.levels.value = [level, ...this.levels.value.filter((other) => !other.own)];
    void this.choose(level, "drive");
  }

  correctRoad(pixel: Point): void {
    this.roadPixel = pixel;
    void this.read("correct");
  }

  /** Starts on the chosen level, as soon as it has been read. */
  race(): void {
    if (this.work.value) this.purpose = "drive";
    else if (this.course?.races) this.drive(this.course);
    else void this.read("drive");
  }

  /** Drives what the inspector shows, even if it cannot be raced. */
  driveInspected(): void {
    const built = this.inspection.value?.built;
    if (!built?.track) return;
    this.course = { ...built.track, art: built.art, races: built.races };
    this.drive(this.course);
  }

  restart(): void {
    if (this.driven) this.drive(this.driven);
  }

  nextTrack(): void {
    const levels = this.levels.value;
    const next = levels[(levels.findIndex((level) => level.id === this.chosen.value?.id) + 1) % levels.length];
    if (next) void this.choose(next, "drive");
  }

  showMenu(): void {
    const course = this.course ?? this.driven;
    if (course) this.demonstrate(course);
  }

  inspect(open: boolean): void {
    if (!this.inspection.value) return;
    this.inspecting.value = open;
    if (!open) return;
    this.stage.setPaused(true);
    void this.inspection.value.begin();
  }

  private command(command: Command): void {
    this.commands()[command]?.();
  }

  /** What each key does on the screen that is showing. */
  private commands(): Partial<Record<Command, () => void>> {
    const { stage } = this;
    const inspect = (): void => this.inspect(!this.inspecting.value);
    const restart = (): void => this.restart();
    if (this.inspecting.value) return { inspect, pause: inspect, confirm: () => this.driveInspected() };
    if (!stage.playing) return { inspect, confirm: () => this.race() };
    if (stage.results.value)
      return { inspect, restart, confirm: restart, next: () => this.nextTrack(), pause: () => this.showMenu() };
    return {
      inspect,
      restart,
      pause: () => stage.setPaused(!stage.paused.value),
      confirm: () => stage.setPaused(false),
    };
  }

  private drive(course: Course): void {
    const { mode, skill, carts } = this.choices.value;
    this.driven = course;
    this.inspecting.value = false;
    this.stage.start(course, mode, skill, carts);
  }

  private demonstrate(course: Course): void {
    this.stage.start(course, "demonstration", "hard", DEMONSTRATION_CARTS);
  }

  private async read(purpose: Purpose): Promise<void> {
    const level = this.chosen.value;
    if (!level) return;
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    this.purpose = purpose;
    this.notice.value = null;
    this.work.value = { stage: "", done: 0 };
    try {
      const { reverse, mirror } = this.choices.value;
      const files = await level.files();
      const options = { reverse, mirror, roadPixel: this.roadPixel, planLines: true };
      const built = await this.workshop.run("build", [files, options], signal, (stage, done) => {
        this.work.value = { stage, done };
      });
      this.accept(level, new Inspection(built.track?.outline.name ?? level.name, built, files, this.workshop, signal));
    } catch (error) {
      if (!signal.aborted) this.refuse(messageOf(error));
    } finally {
      if (!signal.aborted) this.work.value = null;
    }
  }

  private refuse(why: string): void {
    this.notice.value = {
      message: this.purpose === "reload" && this.course ? text.notices.keptOld(why) : why,
      fault: true,
    };
  }

  private accept(level: Level, inspection: Inspection): void {
    const { track, art, races, problems } = inspection.built;
    const reloading = this.purpose === "reload" && this.course !== null;
    const wasDriven = this.stage.playing && this.driven === this.course && !this.stage.results.value;
    this.inspection.value = inspection;
    if (level.own || reloading || this.inspecting.value) void inspection.begin();

    // An unfinished track gives way to its next save. One that races gives way only to another that does.
    if (!track || !(races || (reloading && !this.course?.races))) {
      if (reloading) {
        this.refuse(problems.find((problem) => problem.severity === "error")?.message ?? "");
      } else {
        this.course = null;
        this.inspect(true);
      }
      return;
    }

    this.course = { ...track, art, races };
    this.outlines.value = { ...this.outlines.value, [level.id]: track.outline };
    if (reloading) this.notice.value = { message: text.notices.reloaded(inspection.name), fault: false };
    if (this.purpose === "drive") {
      this.drive(this.course);
    } else if (reloading && wasDriven) {
      this.driven = this.course;
      this.stage.carryOver(this.course);
    } else {
      this.demonstrate(this.course);
    }
  }

  /** Finds the shape of each level for its boarding pass, one at a time. A fault is reported if the level is chosen. */
  private async sketchLevels(): Promise<void> {
    const options = { reverse: false, mirror: false, roadPixel: null, planLines: false };
    for (const level of this.levels.value) {
      const key = `${level.id} ${level.version}`;
      if (level.id === this.chosen.value?.id || this.sketched.has(key)) continue;
      this.sketched.add(key);
      const built = await level
        .files()
        .then((files) => this.workshop.run("build", [{ ...files, art: undefined }, options]))
        .catch(() => null);
      if (built?.track) this.outlines.value = { ...this.outlines.value, [level.id]: built.track.outline };
    }
  }
}
