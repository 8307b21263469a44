import { boards } from "../text/en/boards.ts";
import { late } from "../text/index.ts";

export const words = late?.boards ?? boards;
