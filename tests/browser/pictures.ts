// Track pictures, drawn as an author might.
import { execFileSync } from "node:child_process";

export const SIZE = { width: 800, height: 500 };

function png(shapes: string, ground: string): Buffer {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">
    <rect width="100%" height="100%" fill="${ground}"/>
    <g fill="none" stroke="#454b5e" stroke-width="50">${shapes}</g></svg>`;
  return execFileSync("rsvg-convert", { input: svg });
}

const paletteTrack = (shapes: string): Buffer => png(shapes, "#c9c4b8");
const loop = (x: number, width: number): string => `<rect x="${x}" y="80" width="${width}" height="340" rx="90"/>`;

export const plainLoop = (width = 640): Buffer => paletteTrack(loop(80, width));
/** A lap of about ten seconds. */
export const smallLoop = (width = 260): Buffer =>
  paletteTrack(`<rect x="80" y="80" width="${width}" height="160" rx="70"/>`);
export const GAP = { x: 400, y: 420 };
export const brokenLoop = (): Buffer =>
  paletteTrack(`${loop(80, 640)}<path d="M${GAP.x} ${GAP.y - 40}v80" stroke="#c9c4b8" stroke-width="24"/>`);
/** The one on the left is the larger. */
export const twoLoops = (): Buffer => paletteTrack(loop(50, 380) + loop(540, 210));
/** Two straights side by side, at y = 200 and y = 260, with a hole at x = 600 in the wall between them. */
export const holedWall = (): Buffer =>
  paletteTrack(`<rect x="80" y="200" width="640" height="60" rx="30"/><path d="M600 200v60" stroke-width="50"/>`);
export const flatColour = (colour: string): Buffer => png("", colour);

export function upload(name: string, buffer: Buffer): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: name.endsWith(".png") ? "image/png" : "text/plain", buffer };
}
