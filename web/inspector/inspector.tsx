// A level's problems, and the ways to put a wrong lap right.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../engine/exports.ts";
import { Action, Board, Toggle, WorkBar } from "../kit/parts.tsx";
import type { Inspection } from "../levels/inspection.ts";
import { type Corrections, NO_CORRECTIONS, withOwnArt } from "../levels/level.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { text } from "../text/index.ts";
import { PinnedPicture, pointList } from "./picture.tsx";
import "./inspector.css";

const { inspector } = text;

interface ReadingsProps {
  inspection: Inspection;
  corrected: boolean;
  onCorrect(corrections: Partial<Corrections>): void;
}

/** The other laps of the first reading stay on offer while one of them is tried. */
function Readings({ inspection, corrected, onCorrect }: ReadingsProps): VNode {
  const laps = useRef<Point[][]>([]);
  if (!corrected) laps.current = inspection.built.otherLaps;
  const preview = inspection.preview.value;
  const { width, height } = preview?.image ? preview.size : { width: 1, height: 1 };
  return (
    <div class="readings">
      {laps.current.map((route, i) => (
        <Action key={i} onClick={() => onCorrect({ route })}>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <polygon points={pointList(route)} />
          </svg>
          {inspector.otherLap(i + 1)}
        </Action>
      ))}
      {corrected && <Action onClick={() => onCorrect({})}>{inspector.afresh}</Action>}
    </div>
  );
}

export function Inspector({ needs, inspection }: { needs: LibraryNeeds; inspection: Inspection }): VNode {
  const { track, races } = inspection.built;
  const problems = inspection.problems.value;
  const work = needs.loader.work.value ?? inspection.work.value;
  const { launcher } = needs;
  const level = needs.loader.chosen.value;
  const { roadPixel, route } = inspection.built.source.options;
  const correct = (corrections: Partial<Corrections>): void => {
    if (level) launcher.revise({ ...level, corrections: { ...NO_CORRECTIONS, ...corrections } });
  };
  return (
    <Board kind="inspector" label={inspector.title}>
      <PinnedPicture inspection={inspection} onCorrect={correct} />
      <section>
        <span class="caption">{inspector.title}</span>
        <h2>{inspection.name}</h2>
        {track?.outline.closed && <p>{text.menu.facts(track.outline.laps, track.outline.lapMetres)}</p>}
        {inspection.files.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {inspection.unsure && track && <h3>{inspector.ask}</h3>}
        <Readings inspection={inspection} corrected={roadPixel !== null || route.length > 0} onCorrect={correct} />
        <ol class="problems" aria-live="polite">
          {problems.map(({ severity, message, pixel }, i) => (
            <li key={i}>
              <span class={`pin ${severity}`}>{i + 1}</span>
              <span class="caption">
                {inspector.severities[severity]} {pixel && inspector.at(pixel.x, pixel.y)}
              </span>
              <span data-testid="problem">{message}</span>
            </li>
          ))}
        </ol>
        {work ? <WorkBar work={work} /> : problems.length === 0 && <p class="clean">{inspector.clean}</p>}
        {level?.ownArt !== undefined && inspection.preview.value?.image && (
          <div class="track-actions">
            {track && (
              <Toggle
                label={inspector.asArt}
                checked={level.ownArt}
                onChange={(on) => launcher.revise(withOwnArt(level, on))}
              />
            )}
            <Action onClick={() => launcher.edit({ kind: "drawOver", level })}>{inspector.drawOver}</Action>
          </div>
        )}
        <TrackActions needs={needs} level={level} />
        <div class="actions">
          {track && (
            <Action primary onClick={() => launcher.driveInspected()}>
              {races ? inspector.drive : inspector.testDrive}
            </Action>
          )}
          <Action shortcut={text.keys.escape} onClick={() => needs.navigation.close()}>
            {text.close}
          </Action>
        </div>
      </section>
    </Board>
  );
}
