// One page's connection to a room, held to its limits.
import type { Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import { MOST_TRACK_MEGABYTES, RACE_BYTES, type Refusal, type ToPage } from "../../web/online/protocol.ts";
import { scaled } from "../limits.ts";
import type { Guest } from "./guests.ts";

/** Of a message: a track, with room for the rest of its choice. */
export const MOST_MESSAGE_BYTES = MOST_TRACK_MEGABYTES * 2 ** 20 + 2 ** 17;
/** In a minute. Bytes are those of tracks, either way, and of all that comes in. */
const MOST = { bytes: 10 * MOST_MESSAGE_BYTES, choices: 600 };
/** More than a track and a long race together. A page that has not read this much is dropped. */
const MOST_UNREAD_BYTES = 2 * MOST_MESSAGE_BYTES;
const SIGNAL_EVERY_MS = 700;

export class Line {
  private readonly socket: WebSocket;
  private spent = { bytes: 0, choices: 0, minute: 0 };
  private signalledMs = 0;
  private probedMs = 0;

  constructor(
    private readonly client: Client,
    readonly guest: Guest,
  ) {
    this.socket = client.ref as WebSocket;
    this.socket.on("message", (data: Buffer) => this.spend("bytes", data.length));
    this.socket.on("pong", (data) => {
      if (data.length > 0) guest.pingMs = Math.round(performance.now() - this.probedMs);
    });
  }

  send<Type extends keyof ToPage>(type: Type, message: ToPage[Type]): void {
    this.client.send(type, message);
  }

  sendRace(bytes: Uint8Array): void {
    this.client.sendBytes(RACE_BYTES, bytes);
  }

  refuse(why: Refusal, detail = ""): void {
    this.send("refused", { why, detail, last: false });
  }

  close(why: Refusal): void {
    this.send("refused", { why, detail: "", last: true });
    this.client.leave();
  }

  /** False once it is over the limit, which closes the line. */
  spend(what: keyof typeof MOST, amount = 1): boolean {
    const minute = Math.floor(Date.now() / 60_000);
    if (minute !== this.spent.minute) this.spent = { bytes: 0, choices: 0, minute };
    this.spent[what] += amount;
    if (this.spent[what] <= scaled(MOST[what])) return true;
    this.close("tooFast");
    return false;
  }

  maySignal(): boolean {
    if (Date.now() - this.signalledMs < SIGNAL_EVERY_MS) return false;
    this.signalledMs = Date.now();
    return true;
  }

  /** Call every few seconds. */
  probe(): void {
    this.probedMs = performance.now();
    if (this.socket.bufferedAmount > MOST_UNREAD_BYTES) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.ping("probe");
  }
}
