// The line to a room. When it drops it is made again, and the seat's secret gets the seat back.
import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { type Bytes, PROTOCOL } from "../engine/exports.ts";
import { serverAddress } from "../platform/addresses.ts";
import { ApiError, askServer } from "../platform/api.ts";
import {
  type Entry,
  type Profile,
  RACE_BYTES,
  REFUSALS,
  type Refusal,
  type ToPage,
  type ToServer,
} from "./protocol.ts";

/** The server sends something every second, so a line that is quiet for this many has died without a word. */
const QUIET_SECONDS = 5;
const RETRY_MS = 700;
/** As long as an empty room waits. */
const GIVE_UP_MS = 120_000;

export type Failure = Refusal | "unreachable";

export type Hearer = { [Type in Exclude<keyof ToPage, "refused">]: (message: ToPage[Type]) => void } & {
  bytes(bytes: Bytes): void;
  refused(why: Refusal, detail: string): void;
  /** The line is down, and is being made again. */
  dropped(): void;
  /** For good. */
  ended(why: Failure): void;
};

/** The codes of the API and the messages of a room's errors are both refusals. */
export function failureOf(error: unknown): Failure {
  const word = error instanceof ApiError ? error.code : (error as Error)?.message;
  return REFUSALS.find((refusal) => refusal === word) ?? (word === "malformed" ? "badMessage" : "unreachable");
}

export class Connection {
  private room: Room | null = null;
  private closed = false;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly entry: Pick<Entry, "room" | "secret" | "browser">,
    private readonly profile: () => Profile,
    private readonly hearer: Hearer,
  ) {}

  /** Rejects with what `failureOf` takes. */
  async open(): Promise<void> {
    const body: Entry = { ...this.entry, ...this.profile(), protocol: PROTOCOL };
    const seat = await askServer<SeatReservation>("rooms", { body });
    const room = await new Client(`${serverAddress()}rooms`).consumeSeatReservation(seat);
    room.reconnection.enabled = false;
    this.room = room;
    this.entry.room = room.roomId;
    let quiet = 0;
    room.onMessage("*", (type, message) => {
      quiet = 0;
      if (this.room === room) this.hear(type, message as never);
    });
    room.onLeave(() => this.room === room && void this.reopen());
    this.watchdog = setInterval(() => ++quiet > QUIET_SECONDS && void this.reopen(), 1000);
    if (this.closed) this.close();
  }

  /** What is said while the line is down is lost. */
  send<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): void {
    if (this.room?.connection.isOpen) this.room.send(type, message);
  }

  sendBytes(bytes: Bytes): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(RACE_BYTES, bytes);
  }

  redial(): void {
    if (this.room) void this.reopen();
  }

  /** Gives the seat up. */
  close(): void {
    this.closed = true;
    this.hangUp(true);
  }

  private hangUp(forGood: boolean): void {
    clearInterval(this.watchdog);
    const { room } = this;
    this.room = null;
    if (room?.connection.isOpen) void room.leave(forGood);
  }

  private hear(type: string | number, message: never): void {
    if (type === RACE_BYTES) this.hearer.bytes(message);
    else if (type !== "refused") this.hearer[type as "lobby"]?.(message);
    else this.refused(message);
  }

  private refused({ why, detail, last }: ToPage["refused"]): void {
    if (last) this.end(why);
    else this.hearer.refused(why, detail);
  }

  private end(why: Failure): void {
    this.closed = true;
    this.hangUp(false);
    this.hearer.ended(why);
  }

  private async reopen(): Promise<void> {
    this.hangUp(false);
    this.hearer.dropped();
    for (const since = Date.now(); !this.closed; ) {
      const why = await this.open().then(() => null, failureOf);
      if (!why || this.closed) return;
      if (!["unreachable", "busy", "tooFast"].includes(why) || Date.now() - since > GIVE_UP_MS) return this.end(why);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS + (Date.now() - since) / 10));
    }
  }
}
