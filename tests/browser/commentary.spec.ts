// What a screen reader is told of a race, and what it is spared. No browser is needed.
import { expect, test } from "@playwright/test";
import type { Field, PersonState, RaceState, Result } from "../../web/engine/exports.ts";
import { Commentary, resultsSummary } from "../../web/play/commentary.ts";

const NAMES = ["Skye", "Minty", "Rosa", "Viola"];
const AT_THE_START = { place: 5, lap: 1, lapsDone: 0, secondsLeft: -1, finished: false };

function fieldOf(people: number): Field {
  const own = Array.from({ length: people }, (_, i) => ({ name: "", player: people > 1 ? i + 1 : 0 }));
  const drivers = [...NAMES.map((name) => ({ name, player: 0 })), ...own];
  return { laps: 3, drivers, people: own.map((_, i) => NAMES.length + i) } as Field;
}

/** Each line is the second and what is said in it. */
function heard(seconds: number, ...people: ((second: number) => Partial<PersonState>)[]): string[] {
  const commentary = new Commentary(fieldOf(people.length));
  const lines: string[] = [];
  for (let frame = 0; frame < 60 * seconds; frame++) {
    const states = people.map((at) => ({ ...AT_THE_START, ...at(frame / 60) }));
    const race = { frame, countdown: 0, inDanger: -1, carts: [], people: states } as unknown as RaceState;
    commentary.follow(race, ({ words }) => lines.push(`${Math.floor(frame / 60)} ${words}`));
  }
  return lines;
}

test("a duel is told only once it is settled", () => {
  const duel = (second: number) => ({ place: second < 20 ? 5 - (Math.floor(second) % 2) : 3 });
  expect(heard(40, duel)).toEqual(["22 3rd place."]);
});

test("a wrong way that comes and goes is told at most every five seconds, and once while it lasts", () => {
  expect(heard(11, (second) => ({ wrongWay: Math.floor(second * 2) % 2 === 0 }))).toEqual([
    "0 Wrong way.",
    "5 Wrong way.",
    "10 Wrong way.",
  ]);
  expect(heard(30, () => ({ wrongWay: true }))).toEqual(["0 Wrong way."]);
});

test("each lap is told with its time and the place, and nothing follows the flag", () => {
  const race = (second: number) => {
    const lapsDone = Math.min(3, Math.floor(second / 10));
    const finished = lapsDone === 3;
    return { lapsDone, lap: lapsDone + 1, place: 4 - lapsDone, lastLap: "0:10.00", time: "0:30.00", finished };
  };
  expect(heard(45, (second) => ({ ...race(second), wrongWay: second > 35 }))).toEqual([
    "10 Lap 2 of 3. 3rd place. Lap time 0:10.00.",
    "20 Final lap. 2nd place. Lap time 0:10.00.",
    "30 You win! Time 0:30.00.",
  ]);
});

test("with several people, the news says whose it is", () => {
  const astray = (second: number) => ({ missedGate: second >= 2 });
  expect(heard(9, (second) => ({ place: second < 1 ? 5 : 4 }), astray)).toEqual([
    "2 Player 2. Missed a gate.",
    "5 Player 1. 4th place.",
  ]);
  const rows = [0, 4, 1, 2, 3, 5].map((cart) => ({ cart }) as Result);
  expect(resultsSummary(fieldOf(2), rows, [])).toBe(
    "Arrivals. 1st place, Skye. 2nd place, Player 1. 3rd place, Minty. 6th place, Player 2.",
  );
});
