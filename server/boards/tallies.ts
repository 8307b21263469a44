// How many runs of a board fall in each span of time, at four depths, so that a rank is a sum of at most 60 rows however
// long the board is. At depth D a bucket is 16^D hundredths wide. The cart "" stands for each player's best in any.
import { sql } from "kysely";
import type { Database } from "./database.ts";

/** 16^4 hundredths is more than the longest run that is listed. */
const DEPTHS = [0, 1, 2, 3];
export const ANY_CART = "";

export const bucketsOf = (hundredths: number): { depth: number; bucket: number }[] =>
  DEPTHS.map((depth) => ({ depth, bucket: hundredths >> (4 * depth) }));

export interface Change {
  cart: string;
  hundredths: number;
  by: 1 | -1;
}

export async function tally(db: Database, board: string, changes: Change[]): Promise<void> {
  // One statement may touch a row only once.
  const rows = new Map<string, { board: string; cart: string; depth: number; bucket: number; runs: number }>();
  for (const { cart, hundredths, by } of changes) {
    for (const place of bucketsOf(hundredths)) {
      const key = `${cart} ${place.depth} ${place.bucket}`;
      rows.set(key, { board, cart, ...place, runs: (rows.get(key)?.runs ?? 0) + by });
    }
  }
  await db
    .insertInto("tallies")
    .values([...rows.values()])
    .onConflict((conflict) =>
      conflict.columns(["board", "cart", "depth", "bucket"]).doUpdateSet({ runs: sql`tallies.runs + excluded.runs` }),
    )
    .execute();
}

/** How many are quicker than that, as times are shown. Without a time, how many there are. */
export async function countQuicker(
  db: Database,
  board: string,
  cart: string,
  hundredths = 16 ** DEPTHS.length - 1,
): Promise<number> {
  const spans = bucketsOf(hundredths).map(
    ({ depth, bucket }) =>
      sql`select runs from tallies where board = ${board} and cart = ${cart} and depth = ${depth} and bucket >= ${bucket & ~15} and bucket < ${bucket}`,
  );
  const { rows } = await sql<{
    runs: number | null;
  }>`select sum(runs) as runs from (${sql.join(spans, sql` union all `)}) spans`.execute(db);
  return Number(rows[0]?.runs ?? 0);
}
