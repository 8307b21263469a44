// A page in a room, as far as the server can tell.
import { randomUUID } from "node:crypto";
import { Client } from "@colyseus/sdk";
import { expect } from "@playwright/test";
import { AS_DRAWN, PROTOCOL } from "../../web/engine/exports.ts";
import { RACE_BYTES } from "../../web/online/protocol.ts";
import { api } from "./serve.ts";

const LOOKS = { livery: "", beacon: "", horn: "" };

export const entryFor = (room, extra = {}) => ({
  protocol: PROTOCOL,
  room: room === "new" || room === "public" ? { wanted: room } : room,
  secret: randomUUID(),
  browser: randomUUID(),
  name: "Ann",
  carts: ["tug"],
  looks: LOOKS,
  ...extra,
});

export class Guest {
  /** The last message of each type. */
  last = {};
  heard = [];
  raceMessages = 0;
  left = false;

  constructor(
    readonly room,
    readonly entry,
  ) {
    room.reconnection.enabled = false;
    room.onLeave(() => {
      this.left = true;
    });
    room.onMessage("*", (type, message) => {
      if (type === RACE_BYTES) return void this.raceMessages++;
      this.last[type] = message;
      this.heard.push(message);
      // It has every track at once.
      const serial = message.lobby?.track?.serial;
      if (serial && serial !== this.loaded) room.send("loaded", serial);
      this.loaded = serial ?? this.loaded;
    });
  }

  /** Rejects with the refusal's word. */
  static async join(url: string, room, extra = {}, headers = {}) {
    const entry = entryFor(room, extra);
    const seat = await api(url, "rooms", { body: entry, headers });
    if (seat.status !== 200) throw new Error(seat.code);
    const guest = new Guest(await new Client(`${url}rooms`).consumeSeatReservation(seat), entry);
    await guest.until((lobby) => lobby);
    return guest;
  }

  get lobby() {
    return this.last.lobby?.lobby;
  }

  get self() {
    return this.lobby.members.find(({ id }) => id === this.last.lobby.you);
  }

  until(test) {
    return expect.poll(() => Boolean(this.lobby && test(this.lobby)), { intervals: [20], timeout: 90_000 }).toBe(true);
  }

  async choose(id: string, files = null) {
    const before = this.lobby.track?.serial;
    this.room.send("track", { id, name: "Sent", options: AS_DRAWN, files });
    await this.until(({ track }) => track?.serial !== before || this.last.refused);
  }

  /** Nobody sends keys, so bots drive everyone. */
  async race(id = "ring") {
    await this.choose(id);
    this.room.send("start", null);
    await this.until(({ phase }) => phase === "racing");
  }

  /** As a page that is closed or reloaded does. */
  drop() {
    this.room.connection.transport.ws.terminate();
  }
}
