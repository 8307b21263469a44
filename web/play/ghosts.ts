// Which ghosts join a time trial: the player's best, the medals' and friends'.
import { signal } from "@preact/signals";
import type { Engine, Outline } from "../engine/exports.ts";
import { type Bytes, PHYSICS_VERSIONS, type Replay, type RuleSet, withoutFiles } from "../engine/exports.ts";
import type { Notices } from "../kit/notices.ts";
import type { Level } from "../levels/level.ts";
import type { Way } from "../levels/level-list.ts";
import type { LoadedLevel } from "../levels/level-loader.ts";
import { MEDALS, type Medal, type Progress } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { BestRuns, type Trial } from "./best-runs.ts";
import type { Checked, GameLoop } from "./game-loop.ts";
import { type Records, recordName } from "./records.ts";

export type OwnGhost = "best" | Medal;

export interface Friend {
  replay: Checked;
  name: string;
  /** The level, its direction and the rules. */
  venue: string;
  shown: boolean;
  /** On a leaderboard. */
  listed?: true;
}

const COLOURS: Record<OwnGhost, number> = {
  best: 0xff8a3d,
  bronze: 0xdd9560,
  silver: 0xd3d9e4,
  gold: 0xffc933,
  ace: 0x7fe3ff,
};
/** As many friends are kept for one venue as there are colours. */
const FRIEND_COLOURS = [0xff6bd6, 0x7df0c8, 0xb9a2ff, 0xd7f26b];

type Venue = { level: Level; origin: { options: Way } };

const venueOf = ({ level, origin: { options } }: Venue, rules: RuleSet): string =>
  `${recordName(level)} ${options.reverse} ${options.mirror} ${rules}`;

interface Needs {
  engine: Engine;
  loop: GameLoop;
  progress: Progress;
  records: Records;
  notices: Notices;
}

export class Ghosts {
  /** The latest first. They last for the visit. */
  readonly friends = signal<Friend[]>([]);
  readonly bests: BestRuns;
  private drive: { course: LoadedLevel; trial: Trial } | null = null;
  private warned = false;

  constructor(private readonly needs: Needs) {
    const { engine, loop } = needs;
    this.bests = new BestRuns((bytes) => {
      const read = engine.readReplay(bytes, "");
      return (read.bytes && read.total) || Infinity;
    });
    // At the flag and not at the results, which a quick restart never reaches.
    loop.watch((before, now, field) => {
      const finished = before.lapsDone < field.laps && now.lapsDone >= field.laps;
      if (field.mode === "trial" && finished && now.counts) void this.keep();
    });
  }

  wanted(ghost: OwnGhost): boolean {
    return this.needs.progress.setting(`ghost.${ghost}`, ghost === "best");
  }

  want(ghost: OwnGhost, wanted: boolean): void {
    this.needs.progress.setSetting(`ghost.${ghost}`, wanted);
  }

  friendsOn(course: Venue | null, rules: RuleSet): Friend[] {
    return this.friends.value.filter((friend) => course && friend.venue === venueOf(course, rules));
  }

  invite(replay: Checked, course: Venue, listed?: true): Friend {
    const friend = {
      listed,
      replay,
      name: replay.name || text.replay.ghosts.friend,
      venue: venueOf(course, replay.rules),
      shown: true,
    };
    const same = ({ replay: other }: Friend): boolean =>
      other.name === replay.name && other.total === replay.total && other.trackHash === replay.trackHash;
    const here = [friend, ...this.friendsOn(course, replay.rules).filter((other) => !same(other))].slice(
      0,
      FRIEND_COLOURS.length,
    );
    this.friends.value = [...here, ...this.friends.value.filter((other) => other.venue !== friend.venue)];
    return friend;
  }

  show(friend: Friend, shown: boolean): void {
    this.friends.value = this.friends.value.map((each) => (each === friend ? { ...each, shown } : each));
  }

  /** The laps of the latest friend's run, or 0 for the track's own. */
  laps(course: LoadedLevel, rules: RuleSet): number {
    return this.friendsOn(course, rules).find((friend) => friend.shown)?.replay.laps ?? 0;
  }

  /** The player's best run, the usual way round, on that very version of the track. */
  async bestOn(level: Level, { hashes, laps }: Outline, rules: RuleSet): Promise<Replay | null> {
    const [trackHash, physics] = [hashes[rules], PHYSICS_VERSIONS[rules]];
    const trial = { rules, level: recordName(level), reverse: false, mirror: false, laps, trackHash, physics };
    const bytes = await this.bests.find(trial);
    const run = bytes && this.needs.engine.readReplay(bytes, "");
    return run?.bytes && run.trackHash === trackHash ? run : null;
  }

  /** Call when a time trial has started. A ghost that has to be fetched or driven first joins when it is ready. */
  summon(course: LoadedLevel, { rules, cart }: { rules: RuleSet; cart: string }): void {
    const { loop, records } = this.needs;
    const field = loop.field.value;
    if (field?.mode !== "trial") return;
    const { reverse, mirror } = course.origin.options;
    const trial = {
      rules,
      level: recordName(course.level),
      reverse,
      mirror,
      laps: field.laps,
      trackHash: course.outline.hashes[rules],
      physics: PHYSICS_VERSIONS[rules],
    };
    this.drive = { course, trial };
    const add = (kind: OwnGhost, name: string, bytes: Bytes | null | undefined, lap = 0): void => {
      if (bytes && loop.field.value === field && this.wanted(kind))
        loop.addGhost(bytes, lap, { name, colour: COLOURS[kind], medal: lap > 0, fair: true });
    };
    this.friendsOn(course, rules).forEach(({ replay, name, shown, listed }, i) => {
      const fair = replay.unfair.length === 0 && (replay.items || !course.outline.hasItems);
      const look = { name, colour: FRIEND_COLOURS[i] ?? 0, medal: false, friend: true, fair, verified: listed };
      if (shown) loop.addGhost(replay.bytes, 0, look, replay.ghosts);
    });
    void this.bests.find(trial).then((bytes) => add("best", text.replay.ghosts.best, bytes));
    void records.time(course, { rules, cart }).then((runs) => {
      for (const [i, medal] of MEDALS.entries()) add(medal, text.trial.medals[medal], runs?.replays[i], runs?.times[i]);
    });
  }

  private async keep(): Promise<void> {
    if (!this.drive) return;
    const { course, trial } = this.drive;
    // It is only ever raced on its own track, so it need not carry one.
    const { bytes } = this.needs.loop.replay(withoutFiles(course.origin), "");
    if (!bytes || (await this.bests.offer(trial, bytes)) || this.warned) return;
    this.warned = true;
    this.needs.notices.fault(text.replay.ghosts.notSaved);
  }
}
