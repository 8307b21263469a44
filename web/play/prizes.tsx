// Medals, trophies and records, wherever they are shown.
import type { VNode } from "preact";
import type { Outline } from "../engine/exports.ts";
import { MEDALS, type Medal } from "../progress/index.ts";
import { text } from "../text/index.ts";
import type { LapRecord } from "./records.ts";
import type { Uses } from "./services.ts";

type Needs = Uses<"records" | "drives">;

/** Each has its own letter as well as its colour. */
export function MedalDisc({ medal }: { medal: Medal }): VNode {
  return (
    <span class={`medal ${medal}`} role="img" aria-label={text.trial.medal(text.trial.medals[medal])}>
      {text.trial.medals[medal][0]}
    </span>
  );
}

export function Trophy({ place }: { place: number }): VNode | null {
  const metal = ["gold", "silver", "bronze"][place - 1];
  if (!metal) return null;
  return (
    <svg class={`trophy ${metal}`} viewBox="0 0 24 24" role="img" aria-label={text.cups.trophy(place)}>
      <path class="handles" d="M6 4.5H2.5c0 4 1.5 6 4.5 6.5M18 4.5h3.5c0 4-1.5 6-4.5 6.5" />
      <path d="M6 2h12v7c0 3.5-2 5.5-4.5 6v3.5H17V22H7v-3.5h3.5V15C8 14.5 6 12.5 6 9Z" />
      <text x="12" y="11.5">
        {place}
      </text>
    </svg>
  );
}

export function RecordTime({ record }: { record: LapRecord }): VNode {
  return (
    <span class="record" data-testid="record">
      {record.time}
      {record.outdated && <em> {text.records.outdated[record.outdated]}</em>}
    </span>
  );
}

/** The lap that each medal asks for, with those up to `won` marked. */
export function Targets({ needs, outline, won }: { needs: Needs; outline: Outline; won: Medal | null }): VNode {
  const times = needs.records.targets(outline, needs.drives.terms());
  if (!times) return <p class="targets">{times === null ? text.trial.noMedals : text.trial.timing}</p>;
  return (
    <ol class="targets" data-testid="targets">
      {MEDALS.map((medal, i) => (
        <li key={medal} class={won && i <= MEDALS.indexOf(won) ? "won" : undefined}>
          <MedalDisc medal={medal} />
          {times[i]}
        </li>
      ))}
    </ol>
  );
}
