// A lobby as a Colyseus room. A seat is found again by its secret, so a reload and a dropped line are both a new join.
import { randomInt } from "node:crypto";
import { type Client, CloseCode, Room, ServerError } from "@colyseus/core";
import { type Bytes, LIMITS } from "../../web/generated/exports.ts";
import { CODE_LENGTH, CODE_LETTERS, type Entry, RACE_BYTES, type ToServer } from "../../web/online/protocol.ts";
import { scaled } from "../limits.ts";
import { log, metrics } from "../monitoring.ts";
import { Line } from "./line.ts";
import { Lobby } from "./lobby.ts";
import { MESSAGES } from "./messages.ts";

const TICK_MS = 100;
const TICKS_A_SECOND = 1000 / TICK_MS;
/** An empty room waits this long, so that its link outlives a reload or a trip to a chat. */
const EMPTY_MS = 120_000;
const MOST_SCREENS_AT_AN_ADDRESS = 100;

export type Admission = Entry & { address: string };

const screensAt = new Map<string, number>();

function countScreen(address: string, change: number): void {
  const screens = (screensAt.get(address) ?? 0) + change;
  if (screens > 0) screensAt.set(address, screens);
  else screensAt.delete(address);
  metrics.screens.inc(change);
}

export class RaceRoom extends Room {
  /** Each seat may have a dead line beside its new one. */
  override maxClients = 2 * LIMITS.carts;
  /** Keys that a stall has held up come all at once. */
  override maxMessagesPerSecond = 600;
  override autoDispose = false;
  override patchRate = TICK_MS;
  private lobby!: Lobby;
  private readonly lines = new Map<Client, { line: Line; address: string }>();
  private occupiedMs = Date.now();
  private ticks = 0;
  private listed = false;

  override async onCreate(): Promise<void> {
    this.roomId = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
    this.listed = this.roomName === "public";
    await this.setPrivate(!this.listed);
    this.lobby = new Lobby(this.roomId, this.listed, (bytes) => this.broadcastBytes(RACE_BYTES, bytes, {}));
    this.onMessageBytes(RACE_BYTES, (client, bytes: Bytes) =>
      this.on(client, (line) => this.lobby.hearKeys(line, bytes)),
    );
    this.onMessage("*", (client, type, message) => this.on(client, (line) => this.hear(line, String(type), message)));
    this.clock.setInterval(() => this.tick(), TICK_MS - 10);
    metrics.rooms.inc();
  }

  override onJoin(client: Client, { address, ...entry }: Admission): void {
    const crowded = (screensAt.get(address) ?? 0) >= scaled(MOST_SCREENS_AT_AN_ADDRESS);
    const guest = crowded ? "busy" : this.lobby.guests.admit(entry, address);
    if (typeof guest === "string") throw new ServerError(CloseCode.WITH_ERROR, guest);
    const line = new Line(client, guest);
    this.lines.set(client, { line, address });
    countScreen(address, 1);
    this.lobby.arrive(line);
    line.probe();
  }

  override onLeave(client: Client, code?: number): void {
    const known = this.lines.get(client);
    if (!known) return;
    this.lines.delete(client);
    countScreen(known.address, -1);
    this.lobby.depart(known.line, code === CloseCode.CONSENTED);
  }

  /** The race in hand is run to its end. */
  override onBeforeShutdown(): void {
    this.lobby.closing = true;
  }

  override onDispose(): void {
    this.lobby.stop();
    metrics.rooms.dec();
  }

  override onUncaughtException(error: Error, method: string): void {
    if (method !== "onJoin") this.lobby.fail(error.cause ?? error);
  }

  private on(client: Client, act: (line: Line) => void): void {
    const known = this.lines.get(client);
    if (known) act(known.line);
  }

  private hear(line: Line, type: string, message: unknown): void {
    if (!line.spend("choices")) return;
    const parsed = Object.hasOwn(MESSAGES, type) ? MESSAGES[type as keyof ToServer].safeParse(message) : null;
    if (parsed?.success) this.lobby.hear(line, type as keyof ToServer, parsed.data);
    else line.close("badMessage");
  }

  private tick(): void {
    const { lobby } = this;
    lobby.tick(++this.ticks % TICKS_A_SECOND === 0);
    if (this.ticks % (2 * TICKS_A_SECOND) === 0) for (const { line } of this.lines.values()) line.probe();
    if (this.lines.size > 0) this.occupiedMs = Date.now();
    const listed = this.roomName === "public" && lobby.guests.people < LIMITS.carts;
    if (listed !== this.listed) this.setPrivate(!listed).catch((err) => log.warn({ err }, "A room was not listed"));
    this.listed = listed;
    const done = lobby.closing && (!lobby.racing || this.lines.size === 0);
    // Everyone has left on purpose, or has not come back.
    const deserted = Date.now() - this.occupiedMs > (lobby.guests.all.length > 0 ? EMPTY_MS : EMPTY_MS / 8);
    if (!done && !deserted) return;
    for (const { line } of this.lines.values()) line.close("closing");
    void this.disconnect();
  }
}
