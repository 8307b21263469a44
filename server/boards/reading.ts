// Pages of a board, a player's place on it, and single runs. Each is a few steps along an index.
import { sql } from "kysely";
import type { BoardPage, ListedRun, Row } from "../../web/boards/api.ts";
import type { Bytes } from "../../web/generated/exports.ts";
import type { Database } from "./database.ts";
import { ANY_CART, countQuicker } from "./tallies.ts";

/** Each way from a player's own row. */
const AROUND = 2;

export interface Query {
  board: string;
  cart: string;
  limit: number;
  after?: Cursor;
  player?: string;
}

export interface Cursor {
  seconds: number;
  run: string;
}

type Found = Cursor & { hundredths: number; name: string; cart: string; player: string };
const COLUMNS = ["runs.id as run", "seconds", "hundredths", "cart", "player"] as const;

export class BoardReader {
  constructor(
    private readonly db: Database,
    private readonly formatTime: (hundredths: number) => string,
  ) {}

  async page(query: Query): Promise<BoardPage> {
    const found = await this.beside(query, query.after, ">", query.limit + 1);
    const last = found.length > query.limit ? found[query.limit - 1] : undefined;
    return {
      total: await countQuicker(this.db, query.board, query.cart),
      rows: await this.ranked(query, found.slice(0, query.limit), !query.after),
      next: last ? `${last.seconds}_${last.run}` : null,
      own: null,
    };
  }

  async own(query: Query, total: number): Promise<BoardPage["own"]> {
    const { board, cart, player } = query;
    if (!player) return null;
    const runs = await this.db
      .selectFrom("runs")
      .innerJoin("players", "players.id", "player")
      .select([...COLUMNS, "name", "best"])
      .where("player", "=", player)
      .where("board", "=", board)
      .execute();
    const own = runs.find((run) => (cart === ANY_CART ? run.best : run.cart === cart));
    if (!own) return null;
    const above = (await this.beside(query, own, "<", AROUND)).reverse();
    const around = await this.ranked(query, [...above, own, ...(await this.beside(query, own, ">", AROUND))], false);
    const row = around[above.length] as Row;
    return { ...row, around, percentile: Math.floor((100 * (total - row.rank + 1)) / total) };
  }

  async boardOfDay(day: number): Promise<string | undefined> {
    return (
      await this.db.selectFrom("boards").select("id").where("day", "=", day).orderBy("id", "desc").executeTakeFirst()
    )?.id;
  }

  async run(id: string): Promise<ListedRun | undefined> {
    const found = await this.db
      .selectFrom("runs")
      .innerJoin("players", "players.id", "player")
      .innerJoin("boards", "boards.id", "board")
      .select([
        ...COLUMNS,
        "name",
        "board",
        "track_hash",
        "track_name",
        "level",
        "day",
        "rules",
        "reverse",
        "mirror",
        "laps",
      ])
      .where("runs.id", "=", id)
      .executeTakeFirst();
    if (!found) return undefined;
    const { board, level, day, rules, laps, track_hash: trackHash, track_name: trackName } = found;
    const way = { reverse: found.reverse === 1, mirror: found.mirror === 1 };
    return { ...this.rowOf(found), board, level, day, rules, laps, trackHash, trackName, ...way };
  }

  async file(run: string, which: "ghost" | "replay"): Promise<Bytes | undefined> {
    const found = await this.db.selectFrom("files").select(which).where("run", "=", run).executeTakeFirst();
    // One driver gives a Buffer, and the other an ArrayBuffer.
    return found && new Uint8Array(found[which]);
  }

  private rowOf({ name, seconds, hundredths, cart, run, player }: Found): Omit<Row, "rank"> {
    return { name, time_s: seconds, time: this.formatTime(hundredths), cart, run, player };
  }

  /** The nearest runs that are slower than a place, or quicker, the nearest first. */
  private beside({ board, cart }: Query, place: Cursor | undefined, side: "<" | ">", limit: number): Promise<Found[]> {
    const order = side === ">" ? "asc" : "desc";
    let runs = this.db.selectFrom("runs").where("board", "=", board);
    runs = cart === ANY_CART ? runs.where("best", "=", 1) : runs.where("cart", "=", cart);
    if (place) runs = runs.where(sql<boolean>`(seconds, runs.id) ${sql.raw(side)} (${place.seconds}, ${place.run})`);
    return runs
      .select([...COLUMNS, sql<string>`(select name from players where players.id = runs.player)`.as("name")])
      .orderBy("seconds", order)
      .orderBy("runs.id", order)
      .limit(limit)
      .execute();
  }

  /** Neighbours on the board. Times that show the same share a rank. */
  private async ranked({ board, cart }: Query, runs: Found[], fromTop: boolean): Promise<Row[]> {
    const rows: Row[] = [];
    // The first row's tie may have begun above these, so counting on works only from the next time.
    let rankOfFirst: number | null = fromTop ? 1 : null;
    for (const [i, run] of runs.entries()) {
      let rank = run.hundredths === runs[i - 1]?.hundredths ? rows[i - 1]?.rank : undefined;
      rank ??= rankOfFirst === null ? 1 + (await countQuicker(this.db, board, cart, run.hundredths)) : rankOfFirst + i;
      if (run.hundredths !== runs[0]?.hundredths) rankOfFirst ??= rank - i;
      rows.push({ rank, ...this.rowOf(run) });
    }
    return rows;
  }
}
