// The level.ini that a PNG from the editor carries, as src/level/carried.cpp finds it.
import { inflateSync } from "node:zlib";

const KEYWORD = "Apron Rush level.ini\0";
const FIRST_CHUNK = 8;
/** Length and type before the data, and the checksum after it. */
const FRAMING_BYTES = 12;
const MOST_BYTES = 2 ** 20;

/** `data` follows the keyword. */
function textOf(type: string, data: Buffer): Buffer {
  if (type === "tEXt") return data;
  // An iTXt chunk has two flags, a language and a translated keyword.
  const text = data.subarray(type === "zTXt" ? 1 : data.indexOf(0, data.indexOf(0, 2) + 1) + 1);
  return type === "zTXt" || data[0] ? inflateSync(text, { maxOutputLength: MOST_BYTES }) : text;
}

/** One byte to a character. Nothing if it is damaged, or was written for a picture of another size. */
export function carriedIni(picture: Buffer): string | undefined {
  if (picture.toString("latin1", 0, 4) !== "\x89PNG") return undefined;
  try {
    const heading = `; For a picture of ${picture.readUInt32BE(16)} x ${picture.readUInt32BE(20)} pixels.\n`;
    for (let at = FIRST_CHUNK; at < picture.length; at += FRAMING_BYTES + picture.readUInt32BE(at)) {
      const type = picture.toString("latin1", at + 4, at + 8);
      const data = picture.subarray(at + 8, at + 8 + picture.readUInt32BE(at));
      if (!["tEXt", "zTXt", "iTXt"].includes(type) || data.toString("latin1", 0, KEYWORD.length) !== KEYWORD) continue;
      const ini = textOf(type, data.subarray(KEYWORD.length)).toString("latin1");
      return ini.startsWith(heading) ? ini : undefined;
    }
  } catch {
    // The engine says what is wrong with the picture when it is chosen.
  }
  return undefined;
}
