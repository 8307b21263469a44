// The player's progress in memory, and when it goes to and from storage. index.ts describes the interface.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { openChannel } from "../platform/channel.ts";
import { text } from "../text/index.ts";
import { type BackupPart, languagePart } from "./backup-part.ts";
import { readCupResult, readFlight, readRecord, readSavedCup, readScore, readSetting, readStars } from "./format.ts";
import { SaveError } from "./readers.ts";
import {
  addCupResult,
  addFlight,
  addRecord,
  addStars,
  type CupInProgress,
  type CupResult,
  cupId,
  emptySave,
  type Flight,
  type Improved,
  type Medal,
  medalRank,
  mergeImported,
  type RecordKey,
  type RuleSet,
  recordId,
  type Save,
  type SavedCup,
  type Setting,
  savedCupId,
  supersede,
  type TrackRecord,
} from "./save.ts";
import { DATABASE, SaveStorage, type Synced, type UnreadSave } from "./storage.ts";

/** How long the game waits for its save. One that comes later is merged in when it does. */
const OPEN_WAIT_MS = 1500;
/** Storage that has not answered by now is reported, until it does. */
const STALLED_MS = 15_000;
/** A write waits for an idle moment, but no longer than this. */
const WRITE_WITHIN_MS = 250;
/** The setting that remembers the unread saves whose notice the player has dismissed. */
const SEEN = "progress.seen.";

export interface Run {
  lap?: { seconds: number; splits: number[] };
  totalSeconds?: number;
  medal?: Medal | null;
}

export interface ListedRecord extends TrackRecord {
  /** Why its times cannot be compared with today's, if they cannot. */
  outdated: "track" | "physics" | null;
}

export interface Notice {
  id: string;
  kind: "unavailable" | "full" | "damaged" | "newer";
  message: string;
  /** The save that could not be read, for the player to download. */
  unread?: UnreadSave;
}

type RecordFilter = Pick<RecordKey, "rules" | "level"> & Partial<RecordKey>;
type Widened<T> = T extends string ? string : T extends number ? number : boolean;

function unreadNotice(unread: UnreadSave): Notice {
  const { notices } = text.progress;
  const message = unread.kind === "newer" ? notices.newer : notices.damaged(unread.why);
  return { id: `${unread.kind}.${unread.slot}`, kind: unread.kind, message, unread };
}

function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === "function") requestIdleCallback(work, { timeout: WRITE_WITHIN_MS });
  else setTimeout(work, WRITE_WITHIN_MS);
}

export class Progress {
  /** What a backup holds besides the save. A feature that stores anything elsewhere adds its part. */
  readonly backupParts: BackupPart[] = [languagePart];
  private readonly save = emptySave();
  private readonly storage = new SaveStorage();
  private readonly channel = openChannel(DATABASE);
  private readonly revision = signal(0);
  private readonly failure = signal<"unavailable" | "full" | null>(null);
  private readonly failureSeen = signal(false);
  private readonly unread = signal<UnreadSave[]>([]);
  private queue: Promise<void> = Promise.resolve();
  private unsaved = false;
  private scheduled = false;

  /** Everything that is wrong with storage now. */
  readonly problems: ReadonlySignal<Notice[]> = computed(() => {
    const kind = this.failure.value;
    const failures: Notice[] = kind ? [{ id: kind, kind, message: text.progress.notices[kind] }] : [];
    return [...failures, ...this.unread.value.map(unreadNotice)];
  });

  /** The problems that the player has not dismissed. */
  readonly notices: ReadonlySignal<Notice[]> = computed(() =>
    this.problems.value.filter(({ id, unread }) => !(unread ? this.setting(SEEN + id, false) : this.failureSeen.value)),
  );

  private constructor() {
    this.channel?.addEventListener("message", () => whenIdle(() => this.sync(false)));
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.flush() : this.sync(false)));
  }

  static async open(): Promise<Progress> {
    const progress = new Progress();
    await Promise.race([progress.sync(false), new Promise((resolve) => setTimeout(resolve, OPEN_WAIT_MS))]);
    return progress;
  }

  record(key: RecordKey): TrackRecord | null {
    return this.read().records.get(recordId(key)) ?? null;
  }

  /** Every record of a level that agrees with the fields given, but for `trackHash` and `physics`, which mark it. */
  records(filter: RecordFilter): ListedRecord[] {
    const { trackHash, physics, ...rest } = filter;
    const outdated = (record: TrackRecord): ListedRecord["outdated"] => {
      if (trackHash !== undefined && record.trackHash !== trackHash) return "track";
      return physics !== undefined && record.physics !== physics ? "physics" : null;
    };
    return this.matching(rest).map((record) => ({ ...record, outdated: outdated(record) }));
  }

  /** The best medal among the records that agree with the fields given. */
  medal(filter: RecordFilter): Medal | null {
    const better = (best: Medal | null, { medal }: TrackRecord): Medal | null =>
      medalRank(medal) > medalRank(best) ? medal : best;
    return this.matching(filter).reduce(better, null);
  }

  submit(key: RecordKey, run: Run): Improved {
    const date = new Date().toISOString();
    const lap = run.lap ? { ...run.lap, date } : null;
    const total = run.totalSeconds === undefined ? null : { seconds: run.totalSeconds, date };
    let improved: Improved = { lap: false, total: false, medal: false };
    this.change(() => {
      improved = addRecord(this.save, readRecord({ ...key, lap, total, medal: run.medal ?? null }, "record"));
      return improved.lap || improved.total || improved.medal;
    });
    return improved;
  }

  cupResult(rules: RuleSet, cup: number, skill: string): CupResult | null {
    return this.read().cups.get(cupId({ rules, cup, skill })) ?? null;
  }

  submitCup(rules: RuleSet, cup: number, skill: string, place: number): boolean {
    const date = new Date().toISOString();
    return this.change(() => addCupResult(this.save, readCupResult({ rules, cup, skill, place, date }, "cup")));
  }

  /** The one that was played last comes first. */
  cupsUnderWay(): SavedCup[] {
    return [...this.read().savedCups.values()]
      .filter(({ value }) => value.state === "underWay")
      .sort((a, b) => b.date.localeCompare(a.date))
      .map(({ value }) => value);
  }

  /** That go at a cup as it was last saved. */
  savedCup(cup: CupInProgress): SavedCup | null {
    return this.read().savedCups.get(savedCupId(cup))?.value ?? null;
  }

  saveCup(cup: CupInProgress, state: SavedCup["state"]): void {
    this.change(() => {
      const id = savedCupId(cup);
      this.save.savedCups.set(id, supersede(this.save.savedCups.get(id), readSavedCup({ ...cup, state }, "cup")));
      return true;
    });
  }

  /** Whether the player has records, trophies or cups from before there were rule sets, which are all Classic's. */
  hasClassicFromVersion1(): boolean {
    return this.read().classicFromVersion1;
  }

  /** The fallback also stands in for a stored value of another type. */
  setting<T extends Setting>(name: string, fallback: T): Widened<T> {
    const value = this.read().settings.get(name)?.value;
    return (typeof value === typeof fallback ? value : fallback) as Widened<T>;
  }

  setSetting(name: string, value: Setting): void {
    this.change(() => {
      const old = this.save.settings.get(name);
      if (old?.value === value) return false;
      const dated = supersede(old, value);
      readSetting({ name, ...dated }, "setting");
      this.save.settings.set(name, dated);
      return true;
    });
  }

  stars(shift: string): number {
    return this.read().stars.get(shift) ?? 0;
  }

  submitStars(shift: string, stars: number): void {
    this.change(() => addStars(this.save, shift, readStars({ shift, stars }, "shift").stars));
  }

  flights(): ReadonlyMap<number, Flight> {
    return this.read().flights;
  }

  submitFlight(flight: Flight): void {
    this.change(() => addFlight(this.save, readFlight(flight, "flight")));
  }

  luggageBest(): number {
    return this.read().luggageBest;
  }

  submitLuggage(score: number): boolean {
    return this.change(() => {
      if (readScore(score, "score") <= this.save.luggageBest) return false;
      this.save.luggageBest = score;
      return true;
    });
  }

  tally(): { records: number; medals: number; cups: number } {
    const records = [...this.read().records.values()];
    const medalled = records.filter((record) => record.medal);
    return {
      records: records.length,
      medals: new Set(
        medalled.map(({ rules, level, reversed, mirrored }) => `${rules} ${reversed} ${mirrored} ${level}`),
      ).size,
      cups: [...this.save.cups.values()].filter((result) => result.place === 1).length,
    };
  }

  dismiss(notice: Notice): void {
    if (notice.unread) this.setSetting(SEEN + notice.id, true);
    else this.failureSeen.value = true;
  }

  /** Calls the listener at once and after every change, this tab's or another's. Returns what ends that. */
  subscribe(listener: () => void): () => void {
    return this.revision.subscribe(() => listener());
  }

  /** For a backup, so without what concerns only this browser's storage. */
  exported(): Save {
    return { ...this.save, settings: new Map([...this.save.settings].filter(([name]) => !name.startsWith(SEEN))) };
  }

  /** Returns how many entries it has added or bettered. */
  import(save: Save): number {
    const changes = mergeImported(this.save, save);
    this.change(() => changes > 0);
    return changes;
  }

  /** Writes now what is waiting. It never rejects: a failure becomes a notice. */
  flush(): Promise<void> {
    return this.unsaved ? this.sync(true) : this.queue;
  }

  /** Reading through this makes a component or an effect follow changes. */
  private read(): Save {
    void this.revision.value;
    return this.save;
  }

  private matching(filter: Partial<RecordKey>): TrackRecord[] {
    const wanted = Object.entries(filter).filter(([, value]) => value !== undefined);
    return [...this.read().records.values()].filter((record) =>
      wanted.every(([field, value]) => record[field as keyof RecordKey] === value),
    );
  }

  /** Edits check their values as a stored save is checked: one NaN, once written, would make all of it unreadable. */
  private change(edit: () => boolean): boolean {
    try {
      if (!edit()) return false;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      console.error(error);
      return false;
    }
    this.unsaved = true;
    if (!this.scheduled) {
      this.scheduled = true;
      whenIdle(() => {
        this.scheduled = false;
        void this.flush();
      });
    }
    this.announce();
    return true;
  }

  /** A listener's fault is not that of whoever made the change. */
  private announce(): void {
    try {
      this.revision.value = this.revision.peek() + 1;
    } catch (error) {
      console.error(error);
    }
  }

  private sync(write: boolean): Promise<void> {
    if (write) this.unsaved = false;
    // One rejection would end all later saving.
    this.queue = this.queue.then(() => this.exchange(write)).catch(console.error);
    return this.queue;
  }

  private async exchange(write: boolean): Promise<void> {
    const watchdog = setTimeout(() => this.report("unavailable"), STALLED_MS);
    let synced: Synced;
    try {
      synced = await this.storage.sync(this.save, write);
    } catch (error) {
      this.unsaved ||= write;
      this.report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable");
      // The merge comes before the write, and may have brought something.
      this.announce();
      return;
    } finally {
      clearTimeout(watchdog);
    }
    if (write) this.channel?.postMessage(null);
    if (synced.unread.length + this.unread.peek().length > 0) this.unread.value = synced.unread;
    // That reading works says nothing about a write that has failed.
    if (write || !this.unsaved) this.report(null);
    if (synced.changed) this.announce();
  }

  private report(failure: "unavailable" | "full" | null): void {
    if (failure !== this.failure.peek()) this.failureSeen.value = false;
    this.failure.value = failure;
  }
}
