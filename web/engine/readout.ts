// The state of a race, which crosses on every frame as flat numbers and lines of text.
import { type FlatReader, type Game, type RaceState, readReadout } from "./exports.ts";

function taker<T>(values: ArrayLike<T>): () => T {
  let taken = 0;
  return () => {
    const value = values[taken++];
    if (value === undefined) throw new Error("The engine's readout is shorter than its layout.");
    return value;
  };
}

export function readState(game: Game): RaceState {
  const next: FlatReader = {
    // Copied, because the next call may move the engine's memory.
    number: taker(game.readoutNumbers().slice()),
    line: taker(game.readoutLines().split("\n")),
    list<T>(item: () => T): T[] {
      const items: T[] = [];
      for (let left = next.number(); left > 0; --left) items.push(item());
      return items;
    },
  };
  const race = readReadout(next);
  return Object.assign(race, race.people[0]);
}
