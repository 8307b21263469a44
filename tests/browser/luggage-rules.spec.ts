// The luggage game's rules. These need no browser.
import { expect, test } from "@playwright/test";
import {
  CANOPY,
  type Case,
  fieldFor,
  type Game,
  type GameEvent,
  newGame,
  resize,
  step,
  TRAILER,
  tap,
} from "../../web/luggage/rules.ts";

const DESKTOP = fieldFor(1280, 720);
const PHONE = fieldFor(390, 844);

function run(game: Game, seconds: number, hz = 60): GameEvent[] {
  return Array.from({ length: Math.round(seconds * hz) }, () => step(game, 1 / hz)).flat();
}

/** Plays to the end, catching the lowest case once it has been in sight for a moment. */
function play(game: Game, tapsPerSecond: number, each?: (item: Case) => void): Game {
  while (game.lives > 0) {
    run(game, 1 / tapsPerSecond);
    if (each) game.cases.forEach(each);
    const [lowest] = game.cases.toSorted((a, b) => b.y - a.y);
    if (lowest && lowest.y > 50) tap(game, lowest);
  }
  return game;
}

/** One case and no more, with the trailer `offset` to its right and coming no nearer. */
function overTrailer(offset: number): { game: Game; item: Case } {
  const item: Case = { id: 0, look: 0, x: 600, y: 540, speed: 0.15, swing: 0, cut: false };
  const train = { x: item.x + offset, direction: 1, load: null } as const;
  return { game: { ...newGame(1, DESKTOP), cases: [item], nextCaseAt: Infinity, train }, item };
}

const burst = (game: Game, item: Case): GameEvent[] => tap(game, { x: item.x, y: item.y - CANOPY.above });
const kinds = (events: GameEvent[]): string[] => events.map((event) => event.kind);

test("a seed gives one game, and another seed another", () => {
  const after = (seed: number): Case[] => {
    const game = newGame(seed, DESKTOP);
    run(game, 4);
    return game.cases;
  };
  expect(after(1)).toEqual(after(1));
  expect(after(1)).not.toEqual(after(2));
});

test("three misses end the game, and nothing scores after that", () => {
  const game = newGame(1, DESKTOP);
  expect(kinds(run(game, 60))).toEqual(["miss", "miss", "miss"]);
  expect(game.cases.flatMap((item) => tap(game, item))).toEqual([]);
  expect(game).toMatchObject({ lives: 0, score: 0, cases: expect.arrayContaining([expect.anything()]) });
});

test("the luggage comes ever faster, so a quicker hand lasts longer and nobody lasts for ever", () => {
  const [slow = 0, quick = 0, inhuman = 0] = [1.5, 3, 10].map((rate) => play(newGame(3, DESKTOP), rate).time);
  expect(slow).toBeGreaterThan(30);
  expect(quick).toBeGreaterThan(slow + 30);
  expect(inhuman).toBeGreaterThan(quick + 30);
  expect(inhuman).toBeLessThan(600);
});

test("a phone is as hard as a desktop, and no case leaves its screen", () => {
  const xs: number[] = [];
  const phone = play(newGame(3, PHONE), 3, (item) => xs.push(item.x));
  expect(phone.time / play(newGame(3, DESKTOP), 3).time).toBeCloseTo(1, 0.7);
  expect(Math.min(...xs)).toBeGreaterThan(32);
  expect(Math.max(...xs)).toBeLessThan(PHONE.width - 32);
});

test("a streak multiplies the points, and a miss ends it", () => {
  const { game, item } = overTrailer(500);
  const catchOne = (): number | undefined => {
    game.cases.push({ ...item, x: 100 });
    return tap(game, { x: 100, y: item.y })[0]?.points;
  };
  const points = Array.from({ length: 40 }, catchOne);
  expect([0, 7, 8, 16, 24, 39].map((i) => points[i])).toEqual([50, 50, 100, 150, 200, 200]);
  run(game, 2);
  expect(catchOne()).toBe(50);
});

test("a tap on empty sky does nothing", () => {
  const { game, item } = overTrailer(0);
  expect(tap(game, { x: item.x + 70, y: item.y })).toEqual([]);
});

for (const hz of [10, 60, 240]) {
  test(`a case cut loose over the empty trailer earns 1,000, at ${hz} steps a second`, () => {
    const { game, item } = overTrailer(0);
    expect(kinds([...burst(game, item), ...run(game, 1, hz)])).toEqual(["cut", "bonus"]);
    expect(game).toMatchObject({ score: 1000, lives: 3 });
  });
}

test("there is no bonus beside the trailer, on a loaded one, or without the cut", () => {
  const beside = overTrailer(TRAILER.halfWidth + 5);
  const loaded = overTrailer(0);
  const uncut = overTrailer(-60);
  if (loaded.game.train) loaded.game.train.load = { look: 0, offset: 0 };
  for (const { game, item } of [beside, loaded]) burst(game, item);
  for (const { game } of [beside, loaded, uncut]) expect(kinds(run(game, 2))).toEqual(["miss"]);
});

test("a case cut by mistake can still be caught", () => {
  const { game, item } = overTrailer(500);
  burst(game, item);
  run(game, 0.1);
  expect(kinds(tap(game, item))).toEqual(["catch"]);
});

test("turning the phone costs no life and loses no case", () => {
  const game = newGame(1, fieldFor(844, 390));
  run(game, 4);
  resize(game, PHONE);
  expect(run(game, 0.1)).toEqual([]);
  expect(game.cases.map((item) => item.x > 0 && item.x < PHONE.width)).toEqual(Array(game.dropped).fill(true));
});
