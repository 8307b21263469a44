// SQLite or PostgreSQL, behind one query layer, and the migrations that make its tables.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type ColumnDefinitionBuilder,
  type Dialect,
  Kysely,
  type Migration,
  Migrator,
  PostgresDialect,
  SqliteDialect,
  sql,
} from "kysely";
import Sqlite from "libsql";
import pg from "pg";
import type { RuleSet } from "../../web/generated/exports.ts";
import { log } from "../monitoring.ts";
import { settings } from "../settings.ts";

type Flag = 0 | 1;

export interface Tables {
  players: { id: string; secret_hash: string; name: string; banned: Flag; created: string };
  boards: {
    id: string;
    track_hash: string;
    track_name: string;
    level: string;
    day: number | null;
    rules: RuleSet;
    reverse: Flag;
    mirror: Flag;
    laps: number;
  };
  /** A player's best in each cart. `best` marks the quickest of those. */
  runs: {
    id: string;
    board: string;
    player: string;
    cart: string;
    best: Flag;
    seconds: number;
    hundredths: number;
    created: string;
  };
  files: { run: string; replay: Uint8Array; ghost: Uint8Array };
  /** See tallies.ts. */
  tallies: { board: string; cart: string; depth: number; bucket: number; runs: number };
  /** See prints_of in src/game/leaderboard.hpp. */
  prints: { board: string; print: number; player: string };
  reports: { player: string; reporter: string; name: string; created: string };
}

export type Database = Kysely<Tables>;

const blob = settings.DATABASE_URL ? "bytea" : "blob";
const needed = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Run in the order of their names. One that has been released is never changed. */
const MIGRATIONS: Record<string, Migration> = {
  "001-boards": {
    async up({ schema }): Promise<void> {
      type Type = "text" | "integer" | "double precision" | typeof blob;
      const table = async (name: string, key: string[], columns: [Type, string][]): Promise<void> => {
        let made = schema.createTable(name).addPrimaryKeyConstraint(`${name}_key`, key as never[]);
        for (const [type, names] of columns) {
          for (const column of names.split(" "))
            made = made.addColumn(column, type, column === "day" ? undefined : needed);
        }
        await made.execute();
      };
      const index = (name: string, columns: string[], unique = false): Promise<void> => {
        const made = schema
          .createIndex(`${name}_by_${columns.join("_")}`)
          .on(name)
          .columns(columns);
        return (unique ? made.unique() : made).execute();
      };
      await table(
        "players",
        ["id"],
        [
          ["text", "id secret_hash name created"],
          ["integer", "banned"],
        ],
      );
      await table(
        "boards",
        ["id"],
        [
          ["text", "id track_hash track_name level rules"],
          ["integer", "day reverse mirror laps"],
        ],
      );
      await table(
        "runs",
        ["id"],
        [
          ["text", "id board player cart created"],
          ["integer", "best hundredths"],
          ["double precision", "seconds"],
        ],
      );
      await table(
        "files",
        ["run"],
        [
          ["text", "run"],
          [blob, "replay ghost"],
        ],
      );
      await table(
        "tallies",
        ["board", "cart", "depth", "bucket"],
        [
          ["text", "board cart"],
          ["integer", "depth bucket runs"],
        ],
      );
      await table(
        "prints",
        ["board", "print", "player"],
        [
          ["text", "board player"],
          ["integer", "print"],
        ],
      );
      await table("reports", ["player", "reporter"], [["text", "player reporter name created"]]);
      await index("players", ["secret_hash"], true);
      await index("boards", ["day"]);
      await index("runs", ["player", "board", "cart"], true);
      await index("runs", ["board", "best", "seconds", "id"]);
      await index("runs", ["board", "cart", "seconds", "id"]);
      await index("prints", ["player"]);
    },
  },
};

function dialect(): Dialect {
  if (settings.DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: settings.DATABASE_URL, connectionTimeoutMillis: 4000 });
    pool.on("error", (err) => log.warn({ err }, "A connection to the database has ended"));
    // One that is in use tells its query, and must not end the process as well.
    pool.on("connect", (client) => client.on("error", () => {}));
    return new PostgresDialect({ pool });
  }
  mkdirSync(settings.APRON_DATA, { recursive: true });
  const database = new Sqlite(join(settings.APRON_DATA, "apron.sqlite"));
  // A commit then outlives the process without waiting for the disk, which would hold up every room.
  database.exec(
    "PRAGMA busy_timeout = 3000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON",
  );
  return new SqliteDialect({ database });
}

export async function openDatabase(): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: dialect() });
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
  return db;
}

export const ping = (db: Database): Promise<unknown> => sql`select 1`.execute(db);
