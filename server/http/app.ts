// Every route, with what they share: allowed origins, the client's address, and how a refusal is told.
import { matchMaker } from "@colyseus/core";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { register } from "prom-client";
import { ZodError } from "zod";
import { type Database, ping } from "../boards/database.ts";
import type { BoardReader } from "../boards/reading.ts";
import { boardRoutes } from "../boards/routes.ts";
import { log, metrics } from "../monitoring.ts";
import { Refused, relyOn } from "../refusal.ts";
import { reserveSeat } from "../rooms/matchmaking.ts";
import { settings } from "../settings.ts";
import { jsonOf } from "./bodies.ts";
import { siteRoutes } from "./site.ts";

const allowOrigins: RequestHandler = (request, response, next) => {
  const origin = request.get("origin");
  response.vary("Origin").set("Cache-Control", "no-store");
  if (!origin || origin.replace(/^https?:\/\//, "") === request.host) return next();
  if (!settings.APRON_ORIGINS.includes(origin))
    throw new Refused(403, "origin", "That site is not among the server's APRON_ORIGINS.");
  response.set({
    "Access-Control-Allow-Origin": origin,
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
    "Access-Control-Max-Age": "7200",
  });
  if (request.method === "OPTIONS") response.sendStatus(204);
  else next();
};

const measure: RequestHandler = (request, response, next) => {
  const stop = metrics.requests.startTimer();
  response.on("finish", () => {
    const labels = {
      route: request.route ? `${request.method} ${request.route.path}` : "other",
      status: response.statusCode,
    };
    const ms = Math.round(1000 * stop(labels));
    log[request.method === "GET" ? "debug" : "info"]({ ...labels, ms }, "Request");
  });
  next();
};

function refusalOf(error: Error & { status?: number }): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof ZodError) {
    const faults = error.issues.map(({ path, message }) => [...path, message].join(": "));
    return new Refused(400, "malformed", `The request is not valid (${faults[0]}).`);
  }
  if (error.status && error.status < 500) return new Refused(error.status, "malformed", "The request is not valid.");
  return new Refused(500, "failed", "The server has failed. Its log says why.");
}

const refuse: ErrorRequestHandler = (error, request, response, _next) => {
  const { status, code, message } = refusalOf(error);
  if (status >= 500) log.error({ err: error.cause ?? error }, message);
  if (status === 429 || status === 503) response.set("Retry-After", status === 429 ? "60" : "5");
  // The rest of an upload is not waited for.
  if (!request.complete) response.set("Connection", "close");
  response.status(status).json({ error: message, code });
};

export function appOf(db: Database, reader: BoardReader): Express {
  const app = express().disable("x-powered-by").set("trust proxy", settings.APRON_PROXY);
  app.use((_request, response, next) => {
    response.set("X-Content-Type-Options", "nosniff");
    next();
  });
  app.get("/healthz", async (_request, response) => {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new Refused(503, "closing", "The server is closing.");
    await Promise.all([
      relyOn("its database", ping(db), 2000),
      relyOn("Redis", matchMaker.presence.exists("apron"), 2000),
    ]);
    response.json({ ok: true });
  });
  app.get("/metrics", async (_request, response) => {
    response.type(register.contentType).send(await register.metrics());
  });
  app.use("/api", measure, allowOrigins);
  app.post("/api/rooms", async (request, response) => {
    response.json(await reserveSeat(await jsonOf(request), request.ip));
  });
  app.use("/api", boardRoutes(db, reader));
  app.use(siteRoutes(reader), () => {
    throw new Refused(404, "notFound", "There is nothing at that address.");
  });
  return app.use(refuse);
}
