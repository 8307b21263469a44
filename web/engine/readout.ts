// The state of a race, read in the order that src/app/readout.cpp writes it.
import type { CartState, Game, PersonState, RaceState } from "./exports.ts";

const PHASES = ["countdown", "driving", "flag", "results"] as const;

export function readState(game: Game): RaceState {
  // Copied, because the next call may move the engine's memory.
  const numbers = game.readoutNumbers().slice();
  const words = game.readoutWords().split("\n");
  let numbersRead = 0;
  let wordsRead = 0;
  const number = (): number => numbers[numbersRead++] ?? 0;
  const flag = (): boolean => number() !== 0;
  const word = (): string => words[wordsRead++] ?? "";
  const list = <T>(item: () => T): T[] => {
    const items: T[] = [];
    for (let left = number(); left > 0; --left) items.push(item());
    return items;
  };
  const person = (): PersonState => ({
    place: number(),
    lap: number(),
    lapsDone: number(),
    boost: number(),
    boosting: flag(),
    wrongWay: flag(),
    missedGate: flag(),
    finished: flag(),
    secondsLeft: number(),
    time: word(),
    bestLap: word(),
    lastLap: word(),
    lastLapGap: word(),
  });
  const cart = (): CartState => ({
    x: number(),
    y: number(),
    heading: number(),
    speed: number(),
    keys: number(),
    out: flag(),
  });
  const race = {
    phase: PHASES[number()] ?? "driving",
    frame: number(),
    countdown: number(),
    counts: flag(),
    inDanger: number(),
    split: word(),
    ghostSplits: list(word),
    people: list(person),
    order: list(number),
    carts: list(cart),
  };
  return Object.assign(race, race.people[0]);
}
