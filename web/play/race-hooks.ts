// The race changes on every frame, and little of the HUD does. These keep a component from rendering until it must.
import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { PersonState, RaceState } from "../engine/exports.ts";
import type { GameLoop } from "./game-loop.ts";

/** Which person's figures to show. `suffix` tells their test ids from another's. */
export interface Own {
  loop: GameLoop;
  person: number;
  suffix: string;
}

/**
 * The plain data that `pick` takes from the race. The component renders again only when that changes. Whatever else
 * `pick` reads must be a signal, or stay the same for the component's life.
 */
export function useRace<T>(loop: GameLoop, pick: (state: RaceState) => T): T | null {
  return JSON.parse(useComputed(() => JSON.stringify((loop.state.value && pick(loop.state.value)) ?? null)).value);
}

export function usePerson<T>({ loop, person }: Own, pick: (own: PersonState) => T): T | null {
  return useRace(loop, ({ people }) => (people[person] ? pick(people[person]) : null));
}

/** For a figure that changes on most frames. As an element's text or attribute, it is written with no render at all. */
export function useFigure<Name extends keyof PersonState>(
  { loop, person }: Own,
  name: Name,
): ReadonlySignal<PersonState[Name] | undefined> {
  return useComputed(() => loop.state.value?.people[person]?.[name]);
}
