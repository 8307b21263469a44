// Players: a name, and a secret of which only the hash is kept.
import { createHash, randomBytes } from "node:crypto";
import { Refused } from "../refusal.ts";
import type { Database } from "./database.ts";

export const newId = (): string => randomBytes(10).toString("hex");
/** A secret is 256 random bits, so a quick hash is enough. */
const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export async function addPlayer(db: Database, name: string): Promise<{ id: string; secret: string }> {
  const [id, secret] = [newId(), randomBytes(32).toString("base64url")];
  const player = { id, name, secret_hash: hashOf(secret), banned: 0, created: new Date().toISOString() } as const;
  await db.insertInto("players").values(player).execute();
  return { id, secret };
}

export async function playerWith(db: Database, authorization = ""): Promise<{ id: string; banned: number }> {
  const secret = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  const player = await db
    .selectFrom("players")
    .select(["id", "banned"])
    .where("secret_hash", "=", hashOf(secret))
    .executeTakeFirst();
  if (!player)
    throw new Refused(401, "unknownPlayer", "That needs a player's secret, as Authorization: Bearer SECRET.");
  return player;
}

/** Whether there is such a player. */
export async function renamePlayer(db: Database, id: string, name: string): Promise<boolean> {
  return (await db.updateTable("players").set({ name }).where("id", "=", id).executeTakeFirst()).numUpdatedRows > 0;
}

/** Once for each reporter, with the name as it is now. */
export async function reportName(db: Database, player: string, reporter: string): Promise<void> {
  const named = await db.selectFrom("players").select("name").where("id", "=", player).executeTakeFirst();
  if (!named) throw new Refused(404, "noPlayer", "There is no such player.");
  const report = { ...named, created: new Date().toISOString() };
  await db
    .insertInto("reports")
    .values({ player, reporter, ...report })
    .onConflict((conflict) => conflict.columns(["player", "reporter"]).doUpdateSet(report))
    .execute();
}
