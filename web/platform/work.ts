/** How far something slow has got. `done` is from 0 to 1. */
export interface Work {
  stage: string;
  done: number;
}
