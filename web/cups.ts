// The cup that is under way, as the progress store keeps it. The engine gives the points; a driver is a grid place.
import { computed, signal } from "@preact/signals";
import type { Choices } from "./choices.ts";
import { type CupStanding, type Engine, type Result, SKILLS } from "./engine.ts";
import type { CupInProgress, Progress } from "./progress/index.ts";
import type { Shelves } from "./shelves.ts";

export type CupTerms = Pick<Choices, "skill" | "cart" | "items" | "mixedField" | "reverse" | "mirror">;

export function termsOf({ skill, cart, options }: CupInProgress): CupTerms {
  return {
    skill: SKILLS.find((known) => known === skill) ?? "normal",
    cart,
    items: options.items !== false,
    mixedField: options.mixedField === true,
    reverse: options.reverse === true,
    mirror: options.mirror === true,
  };
}

export class Cups {
  /** The cup as it stood before the race that is on the track, or null if that race is in no cup. */
  readonly before = signal<CupInProgress | null>(null);
  /** The same with that race's result, once it has one. */
  readonly after = signal<CupInProgress | null>(null);
  /** The stored cup, if it has a race left among the levels that are here. */
  readonly underWay = computed(() => {
    const cup = this.progress.cupInProgress();
    return cup && !this.over(cup) ? cup : null;
  });

  constructor(
    private readonly progress: Progress,
    private readonly engine: Engine,
    private readonly shelves: Shelves,
  ) {}

  fresh(cup: number, { skill, cart, items, mixedField, reverse, mirror }: CupTerms): CupInProgress {
    const seed = Math.floor(Math.random() * 2 ** 31);
    return { cup, skill, cart, seed, places: [], options: { items, mixedField, reverse, mirror } };
  }

  rounds(cup: CupInProgress): number {
    return this.shelves.of(cup.cup).length;
  }

  over(cup: CupInProgress): boolean {
    return cup.places.length >= this.rounds(cup);
  }

  standings(cup: CupInProgress): CupStanding[] {
    const order = (places: number[]): number[] =>
      [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
    return this.engine.cupStandings(cup.places.map(order));
  }

  enter(cup: CupInProgress | null): void {
    this.before.value = cup;
    this.after.value = null;
  }

  /** A race that is driven again replaces its result. One that is not a record costs the cup its trophy. */
  finish(rows: Result[], player: number, counts: boolean): void {
    const before = this.before.value;
    if (!before) return;
    const places = rows.map((_, driver) => rows.findIndex((row) => row.cart === driver) + 1);
    const assisted = before.options.assisted === true || !counts;
    const cup = { ...before, places: [...before.places, places], options: { ...before.options, assisted } };
    this.after.value = cup;
    this.progress.setCupInProgress(this.over(cup) ? null : cup);
    if (!this.over(cup) || assisted) return;
    this.progress.submitCup(cup.cup, cup.skill, this.standings(cup).findIndex((row) => row.driver === player) + 1);
  }

  abandon(): void {
    this.progress.setCupInProgress(null);
  }
}
