// The board that ends a drive. However small the screen, the player's own row, what came of the drive and the ways on
// are in sight; the other rows and the details scroll.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Field, Result } from "../engine/exports.ts";
import { Face } from "../kit/face.tsx";
import { Action, Board, driverName, Flaps, Livery, outcome } from "../kit/parts.tsx";
import { cupRound } from "../levels/cup-names.ts";
import { text } from "../text/index.ts";
import { CupStandings } from "./cup-boards.tsx";
import { Comparison, GhostChoice } from "./ghost-parts.tsx";
import { wayOut } from "./pause-board.tsx";
import { RecordTime, Targets } from "./prizes.tsx";
import type { Uses } from "./services.ts";

type Needs = Uses<
  "engine" | "loop" | "navigation" | "records" | "ghosts" | "cups" | "progress" | "drives" | "launcher"
>;

const { keys, records, results, trial } = text;

/** A way on from the results. */
export interface Onward {
  label: string;
  /** Its key, unless it is the first, which has Enter. */
  shortcut?: string;
  go(): void;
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

function Table({ field, rows }: { field: Field; rows: Result[] }): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const scroller = box.current;
    if (!scroller) return;
    // Also when the window or what stands below the table changes its size.
    const observer = new ResizeObserver(() => {
      const own = scroller.querySelector<HTMLElement>(".own");
      if (own) scroller.scrollTop = own.offsetTop - (scroller.clientHeight - own.offsetHeight) / 2;
    });
    observer.observe(scroller);
    return () => observer.disconnect();
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys can do only with the focus
    <section ref={box} class="rows" tabIndex={0} aria-label={results.places}>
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
    </section>
  );
}

function ToNextMedal({ needs }: { needs: Needs }): VNode | null {
  const [outline, lap] = [needs.loop.outline.value, needs.loop.bestLap()];
  const next = outline && lap ? needs.records.nextMedal(outline, needs.drives.terms(), lap) : undefined;
  if (next === undefined || next?.medal === "none") return null;
  // Rounded up, so that it never says nought.
  return (
    <span data-testid="to-medal">
      {next ? results.toMedal(Math.ceil(next.gap / 10) / 10, trial.medals[next.medal]) : results.acePace}
    </span>
  );
}

function Verdict({ needs }: { needs: Needs }): VNode {
  const { loop } = needs;
  const { lapRecord, totalRecord } = needs.records.feats.value;
  const old = needs.records.toBeat.value;
  return (
    <p class="verdict">
      {loop.ghosts.value.map(
        (ghost, i) =>
          ghost.friend && (
            <span key={i} data-testid="to-friend">
              <bdi>{ghost.name}</bdi> <span class="record">{loop.state.value?.ghostSplits[i]}</span>
            </span>
          ),
      )}
      {lapRecord && <b>{records.lap}</b>}
      {totalRecord && <b>{records.total}</b>}
      <ToNextMedal needs={needs} />
      {!lapRecord && old && (
        <span>
          <span class="caption">{records.record}</span> <RecordTime record={old} />
        </span>
      )}
      {!loop.state.value?.counts && <span class="unofficial">{whyNoRecord(needs)}</span>}
    </p>
  );
}

interface ResultsProps {
  needs: Needs;
  field: Field;
  rows: Result[];
  onward: Onward[];
  /** What else the drive has earned. */
  earned: ComponentChildren;
  /** Further actions. */
  children: ComponentChildren;
}

export function ResultsBoard({ needs, field, rows, onward, earned, children }: ResultsProps): VNode {
  const alone = field.people.length === 1;
  const own = rows.find((row) => alone && row.cart === field.player);
  const outline = needs.loop.outline.value;
  const { medal } = needs.records.feats.value;
  const stars = needs.loop.state.value?.stars ?? [];
  const won = text.career.starsOf(stars.filter((star) => star.won).length, stars.length);
  const prize = stars.length > 0 ? won : medal ? trial.medal(trial.medals[medal]) : trial.noMedal;
  const cup = needs.cups.after.value;
  const { reverse, mirror } = needs.drives.driven?.origin.options ?? {};
  const where = [
    outline?.name,
    reverse ? text.menu.reverse : results.forward,
    mirror && text.menu.mirror,
    text.menu.ruleSets[field.rules],
  ];
  return (
    <Board kind="results arrivals" label={results.title}>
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
          {where.filter(Boolean).join(" · ")}
        </p>
      </header>
      <Table field={field} rows={rows} />
      <div class="upshot">
        {earned}
        {alone && !field.inRoom && <Verdict needs={needs} />}
        {cup && <h3 class="caption">{cupRound(cup.cup, cup.places.length, needs.cups.rounds(cup))}</h3>}
        {cup && <CupStandings needs={needs} field={field} cup={cup} />}
      </div>
      <div class="details">
        {children}
        <ol class="laps">
          {own?.laps.map((lap, i) => (
            <li key={i} class={lap === own.bestLap ? "fastest" : undefined}>
              <span class="caption">{results.lap(i + 1)}</span>
              <span data-testid="own-lap">{lap}</span>
            </li>
          ))}
        </ol>
        {field.mode === "trial" && outline && <Targets needs={needs} outline={outline} won={medal} />}
        {outline && <Comparison loop={needs.loop} outline={outline} />}
        {field.mode === "trial" && <GhostChoice needs={needs} course={needs.drives.driven} />}
      </div>
      <div class="actions">
        {onward.map(({ label, shortcut, go }, i) => (
          <Action key={i} primary={i === 0} shortcut={i === 0 ? keys.enter : shortcut} onClick={go}>
            {label}
          </Action>
        ))}
        <Action shortcut={keys.escape} onClick={() => needs.launcher.showMenu()}>
          {wayOut(needs)}
        </Action>
      </div>
    </Board>
  );
}
