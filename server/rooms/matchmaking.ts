// Colyseus's matchmaker, behind a route of our own: its built-in one has no limits, and believes any forwarding header.
import type { Server } from "node:http";
import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { PROTOCOL } from "../../web/generated/exports.ts";
import { count } from "../limits.ts";
import { log } from "../monitoring.ts";
import { Refused, relyOn } from "../refusal.ts";
import { settings } from "../settings.ts";
import { MOST_MESSAGE_BYTES } from "./line.ts";
import { ENTRY } from "./messages.ts";
import { RaceRoom } from "./room.ts";

function connectRedis(url: string): Redis {
  // A command waits out a restart, so that nothing of a room is lost. A request has its own limit on waiting.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  redis.on("error", () => {});
  // Redis may have come back empty.
  redis.on("ready", () =>
    matchMaker.restoreMissingRoomCaches().catch((err) => log.warn({ err }, "Rooms were not listed")),
  );
  return redis;
}

export async function openRooms(server: Server): Promise<void> {
  const redis = settings.REDIS_URL ? connectRedis(settings.REDIS_URL) : null;
  if (redis) await relyOn("Redis", redis.ping());
  const [presence, driver] = redis ? [new RedisPresence(redis), new RedisDriver(redis)] : [];
  // A room is made by the process that is asked, which the proxy has chosen and which is known to be up.
  await matchMaker.setup(presence, driver, settings.APRON_PROCESS_ADDRESS, async () => matchMaker.processId);
  matchMaker.defineRoomType("private", RaceRoom);
  matchMaker.defineRoomType("public", RaceRoom);
  new WebSocketTransport({ server, maxPayload: MOST_MESSAGE_BYTES, pingInterval: 3000, pingMaxRetries: 4 });
  await matchMaker.accept();
}

export async function reserveSeat(body: unknown, address = ""): Promise<matchMaker.ISeatReservation> {
  await count("entries", address);
  // First, because another version may send anything.
  const protocol = Number((body as { protocol?: unknown } | null)?.protocol);
  if (protocol < PROTOCOL) throw new Refused(409, "older", "The game is older than the server. Reload it.");
  if (protocol > PROTOCOL) throw new Refused(409, "newer", "The game is newer than the server.");
  const admission = { ...ENTRY.parse(body), address };
  const { room } = admission;
  if (matchMaker.state !== matchMaker.MatchMakerState.READY)
    throw new Refused(503, "closing", "The server is closing.");
  if (typeof room === "string") {
    const listing = await relyOn("Redis", matchMaker.getRoomById(room));
    if (listing?.locked) throw new Refused(409, "full", "That room takes nobody more.");
    // It fails when the room's process has gone, which Colyseus then forgets.
    const seat =
      listing &&
      (await relyOn(
        "Redis",
        matchMaker.reserveSeatFor(listing, admission).catch(() => null),
        8000,
      ));
    if (!seat) throw new Refused(404, "noRoom", "There is no such room.");
    return seat;
  }
  const isPublic = room.wanted === "public";
  if (!isPublic) await count("newRooms", address);
  const crowded = matchMaker.stats.local.roomCount >= settings.APRON_MOST_ROOMS;
  const busy = new Refused(503, "busy", "The server has as many rooms as it can run.");
  if (crowded && !isPublic) throw busy;
  const reserving = !isPublic
    ? matchMaker.create("private", admission)
    : crowded
      ? matchMaker.join("public", admission).catch(() => Promise.reject(busy))
      : matchMaker.joinOrCreate("public", admission);
  return relyOn("Redis", reserving, 8000);
}
