import { online } from "../text/en/online.ts";
import { late } from "../text/index.ts";

export const words = late?.online ?? online;
