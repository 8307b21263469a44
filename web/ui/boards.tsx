// The boards that interrupt or end a drive.
import type { VNode } from "preact";
import type { App } from "../app.ts";
import type { Field, Result } from "../engine.ts";
import { text } from "../text.ts";
import { Action, Board, driverName, Flaps, KeyLegend, Livery, Toggle } from "./parts.tsx";

const { keys, pause, results } = text;

export function PauseBoard({ app }: { app: App }): VNode {
  const { stage } = app;
  return (
    <Board kind="pause" label={pause.title}>
      <h2>
        <Flaps>{pause.title}</Flaps>
      </h2>
      <Action primary shortcut={keys.escape} onClick={() => stage.setPaused(false)}>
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
      <Action onClick={() => app.showMenu()}>{pause.menu}</Action>
      <Toggle
        label={text.menu.showRivals}
        checked={stage.showRivals.value}
        onChange={(value) => {
          stage.showRivals.value = value;
        }}
      />
      <KeyLegend />
    </Board>
  );
}

function ResultRow({ field, row, place }: { field: Field; row: Result; place: number }): VNode | null {
  const driver = field.drivers[row.cart];
  if (!driver) return null;
  return (
    <tr class={row.cart === field.player ? "own" : undefined} style={{ "--turn": place }}>
      <td class="rank">{place}</td>
      <th scope="row">
        <Livery driver={driver} />
        <span class="name">{driverName(driver)}</span>
      </th>
      <td class="total">{row.total || results.unfinished}</td>
      <td class="gap">{row.gap}</td>
      <td class={row.fastestLap ? "best fastest" : "best"}>{row.bestLap}</td>
    </tr>
  );
}

export function ResultsBoard({ app, field, rows }: { app: App; field: Field; rows: Result[] }): VNode {
  const ownPlace = rows.findIndex((row) => row.cart === field.player);
  const own = rows[ownPlace];
  return (
    <Board kind="results" label={results.title}>
      <header>
        <h2>
          <Flaps>{results.title}</Flaps>
        </h2>
        <p>
          <strong>{text.hud.finished(ownPlace + 1)}</strong>
          {app.stage.outline.value?.name}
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
      <div class="actions">
        <Action primary shortcut={keys.enter} onClick={() => app.restart()}>
          {results.again}
        </Action>
        <Action shortcut={keys.nextKey} onClick={() => app.nextTrack()}>
          {results.next}
        </Action>
        <Action shortcut={keys.escape} onClick={() => app.showMenu()}>
          {pause.menu}
        </Action>
      </div>
    </Board>
  );
}
