// Serves the site, rooms and the API on one port, or carries out one of the operator's commands.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { format } from "node:util";
import { logger, matchMaker } from "@colyseus/core";
import { collectDefaultMetrics } from "prom-client";
import { WebSocket } from "ws";
import { type Database, openDatabase } from "./boards/database.ts";
import { COMMANDS, USAGE } from "./boards/operator.ts";
import { BoardReader } from "./boards/reading.ts";
import { newEngine } from "./core/engine.ts";
import { shippedIds } from "./core/shipped.ts";
import { startWorkers } from "./core/workers.ts";
import { appOf } from "./http/app.ts";
import { log } from "./monitoring.ts";
import { openRooms } from "./rooms/matchmaking.ts";
import { settings } from "./settings.ts";

const MOST_CONNECTIONS = 10_000;

async function serve(db: Database, reader: BoardReader): Promise<void> {
  // Colyseus takes it to be there, as it is from Node 22.
  globalThis.WebSocket ??= WebSocket as never;
  // Its own lines name rooms and sessions, and are mostly of what clients do wrong.
  for (const level of ["debug", "info", "warn", "error"] as const)
    logger[level] = (...words) => log.debug(format(...words));
  // It leaves some of its writes to Redis unwatched, and a race must outlast their failure.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise has failed"));
  const tracks = shippedIds().length;
  collectDefaultMetrics();
  startWorkers();
  const patience = { headersTimeout: 10_000, requestTimeout: 20_000, connectionsCheckingInterval: 2000 };
  const server = createServer(patience, appOf(db, reader));
  server.maxConnections = MOST_CONNECTIONS;
  await openRooms(server);
  await once(server.listen(settings.PORT, settings.HOST), "listening");
  const { port } = server.address() as AddressInfo;
  log.info({ address: `http://${settings.HOST}:${port}/`, tracks }, "Listening");

  // A second signal ends the process at once.
  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  log.info("Closing, once the races in hand have ended");
  await matchMaker.gracefullyShutdown();
  server.close();
  await Promise.race([once(server, "close"), new Promise((resolve) => setTimeout(resolve, 3000))]);
}

const [name, argument = ""] = process.argv.slice(2);
const command = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
if (name !== undefined && !command) {
  console.log(USAGE);
  process.exit(name === "--help" ? 0 : 2);
}
try {
  const db = await openDatabase().catch((error) => {
    throw new Error(
      `${settings.DATABASE_URL ? "DATABASE_URL" : "APRON_DATA"} cannot be used: ${error.message || error.code}`,
    );
  });
  const reader = new BoardReader(db, (await newEngine()).formatTime);
  const well = command ? await command(db, reader, argument) : await serve(db, reader);
  await db.destroy();
  process.exit(well === false ? 1 : 0);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
