// The player as the leaderboards know them, and their runs on the way to the server. Nothing is sent until they have
// agreed, which is when they have a name here.
import { signal } from "@preact/signals";
import { clear, createStore, del, entries, set } from "idb-keyval";
import { type Bytes, LIMITS, withoutFiles } from "../engine/exports.ts";
import { ApiError, askServer } from "../platform/api.ts";
import { boardId } from "./api.ts";
import type { BoardNeeds } from "./needs.ts";
import { words } from "./text.ts";

/** Settings, so that a backup carries them. */
const [ID, SECRET, NAME] = ["boards.id", "boards.secret", "boards.name"];
const OUTBOX_KEYS = "apron-rush/outbox/1/";
const RETRY_MS = 60_000;

interface Run {
  bytes: Bytes;
  day: number | null;
}

/** What has become of the time trial that has just ended. */
export interface Latest extends Run {
  board: string;
  fate: "unasked" | "sending" | "waiting" | "listed" | { refused: string };
}

export const explain = (error: unknown): string =>
  error instanceof ApiError && error.status >= 400 && error.status < 500
    ? words.refused(error.message)
    : words.unreachable;

export class Account {
  readonly latest = signal<Latest | null>(null);
  /** Rises whenever this page has changed something on the server. */
  readonly changes = signal(0);
  private readonly store = createStore("apron-rush-outbox", "runs");
  /** This visit's runs, which outlive a failure to write. */
  private readonly unsent = new Map<string, Run>();
  private sending: Promise<void> = Promise.resolve();

  constructor(readonly needs: BoardNeeds) {
    needs.loop.watch((before, now, field) => {
      if (now.countdown > 0) this.latest.value = null;
      if (field.mode === "trial" && now.counts && now.finished && !before.finished) this.take(field.laps);
    });
    addEventListener("online", () => this.flush());
    setInterval(() => this.flush(), RETRY_MS);
    this.flush();
  }

  get id(): string {
    return this.needs.progress.setting(ID, "");
  }

  get name(): string {
    return this.needs.progress.setting(NAME, "");
  }

  /** Agrees, and sends the latest run. With no server at hand, both wait for it. */
  async join(name: string): Promise<void> {
    this.needs.progress.setSetting(NAME, name);
    if (this.latest.value) await this.post(this.latest.value);
  }

  async rename(name: string): Promise<void> {
    if (this.secret) await askServer("players/me", { method: "PATCH", body: { name }, secret: this.secret });
    this.needs.progress.setSetting(NAME, name);
    this.changes.value++;
  }

  async report(player: string): Promise<void> {
    await askServer("reports", { body: { player }, secret: this.secret });
  }

  async forget(): Promise<void> {
    await this.sending;
    const unknown = (error: ApiError): unknown => error.status === 401 || Promise.reject(error);
    if (this.secret) await askServer("players/me", { method: "DELETE", secret: this.secret }).catch(unknown);
    for (const name of [ID, SECRET, NAME]) this.needs.progress.setSetting(name, "");
    this.unsent.clear();
    await clear(this.store).catch(() => {});
    this.latest.value = null;
    this.changes.value++;
  }

  private get secret(): string {
    return this.needs.progress.setting(SECRET, "");
  }

  private take(laps: number): void {
    const { drives, loop } = this.needs;
    const { driven } = drives;
    const day = drives.assignment.value?.day ?? null;
    if (!driven || driven.test || (driven.level.own && day === null) || laps > LIMITS.listedLaps) return;
    const replay = loop.replay(withoutFiles(driven.origin), "");
    if (!replay.bytes || replay.unfair.length > 0) return;
    const board = boardId({ ...replay, ...driven.origin.options });
    this.latest.value = { bytes: replay.bytes, day, board, fate: "unasked" };
    if (this.name) void this.post(this.latest.value);
  }

  private async post({ bytes, day }: Run): Promise<void> {
    const key = `${OUTBOX_KEYS}${Date.now()}`;
    this.settle(bytes, "sending");
    this.unsent.set(key, { bytes, day });
    await set(key, { bytes, day }, this.store).catch(() => {});
    this.flush();
  }

  private settle(bytes: Bytes, fate: Latest["fate"]): void {
    if (this.latest.value?.bytes === bytes) this.latest.value = { ...this.latest.value, fate };
  }

  /** One tab at a time, or two would each register the player. */
  private flush(): void {
    const send = (): Promise<void> => this.sendAll();
    this.sending = this.sending.then(() => navigator.locks?.request(OUTBOX_KEYS, send) ?? send()).catch(() => {});
  }

  private async sendAll(): Promise<void> {
    if (!this.name) return;
    const stored = await entries<string, Run>(this.store).catch(() => []);
    for (const [key, run] of new Map([...stored, ...this.unsent])) {
      const fate = await this.send(run);
      this.settle(run.bytes, fate);
      if (fate === "waiting") continue;
      this.unsent.delete(key);
      await del(key, this.store).catch(() => {});
      this.changes.value++;
    }
  }

  private async send({ bytes, day }: Run): Promise<Latest["fate"]> {
    const { progress } = this.needs;
    try {
      if (!this.secret) {
        const { id, secret } = await askServer<{ id: string; secret: string }>("players", {
          body: { name: this.name },
        });
        progress.setSetting(ID, id);
        progress.setSetting(SECRET, secret);
        await progress.flush();
      }
      await askServer(day === null ? "runs" : `runs?day=${day}`, { body: bytes, secret: this.secret });
      return "listed";
    } catch (error) {
      const { status } = error as ApiError;
      // The player has been deleted, perhaps from another browser, and is asked again.
      if (status === 401) for (const name of [ID, SECRET, NAME]) progress.setSetting(name, "");
      if (status === 401) return "unasked";
      return status >= 400 && status < 500 && status !== 408 && status !== 429
        ? { refused: explain(error) }
        : "waiting";
    }
  }
}
