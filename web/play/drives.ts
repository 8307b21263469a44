// Puts a course on the canvas: a person's drive with the choices that the menu has, or bots racing behind the menu.
import { effect, signal } from "@preact/signals";
import { MODE_ROWS, type Mode, type PartyRequest, type RuleSet, type TuningBench } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import type { Course, LoadedLevel } from "../levels/level-loader.ts";
import type { CupInProgress } from "../progress/index.ts";
import type { Choices } from "./choices.ts";
import type { Core } from "./core.ts";
import { termsOf } from "./cups.ts";
import { looksOf } from "./looks.ts";

/** The setting that holds the id of the level last driven. */
export const LAST_LEVEL = "level";

const DEMONSTRATION = { mode: "demonstration", skill: "hard", carts: 6, items: true, mixedField: false } as const;

export const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

type Needs = Omit<Core, "input" | "notices" | "levelWorker"> & {
  /** The player's numbers, for that cart. */
  bench: { numbersFor(cart: string, rules: RuleSet): TuningBench };
  party: { request(mode: Mode, cup: CupInProgress | null): PartyRequest | null };
};

/** A shift or a day's flight: a drive for one, on terms that are not the menu's and are not remembered. */
export interface Assignment {
  level: Level;
  terms: Partial<Choices>;
  shift?: string;
  day?: number;
}

export class Drives {
  readonly assignment = signal<Assignment | null>(null);
  /** The course that the player is on, which a picture that fails to open does not take away. */
  driven: LoadedLevel | null = null;
  /** The chosen cart on shipped tuning. */
  private readonly shippedNumbers: TuningBench;
  private takeOverAgain: (() => void) | null = null;

  constructor(private readonly needs: Needs) {
    const { engine, loop, cups, chooser, navigation } = needs;
    this.shippedNumbers = new engine.TuningBench();
    loop.watch((_, now, field) => {
      if (!loop.results.value) return;
      if (this.driven && field.mode !== "trial" && !field.inRoom) void needs.records.time(this.driven, this.terms());
      cups.finish(loop.results.value, field, now.counts);
      navigation.close("bench");
      navigation.replace("race", { name: "results" });
    });
    effect(() => {
      loop.showRivals = chooser.choices.value.showRivals;
    });
  }

  /** The choices as the next drive will have them. */
  terms(): Choices {
    const choices = this.needs.chooser.choices.value;
    const cup = this.needs.cups.before.value;
    if (this.assignment.value) return { ...choices, rules: "rush", items: true, ...this.assignment.value.terms };
    if (cup) return { ...choices, ...termsOf(cup), mode: "cup" };
    const mode = choices.mode === "cup" ? "race" : choices.mode;
    return { ...choices, mode, items: choices.items || MODE_ROWS[mode].alwaysItems };
  }

  drive(course: LoadedLevel): void {
    const { engine, loop, cups, records, ghosts, navigation, progress, bench, party, levelList } = this.needs;
    // A cup's race counts only on its own track, and not on whatever the inspector or a dropped file led to.
    const entered = cups.before.value;
    const cup = entered && cups.nextTrack(entered) === course.level.id ? entered : null;
    cups.enter(cup);
    const terms = this.terms();
    const seed = cup ? engine.cupRaceSeed(cup.seed, cup.places.length) : anySeed();
    const assignment = this.assignment.value;
    // Whoever has not yet driven a lap is taught.
    const beginner = progress.tally().records === 0 && !course.test;
    this.driven = course;
    this.takeOverAgain = null;
    levelList.rest();
    if (!assignment && (!course.level.own || course.level.track?.kept))
      progress.setSetting(LAST_LEVEL, course.level.id);
    if (terms.mode === "trial") void records.time(course, terms);
    if (course.test) records.standAside();
    const lapToBeat = course.test ? [] : records.begin(course.level, course, terms);
    const laps = terms.mode === "trial" && !assignment ? ghosts.laps(course, terms.rules) : 0;
    const request = {
      ...terms,
      seed,
      lapToBeat,
      laps,
      beginner,
      looks: looksOf(progress),
      shift: assignment?.shift ?? "",
    };
    this.shippedNumbers.chooseCart(terms.cart, terms.rules);
    if (assignment) loop.start(course, { ...request, party: null }, this.shippedNumbers);
    else
      loop.start(
        course,
        { ...request, party: party.request(terms.mode, cup) },
        bench.numbersFor(terms.cart, terms.rules),
      );
    ghosts.summon(course, terms);
    if (navigation.name.peek() !== "bench") navigation.go({ name: "race" });
  }

  /** Starts a time trial under those rules, and in that cart if it is one of ours. */
  challenge(course: LoadedLevel, { cart, rules }: Pick<Choices, "cart" | "rules">): void {
    const { chooser, cups } = this.needs;
    this.assignment.value = null;
    chooser.borrow({ mode: "trial", rules, ...(chooser.cartNames.includes(cart) && { cart }) });
    cups.enter(null);
    this.drive(course);
  }

  /** The loop has left a replay for a drive that belongs to no cup and sets no record. `again` restarts it. */
  tookOver(course: LoadedLevel, again: () => void): void {
    const { cups, records, levelList, navigation } = this.needs;
    this.driven = course;
    this.takeOverAgain = again;
    cups.enter(null);
    records.standAside();
    levelList.rest();
    navigation.go({ name: "race" });
  }

  /** Not while the next track is on its way. */
  restart(): void {
    if (!this.driven || this.needs.loader.departing) return;
    this.needs.loop.report();
    if (this.takeOverAgain) this.takeOverAgain();
    else this.drive(this.driven);
  }

  demonstrate(course: Course): void {
    const { cart, rules } = this.needs.chooser.choices.value;
    this.shippedNumbers.chooseCart(cart, rules);
    const request = {
      ...DEMONSTRATION,
      seed: anySeed(),
      lapToBeat: [],
      laps: 0,
      party: null,
      beginner: false,
      shift: "",
    };
    this.needs.loop.start(course, { ...request, looks: looksOf(this.needs.progress) }, this.shippedNumbers);
  }
}
