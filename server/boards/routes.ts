// The leaderboards' part of the API. docs/hosts/api.md describes it.
import { type Request, Router } from "express";
import { z } from "zod";
import type { BoardPage } from "../../web/boards/api.ts";
import { inWorker } from "../core/workers.ts";
import { bytesOf, jsonOf } from "../http/bodies.ts";
import { count } from "../limits.ts";
import { name } from "../names.ts";
import { Refused, relyOn } from "../refusal.ts";
import type { Database } from "./database.ts";
import { addPlayer, playerWith, renamePlayer, reportName } from "./players.ts";
import type { BoardReader } from "./reading.ts";
import { ANY_CART } from "./tallies.ts";
import { removePlayer, submitRun } from "./writing.ts";

/** Ten minutes of keys take a tenth of this. The rest is for a replay that carries its track. */
const MOST_REPLAY_BYTES = 256 * 1024;

const id = z.string().regex(/^[\w-]{1,80}$/, "expected an id");
const day = z.coerce.number().int().min(0).max(1e6);
const NAMED = z.object({ name: name.refine((cleaned) => cleaned !== "", "a name must not be empty") });
const QUERY = z.object({
  cart: id.default(ANY_CART),
  limit: z.coerce.number().int().min(1).max(100).default(50),
  player: id.optional(),
  after: z
    .string()
    .regex(/^\d{1,4}(\.\d+)?_\w{1,40}$/, "expected the `next` of a page")
    .transform((cursor) => ({ seconds: Number.parseFloat(cursor), run: cursor.split("_")[1] ?? "" }))
    .optional(),
});

export const today = (): number => Math.floor(Date.now() / 86_400_000);
const stored = <T>(work: Promise<T>): Promise<T> => relyOn("its database", work, 10_000);

async function found<T>(work: Promise<T | undefined>): Promise<T> {
  const value = await stored(work);
  if (value === undefined)
    throw new Refused(404, "noRun", "There is no such run. It may have been bettered or removed.");
  return value;
}

export function boardRoutes(db: Database, reader: BoardReader): Router {
  const routes = Router();
  const changer = async (request: Request): Promise<{ id: string; banned: number }> => {
    await count("changes", request.ip);
    return stored(playerWith(db, request.get("authorization")));
  };
  const page = async (board: string, request: Request): Promise<BoardPage> => {
    const query = { ...QUERY.parse(request.query), board };
    const rows = await stored(reader.page(query));
    return { ...rows, own: await stored(reader.own(query, rows.total)) };
  };

  routes.post("/players", async (request, response) => {
    await count("newPlayers", request.ip);
    response.json(await stored(addPlayer(db, NAMED.parse(await jsonOf(request)).name)));
  });
  routes.patch("/players/me", async (request, response) => {
    const player = await changer(request);
    const named = NAMED.parse(await jsonOf(request));
    await stored(renamePlayer(db, player.id, named.name));
    response.json({ id: player.id, ...named });
  });
  routes.delete("/players/me", async (request, response) => {
    await stored(removePlayer(db, (await changer(request)).id, "delete"));
    response.json({});
  });
  routes.post("/reports", async (request, response) => {
    const reporter = await changer(request);
    await stored(reportName(db, z.object({ player: id }).parse(await jsonOf(request)).player, reporter.id));
    response.json({});
  });
  routes.post("/runs", async (request, response) => {
    await count("runs", request.ip);
    const player = await stored(playerWith(db, request.get("authorization")));
    if (player.banned) throw new Refused(403, "banned", "This player may not set times here.");
    await count("runsOfPlayer", player.id);
    const flight = z.object({ day: day.optional() }).parse(request.query).day ?? null;
    const replay = await bytesOf(request, MOST_REPLAY_BYTES);
    const judged = await inWorker("judge", { replay, day: flight, today: today() });
    response.json(await stored(submitRun(db, player.id, judged, replay)));
  });

  routes.use(async (request, _response, next) => count("reads", request.ip).then(next));
  routes.get("/boards/:board", async (request, response) => {
    response.json(await page(id.parse(request.params.board), request));
  });
  routes.get("/flights/:day", async (request, response) => {
    response.json(await page((await stored(reader.boardOfDay(day.parse(request.params.day)))) ?? "", request));
  });
  routes.get("/runs/:run", async (request, response) => {
    response.json(await found(reader.run(id.parse(request.params.run))));
  });
  routes.get("/runs/:run/ghost", async (request, response) => {
    response.send(await found(reader.file(id.parse(request.params.run), "ghost")));
  });
  return routes;
}
