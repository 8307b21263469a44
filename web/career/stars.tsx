// A shift's goals and stars: on its pass, in the HUD and among the results.
import type { VNode } from "preact";
import type { Engine, Goal, Shift, StarState } from "../engine/exports.ts";
import { cupName } from "../levels/cup-names.ts";
import type { GameLoop } from "../play/game-loop.ts";
import { useRace } from "../play/race-hooks.ts";
import { entry, text } from "../text/index.ts";
import type { Career } from "./career.ts";

const words = text.career;
const COUNTED: Goal["measure"][] = ["throws", "scoops", "delivered", "tow", "jumps", "jets"];

export function Star({ won }: { won: boolean }): VNode {
  return <i class={won ? "star won" : "star"} />;
}

export function Stars({ stars }: { stars: number }): VNode {
  const won = [0, 1, 2].map((star) => ((stars >> star) & 1) === 1);
  return (
    <span class="stars" role="img" aria-label={words.starsOf(won.filter(Boolean).length, won.length)}>
      {won.map((each, i) => (
        <Star key={i} won={each} />
      ))}
    </span>
  );
}

export function titleOf({ title, rival, cup }: Shift): string {
  return rival ? words.duel(rival.name) : cup > 0 ? cupName(cup) : (entry(words.titles, title) ?? title);
}

function wordingOf(engine: Engine, { measure, amount }: Goal): string {
  if (measure === "time" || measure === "lap") return words.goals[measure](engine.formatTime(Math.round(100 * amount)));
  return words.goals[measure](Math.round(10 * amount) / 10);
}

/** `states` are those of a drive. */
export function Goals(props: { engine: Engine; shift: Shift; stars: number; states?: StarState[] }): VNode {
  const { engine, shift, stars, states } = props;
  return (
    <ol class="goals" data-testid="goals">
      {shift.stars.map((goals, i) => {
        const state = states?.[i];
        const won = ((stars >> i) & 1) === 1;
        return (
          <li key={i} class={state?.won ? "met" : state?.lost ? "lost" : undefined}>
            <Star won={won} />
            <span>{goals.map((goal) => wordingOf(engine, goal)).join(" · ")}</span>
            {won && <span class="unseen">{words.won}</span>}
            {state && goals[0] && COUNTED.includes(goals[0].measure) && <b>{state.count}</b>}
          </li>
        );
      })}
    </ol>
  );
}

export function ShiftGoals({ engine, loop, career }: { engine: Engine; loop: GameLoop; career: Career }): VNode | null {
  const states = useRace(loop, ({ stars }) => stars);
  const shift = career.current.value;
  return shift && states ? <Goals engine={engine} shift={shift} stars={career.stars(shift)} states={states} /> : null;
}

/** What the stars of the last drive have opened. */
export function Opened({ career }: { career: Career }): VNode {
  const opened = ({ stars }: { stars: number }): boolean =>
    stars > career.totalBefore.value && stars <= career.total.value;
  return (
    <p class="verdict">
      {career.ranks.filter(opened).map(({ name }) => (
        <b key={name}>{words.promoted(entry(words.ranks, name) ?? name)}</b>
      ))}
      {career.rewards.filter(opened).map(({ kind, name }) => (
        <b key={name}>{words.newInGarage(words.kinds[kind], entry(words.rewards, name) ?? name)}</b>
      ))}
    </p>
  );
}
