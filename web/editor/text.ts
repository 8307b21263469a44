import { drawing } from "../text/en/drawing.ts";
import { late } from "../text/index.ts";

export const words = late?.drawing ?? drawing;
