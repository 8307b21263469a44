// Joins still, opaque WebP pictures of one size into an animation that loops.
import type { Size } from "../../web/engine/exports.ts";

const HEADER_BYTES = 12;
const ANIMATED = 2;

/** Little-endian, in three bytes each. */
function numbers(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value, value >> 8, value >> 16]));
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(content.length);
  return Buffer.concat([Buffer.from(name), size, content, Buffer.alloc(content.length % 2)]);
}

function pixelsOf(still: Buffer): Buffer {
  for (let at = HEADER_BYTES; at < still.length; ) {
    const size = still.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (["VP8 ", "VP8L"].includes(still.toString("latin1", at, at + 4))) return still.subarray(at, end);
    at = end;
  }
  throw new Error("A frame is not a WebP picture.");
}

export function animatedWebp(stills: Buffer[], { width, height }: Size, frameMs: number): Buffer {
  const size = numbers(width - 1, height - 1);
  return chunk(
    "RIFF",
    Buffer.from("WEBP"),
    chunk("VP8X", Buffer.from([ANIMATED, 0, 0, 0]), size),
    chunk("ANIM", Buffer.alloc(6)),
    ...stills.map((still) => chunk("ANMF", numbers(0, 0), size, numbers(frameMs), Buffer.alloc(1), pixelsOf(still))),
  );
}
