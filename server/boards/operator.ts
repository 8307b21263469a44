// The operator's commands. They work on the database directly, also while the server runs.
import { sql } from "kysely";
import { AS_DRAWN } from "../../web/engine/exports.ts";
import { inWorker } from "../core/workers.ts";
import { Refused } from "../refusal.ts";
import { settings } from "../settings.ts";
import type { Database } from "./database.ts";
import { renamePlayer } from "./players.ts";
import type { BoardReader } from "./reading.ts";
import { today } from "./routes.ts";
import { removePlayer, removeRun } from "./writing.ts";

export const USAGE = `Usage: node main.js [COMMAND]

With no command, it serves the game.

  reports             List the names that players have reported.
  clear-name PLAYER   Replace a player's name with "?", and drop the reports of it.
  remove-run RUN      Take a run off its board.
  ban PLAYER          Take a player's runs off, and refuse any more.
  verify [--remove]   Run every listed run again. With --remove, take off those that fail.
  backup FILE         Copy the SQLite database, as it is at one moment.`;

/** Each prints JSON lines, and resolves to whether all was well. */
type Command = (db: Database, reader: BoardReader, argument: string) => Promise<boolean>;

function print(line: object): void {
  console.log(JSON.stringify(line));
}

function unless(found: boolean, what: string): boolean {
  if (!found) console.error(`There is no such ${what}.`);
  return found;
}

async function faultOf(reader: BoardReader, id: string): Promise<{ fault: string; outdated: boolean } | null> {
  const [run, replay] = [await reader.run(id), await reader.file(id, "replay")];
  if (!run) return null;
  try {
    const { seconds } = await inWorker("judge", { replay: replay ?? new Uint8Array(), day: run.day, today: today() });
    return seconds === run.time_s
      ? null
      : { fault: `Its keys give ${seconds} s, and not ${run.time_s}.`, outdated: false };
  } catch (error) {
    if (!(error instanceof Refused) || error.status !== 422) throw error;
    // A board of a track that has since changed is kept, and its runs cannot be driven again.
    const track =
      run.day === null &&
      (await inWorker("track", { ...run, id: run.level, files: null, options: { ...AS_DRAWN, ...run } }).catch(
        () => null,
      ));
    return { fault: error.message, outdated: track !== false && track?.outline.hashes[run.rules] !== run.trackHash };
  }
}

const verify: Command = async (db, reader, flag) => {
  const counts = { verified: 0, outdated: 0, failed: 0 };
  for (let after = "", more = true; more; ) {
    const runs = await db.selectFrom("runs").select("id").where("id", ">", after).orderBy("id").limit(500).execute();
    for (const { id } of runs) {
      const found = await faultOf(reader, id);
      counts[!found ? "verified" : found.outdated ? "outdated" : "failed"]++;
      if (found && !found.outdated)
        print({ run: id, fault: found.fault, removed: flag === "--remove" && (await removeRun(db, id)) });
      after = id;
    }
    more = runs.length > 0;
  }
  print(counts);
  return counts.failed === 0;
};

export const COMMANDS: Record<string, Command> = {
  verify,
  "remove-run": async (db, _, run) => unless(await removeRun(db, run), "run"),
  ban: async (db, _, player) => unless(await removePlayer(db, player, "ban"), "player"),
  "clear-name": async (db, _, player) => {
    await db.deleteFrom("reports").where("player", "=", player).execute();
    return unless(await renamePlayer(db, player, "?"), "player");
  },
  reports: async (db) => {
    const reports = db.selectFrom("reports").select(["player", "name", sql<number>`count(*)`.as("reports")]);
    for (const row of await reports.groupBy(["player", "name"]).orderBy("reports", "desc").execute())
      print({ ...row, reports: Number(row.reports) });
    return true;
  },
  backup: async (db, _, file) => {
    if (settings.DATABASE_URL || !file)
      throw new Error("backup takes a file's name, and is for SQLite. For PostgreSQL, use pg_dump");
    await sql`vacuum into ${file}`.execute(db);
    return true;
  },
};
