// What the luggage game says.
import { count, number } from "./grammar.ts";

export const luggage = {
  invite: "Catch the falling suitcase",
  title: "Lost Luggage",
  rules: "A cargo door has come open. Catch every case before it lands: click it, tap it, or aim with keys or a pad.",
  lives: (n: number): string => `${count(n, "life", "lives")} left`,
  livesCaption: "Lives",
  score: "Score",
  best: "Best",
  caught: "Caught",
  streak: (times: number): string => `×${times}`,
  points: (n: number): string => `+${number(n)}`,
  number,
  bonus: "Express delivery!",
  lost: "Lost",
  start: "Start",
  again: "Again",
  close: "Close",
  escape: "Esc",
  paused: "Delayed",
  resume: "Resume",
  over: "Belt closed",
  newBest: "A new best!",
  hints: [
    "That tug keeps going by with an empty trailer.",
    "The driver pays well for airmail. Those canopies look thin.",
  ],
};
