// The rules of the luggage game. The same seed, steps and taps give the same game; nothing here knows of the page.
// Lengths are units of the picture, with y down, and times are seconds. Falling is scaled to the field's height, so a
// case takes as long to land on a phone as on a desktop.

export const LIVES = 3;
export const CATCH_POINTS = 50;
export const BONUS_POINTS = 1000;
/** Each run of this many catches raises the multiplier. */
const STREAK_STEP = 8;
const MAX_MULTIPLIER = 4;

/** From the bottom of the field to where things stand. */
export const GROUND_MARGIN = 56;
export const CASE_HALF_HEIGHT = 23;
/** A fingertip's worth more than the case. */
const CASE_REACH = 48;
/** The middle of the canopy above the middle of its case, and its half-axes. */
export const CANOPY = { above: 100, rx: 56, ry: 34 };
/** The empty trailer. The train's x is its middle, and the rest of the train is ahead of it. */
export const TRAILER = { halfWidth: 72, deck: 32 };
const TRAIN = { ahead: 370, speed: 125, firstAt: 6, gap: 6 };
/** On a very wide screen the cases keep to this much of the middle. */
const MAX_SPREAD = 1100;
const SIDE_MARGIN = 80;
const SWAY = 18;
/** In heights of the field per second squared. */
const GRAVITY = 2.4;
export const LOOKS = 6;

export interface Point {
  x: number;
  y: number;
}

export interface Field {
  width: number;
  height: number;
}

export interface Case extends Point {
  id: number;
  look: number;
  /** In heights of the field per second. */
  speed: number;
  /** The phase of its swing, in radians. */
  swing: number;
  cut: boolean;
}

export interface Train {
  x: number;
  direction: 1 | -1;
  /** The look of the case on the trailer, and how far it lies from the middle. */
  load: { look: number; offset: number } | null;
}

export interface Game {
  field: Field;
  random: number;
  time: number;
  score: number;
  lives: number;
  caught: number;
  streak: number;
  dropped: number;
  nextCaseAt: number;
  nextTrainAt: number;
  cases: Case[];
  train: Train | null;
}

export interface GameEvent extends Point {
  kind: "catch" | "cut" | "miss" | "bonus";
  look: number;
  points: number;
}

export function newGame(seed: number, field: Field): Game {
  return {
    field,
    random: seed >>> 0,
    time: 0,
    score: 0,
    lives: LIVES,
    caught: 0,
    streak: 0,
    dropped: 0,
    nextCaseAt: 0,
    nextTrainAt: TRAIN.firstAt,
    cases: [],
    train: null,
  };
}

/** In [0, 1). A counter through a hash, so that neighbouring seeds give unlike games. */
function random(game: Game): number {
  game.random = (game.random + 0x9e3779b9) >>> 0;
  let bits = Math.imul(game.random ^ (game.random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function groundY(field: Field): number {
  return field.height - GROUND_MARGIN;
}

export function multiplier(game: Game): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(game.streak / STREAK_STEP));
}

/** It grows without limit, so every game ends. */
function pace(game: Game): number {
  return 1 + game.time / 32;
}

function eventAt(kind: GameEvent["kind"], { x, y, look }: Case, points = 0): GameEvent {
  return { kind, x, y, look, points };
}

function dropCase(game: Game): void {
  const spread = Math.min(game.field.width, MAX_SPREAD) - 2 * SIDE_MARGIN;
  const previous = game.cases.at(-1);
  const middle = game.field.width / 2;
  let offset = (random(game) - 0.5) * spread;
  // Half the field away, rather than hidden behind the last one's canopy.
  if (previous && Math.abs(middle + offset - previous.x) < CANOPY.rx) offset += offset > 0 ? -spread / 2 : spread / 2;
  game.cases.push({
    id: game.dropped++,
    look: Math.floor(random(game) * LOOKS),
    x: middle + offset,
    y: -CASE_HALF_HEIGHT,
    speed: (0.14 + 0.05 * random(game)) * Math.sqrt(pace(game)),
    swing: random(game) * 2 * Math.PI,
    cut: false,
  });
  game.nextCaseAt = game.time + (1 + 0.5 * random(game)) / pace(game);
}

function moveTrain(game: Game, seconds: number): void {
  const { train, field } = game;
  if (train) {
    train.x += train.direction * TRAIN.speed * seconds;
    const travelled = train.direction > 0 ? train.x : field.width - train.x;
    if (travelled < field.width + 2 * TRAILER.halfWidth) return;
    game.train = null;
    game.nextTrainAt = game.time + TRAIN.gap;
  } else if (game.time >= game.nextTrainAt) {
    const direction = random(game) < 0.5 ? 1 : -1;
    game.train = { x: direction > 0 ? -TRAIN.ahead : field.width + TRAIN.ahead, direction, load: null };
  }
}

/** Moves a case, and returns what became of it if it came down. */
function moveCase(game: Game, item: Case, seconds: number): GameEvent | null {
  const { train, field } = game;
  if (item.cut) {
    item.speed += GRAVITY * seconds;
  } else {
    const before = Math.sin(item.swing);
    item.swing += 2 * seconds;
    item.x += SWAY * (Math.sin(item.swing) - before);
  }
  const rest = groundY(field) - CASE_HALF_HEIGHT;
  const deck = rest - TRAILER.deck;
  const wasAbove = item.y < deck;
  item.y += item.speed * field.height * seconds;

  const overTrailer = train && !train.load && Math.abs(item.x - train.x) <= TRAILER.halfWidth;
  if (item.cut && overTrailer && wasAbove && item.y >= deck) {
    item.y = deck;
    train.load = { look: item.look, offset: (item.x - train.x) / 2 };
    game.score += BONUS_POINTS;
    game.caught++;
    game.streak++;
    return eventAt("bonus", item, BONUS_POINTS);
  }
  if (item.y < rest) return null;
  item.y = rest;
  game.lives = Math.max(0, game.lives - 1);
  game.streak = 0;
  return eventAt("miss", item);
}

export function step(game: Game, seconds: number): GameEvent[] {
  if (game.lives === 0) return [];
  game.time += seconds;
  if (game.time >= game.nextCaseAt) dropCase(game);
  moveTrain(game, seconds);
  const events: GameEvent[] = [];
  game.cases = game.cases.filter((item) => {
    const event = moveCase(game, item, seconds);
    if (event) events.push(event);
    return !event;
  });
  return events;
}

/** A tap catches the nearest case within reach. Failing that, it bursts a canopy. */
export function tap(game: Game, at: Point): GameEvent[] {
  if (game.lives === 0) return [];
  const distance = (item: Case): number => Math.hypot(item.x - at.x, item.y - at.y);
  const [nearest] = game.cases.toSorted((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) <= CASE_REACH) {
    const points = CATCH_POINTS * multiplier(game);
    game.cases = game.cases.filter((item) => item !== nearest);
    game.score += points;
    game.caught++;
    game.streak++;
    return [eventAt("catch", nearest, points)];
  }
  const hanging = game.cases.findLast(
    ({ x, y, cut }) => !cut && Math.hypot((at.x - x) / CANOPY.rx, (at.y - y + CANOPY.above) / CANOPY.ry) <= 1,
  );
  if (!hanging) return [];
  hanging.cut = true;
  return [eventAt("cut", hanging)];
}

/** Keeps everything at the same share of the width, and of the way down. */
export function resize(game: Game, field: Field): void {
  const across = field.width / game.field.width;
  const rest = (of: Field): number => groundY(of) - CASE_HALF_HEIGHT;
  for (const item of game.cases) {
    item.x *= across;
    item.y *= rest(field) / rest(game.field);
  }
  if (game.train) game.train.x *= across;
  game.field = field;
}

/** The field for a window of that size in CSS pixels. It is scaled so that a case is never smaller than a finger. */
export function fieldFor(width: number, height: number): Field {
  const scale = Math.max(0.62, Math.min(width / 480, height / 720));
  return { width: Math.max(width / scale, 320), height: Math.max(height / scale, 320) };
}
