// Putting runs on boards and taking them off. Each change is one transaction that has its board to itself.
import { sql } from "kysely";
import { boardId, type Submitted } from "../../web/boards/api.ts";
import type { Judged } from "../core/worker.ts";
import { Refused } from "../refusal.ts";
import type { Database, Tables } from "./database.ts";
import { newId } from "./players.ts";
import { ANY_CART, type Change, countQuicker, tally } from "./tallies.ts";

type Run = Tables["runs"];

const runsOf = (db: Database, player: string, board: string): Promise<Run[]> =>
  db.selectFrom("runs").selectAll().where("player", "=", player).where("board", "=", board).execute();

const quickest = (runs: Run[]): Run | undefined => runs.toSorted((a, b) => a.seconds - b.seconds)[0];

/** Takes one of a player's runs on a board away, or adds one, or both. Gives their best after that. */
async function swap(db: Database, board: string, before: Run[], old?: Run, added?: Run): Promise<Run | undefined> {
  const [oldBest, best] = [
    before.find((run) => run.best),
    quickest([...before.filter((run) => run !== old), ...(added ? [added] : [])]),
  ];
  const changes: Change[] = [];
  if (old) {
    await db.deleteFrom("runs").where("id", "=", old.id).execute();
    await db.deleteFrom("files").where("run", "=", old.id).execute();
    changes.push({ ...old, by: -1 });
  }
  if (added) {
    await db
      .insertInto("runs")
      .values({ ...added, best: added === best ? 1 : 0 })
      .execute();
    changes.push({ ...added, by: 1 });
  }
  for (const [run, by] of oldBest === best
    ? []
    : ([
        [oldBest, -1],
        [best, 1],
      ] as const)) {
    if (!run) continue;
    changes.push({ cart: ANY_CART, hundredths: run.hundredths, by });
    if (run !== old && run !== added)
      await db
        .updateTable("runs")
        .set({ best: by > 0 ? 1 : 0 })
        .where("id", "=", run.id)
        .execute();
  }
  await tally(db, board, changes);
  return best;
}

async function refuseCopy(
  db: Database,
  board: string,
  player: string,
  { prints, printsOfACopy }: Judged,
): Promise<void> {
  if (prints.length === 0) return;
  const original = await db
    .selectFrom("prints")
    .select("player")
    .where("board", "=", board)
    .where("print", "in", prints)
    .where("player", "!=", player)
    .groupBy("player")
    .having(sql`count(*)`, ">=", printsOfACopy)
    .executeTakeFirst();
  if (original)
    throw new Refused(409, "copy", "This is another player's run, or a copy of it with a few keys changed.");
  await db
    .insertInto("prints")
    .values(prints.map((print) => ({ board, print, player })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Sending the same run again changes nothing, so a page that never heard the answer may. */
export function submitRun(database: Database, player: string, judged: Judged, replay: Uint8Array): Promise<Submitted> {
  const { place, cart, seconds, hundredths, ghost } = judged;
  const { trackHash, trackName, level, day, rules, laps } = place;
  const board = boardId(place);
  const way = { reverse: place.reverse ? 1 : 0, mirror: place.mirror ? 1 : 0 } as const;
  return database.transaction().execute(async (db) => {
    // They may have been banned or deleted while the run was verified.
    const held = await db
      .updateTable("players")
      .set({ banned: 0 })
      .where("id", "=", player)
      .where("banned", "=", 0)
      .executeTakeFirst();
    if (Number(held.numUpdatedRows) === 0) throw new Refused(403, "banned", "This player may not set times here.");
    await db
      .insertInto("boards")
      .values({ id: board, track_hash: trackHash, track_name: trackName, level, day, rules, laps, ...way })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ track_name: trackName }))
      .execute();
    await refuseCopy(db, board, player, judged);
    const before = await runsOf(db, player, board);
    const old = before.find((run) => run.cart === cart);
    let best = quickest(before);
    if (!old || seconds < old.seconds) {
      const run: Run = {
        id: newId(),
        board,
        player,
        cart,
        best: 0,
        seconds,
        hundredths,
        created: new Date().toISOString(),
      };
      best = await swap(db, board, before, old, run);
      await db
        .insertInto("files")
        .values({ run: run.id, replay: Buffer.from(replay), ghost: Buffer.from(ghost) })
        .execute();
    }
    const rank = 1 + (await countQuicker(db, board, ANY_CART, best?.hundredths));
    return { board, rank, time_s: seconds, best_s: best?.seconds ?? seconds };
  });
}

async function removeWithin(db: Database, { id, board, player }: Pick<Run, "id" | "board" | "player">): Promise<void> {
  await db.updateTable("boards").set({ id: board }).where("id", "=", board).execute();
  const before = await runsOf(db, player, board);
  const run = before.find((each) => each.id === id);
  if (run) await swap(db, board, before, run);
}

/** Whether there was such a run. */
export async function removeRun(database: Database, id: string): Promise<boolean> {
  const run = await database.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
  if (run) await database.transaction().execute((db) => removeWithin(db, run));
  return run !== undefined;
}

/** Takes all of a player's runs off. One who is banned keeps their row, so that their secret stays refused. */
export function removePlayer(database: Database, player: string, how: "ban" | "delete"): Promise<boolean> {
  return database.transaction().execute(async (db) => {
    const held = await db.updateTable("players").set({ banned: 1 }).where("id", "=", player).executeTakeFirst();
    const runs = await db.selectFrom("runs").selectAll().where("player", "=", player).orderBy("board").execute();
    for (const run of runs) await removeWithin(db, run);
    await db.deleteFrom("prints").where("player", "=", player).execute();
    await db
      .deleteFrom("reports")
      .where((is) => is.or([is("player", "=", player), is("reporter", "=", player)]))
      .execute();
    if (how === "delete") await db.deleteFrom("players").where("id", "=", player).execute();
    return Number(held.numUpdatedRows) > 0;
  });
}
