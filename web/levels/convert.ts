// Pictures that the browser can decode, as PNG.
import { LIMITS } from "../engine/exports.ts";
import { text } from "../text/index.ts";

/** The long side that an SVG is drawn with, unless it asks for more. */
const SVG_SIDE = 1600;
/** How a PNG, a JPEG and a BMP begin. */
const ENGINE_FORMATS = /^(.PNG|\xff\xd8|BM)/;

const headOf = async (file: File): Promise<string> =>
  new TextDecoder("latin1").decode(await file.slice(0, 1024).arrayBuffer());

/** With no side over `mostSide`. Rejects with a message for the player. */
export async function asPng(file: File, mostSide: number): Promise<{ png: File; width: number; height: number }> {
  const svg = /\.svg$/i.test(file.name) || /<svg\b/.test(await headOf(file));
  const image = new Image();
  // An image element runs none of an SVG's scripts, and fetches nothing for it.
  image.src = URL.createObjectURL(svg ? new Blob([file], { type: "image/svg+xml" }) : file);
  try {
    await image.decode();
    const side = Math.max(image.width, image.height);
    const scale = Math.min(mostSide, svg ? Math.max(side, SVG_SIDE) : side) / side;
    const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(image, 0, 0, width, height);
    return { png: new File([await canvas.convertToBlob()], file.name, { type: "image/png" }), width, height };
  } catch (cause) {
    throw new Error(text.errors.undecodable(file.name), { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The engine reads its own formats, the same way everywhere, and says what is wrong with what nobody can read. */
export async function readable(file: File): Promise<File> {
  try {
    if (file.size > LIMITS.pictureBytes || ENGINE_FORMATS.test(await headOf(file))) return file;
    return (await asPng(file, LIMITS.pictureSide / 2)).png;
  } catch {
    return file;
  }
}
