// The colours that the editor draws with over the finished look.
import { COLOURS, GROUND_COLOURS, PAINT_COLOURS, PAINTS, type Theme } from "../engine/exports.ts";

export const {
  ink: INK,
  chalk: CHALK,
  yellow: YELLOW,
  player: ORANGE,
} = COLOURS as Record<keyof typeof COLOURS, string>;
export const BLUE = "#56b4e9";

export const css = (colour: number): string => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

/** A plain wall looks like the theme's ground. As 0xRRGGBBAA. */
export function flatColours(theme: Theme): number[] {
  return PAINT_COLOURS.map((colour, i) => (PAINTS[i] === "wall" ? GROUND_COLOURS[theme] : colour));
}
