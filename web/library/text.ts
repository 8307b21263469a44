import { library } from "../text/en/library.ts";
import { late } from "../text/index.ts";

export const words = late?.library ?? library;
