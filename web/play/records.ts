// Takes the player's times to the progress store, and finds the records and medal times of a track.
import { signal } from "@preact/signals";
import type { Engine, MedalRuns, NextMedal, Outline, RaceState } from "../engine/exports.ts";
import { PHYSICS_VERSIONS, type Times } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import { trackLevelId } from "../levels/level.ts";
import type { Way } from "../levels/level-list.ts";
import type { Course } from "../levels/level-loader.ts";
import type { LevelWorker } from "../levels/level-worker.ts";
import {
  type ListedRecord,
  MEDALS,
  type Medal,
  type Progress,
  type RecordKey,
  type RuleSet,
} from "../progress/index.ts";
import type { GameLoop } from "./game-loop.ts";

export interface LapRecord {
  time: string;
  /** In hundredths, as the engine takes them. */
  trace: number[];
  cart: string;
  outdated: ListedRecord["outdated"];
}

/** What the drive in hand has achieved. */
export interface Feats {
  lapRecord: boolean;
  totalRecord: boolean;
  medal: Medal | null;
  newMedal: boolean;
}

/** Medals are set for these. */
type Driver = { rules: RuleSet; cart: string };
type Terms = Way & Driver & { items: boolean };

const physicsOf = (rules: RuleSet): string => String(PHYSICS_VERSIONS[rules]);
const hundredths = (seconds: number): number => Math.round(100 * seconds);

const NO_FEATS: Feats = { lapRecord: false, totalRecord: false, medal: null, newMedal: false };

/** A player's own pictures are told apart by name. */
export function recordName(level: Level): string {
  if (level.track) return trackLevelId(level.track.id);
  return level.own ? `own/${level.name}` : level.id;
}

export class Records {
  readonly feats = signal(NO_FEATS);
  /** The lap record as it was when the drive began. */
  readonly toBeat = signal<LapRecord | null>(null);
  private readonly medalTimes = signal<Record<string, number[] | null>>({});
  private readonly timing = new Map<string, Promise<MedalRuns | null>>();
  private drive: { key: Omit<RecordKey, "laps">; course: Course } | null = null;

  constructor(
    private readonly progress: Progress,
    private readonly engine: Engine,
    private readonly levelWorker: LevelWorker,
    private readonly loop: GameLoop,
  ) {
    loop.watch((before, now) => now.lapsDone > before.lapsDone && now.counts && this.submit(now));
  }

  /** The best lap in any cart. One from another version of the track or the physics stands in until there is one. */
  lapRecord(level: Level, terms: Terms, trackHash: string | undefined): LapRecord | null {
    const { rules, reverse: reversed, mirror: mirrored, items } = terms;
    const [best] = this.progress
      .records({ rules, level: recordName(level), reversed, mirrored, items, trackHash, physics: physicsOf(rules) })
      .flatMap(({ lap, cart, outdated }) => (lap ? [{ ...lap, cart, outdated }] : []))
      .sort((a, b) => Number(a.outdated !== null) - Number(b.outdated !== null) || a.seconds - b.seconds);
    if (!best) return null;
    const { cart, outdated } = best;
    return {
      time: this.engine.formatTime(hundredths(best.seconds)),
      trace: best.splits.map(hundredths),
      cart,
      outdated,
    };
  }

  /** The best won on that very shape of the track, so none while the shape is not known. */
  medal(
    level: Level,
    { rules, reverse: reversed, mirror: mirrored }: Terms,
    trackHash: string | undefined,
  ): Medal | null {
    return trackHash ? this.progress.medal({ rules, level: recordName(level), reversed, mirrored, trackHash }) : null;
  }

  /** Bronze first. Undefined until `time` has found them, and null for a track that bots cannot lap. */
  targets(outline: Outline, driver: Driver): string[] | null | undefined {
    const times = this.medalTimes.value[this.medalKey(outline, driver)];
    return times ? times.map((time) => this.engine.formatTime(time)) : times;
  }

  /** What that lap lacks for the next medal: null if it has the best, and undefined while there are no times. */
  nextMedal(outline: Outline, driver: Driver, lap: number): NextMedal | null | undefined {
    const times = this.medalTimes.value[this.medalKey(outline, driver)];
    return times ? this.engine.nextMedal(times, lap) : undefined;
  }

  /** Has bots drive the course's time trial in a worker, once. */
  time(course: Course, driver: Driver): Promise<MedalRuns | null> {
    const key = this.medalKey(course.outline, driver);
    const work = async (): Promise<MedalRuns | null> => {
      const runs = await this.levelWorker.run("medals", [course.packed, driver.cart, driver.rules]).catch(() => {
        this.timing.delete(key);
        return null;
      });
      this.medalTimes.value = { ...this.medalTimes.value, [key]: runs?.times ?? null };
      return runs;
    };
    const timing = this.timing.get(key) ?? work();
    this.timing.set(key, timing);
    return timing;
  }

  /** Call as a drive begins. Returns the trace of the lap to beat. */
  begin(level: Level, course: Course, terms: Terms): number[] {
    const trackHash = course.outline.hashes[terms.rules];
    const { rules, cart, reverse: reversed, mirror: mirrored, items } = terms;
    const key = {
      rules,
      level: recordName(level),
      reversed,
      mirrored,
      trackHash,
      physics: physicsOf(rules),
      cart,
      items,
    };
    const record = this.lapRecord(level, terms, trackHash);
    this.drive = { key, course };
    this.feats.value = NO_FEATS;
    this.toBeat.value = record;
    return record && !record.outdated ? record.trace : [];
  }

  /** In place of `begin`, for a drive that has no part in the records. */
  standAside(): void {
    this.drive = null;
    this.feats.value = NO_FEATS;
    this.toBeat.value = null;
  }

  private submit(state: RaceState): void {
    const { drive } = this;
    const field = this.loop.field.value;
    const { trace, total } = this.loop.lastLap();
    const lap = trace.at(-1);
    if (!drive || !field || !lap) return;
    const key = { ...drive.key, laps: field.laps };
    const others = this.progress
      .records({ ...drive.key, cart: undefined })
      .filter((record) => !record.outdated)
      .map(
        ({ laps, lap, total }): Times => ({
          laps,
          lap: lap && hundredths(lap.seconds),
          total: total && hundredths(total.seconds),
        }),
      );
    const finished = state.lapsDone === field.laps;
    const beaten = this.engine.recordsBeaten({ laps: field.laps, lap, total: finished ? total : null }, others);
    this.progress.submit(key, {
      lap: { seconds: lap / 100, splits: trace.map((time) => Math.max(1, time) / 100) },
      totalSeconds: finished ? total / 100 : undefined,
    });
    const feats = this.feats.value;
    this.feats.value = { ...feats, lapRecord: feats.lapRecord || beaten.lap, totalRecord: beaten.total };
    if (field.mode !== "trial") return;
    void this.time(drive.course, key).then((runs) => {
      const medal = runs && MEDALS[this.engine.medalFor(runs.times, lap) - 1];
      if (medal) this.award(key, medal, drive === this.drive);
    });
  }

  private medalKey({ hashes, laps }: Outline, { rules, cart }: Driver): string {
    return `${hashes[rules]} ${laps} ${rules} ${this.engine.medalCart(cart, rules)}`;
  }

  private award(key: RecordKey, medal: Medal, stillDriving: boolean): void {
    const better = (old: Medal | null): boolean => !old || MEDALS.indexOf(medal) > MEDALS.indexOf(old);
    const feats = this.feats.value;
    const { rules, level, reversed, mirrored, trackHash } = key;
    const newMedal = better(this.progress.medal({ rules, level, reversed, mirrored, trackHash }));
    this.progress.submit(key, { medal });
    if (stillDriving && better(feats.medal)) this.feats.value = { ...feats, medal, newMedal };
  }
}
