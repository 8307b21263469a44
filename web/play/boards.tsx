// The boards that interrupt or end a drive.
import type { ComponentChildren, VNode } from "preact";
import type { Field, Result } from "../engine/exports.ts";
import { Face } from "../kit/face.tsx";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, Board, driverName, Flaps, KeyLegend, Livery, outcome } from "../kit/parts.tsx";
import { cupRound } from "../levels/cup-names.ts";
import { text } from "../text/index.ts";
import { CupStandings } from "./cup-boards.tsx";
import { Comparison, GhostChoice } from "./ghost-parts.tsx";
import { RecordTime, Targets } from "./prizes.tsx";
import type { Uses } from "./services.ts";

type Needs = Uses<
  | "engine"
  | "loop"
  | "input"
  | "navigation"
  | "loader"
  | "records"
  | "ghosts"
  | "cups"
  | "progress"
  | "drives"
  | "launcher"
>;

const { cups, keys, pause, records, results, trial } = text;

const wayOut = (needs: Needs): string => (needs.navigation.editing.value ? text.editor.back : pause.menu);

interface PauseProps {
  needs: Needs;
  /** What a party has to be told. */
  warnings: ComponentChildren;
  /** Further actions. */
  children: ComponentChildren;
}

export function PauseBoard({ needs, warnings, children }: PauseProps): VNode {
  const { loop } = needs;
  return (
    <Board kind="pause" label={pause.title}>
      <h2>
        <Flaps>{pause.title}</Flaps>
      </h2>
      {warnings}
      <Action primary shortcut={keys.escape} onClick={() => loop.setPaused(false)}>
        {pause.resume}
      </Action>
      <Action shortcut={keys.backspace} onClick={() => needs.drives.restart()}>
        {pause.restart}
      </Action>
      {needs.loader.inspection.value && (
        <Action shortcut={keys.inspectKey} onClick={() => needs.launcher.inspect()}>
          {text.inspector.title}
        </Action>
      )}
      <Action shortcut={keys.benchKey} onClick={() => needs.navigation.open("bench")}>
        {text.bench.title}
      </Action>
      {children}
      <Action onClick={() => needs.navigation.open("settings")}>{text.settings.title}</Action>
      <FullScreenButton />
      <Action onClick={() => needs.launcher.showMenu()}>{wayOut(needs)}</Action>
      {!needs.input.seats.value && <KeyLegend />}
    </Board>
  );
}

function ResultRow({ field, row, place }: { field: Field; row: Result; place: number }): VNode | null {
  const driver = field.drivers[row.cart];
  const outLap = field.drivers.length + 1 - place;
  if (!driver) return null;
  return (
    <tr class={field.people.includes(row.cart) ? "own" : undefined} style={{ "--turn": place }}>
      <td class="rank">{place}</td>
      <th scope="row">
        <Livery driver={driver} />
        <Face driver={driver} />
        <span class="name">{driverName(driver)}</span>
        {driver.temperament && <small class="temperament">{text.hud.temperaments[driver.temperament]}</small>}
      </th>
      <td class="total">{row.total || (row.out ? results.outOn(outLap) : results.unfinished)}</td>
      <td class="gap">{row.gap}</td>
      <td class={row.fastestLap ? "best fastest" : "best"}>{row.bestLap}</td>
    </tr>
  );
}

function whyNoRecord({ loop, records: { feats } }: Needs): string {
  if (loop.field.value?.takenOver) return text.replay.viewer.takenOver;
  if (feats.value.lapRecord || feats.value.medal) return records.earlierLaps;
  return loop.slowed ? text.access.slowedRun : records.why;
}

function Verdict({ needs }: { needs: Needs }): VNode {
  const { lapRecord, totalRecord } = needs.records.feats.value;
  const old = needs.records.toBeat.value;
  return (
    <p class="verdict">
      {lapRecord && <b>{records.lap}</b>}
      {totalRecord && <b>{records.total}</b>}
      {!lapRecord && old && (
        <span>
          <span class="caption">{records.record}</span> <RecordTime record={old} />
        </span>
      )}
      {!needs.loop.state.value?.counts && <span class="unofficial">{whyNoRecord(needs)}</span>}
    </p>
  );
}

interface ResultsProps {
  needs: Needs;
  field: Field;
  rows: Result[];
  /** Further actions. */
  children: ComponentChildren;
}

export function ResultsBoard({ needs, field, rows, children }: ResultsProps): VNode {
  const alone = field.people.length === 1;
  const own = rows.find((row) => alone && row.cart === field.player);
  const outline = needs.loop.outline.value;
  const { medal } = needs.records.feats.value;
  const prize = medal ? trial.medal(trial.medals[medal]) : trial.noMedal;
  const cup = needs.cups.after.value;
  return (
    <Board kind="results" label={results.title}>
      <header>
        <h2>
          <Flaps>{results.title}</Flaps>
        </h2>
        <p>
          <strong>
            {field.mode === "trial"
              ? prize
              : outcome(
                  field,
                  rows.map((row) => row.cart),
                )}
          </strong>
          {outline?.name} · {text.menu.ruleSets[field.rules]}
        </p>
      </header>
      <table>
        <thead>
          <tr>
            <th>{results.place}</th>
            <th>{results.driver}</th>
            <th>{results.total}</th>
            <th class="gap">{results.gap}</th>
            <th>{results.best}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <ResultRow key={row.cart} field={field} row={row} place={i + 1} />
          ))}
        </tbody>
      </table>
      <ol class="laps">
        {own?.laps.map((lap, i) => (
          <li key={i} class={lap === own.bestLap ? "fastest" : undefined}>
            <span class="caption">{results.lap(i + 1)}</span>
            <span data-testid="own-lap">{lap}</span>
          </li>
        ))}
      </ol>
      {alone && <Verdict needs={needs} />}
      {field.mode === "trial" && outline && <Targets needs={needs} outline={outline} won={medal} />}
      {outline && <Comparison loop={needs.loop} outline={outline} />}
      {field.mode === "trial" && <GhostChoice needs={needs} course={needs.drives.driven} />}
      {cup && <h3 class="caption">{cupRound(cup.cup, cup.places.length, needs.cups.rounds(cup))}</h3>}
      {cup && <CupStandings needs={needs} field={field} cup={cup} />}
      <div class="actions">
        {children}
        {cup && (
          <Action primary shortcut={keys.enter} onClick={() => needs.launcher.next()}>
            {needs.cups.over(cup) ? cups.podium : cups.nextRound}
          </Action>
        )}
        <Action primary={!cup} shortcut={cup ? keys.backspace : keys.enter} onClick={() => needs.drives.restart()}>
          {results.again}
        </Action>
        {!cup && !needs.navigation.editing.value && (
          <Action shortcut={keys.nextKey} onClick={() => needs.launcher.next()}>
            {results.next}
          </Action>
        )}
        <Action shortcut={keys.escape} onClick={() => needs.launcher.showMenu()}>
          {wayOut(needs)}
        </Action>
      </div>
    </Board>
  );
}
