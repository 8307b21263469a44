// The server's settings, from its environment. docs/hosts/server.md describes each.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const list = z.string().transform((text) => text.split(",").map((each) => each.trim()));
const whole = (least: number, most: number): z.ZodCoercedNumber => z.coerce.number().int().min(least).max(most);
const webAddress = z.url({ protocol: /^https?$/, error: "expected an address such as https://example.org/" });

const SCHEMA = z
  .object({
    HOST: z.string().default("127.0.0.1"),
    PORT: whole(0, 65535).default(2567),
    APRON_DATA: z.string().default("apron-data"),
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "expected postgres://USER@HOST/DATABASE" }).optional(),
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: "expected redis://HOST:PORT" }).optional(),
    APRON_PROCESS_ADDRESS: z
      .string()
      .regex(/^[\w.:[\]-]+(\/[\w/-]*\w)?$/, "expected HOST, HOST:PORT or HOST/PATH, with no scheme")
      .optional(),
    APRON_ADDRESS: webAddress.optional(),
    APRON_ORIGINS: list.pipe(z.array(webAddress.transform((address) => new URL(address).origin))).default([]),
    APRON_PROXY: list
      .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "expected addresses or subnets")))
      .default([]),
    APRON_MOST_ROOMS: whole(1, 10_000).default(80),
    APRON_WORKERS: whole(1, 64).default(Math.min(4, Math.max(1, availableParallelism() - 1))),
    APRON_LIMITS: z.coerce.number().positive().default(1),
    APRON_LOG: z.enum(["debug", "info", "warn", "error"]).default("info"),
    APRON_SITE: z.string().default(join(import.meta.dirname, "site")),
    APRON_LEVELS: z.string().default(join(import.meta.dirname, "levels")),
  })
  .refine(({ REDIS_URL, DATABASE_URL }) => !REDIS_URL || DATABASE_URL, {
    path: ["REDIS_URL"],
    error: "processes that share Redis must share a database too, so set DATABASE_URL",
  });

function read(): z.infer<typeof SCHEMA> {
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = SCHEMA.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  // Without the value, which may hold a password.
  for (const { path, message } of parsed.error.issues)
    console.error(`The setting ${String(path[0])} is wrong: ${message}.`);
  process.exit(2);
}

export const settings = read();
