// What a cup is called. That of the player's own tracks has words of its own.

import { text } from "../text/index.ts";
import { OWN_CUP } from "./level.ts";

const { cups, own } = text;

export const cupTab = (cup: number): string => (cup === OWN_CUP ? own.tab : cups.tab(cup));
export const cupName = (cup: number): string => (cup === OWN_CUP ? own.cup : cups.name(cup));

export function cupRound(cup: number, round: number, rounds: number): string {
  return cup === OWN_CUP ? own.round(round, rounds) : cups.round(cup, round, rounds);
}
