// What the page is doing: which level is chosen, reading it, and moving between the menu, the track and the inspector.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { TuningBench } from "./bench.ts";
import { type Choices, Chooser } from "./choices.ts";
import { commandsOf } from "./commands.ts";
import { Cups, termsOf } from "./cups.ts";
import { messageOf } from "./download.ts";
import type { Bench, CartCard, Engine, Point } from "./engine.ts";
import { Input } from "./input.ts";
import { Inspection, type Work } from "./inspection.ts";
import type { BuiltLevel } from "./jobs.ts";
import { type Level, listLevels, ownLevel, shippedId } from "./levels.ts";
import type { CupInProgress, Progress } from "./progress/index.ts";
import { Records } from "./records.ts";
import type { LevelOrigin, ReadOptions } from "./replay/engine.ts";
import { Ghosts } from "./replay/ghosts.ts";
import { isReplayFile, Replays } from "./replay/replays.ts";
import { NO_CUP, Shelves } from "./shelves.ts";
import type { Course, Stage } from "./stage.ts";
import { text } from "./text.ts";
import type { Workshop } from "./workshop.ts";

export interface Notice {
  message: string;
  /** A fault stays until it is dismissed or mended. */
  fault: boolean;
}

/** What follows when a level has been read. */
type Purpose = "show" | "drive" | "reload" | "correct";

/** A board that takes the place of the menu, the pause or the results. */
type Over = "settings" | "podium" | "share" | null;

export interface Reading extends Course {
  level: Level;
  origin: LevelOrigin;
  races: boolean;
}

/** What the inspector or a replay has to say about how the chosen level is read. */
type Corrections = Omit<ReadOptions, "reverse" | "mirror">;

const DEMONSTRATION = { mode: "demonstration", skill: "hard", carts: 6, items: true, mixedField: false } as const;
const LAST_LEVEL = "level";

const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

function readingOf(level: Level, { track, art, races, source }: BuiltLevel): Reading | null {
  const files = level.own ? {} : { picture: new Uint8Array(), ini: new Uint8Array() };
  return track && { ...track, art, races, level, origin: { ...source, ...files, id: shippedId(level) } };
}

export class App {
  readonly shelves: Shelves;
  readonly records: Records;
  readonly cups: Cups;
  readonly replays: Replays;
  readonly ghosts: Ghosts;
  readonly bench: TuningBench;
  readonly carts: CartCard[];
  readonly choices: ReadonlySignal<Choices>;
  readonly chosen = signal<Level | null>(null);
  readonly board = signal<Over>(null);
  readonly work = signal<Work | null>(null);
  readonly notice = signal<Notice | null>(null);
  readonly inspection = signal<Inspection | null>(null);
  readonly inspecting = signal(false);
  readonly input: Input;
  private readonly chooser: Chooser;
  /** The chosen cart on shipped tuning, for the race behind the menu. */
  private readonly showroom: Bench;
  /** The last good reading of the chosen level. */
  course: Reading | null = null;
  /** The course that the player is on, which a picture that fails to open does not take away. */
  driven: Reading | null = null;
  private corrections: Corrections = { roadPixel: null };
  private purpose: Purpose = "show";
  private reading = new AbortController();

  constructor(
    readonly stage: Stage,
    private readonly engine: Engine,
    private readonly workshop: Workshop,
    readonly progress: Progress,
  ) {
    this.carts = engine.shippedCarts();
    this.chooser = new Chooser(progress, this.carts);
    this.choices = this.chooser.choices;
    this.shelves = new Shelves(workshop);
    this.records = new Records(progress, engine, workshop, stage);
    this.cups = new Cups(progress, engine, this.shelves);
    this.replays = new Replays(this, engine, workshop);
    this.ghosts = new Ghosts(this, engine);
    this.bench = new TuningBench(new engine.Bench(), stage);
    this.showroom = new engine.Bench();
    this.input = new Input({
      hold: (keys) => stage.hold(keys),
      command: (command) => commandsOf(this)[command]?.(),
      focusLost: () => stage.setPaused(true),
    });
    stage.watch((_, now, field) => {
      if (stage.results.value) this.cups.finish(stage.results.value, field.player, now.counts);
    });
    effect(() => {
      stage.showRivals = this.choices.value.showRivals;
    });
  }

  /** The choices as the next drive will have them. */
  terms(): Choices {
    const choices = this.choices.value;
    const cup = this.cups.before.value;
    if (cup) return { ...choices, ...termsOf(cup), mode: "cup" };
    return {
      ...choices,
      mode: choices.mode === "cup" ? "race" : choices.mode,
      items: choices.items || choices.mode === "trial",
    };
  }

  /** Reads the list of levels, at first and whenever a file under levels/ is saved. */
  async refreshLevels(): Promise<void> {
    const listed = await listLevels(this.engine);
    const { levels, shown } = this.shelves;
    const added = listed.find((level) => !levels.value.some(({ id }) => id === level.id));
    levels.value = [...listed, ...levels.value.filter((level) => level.own)];
    const chosen = this.chosen.value;
    const latest = levels.value.find((level) => level.id === chosen?.id);
    if (added) shown.value = added.cup;
    if (!chosen) {
      const first = listed.find((level) => level.id === this.progress.setting(LAST_LEVEL, "")) ?? listed[0];
      if (first) await this.choose(first);
      else this.notice.value = { message: text.notices.noLevels, fault: true };
    } else if (!latest) {
      this.notice.value = { message: text.notices.keptOld(text.notices.gone(chosen.name)), fault: true };
    } else if (latest.version !== chosen.version) {
      this.chosen.value = latest;
      shown.value = latest.cup;
      await this.read(this.work.value && this.purpose === "drive" ? "drive" : "reload");
    } else {
      this.prepareMenu();
    }
  }

  choose(level: Level, purpose: Purpose = "show", corrections: Corrections = { roadPixel: null }): Promise<void> {
    this.chosen.value = level;
    this.shelves.shown.value = level.cup;
    this.course = null;
    this.corrections = corrections;
    this.inspection.value = null;
    this.inspecting.value = false;
    return this.read(purpose);
  }

  /** Reads a level as a replay had it, and shows it behind the menu. Null if that fails or is overtaken. */
  async visit(
    level: Level,
    { reverse, mirror, roadPixel, start, metresPerPixel }: ReadOptions,
  ): Promise<Reading | null> {
    this.stage.setPaused(true);
    this.show(null);
    if (level.own) this.shelve(level);
    this.chooser.change({ reverse, mirror });
    await this.choose(level, "show", { roadPixel, start, metresPerPixel });
    return this.course?.level === level ? this.course : null;
  }

  /** Starts a time trial in that cart, if it is one of ours. */
  challenge(course: Reading, cart: string): void {
    this.chooser.change(this.carts.some(({ name }) => name === cart) ? { mode: "trial", cart } : { mode: "trial" });
    this.cups.enter(null);
    this.drive(course);
  }

  /** The stage has left a replay for a drive that belongs to no cup and sets no record. */
  tookOver(course: Reading): void {
    this.driven = course;
    this.cups.enter(null);
    this.records.standAside();
    this.shelves.rest();
    this.show(null);
  }

  showCup(cup: number): void {
    const [first] = this.shelves.of(cup);
    if (first) void this.choose(first);
  }

  change(changes: Partial<Choices>): void {
    this.chooser.change(changes);
    if (changes.cart) this.bench.chooseCart(changes.cart);
    if ("reverse" in changes || "mirror" in changes) {
      this.course = null;
      void this.read("show");
    } else if ("cart" in changes && this.course) {
      this.demonstrate(this.course);
    } else if ("mode" in changes) {
      this.prepareMenu();
    }
  }

  show(board: Over): void {
    this.board.value = board;
  }

  /** From the menu it starts practice, since the bench needs a cart on the track. */
  toggleBench(): void {
    this.bench.open.value = !this.bench.open.value || !this.stage.playing;
    if (this.stage.playing) return;
    this.change({ mode: "practice" });
    this.race();
  }

  open(files: File[]): void {
    const replay = files.find(isReplayFile);
    if (replay) {
      void this.replays.openFile(replay);
      return;
    }
    const level = ownLevel(files);
    if (!level) {
      this.notice.value = { message: text.notices.noPicture, fault: true };
      return;
    }
    this.stage.setPaused(true);
    this.stage.stopWatching();
    this.shelve(level);
    void this.choose(level, "drive");
  }

  correctRoad(pixel: Point): void {
    this.corrections = { ...this.corrections, roadPixel: pixel };
    void this.read("correct");
  }

  /** Starts the chosen mode on the chosen level, as soon as it has been read. */
  race(): void {
    const cup = this.shelves.shown.value;
    const underWay = this.cups.underWay.value;
    if (this.choices.value.mode === "cup" && cup !== NO_CUP) {
      if (underWay?.cup === cup) this.driveCup(underWay);
      else this.beginCup(cup);
    } else if (this.work.value) this.purpose = "drive";
    else if (this.course?.races) this.drive(this.course);
    else void this.read("drive");
  }

  beginCup(cup: number): void {
    this.driveCup(this.cups.fresh(cup, this.choices.value));
  }

  /** Starts that cup's next race. */
  driveCup(cup: CupInProgress): void {
    const level = this.shelves.of(cup.cup)[cup.places.length];
    if (!level) return;
    this.chooser.change({ ...termsOf(cup), mode: "cup" });
    this.cups.before.value = cup;
    void this.choose(level, "drive");
  }

  /** Drives what the inspector shows, even if it cannot be raced. */
  driveInspected(): void {
    const built = this.inspection.value?.built;
    const level = this.chosen.value;
    const course = built && level && readingOf(level, built);
    if (!course) return;
    this.course = course;
    this.drive(course);
  }

  /** Not while the next track is on its way. */
  restart(): void {
    if (!this.driven || (this.work.value && this.purpose === "drive")) return;
    if (this.stage.field.value?.takenOver) this.replays.takeOverAgain();
    else this.drive(this.driven);
  }

  /** From the results: the next track, or in a cup its next race, then its podium, then the next cup. */
  next(): void {
    const after = <T>(list: T[], index: number): T | undefined => list[(index + 1) % list.length];
    const cup = this.cups.after.value;
    if (this.work.value) return;
    if (!cup) {
      const levels = this.shelves.levels.value;
      const level = after(
        levels,
        levels.findIndex(({ id }) => id === this.chosen.value?.id),
      );
      if (level) void this.choose(level, "drive");
    } else if (!this.cups.over(cup)) {
      this.driveCup(cup);
    } else if (this.board.value !== "podium") {
      this.show("podium");
    } else {
      const cups = this.shelves.cups.value.filter((each) => each !== NO_CUP);
      this.beginCup(after(cups, cups.indexOf(cup.cup)) ?? cup.cup);
    }
  }

  showMenu(): void {
    const course = this.course ?? this.driven;
    this.purpose = "show";
    this.cups.enter(null);
    this.show(null);
    this.bench.open.value = false;
    if (course) this.demonstrate(course);
    this.prepareMenu();
  }

  inspect(open: boolean): void {
    if (!this.inspection.value) return;
    this.inspecting.value = open;
    if (!open) return;
    this.stage.stopWatching();
    this.stage.setPaused(true);
    void this.inspection.value.begin();
  }

  private shelve(own: Level): void {
    this.shelves.levels.value = [...this.shelves.levels.value.filter((other) => !other.own), own];
  }

  private drive(course: Reading): void {
    // A cup's race counts only on its own track, and not on whatever the inspector or a dropped file led to.
    const entered = this.cups.before.value;
    const cup = entered && this.shelves.of(entered.cup)[entered.places.length]?.id === course.level.id ? entered : null;
    this.cups.enter(cup);
    const terms = this.terms();
    const seed = cup ? (cup.seed + cup.places.length) % 2 ** 32 : anySeed();
    this.driven = course;
    this.inspecting.value = false;
    this.show(null);
    this.shelves.rest();
    this.bench.chooseCart(terms.cart);
    if (!course.level.own) this.progress.setSetting(LAST_LEVEL, course.level.id);
    if (terms.mode === "trial") void this.records.time(course);
    const lapToBeat = this.records.begin(course.level, course, terms, terms.cart);
    const laps = terms.mode === "trial" ? this.ghosts.laps(course) : 0;
    this.stage.start(course, { ...terms, seed, lapToBeat, laps }, this.bench.numbers);
    this.ghosts.summon(course);
  }

  private demonstrate(course: Course): void {
    this.showroom.chooseCart(this.choices.value.cart);
    this.stage.start(course, { ...DEMONSTRATION, seed: anySeed(), lapToBeat: [], laps: 0 }, this.showroom);
  }

  /** Works out what the menu still lacks, unless something more urgent is going on. */
  private prepareMenu(): void {
    if (this.stage.playing || this.work.value) return;
    if (this.choices.value.mode === "trial" && this.course) void this.records.time(this.course);
    void this.shelves.sketch(this.choices.value);
  }

  private async read(purpose: Purpose): Promise<void> {
    const level = this.chosen.value;
    if (!level) return;
    this.shelves.rest();
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    this.purpose = purpose;
    this.notice.value = null;
    this.work.value = { stage: "", done: 0 };
    try {
      const { reverse, mirror } = this.choices.value;
      const files = await level.files();
      const options = { reverse, mirror, ...this.corrections, planLines: true };
      const built = await this.workshop.run("build", [files, options], signal, (stage, done) => {
        this.work.value = { stage, done };
      });
      this.accept(level, new Inspection(built.track?.outline.name ?? level.name, built, files, this.workshop, signal));
    } catch (error) {
      if (!signal.aborted) this.refuse(messageOf(error));
    } finally {
      if (!signal.aborted) {
        this.work.value = null;
        this.prepareMenu();
      }
    }
  }

  private refuse(why: string): void {
    this.notice.value = {
      message: this.purpose === "reload" && this.course ? text.notices.keptOld(why) : why,
      fault: true,
    };
  }

  private accept(level: Level, inspection: Inspection): void {
    const { races, problems } = inspection.built;
    const course = readingOf(level, inspection.built);
    const reloading = this.purpose === "reload" && this.course !== null;
    const wasDriven = this.stage.playing && this.driven === this.course && !this.stage.results.value;
    this.inspection.value = inspection;
    if (level.own || reloading || this.inspecting.value) void inspection.begin();

    // An unfinished track gives way to its next save. One that races gives way only to another that does.
    if (!course || !(races || (reloading && !this.course?.races))) {
      if (reloading) {
        this.refuse(problems.find((problem) => problem.severity === "error")?.message ?? "");
      } else {
        this.course = null;
        this.inspect(true);
      }
      return;
    }

    this.course = course;
    this.shelves.note(level, this.choices.value, course.outline);
    if (reloading) this.notice.value = { message: text.notices.reloaded(inspection.name), fault: false };
    if (this.purpose === "drive") {
      this.drive(this.course);
    } else if (reloading && wasDriven) {
      this.driven = this.course;
      this.stage.carryOver(this.course);
    } else if (this.stage.playing) {
      this.showMenu();
    } else {
      this.cups.enter(null);
      this.demonstrate(this.course);
    }
  }
}
