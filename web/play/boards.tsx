// The boards that interrupt or end a drive.
import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import type { Field, Result } from "../engine/exports.ts";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, Board, driverName, Flaps, KeyLegend, Livery, outcome } from "../kit/parts.tsx";
import { cupRound } from "../levels/cup-names.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { ControlsButton } from "../settings/controls-button.tsx";
import { text } from "../text/index.ts";
import { CupStandings } from "./cup-boards.tsx";
import { Comparison, GhostChoice } from "./ghost-parts.tsx";
import { RecordTime, Targets } from "./prizes.tsx";

const { cups, keys, pause, records, results, trial } = text;

const wayOut = (app: App): string => (app.own.editing.value ? text.editor.back : pause.menu);

export function PauseBoard({ app }: { app: App }): VNode {
  const { loop } = app;
  const party = app.input.seats.value && app.party.screens.value;
  return (
    <Board kind="pause" label={pause.title}>
      <h2>
        <Flaps>{pause.title}</Flaps>
      </h2>
      {party && <party.LostPads app={app} />}
      <Action primary shortcut={keys.escape} onClick={() => loop.setPaused(false)}>
        {pause.resume}
      </Action>
      <Action shortcut={keys.backspace} onClick={() => app.restart()}>
        {pause.restart}
      </Action>
      {app.inspection.value && (
        <Action shortcut={keys.inspectKey} onClick={() => app.inspect(true)}>
          {text.inspector.title}
        </Action>
      )}
      <Action shortcut={keys.benchKey} onClick={() => app.toggleBench()}>
        {text.bench.title}
      </Action>
      <ControlsButton app={app} />
      {app.driven?.level.own && <TrackActions app={app} level={app.driven.level} />}
      <Action onClick={() => app.show("settings")}>{text.settings.title}</Action>
      <FullScreenButton />
      <Action onClick={() => app.showMenu()}>{wayOut(app)}</Action>
      {!party && <KeyLegend />}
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
        <span class="name">{driverName(driver)}</span>
      </th>
      <td class="total">{row.total || (row.out ? results.outOn(outLap) : results.unfinished)}</td>
      <td class="gap">{row.gap}</td>
      <td class={row.fastestLap ? "best fastest" : "best"}>{row.bestLap}</td>
    </tr>
  );
}

function whyNoRecord({ loop }: App): string {
  if (loop.field.value?.takenOver) return text.replay.viewer.takenOver;
  return loop.slowed ? text.access.slowedRun : records.why;
}

function Verdict({ app }: { app: App }): VNode {
  const { lapRecord, totalRecord } = app.records.feats.value;
  const old = app.records.toBeat.value;
  return (
    <p class="verdict">
      {lapRecord && <b>{records.lap}</b>}
      {totalRecord && <b>{records.total}</b>}
      {!lapRecord && old && (
        <span>
          <span class="caption">{records.record}</span> <RecordTime record={old} />
        </span>
      )}
      {!app.loop.state.value?.counts && <span class="unofficial">{whyNoRecord(app)}</span>}
    </p>
  );
}

function ReplayActions({ app, field }: { app: App; field: Field }): VNode {
  const { replays } = app;
  return (
    <div class="replay-actions">
      {field.mode === "trial" && app.loop.state.value?.counts && (
        <Action onClick={() => app.show("share")}>{text.replay.share.title}</Action>
      )}
      <Action shortcut={text.replay.watchKey} onClick={() => replays.watchOwn()}>
        {text.replay.watch}
      </Action>
      <Action onClick={() => replays.download(replays.own())}>{text.replay.download}</Action>
    </div>
  );
}

export function ResultsBoard({ app, field, rows }: { app: App; field: Field; rows: Result[] }): VNode {
  const alone = field.people.length === 1;
  const own = rows.find((row) => alone && row.cart === field.player);
  const outline = app.loop.outline.value;
  const { medal } = app.records.feats.value;
  const prize = medal ? trial.medal(trial.medals[medal]) : trial.noMedal;
  const cup = app.cups.after.value;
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
          {outline?.name}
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
      {alone && <Verdict app={app} />}
      {field.mode === "trial" && outline && <Targets app={app} outline={outline} won={medal} />}
      {outline && <Comparison loop={app.loop} outline={outline} />}
      {field.mode === "trial" && <GhostChoice app={app} course={app.driven} />}
      {cup && <h3 class="caption">{cupRound(cup.cup, cup.places.length, app.cups.rounds(cup))}</h3>}
      {cup && <CupStandings app={app} field={field} cup={cup} />}
      <div class="actions">
        {!cup && app.driven?.level.own && <TrackActions app={app} level={app.driven.level} />}
        {field.recorded && <ReplayActions app={app} field={field} />}
        {cup && (
          <Action primary shortcut={keys.enter} onClick={() => app.next()}>
            {app.cups.over(cup) ? cups.podium : cups.nextRound}
          </Action>
        )}
        <Action primary={!cup} shortcut={cup ? keys.backspace : keys.enter} onClick={() => app.restart()}>
          {results.again}
        </Action>
        {!cup && !app.own.editing.value && (
          <Action shortcut={keys.nextKey} onClick={() => app.next()}>
            {results.next}
          </Action>
        )}
        <Action shortcut={keys.escape} onClick={() => app.showMenu()}>
          {wayOut(app)}
        </Action>
      </div>
    </Board>
  );
}
