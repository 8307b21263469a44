// What the page is doing: moving between the menu, the track and the inspector.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { TuningBench } from "../bench/bench.ts";
import type { Bench, CartCard, Engine } from "../engine/exports.ts";
import type { ReadOptions } from "../engine/replay-exports.ts";
import type { Input } from "../input/index.ts";
import { isZip, type Level, ownLevel } from "../levels/level.ts";
import { LevelList, NO_CUP } from "../levels/level-list.ts";
import { LAST_LEVEL, LevelLoader, type LoadedLevel, loadedLevelOf, type Purpose } from "../levels/level-loader.ts";
import type { LevelWorker } from "../levels/level-worker.ts";
import { OwnTracks } from "../library/own-tracks.ts";
import { Party } from "../party/party.ts";
import { type Choices, Chooser } from "../play/choices.ts";
import { Cups, termsOf } from "../play/cups.ts";
import type { Course, GameLoop } from "../play/game-loop.ts";
import { Ghosts } from "../play/ghosts.ts";
import { Records } from "../play/records.ts";
import type { CupInProgress, Progress } from "../progress/index.ts";
import { isReplayFile, Replays } from "../replay/replays.ts";
import { text } from "../text/index.ts";
import { connectInput } from "./connect-input.ts";

export type { LoadedLevel };

export interface Notice {
  message: string;
  /** A fault stays until it is dismissed or mended. */
  fault: boolean;
}

/** A board that takes the place of the menu, the pause or the results. */
type Over = "settings" | "controls" | "podium" | "party" | "share" | null;

const DEMONSTRATION = { mode: "demonstration", skill: "hard", carts: 6, items: true, mixedField: false } as const;

const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

export class App {
  readonly levelList: LevelList;
  readonly loader: LevelLoader;
  readonly own: OwnTracks;
  readonly records: Records;
  readonly cups: Cups;
  readonly party: Party;
  readonly replays: Replays;
  readonly ghosts: Ghosts;
  readonly bench: TuningBench;
  readonly carts: CartCard[];
  readonly choices: ReadonlySignal<Choices>;
  readonly chosen: LevelLoader["chosen"];
  readonly board = signal<Over>(null);
  readonly work: LevelLoader["work"];
  readonly notice = signal<Notice | null>(null);
  readonly inspection: LevelLoader["inspection"];
  readonly inspecting = signal(false);
  readonly input: Input;
  private readonly chooser: Chooser;
  /** The chosen cart on shipped tuning, for the race behind the menu. */
  private readonly showroom: Bench;
  /** The course that the player is on, which a picture that fails to open does not take away. */
  driven: LoadedLevel | null = null;

  constructor(
    readonly loop: GameLoop,
    readonly engine: Engine,
    readonly levelWorker: LevelWorker,
    readonly progress: Progress,
  ) {
    this.carts = engine.shippedCarts();
    this.chooser = new Chooser(progress, this.carts);
    this.choices = this.chooser.choices;
    this.levelList = new LevelList(levelWorker);
    this.loader = new LevelLoader(this, engine, levelWorker);
    this.chosen = this.loader.chosen;
    this.work = this.loader.work;
    this.inspection = this.loader.inspection;
    this.own = new OwnTracks(this);
    this.records = new Records(progress, engine, levelWorker, loop);
    this.replays = new Replays(this, engine, levelWorker);
    this.ghosts = new Ghosts(this, engine);
    progress.backupParts.push(this.ghosts.bests.backupPart, this.own.backupPart);
    this.bench = new TuningBench(new engine.Bench(), loop);
    this.showroom = new engine.Bench();
    this.input = connectInput(this);
    this.party = new Party(this);
    this.cups = new Cups(progress, engine, this.levelList, this.party.size);
    loop.watch((_, now, field) => {
      if (loop.results.value) this.cups.finish(loop.results.value, field, now.counts);
    });
    effect(() => {
      loop.showRivals = this.choices.value.showRivals;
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

  /** The last good reading of the chosen level. */
  get course(): LoadedLevel | null {
    return this.loader.course;
  }

  choose(level: Level, purpose: Purpose = "show"): Promise<void> {
    return this.loader.choose(level, purpose);
  }

  /** Reads a level as a replay had it, and shows it behind the menu. Null if that fails or is overtaken. */
  async visit(
    level: Level,
    { reverse, mirror, roadPixel, start, metresPerPixel }: ReadOptions,
  ): Promise<LoadedLevel | null> {
    this.loop.setPaused(true);
    this.show(null);
    this.levelList.receive(level);
    this.own.editing.value = null;
    this.chooser.change({ reverse, mirror });
    await this.loader.choose(level, "show", { roadPixel, start, metresPerPixel });
    return this.course?.level === level ? this.course : null;
  }

  /** Starts a time trial in that cart, if it is one of ours. */
  challenge(course: LoadedLevel, cart: string): void {
    this.chooser.change(this.carts.some(({ name }) => name === cart) ? { mode: "trial", cart } : { mode: "trial" });
    this.cups.enter(null);
    this.drive(course);
  }

  /** The stage has left a replay for a drive that belongs to no cup and sets no record. */
  tookOver(course: LoadedLevel): void {
    this.driven = course;
    this.cups.enter(null);
    this.records.standAside();
    this.levelList.rest();
    this.show(null);
  }

  showCup(cup: number): void {
    const [first] = this.levelList.of(cup);
    if (first) void this.choose(first);
  }

  change(changes: Partial<Choices>): void {
    this.chooser.change(changes);
    if (changes.cart) this.bench.chooseCart(changes.cart);
    if ("reverse" in changes || "mirror" in changes) {
      this.loader.course = null;
      void this.loader.read("show");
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
    this.bench.open.value = !this.bench.open.value || !this.loop.playing;
    if (this.loop.playing) return;
    this.change({ mode: "practice" });
    this.race();
  }

  open(files: File[]): void {
    if (this.own.editing.value || files.some(isZip)) {
      this.own.edit({ kind: "files", files });
      return;
    }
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
    this.loop.setPaused(true);
    this.loop.stopWatching();
    this.levelList.receive(level);
    void this.choose(level, "drive");
  }

  /** Starts the chosen mode on the chosen level, as soon as it has been read. */
  race(): void {
    const cup = this.levelList.shown.value;
    const chosen = this.chosen.value;
    if (chosen?.track?.kept && !this.levelList.races(chosen)) {
      this.own.edit({ kind: "level", level: chosen });
    } else if (this.choices.value.mode === "cup" && cup !== NO_CUP) {
      this.beginCup(cup);
    } else if (this.work.value) this.loader.purpose = "drive";
    else if (this.course?.races) this.drive(this.course);
    else void this.loader.read("drive");
  }

  /** Carries on with it if it is under way with the choices that the menu has. */
  beginCup(cup: number): void {
    const choices = this.choices.value;
    this.driveCup(this.cups.saved(cup, choices) ?? this.cups.fresh(cup, choices, this.chosen.value));
  }

  /** Starts that cup's next race. */
  driveCup(stored: CupInProgress): void {
    const cup = this.cups.pruned(stored);
    const level = this.levelList.levels.value.find(({ id }) => id === this.cups.nextTrack(cup));
    if (!level) return;
    this.chooser.change({ ...termsOf(cup), mode: "cup" });
    this.cups.before.value = cup;
    void this.choose(level, "drive");
  }

  /** Drives what the inspector shows, even if it cannot be raced. */
  driveInspected(): void {
    const built = this.inspection.value?.built;
    const level = this.chosen.value;
    const course = built && level && loadedLevelOf(level, built);
    if (!course) return;
    this.loader.course = course;
    this.drive(course);
  }

  /** Not while the next track is on its way. */
  restart(): void {
    if (!this.driven || this.loader.departing) return;
    if (this.loop.field.value?.takenOver) this.replays.takeOverAgain();
    else this.drive(this.driven);
  }

  /** From the results: the next track, or in a cup its next race, then its podium, then the next cup. */
  next(): void {
    const after = <T>(list: T[], index: number): T | undefined => list[(index + 1) % list.length];
    const cup = this.cups.after.value;
    if (this.work.value) return;
    if (!cup) {
      const levels = this.levelList.levels.value.filter((level) => this.levelList.races(level));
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
      const cups = this.levelList.cups.value.filter(
        (each) => each !== NO_CUP && this.cups.lineUp(each, null).length > 0,
      );
      this.beginCup(after(cups, cups.indexOf(cup.cup)) ?? cup.cup);
    }
  }

  showMenu(): void {
    const course = this.course ?? this.driven;
    this.loader.purpose = "show";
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
    this.loop.stopWatching();
    this.loop.setPaused(true);
    void this.inspection.value.begin();
  }

  drive(course: LoadedLevel): void {
    // A cup's race counts only on its own track, and not on whatever the inspector or a dropped file led to.
    const entered = this.cups.before.value;
    const cup = entered && this.cups.nextTrack(entered) === course.level.id ? entered : null;
    this.cups.enter(cup);
    const terms = this.terms();
    const seed = cup ? (cup.seed + cup.places.length) % 2 ** 32 : anySeed();
    this.driven = course;
    this.inspecting.value = false;
    this.show(null);
    this.levelList.rest();
    this.bench.chooseCart(terms.cart);
    if (!course.level.own || course.level.track?.kept) this.progress.setSetting(LAST_LEVEL, course.level.id);
    if (terms.mode === "trial") void this.records.time(course);
    if (course.test) this.records.standAside();
    const lapToBeat = course.test ? [] : this.records.begin(course.level, course, terms, terms.cart);
    const laps = terms.mode === "trial" ? this.ghosts.laps(course) : 0;
    const party = this.party.rules(terms.mode, cup);
    this.loop.start(course, { ...terms, seed, lapToBeat, laps, party }, this.bench.numbers);
    this.ghosts.summon(course);
  }

  demonstrate(course: Course): void {
    this.showroom.chooseCart(this.choices.value.cart);
    this.loop.start(course, { ...DEMONSTRATION, seed: anySeed(), lapToBeat: [], laps: 0 }, this.showroom);
  }

  /** Works out what the menu still lacks, unless something more urgent is going on. */
  prepareMenu(): void {
    if (this.loop.playing || this.work.value || this.own.editing.value) return;
    if (this.choices.value.mode === "trial" && this.course) void this.records.time(this.course);
    void this.levelList.sketch(this.choices.value);
  }
}
