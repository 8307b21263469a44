// The cups that are under way, as the progress store keeps them. The engine gives the points and trophies.
// A driver is a bot's place on the grid, and after the bots come the people in the order of their numbers.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type CupSoFar, type CupStanding, type Engine, type Field, type Result, SKILLS } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import { OWN_CUP } from "../levels/level.ts";
import type { LevelList } from "../levels/level-list.ts";
import type { CupInProgress, Progress } from "../progress/index.ts";
import type { Choices } from "./choices.ts";

export type CupTerms = Pick<Choices, "rules" | "skill" | "cart" | "items" | "mixedField" | "reverse" | "mirror">;

/** As many as a shipped cup has. */
const OWN_CUP_RACES = 4;

export function termsOf({ rules, skill, cart, options }: CupInProgress): CupTerms {
  return {
    rules,
    skill: SKILLS.find((known) => known === skill) ?? "normal",
    cart,
    items: options.items !== false,
    mixedField: options.mixedField === true,
    reverse: options.reverse === true,
    mirror: options.mirror === true,
  };
}

/** A cup of the player's own tracks keeps its line-up, because their shelf changes. */
function ownLineUp({ options }: CupInProgress): string[] {
  return typeof options.tracks === "string" && options.tracks ? options.tracks.split(" ") : [];
}

/** The cart of each driver in that race. */
function cartsOf({ drivers, people }: Field): number[] {
  return [...[...drivers.keys()].filter((cart) => !people.includes(cart)), ...people];
}

export class Cups {
  /** The cup as it stood before the race that is on the track, or null if that race is in no cup. */
  readonly before = signal<CupInProgress | null>(null);
  /** The same with that race's result, once it has one. */
  readonly after = signal<CupInProgress | null>(null);
  /** Whether the cup's last race was driven again for a worse place, so that `after` has the earlier result. */
  readonly earlierStands = signal(false);
  /** The saved cups for as many as are playing that have a race left among the levels that are here, the latest first. */
  readonly underWay = computed(() =>
    this.progress.cupsUnderWay().filter((cup) => cup.people === this.people.value && !this.over(cup)),
  );
  /** The one that was played last, by any number of people. */
  readonly latest = computed(() => this.progress.cupsUnderWay().find((cup) => !this.over(cup)));
  /** The cup that last earned a place, and how it stood before its last race. */
  private awarded: { before: CupInProgress; cup: CupInProgress; place: number } | null = null;

  constructor(
    private readonly progress: Progress,
    private readonly engine: Engine,
    private readonly levelList: LevelList,
    private readonly people: ReadonlySignal<number>,
  ) {}

  /** The tracks of a new cup. Of the player's own, they are the finished ones from `first` on, round the shelf. */
  lineUp(cup: number, first: Level | null): Level[] {
    if (cup !== OWN_CUP) return this.levelList.of(cup);
    const finished = this.levelList.of(cup).filter((level) => this.levelList.races(level));
    const from = finished.findIndex(({ id }) => id === first?.id);
    return [...finished.splice(Math.max(0, from)), ...finished].slice(0, OWN_CUP_RACES);
  }

  /** The saved go at that cup with just those choices, if there is one. */
  saved(cup: number, terms: CupTerms): CupInProgress | undefined {
    const agrees = (saved: CupInProgress): boolean =>
      Object.entries(termsOf(saved)).every(([name, value]) => terms[name as keyof CupTerms] === value);
    return this.underWay.value.find((saved) => saved.cup === cup && agrees(saved));
  }

  fresh(cup: number, terms: CupTerms, chosen: Level | null): CupInProgress {
    const { rules, skill, cart, items, mixedField, reverse, mirror } = terms;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const options: CupInProgress["options"] = { items, mixedField, reverse, mirror };
    if (cup === OWN_CUP) {
      // "Again" on the podium begins where that cup did.
      const ended = this.after.value;
      const first = ended ? (this.levelList.of(cup).find(({ id }) => ownLineUp(ended)[0] === id) ?? null) : chosen;
      options.tracks = this.lineUp(cup, first)
        .map(({ id }) => id)
        .join(" ");
    }
    return { rules, cup, people: this.people.value, skill, cart, seed, places: [], options };
  }

  /** Without the races to come whose track has since been deleted, or can no longer be raced. */
  pruned(cup: CupInProgress): CupInProgress {
    if (cup.cup !== OWN_CUP) return cup;
    const here = (id: string): boolean =>
      this.levelList.of(OWN_CUP).some((level) => level.id === id && this.levelList.races(level));
    const tracks = ownLineUp(cup).filter((id, round) => round < cup.places.length || here(id));
    return { ...cup, options: { ...cup.options, tracks: tracks.join(" ") } };
  }

  /** The id of the level of its next race. */
  nextTrack(cup: CupInProgress): string | undefined {
    return this.tracks(cup)[cup.places.length];
  }

  rounds(cup: CupInProgress): number {
    return this.tracks(this.pruned(cup)).length;
  }

  over(cup: CupInProgress): boolean {
    return cup.places.length >= this.rounds(cup);
  }

  /** Each `driver` here is a cart of that field. */
  standings(cup: CupInProgress, field: Field): CupStanding[] {
    const carts = cartsOf(field);
    return this.engine.cupStandings(this.soFar(cup)).map((row) => ({ ...row, driver: carts[row.driver] ?? -1 }));
  }

  enter(cup: CupInProgress | null): void {
    this.before.value = cup;
    this.after.value = null;
    this.earlierStands.value = false;
  }

  /**
   * A race that is driven again replaces its result, unless that would cost a place that has been awarded. One that is
   * not a record costs the cup its trophy, and a party's cup has none.
   */
  finish(rows: Result[], field: Field, counts: boolean): void {
    const before = this.before.value;
    if (before?.people !== field.people.length) return;
    const places = cartsOf(field).map((cart) => rows.findIndex((row) => row.cart === cart) + 1);
    const assisted = before.options.assisted === true || (!counts && before.people === 1);
    const cup = { ...before, places: [...before.places, places], options: { ...before.options, assisted } };
    const place = this.engine.trophyPlace(this.soFar(cup));
    const earlier = this.awarded?.before === before ? this.awarded : null;
    const stands = earlier !== null && (place === null || place > earlier.place);
    this.earlierStands.value = stands;
    this.after.value = stands ? earlier.cup : cup;
    if (stands) return;
    this.save(cup);
    if (place === null) return;
    this.awarded = { before, cup, place };
    this.progress.submitCup(cup.rules, cup.cup, cup.skill, place);
  }

  giveUp(cup: CupInProgress): void {
    this.progress.saveCup(cup, "givenUp");
  }

  /** Another tab may have taken the same cup further meanwhile. */
  private save(cup: CupInProgress): void {
    const saved = this.progress.savedCup(cup);
    const begunAgain = saved?.state !== "underWay" && cup.places.length === 1;
    if (saved && saved.places.length > cup.places.length && !begunAgain) return;
    this.progress.saveCup(cup, this.over(cup) ? "finished" : "underWay");
  }

  private soFar(cup: CupInProgress): CupSoFar {
    return {
      places: cup.places,
      rounds: this.rounds(cup),
      people: cup.people,
      assisted: cup.options.assisted === true,
    };
  }

  private tracks(cup: CupInProgress): string[] {
    return cup.cup === OWN_CUP ? ownLineUp(cup) : this.levelList.of(cup.cup).map(({ id }) => id);
  }
}
