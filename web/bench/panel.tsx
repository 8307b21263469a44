// The tuning bench's panel. Every control for a number is made from a row of the engine's table.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Overlays, TuningRow } from "../engine/exports.ts";
import { Action, Choice, FileButton, Toggle } from "../kit/parts.tsx";
import type { Uses } from "../play/services.ts";
import { text } from "../text/index.ts";
import type { BenchTable } from "./bench.ts";
import { GripCurve } from "./curve.tsx";
import { fetchTuningWords, spaced, termFor, wordsFor } from "./text.ts";

type Needs = Uses<"loop" | "navigation" | "drives"> & { bench: BenchTable };

const words = text.bench;

/** Without the noise of a 32-bit float. */
const plain = (value: number): number => Number(value.toPrecision(6));

function Setting({ bench, row, index }: { bench: BenchTable; row: TuningRow; index: number }): VNode {
  const [title, meaning] = wordsFor(row);
  const name = `${termFor(row.section)}: ${title}`;
  const step = 10 ** Math.floor(Math.log10((row.high - row.low) / 50));
  const range = { min: plain(row.low), max: plain(row.high), value: plain(row.value) };
  const changed = row.value !== row.shipped;
  return (
    <li class={changed ? "changed" : undefined}>
      <strong>{title}</strong>
      {changed && (
        <button type="button" aria-label={words.undo(name)} onClick={() => bench.set(index, row.shipped)}>
          ↺
        </button>
      )}
      {row.choices.length > 0 ? (
        <select
          aria-label={name}
          value={row.value}
          onChange={({ currentTarget }) => {
            bench.set(index, currentTarget.selectedIndex);
            currentTarget.blur();
          }}
        >
          {row.choices.map((choice, i) => (
            <option key={choice} value={i}>
              {termFor(choice)}
            </option>
          ))}
        </select>
      ) : (
        <>
          <input
            type="number"
            aria-label={name}
            step="any"
            {...range}
            onChange={(event) => bench.set(index, event.currentTarget.valueAsNumber)}
          />
          <input
            type="range"
            aria-label={name}
            step={step}
            {...range}
            onInput={(event) => bench.set(index, event.currentTarget.valueAsNumber)}
          />
        </>
      )}
      <small>
        {meaning} {row.choices.length === 0 && <em>{words.range(range.min, range.max, termFor(row.unit))}</em>}
      </small>
    </li>
  );
}

function Table({ bench }: { bench: BenchTable }): VNode {
  const [search, setSearch] = useState("");
  const sought = spaced(search).toLowerCase().split(" ").filter(Boolean);
  useLayoutEffect(() => void fetchTuningWords(), []);
  const found = [...bench.rows.value.entries()].filter(([, row]) => {
    const all = [row.section, row.key, termFor(row.section), ...wordsFor(row)].join(" ").toLowerCase();
    return sought.every((word) => all.includes(word));
  });
  const sections = [...new Set(found.map(([, row]) => row.section))];
  return (
    <>
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="table">
        {sections.length === 0 && <p>{words.nothingFound}</p>}
        {sections.map((section) => {
          const rows = found.filter(([, row]) => row.section === section);
          const changes = rows.filter(([, row]) => row.value !== row.shipped).length;
          return (
            <details key={section} open={sought.length > 0 || undefined}>
              <summary>
                {termFor(section)} {changes > 0 && <em>{words.changes(changes)}</em>}
              </summary>
              <GripCurve bench={bench} shown={rows.map(([index]) => index)} />
              <ul>
                {rows.map(([index, row]) => (
                  <Setting key={index} bench={bench} row={row} index={index} />
                ))}
              </ul>
            </details>
          );
        })}
      </div>
    </>
  );
}

/** A control that has been clicked, or typed into, hands the keyboard back to the cart. */
function releaseKeyboard(event: MouseEvent | KeyboardEvent): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return;
  const typing = focused.matches("[type=search], [type=number], select");
  const done = "code" in event ? typing && ["Enter", "Escape"].includes(event.code) : !typing && event.detail > 0;
  if (done) setTimeout(() => focused.blur());
}

export function BenchPanel({ needs }: { needs: Needs }): VNode {
  const { bench, loop } = needs;
  const report = bench.report.value;
  const overlays = loop.overlays.value;
  return (
    <aside class="bench" aria-label={words.title} onClick={releaseKeyboard} onKeyDown={releaseKeyboard}>
      <header>
        <h2>{words.title}</h2>
        <Action shortcut={text.keys.benchKey} onClick={() => needs.navigation.close()}>
          {text.close}
        </Action>
      </header>
      <Choice
        label={words.speed}
        options={words.speeds}
        value={String(loop.speed.value)}
        onChange={(speed) => loop.setSpeed(Number(speed))}
      />
      <div class="actions">
        <Action
          primary={loop.paused.value}
          shortcut={text.keys.escape}
          onClick={() => loop.setPaused(!loop.paused.value)}
        >
          {loop.paused.value ? text.pause.resume : words.freeze}
        </Action>
        <Action shortcut={text.keys.stepKey} onClick={() => loop.singleStep()}>
          {words.step}
        </Action>
        <Action onClick={() => needs.drives.restart()}>{text.pause.restart}</Action>
      </div>
      <div class="chips">
        {(Object.keys(words.overlays) as (keyof Overlays)[]).map((name) => (
          <Toggle
            key={name}
            label={words.overlays[name]}
            checked={overlays[name]}
            onChange={(on) => loop.setOverlays({ ...overlays, [name]: on })}
          />
        ))}
      </div>
      <Table bench={bench} />
      {report && (
        <p class={report.fault ? "report fault" : "report"} role={report.fault ? "alert" : "status"}>
          {report.lines.join("\n")}
        </p>
      )}
      <div class="actions">
        <FileButton label={words.load} accept=".ini,text/plain" onFiles={([file]) => file && bench.load(file)} />
        <Action onClick={() => bench.save()}>{words.save}</Action>
        <Action onClick={() => bench.reset()}>{words.defaults}</Action>
      </div>
    </aside>
  );
}
