// The log, as JSON lines, and the figures that /metrics gives. Neither holds a secret, a room's code or an address.
import { pino } from "pino";
import { Counter, Gauge, Histogram } from "prom-client";
import { settings } from "./settings.ts";

export const log = pino({
  level: settings.APRON_LOG,
  base: { pid: process.pid },
  // A driver's error may carry its connection's settings.
  serializers: { err: (error: Error) => ({ message: error?.message, stack: error?.stack }) },
});

export const metrics = {
  rooms: new Gauge({ name: "apron_rooms", help: "Rooms in this process" }),
  screens: new Gauge({ name: "apron_screens", help: "Pages that are connected to a room" }),
  races: new Counter({ name: "apron_races_total", help: "Races that have begun" }),
  lateness: new Histogram({
    name: "apron_seal_lateness_seconds",
    help: "How long after its deadline each frame was sealed",
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.25],
  }),
  desyncs: new Counter({ name: "apron_desyncs_total", help: "Pages that have reported a hash unlike the server's" }),
  requests: new Histogram({
    name: "apron_request_seconds",
    help: "Requests to the API",
    labelNames: ["route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
  }),
};
