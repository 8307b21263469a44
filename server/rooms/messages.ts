// The limits on all that a page sends about rooms. web/online/protocol.ts says what each message means.
import { z } from "zod";
import { LIMITS, RULE_SETS, SKILLS } from "../../web/generated/exports.ts";
import { type Entry, MOST_TRACK_MEGABYTES, SIGNALS, type ToServer } from "../../web/online/protocol.ts";
import { name } from "../names.ts";

const word = z.string().regex(/^[\w-]{0,40}$/);
const token = z.string().regex(/^[\w-]{16,64}$/);
const serial = z.int().nonnegative();
const folder = z.string().max(200);
const coordinate = z.number().min(-1e5).max(1e5);
const point = z.object({ x: coordinate, y: coordinate });
const bytes = (most: number): z.ZodType<Uint8Array<ArrayBuffer>> =>
  z
    .instanceof(Uint8Array)
    .refine(({ length }) => length <= most)
    .transform((given) => new Uint8Array(given));

const profile = z.object({
  name,
  carts: z.array(word).min(1).max(LIMITS.localPeople),
  looks: z.object({ livery: word, beacon: word, horn: word }),
});

export const ENTRY: z.ZodType<Entry> = profile.extend({
  protocol: serial,
  room: z.union([z.string().max(40), z.object({ wanted: z.enum(["new", "public"]) })]),
  secret: token,
  browser: token,
});

export const MESSAGES: { [Type in keyof ToServer]: z.ZodType<ToServer[Type]> } = {
  profile,
  ready: z.boolean(),
  vote: folder,
  signal: z.enum(SIGNALS),
  loaded: serial,
  wantFiles: serial,
  desync: z.null(),
  terms: z.object({
    mode: z.enum(["race", "elimination"]),
    rules: z.enum(RULE_SETS),
    skill: z.enum(SKILLS),
    carts: z.int().min(2).max(LIMITS.carts),
    contact: z.boolean(),
  }),
  track: z.object({
    id: folder,
    name: z.string().max(200),
    options: z.object({
      reverse: z.boolean(),
      mirror: z.boolean(),
      roadPixel: point.nullable(),
      start: z.object({ pixel: point, degrees: coordinate }).nullable(),
      metresPerPixel: z.number().min(0.01).max(10).nullable(),
      route: z.array(point).max(1000),
      recordedHash: z.string().regex(/^([0-9a-f]{16})?$/),
    }),
    files: z.object({ picture: bytes(MOST_TRACK_MEGABYTES * 2 ** 20), ini: bytes(2 ** 16) }).nullable(),
  }),
  start: z.null(),
  remove: serial,
};
