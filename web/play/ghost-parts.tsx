// Ghosts on the page: choosing them, their name tags and splits, and the comparison afterwards.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Outline, Point, Stretch } from "../engine/exports.ts";
import { fit, pathData, startTransform } from "../kit/map.tsx";
import { cssColour, Toggle } from "../kit/parts.tsx";
import type { LoadedLevel } from "../levels/level-loader.ts";
import { MEDALS } from "../progress/index.ts";
import { text } from "../text/index.ts";
import type { GameLoop, RacedGhost } from "./game-loop.ts";
import { useRace } from "./race-hooks.ts";
import type { Uses } from "./services.ts";

type Needs = Uses<"ghosts" | "drives">;

/** Less than this on a stretch, in hundredths, is shown as level. */
const LEVEL = 2;
const { ghosts: words } = text.replay;

export function GhostChoice({ needs, course }: { needs: Needs; course: LoadedLevel | null }): VNode {
  const { ghosts } = needs;
  return (
    <fieldset class="chips ghost-choice" aria-label={words.title}>
      <span class="caption">{words.title}</span>
      {(["best", ...MEDALS] as const).map((ghost) => (
        <Toggle
          key={ghost}
          label={ghost === "best" ? words.best : text.trial.medals[ghost]}
          checked={ghosts.wanted(ghost)}
          onChange={(wanted) => ghosts.want(ghost, wanted)}
        />
      ))}
      {ghosts.friendsOn(course, needs.drives.terms().rules).map((friend, i) => (
        <Toggle key={i} label={friend.name} checked={friend.shown} onChange={(shown) => ghosts.show(friend, shown)} />
      ))}
    </fieldset>
  );
}

/** Tags that would cover each other are stacked. */
export function GhostTags({ loop, ghosts }: { loop: GameLoop; ghosts: { name: string; colour: number }[] }): VNode {
  const marks = loop.ghostMarks.value;
  return (
    <div class="ghost-tags" aria-hidden="true">
      {marks.map(({ across, down, present }, i) => {
        const ghost = ghosts[i];
        if (!ghost || !present || Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) > 0.55) return null;
        const row = marks
          .slice(0, i)
          .filter((other) => Math.abs(other.across - across) < 0.05 && Math.abs(other.down - down) < 0.025).length;
        const translate = `calc(${100 * across}vw - 50%) calc(${100 * down}dvh + ${105 * row}%)`;
        return (
          <bdi key={i} class="name" style={{ color: cssColour(ghost), translate }}>
            {ghost.name}
          </bdi>
        );
      })}
    </div>
  );
}

function GhostLine({ ghost, split }: { ghost: RacedGhost; split: string | undefined }): VNode {
  return (
    <>
      <i style={{ color: cssColour(ghost) }} />
      <bdi class="name">{ghost.name}</bdi>
      <span class="time">{ghost.medal || !ghost.total ? ghost.bestLap && words.lap(ghost.bestLap) : ghost.total}</span>
      <span class={`gap ${split && (split.startsWith("-") ? "ahead" : "behind")}`} data-testid="ghost-split">
        {split}
      </span>
      {!ghost.verified && <small class="doubtful">{text.replay.unverified}</small>}
      {!ghost.fair && <small class="doubtful">{text.replay.changedTerms}</small>}
    </>
  );
}

export function GhostSplits({ loop }: { loop: GameLoop }): VNode | null {
  const splits = useRace(loop, (state) => state.ghostSplits);
  if (loop.ghosts.value.length === 0) return null;
  return (
    <ul class="plate ghost-list" aria-label={words.title}>
      {loop.ghosts.value.map((ghost, i) => (
        <li key={i} class="ghost-line">
          <GhostLine ghost={ghost} split={splits?.[i]} />
        </li>
      ))}
    </ul>
  );
}

/** Won is a solid light band and lost a dashed darker one, each wider for more. The largest of each has its figure. */
function GainMap({ outline, stretches, name }: { outline: Outline; stretches: Stretch[]; name: string }): VNode {
  const place = fit(outline);
  const lap = (outline.paths[0] ?? []).map(place);
  const points = (stretch: number): Point[] => {
    const end = (at: number): number => Math.round((at * lap.length) / stretches.length);
    return [...lap, ...lap.slice(0, 1)].slice(end(stretch), end(stretch + 1) + 1);
  };
  // With room for a figure above and below.
  const top = outline.paths.flat().reduce((least, point) => Math.min(least, place(point).y), 50) - 12;
  const losses = stretches.map(({ lost }) => lost);
  const most = Math.max(...losses.map(Math.abs));
  const extremes = new Set([Math.min(...losses), Math.max(...losses)].map((lost) => losses.indexOf(lost)));
  const shown = stretches.map((stretch, i) => ({ ...stretch, i })).filter(({ lost }) => Math.abs(lost) >= LEVEL);
  return (
    <svg class="gain-map" viewBox={`0 ${top} 100 ${100 - 2 * top}`} role="img" aria-label={words.map(name)}>
      <path class="level" d={pathData(outline, place)} />
      {shown.map(({ lost, gap, i }) => (
        <polyline
          key={i}
          class={lost < 0 ? "won" : "lost"}
          stroke-width={2 + (4.5 * Math.abs(lost)) / most}
          points={points(i)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        >
          <title>{gap}</title>
        </polyline>
      ))}
      <path class="start" d="M0 -5V5M3 -3l3 3l-3 3" transform={startTransform(outline, place)} />
      {shown
        .filter(({ i }) => extremes.has(i))
        .map(({ gap, i }) => {
          const { x, y } = points(i)[points(i).length >> 1] ?? { x: 50, y: 50 };
          return (
            <text key={i} x={Math.min(87, Math.max(13, x))} y={y + (y > 50 ? 11 : -6)}>
              {gap}
            </text>
          );
        })}
    </svg>
  );
}

export function Comparison({ loop, outline }: { loop: GameLoop; outline: Outline }): VNode | null {
  const [chosen, choose] = useState(0);
  const ghosts = loop.ghosts.value;
  const ghost = ghosts[chosen];
  const stretches = useMemo(() => (ghost ? loop.timeLost(chosen) : []), [loop, ghost, chosen]);
  if (!ghost) return null;
  return (
    <div class="comparison">
      <GainMap outline={outline} stretches={stretches} name={ghost.name} />
      <div class="ghost-list" role="radiogroup" aria-label={words.against}>
        <span class="caption">{words.against}</span>
        {ghosts.map((each, i) => (
          <label key={i} class="chip ghost-line">
            <input type="radio" name={words.against} checked={i === chosen} onChange={() => choose(i)} />
            <GhostLine ghost={each} split={loop.state.value?.ghostSplits[i]} />
          </label>
        ))}
        <p class="key">
          <span class="won">{words.won}</span>
          <span class="lost">{words.lost}</span>
        </p>
      </div>
    </div>
  );
}
