// The colours that the editor draws with over the finished look.
import { PAINTS, type Theme } from "../engine/editor-exports.ts";

export const INK = "#14171f";
export const CHALK = "#f4f1e8";
export const YELLOW = "#ffc933";
export const BLUE = "#56b4e9";
export const ORANGE = "#ff8a3d";

/** Near to each theme's ground, which is what a plain wall looks like. As 0xRRGGBBAA. */
export const GROUNDS: Record<Theme, number> = {
  apron: 0xc9c4b8ff,
  hall: 0xe6dac3ff,
  cargo: 0xb3a590ff,
  snow: 0xe8eff7ff,
  night: 0x252b42ff,
};

export const css = (colour: number): string => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

export function flatColours(palette: number[], theme: Theme): number[] {
  return palette.map((colour, i) => (PAINTS[i] === "wall" ? GROUNDS[theme] : colour));
}
