// From a choice to a drive: choosing a level, a cup or the next track, and what follows when the level has been read.
import type { ReadOptions } from "../engine/exports.ts";
import type { Inspection } from "../levels/inspection.ts";
import { type Level, listLevels, NO_CORRECTIONS, NO_CUP } from "../levels/level.ts";
import { type LoadedLevel, loadedLevelOf, type Purpose } from "../levels/level-loader.ts";
import type { CupInProgress } from "../progress/index.ts";
import { text } from "../text/index.ts";
import type { Choices } from "./choices.ts";
import type { Core } from "./core.ts";
import { termsOf } from "./cups.ts";
import { type Assignment, type Drives, LAST_LEVEL } from "./drives.ts";
import type { Opening } from "./navigation.ts";

type Needs = Omit<Core, "input" | "levelWorker" | "ghosts"> & { drives: Drives };

const after = <T>(list: T[], index: number): T | undefined => list[(index + 1) % list.length];

export class Launcher {
  /** What was chosen before an assignment, and is again after it. */
  private beforeAssignment: Level | null = null;

  constructor(private readonly needs: Needs) {}

  /** Reads the list of levels, at first and whenever a file under levels/ is saved. `shelved` is the player's own. */
  async refresh(shelved: Promise<unknown>): Promise<void> {
    const { engine, levelList, loader, progress, notices } = this.needs;
    const [listed] = await Promise.all([listLevels(engine), shelved]);
    const { levels, shown } = levelList;
    const added = listed.find((level) => !levels.value.some(({ id }) => id === level.id));
    levels.value = [...listed, ...levels.value.filter((level) => level.own)];
    const chosen = loader.chosen.value;
    const latest = levels.value.find((level) => level.id === chosen?.id);
    if (added) shown.value = added.cup;
    if (!chosen) {
      const last = progress.setting(LAST_LEVEL, "");
      const first = levels.value.find((level) => level.id === last && levelList.races(level)) ?? levels.value[0];
      if (first) await this.choose(first);
      else notices.fault(text.notices.noLevels);
    } else if (!latest) {
      notices.fault(text.notices.keptOld(text.notices.gone(chosen.name)));
    } else if (latest.version !== chosen.version) {
      loader.chosen.value = latest;
      shown.value = latest.cup;
      await this.read(loader.departing ? "drive" : "reload");
    } else {
      this.prepareMenu();
    }
  }

  choose(level: Level, purpose: Purpose = "show", corrections = level.corrections ?? NO_CORRECTIONS): Promise<void> {
    const { loader, levelList, navigation, drives } = this.needs;
    if (drives.assignment.value?.level !== level) drives.assignment.value = null;
    loader.choose(level, corrections);
    levelList.shown.value = level.cup;
    navigation.close("inspector");
    if (navigation.name.peek() === "arrival") this.showMenu();
    return this.read(purpose);
  }

  assign(assignment: Assignment): void {
    const { drives, loader, cups } = this.needs;
    if (!drives.assignment.value) this.beforeAssignment = loader.chosen.value;
    drives.assignment.value = assignment;
    cups.enter(null);
    void this.choose(assignment.level, "drive");
  }

  /** Reads a level as a replay had it, and shows it behind the menu. Null if that fails or is overtaken. */
  async visit(level: Level, { reverse, mirror, ...corrections }: ReadOptions): Promise<LoadedLevel | null> {
    const { loop, levelList, loader, navigation, chooser } = this.needs;
    loop.setPaused(true);
    levelList.receive(level);
    navigation.editing.value = null;
    this.showMenu();
    chooser.borrow({ reverse, mirror });
    await this.choose(level, "show", corrections);
    return loader.course?.level === level ? loader.course : null;
  }

  /** The player's own choice. */
  change(changes: Partial<Choices>): void {
    this.needs.chooser.change(changes);
    this.follow(changes);
  }

  /** See Chooser.borrow. */
  borrow(changes: Partial<Choices>): void {
    this.needs.chooser.borrow(changes);
    this.follow(changes);
  }

  /** Starts the chosen mode on the chosen level, as soon as it has been read. */
  race(): void {
    const { levelList, loader, chooser, drives } = this.needs;
    const cup = levelList.shown.value;
    const chosen = loader.chosen.value;
    if (chosen?.track?.kept && !levelList.races(chosen)) this.edit({ kind: "level", level: chosen });
    else if (chooser.choices.value.mode === "cup" && cup !== NO_CUP) this.beginCup(cup);
    else if (loader.work.value) loader.purpose = "drive";
    else if (loader.course?.races) drives.drive(loader.course);
    else void this.read("drive");
  }

  /** Carries on with it if it is under way with the choices that the menu has. */
  beginCup(cup: number): void {
    const { cups, chooser, loader } = this.needs;
    const choices = chooser.choices.value;
    this.driveCup(cups.saved(cup, choices) ?? cups.fresh(cup, choices, loader.chosen.value));
  }

  /** Starts that cup's next race. */
  driveCup(stored: CupInProgress): void {
    const { cups, chooser, levelList } = this.needs;
    const cup = cups.pruned(stored);
    const level = levelList.levels.value.find(({ id }) => id === cups.nextTrack(cup));
    if (!level) return;
    chooser.borrow({ ...termsOf(cup), mode: "cup" });
    this.needs.drives.assignment.value = null;
    cups.before.value = cup;
    void this.choose(level, "drive");
  }

  /** From the results: the next track, or in a cup its next race, then its podium, then the next cup. */
  next(): void {
    const { cups, loader, levelList, navigation } = this.needs;
    const cup = cups.after.value;
    if (loader.work.value || navigation.editing.value) return;
    if (!cup) {
      const levels = levelList.levels.value.filter((level) => levelList.races(level));
      const level = after(
        levels,
        levels.findIndex(({ id }) => id === loader.chosen.value?.id),
      );
      if (level) void this.choose(level, "drive");
    } else if (!cups.over(cup)) {
      this.driveCup(cup);
    } else if (navigation.name.value !== "podium") {
      navigation.go({ name: "podium" });
    } else {
      const all = levelList.cups.value.filter((each) => each !== NO_CUP && cups.lineUp(each, null).length > 0);
      this.beginCup(after(all, all.indexOf(cup.cup)) ?? cup.cup);
    }
  }

  /** Or the editor, while that is open. */
  showMenu(): void {
    const { loader, drives, cups, navigation, loop } = this.needs;
    const course = loader.course ?? drives.driven;
    loader.purpose = "show";
    cups.enter(null);
    loop.stopWatching();
    if (course) drives.demonstrate(course);
    navigation.home();
    this.endAssignment();
    this.prepareMenu();
  }

  private endAssignment(): void {
    const { drives } = this.needs;
    if (!drives.assignment.value) return;
    drives.assignment.value = null;
    if (this.beforeAssignment) void this.choose(this.beforeAssignment);
  }

  edit(opening: Opening): void {
    const { navigation, loader, levelList } = this.needs;
    const wasOpen = navigation.editing.value !== null;
    navigation.editing.value = opening;
    if (wasOpen) return;
    loader.stop();
    this.showMenu();
    levelList.rest();
  }

  inspect(): void {
    const { loader, loop, navigation } = this.needs;
    if (!loader.inspection.value) return;
    loop.stopWatching();
    navigation.close("replay");
    loop.setPaused(true);
    navigation.open("inspector");
    void loader.inspection.value.begin();
  }

  /** Reads the inspector's level again, as its author has changed it. */
  revise(level: Level): void {
    const { loader, levelList } = this.needs;
    levelList.receive(level);
    loader.chosen.value = level;
    loader.corrections = level.corrections ?? NO_CORRECTIONS;
    void this.read("correct");
  }

  /** Drives what the inspector shows, even if it cannot be raced. */
  driveInspected(): void {
    const { loader, drives } = this.needs;
    const built = loader.inspection.value?.built;
    const course = built && loader.chosen.value && loadedLevelOf(loader.chosen.value, built);
    if (!course) return;
    loader.course = course;
    drives.drive(course);
  }

  private follow(changes: Partial<Choices>): void {
    const { loader, drives } = this.needs;
    if ("reverse" in changes || "mirror" in changes) {
      loader.course = null;
      void this.read("show");
      return;
    }
    if (("cart" in changes || "rules" in changes) && loader.course) drives.demonstrate(loader.course);
    if ("cart" in changes || "rules" in changes || "mode" in changes) this.prepareMenu();
  }

  /** Works out what the menu still lacks, unless something more urgent is going on. */
  prepareMenu(): void {
    const { loop, loader, navigation, chooser, records, levelList } = this.needs;
    if (loop.playing || loader.work.value || navigation.editing.value) return;
    const choices = chooser.choices.value;
    if (choices.mode === "trial" && loader.course) void records.time(loader.course, choices);
    if (navigation.name.peek() === "tracks") void levelList.sketch(choices);
  }

  private async read(purpose: Purpose): Promise<void> {
    const { loader, levelList, notices, drives } = this.needs;
    levelList.rest();
    notices.clear();
    const ended = await loader.read(purpose, drives.terms(), {
      accept: (level, inspection) => this.accept(level, inspection),
      refuse: (why) => this.refuse(why),
    });
    if (ended) this.prepareMenu();
  }

  private refuse(why: string): void {
    const { loader, notices, drives } = this.needs;
    if (drives.assignment.value) this.showMenu();
    notices.fault(loader.purpose === "reload" && loader.course ? text.notices.keptOld(why) : why);
  }

  private accept(level: Level, inspection: Inspection): void {
    const { loop, loader, drives, navigation, levelList, notices, cups } = this.needs;
    const { races, problems } = inspection.built;
    const course = loadedLevelOf(level, inspection.built);
    const reloading = loader.purpose === "reload" && loader.course !== null;
    const wasDriven = loop.playing && drives.driven === loader.course && !loop.results.value;
    const inspecting = navigation.name.value === "inspector";
    loader.inspection.value = inspection;
    if ((level.own && !level.track) || reloading || inspecting) void inspection.begin();
    if (races || level.track) levelList.note(level, drives.terms(), inspection.built);

    // An unfinished track gives way to its next save. One that races gives way only to another that does.
    if (!course || !(races || (reloading && !loader.course?.races))) {
      if (reloading) {
        this.refuse(problems.find((problem) => problem.severity === "error")?.message ?? "");
        return;
      }
      loader.course = null;
      if (!level.track?.kept) this.inspect();
      else if (loader.purpose === "drive") this.edit({ kind: "level", level });
      return;
    }

    loader.course = course;
    if (reloading) notices.tell(text.notices.reloaded(inspection.name));
    if (loader.purpose === "drive" && inspection.unsure && !level.track && level.own && !level.corrections) {
      this.inspect();
    } else if (loader.purpose === "drive") {
      drives.drive(course);
    } else if (reloading && wasDriven) {
      drives.driven = course;
      loop.carryOver(course);
    } else if (loop.playing || loop.playback.value) {
      this.showMenu();
      if (inspecting) navigation.open("inspector");
    } else {
      cups.enter(null);
      drives.demonstrate(course);
    }
  }
}
