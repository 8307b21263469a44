// What is shown while driving. The middle of the screen stays clear.
import type { VNode } from "preact";
import type { App } from "../app.ts";
import type { Field, RaceState } from "../engine.ts";
import { ActionCap } from "../input/hints.tsx";
import { TouchControls } from "../input/touch.tsx";
import { text } from "../text.ts";
import { GhostSplits } from "./ghosts.tsx";
import { Minimap } from "./map.tsx";
import { driverName, KeyLegend, Livery } from "./parts.tsx";
import { RecordTime, Targets } from "./prizes.tsx";

interface Readout {
  field: Field;
  state: RaceState;
}

const GO_FRAMES = 50;
const LEGEND_FRAMES = 240;
const { hud } = text;

function Counter(props: { id: string; label: string; value: number; of: number }): VNode {
  return (
    <div class={`counter ${props.id}`}>
      <span class="caption">{props.label}</span>
      <span data-testid={props.id}>
        <b>{props.value}</b>
        {props.of > 0 && `/${props.of}`}
      </span>
    </div>
  );
}

function Standings({ field, state }: Readout): VNode {
  return (
    <ol class="standings" data-testid="standings">
      {state.order.map((cart, place) => {
        const driver = field.drivers[cart];
        const out = state.carts[cart]?.out;
        const marks = [cart === field.player && "own", out && "out", cart === state.inDanger && "in-danger"];
        return (
          driver && (
            <li key={cart} class={marks.filter(Boolean).join(" ")}>
              <span class="rank">{place + 1}</span>
              <Livery driver={driver} />
              <span class="name">{driverName(driver)}</span>
              {out && <small>{hud.out}</small>}
            </li>
          )
        );
      })}
    </ol>
  );
}

/** Ahead and behind differ in sign, arrow and lightness, as well as in colour. */
function Split({ gap }: { gap: string }): VNode {
  return (
    <div class={`split ${gap.startsWith("-") ? "ahead" : "behind"}`}>
      <span class="caption">{text.trial.split}</span>
      <span data-testid="split">{gap}</span>
    </div>
  );
}

function BoostGauge({ state }: { state: RaceState }): VNode {
  return (
    <label class={`plate boost ${state.boosting ? "burning" : ""} ${state.boost > 0 ? "" : "empty"}`}>
      <span class="caption">{text.keys.boost}</span>
      <progress value={state.boost} />
      <ActionCap action="boost" />
    </label>
  );
}

function Clock({ app, field, state }: Readout & { app: App }): VNode {
  const alone = field.drivers.length === 1;
  const record = app.records.toBeat.value;
  return (
    <div class="plate clock">
      <b data-testid="time">{state.time}</b>
      <div>
        <span class="caption">{hud.best}</span>
        <span data-testid="best-lap">{state.bestLap || hud.noTime}</span>
      </div>
      {alone && record && !record.outdated && !app.records.feats.value.lapRecord && (
        <div>
          <span class="caption">{text.records.record}</span>
          <RecordTime record={record} />
        </div>
      )}
      {alone && state.split && <Split gap={state.split} />}
      {state.lastLap && (
        <div class={state.lastLapGap.startsWith("+") ? "slower" : "faster"}>
          <span class="caption">{state.lastLapGap || hud.lastLap}</span>
          <span>{state.lastLap}</span>
        </div>
      )}
      {!state.counts && <span class="unofficial">{text.records.unofficial}</span>}
    </div>
  );
}

function Banner({ field, state }: Readout): VNode | null {
  if (state.carts[field.player]?.out) return <div class="banner alarm">{hud.eliminated}</div>;
  if (state.phase === "flag")
    return <div class="banner chequered">{field.mode === "trial" ? state.time : hud.finished(state.place)}</div>;
  if (state.countdown > 0 || (field.mode !== "practice" && state.frame < GO_FRAMES)) {
    return (
      <div class={`banner countdown ${state.countdown > 0 ? "" : "go"}`} data-testid="countdown">
        {[3, 2, 1].map((lamp) => (
          <i key={lamp} class={state.countdown <= lamp ? "lit" : undefined} />
        ))}
        <b key={state.countdown}>{state.countdown || hud.go}</b>
      </div>
    );
  }
  if (state.missedGate || state.wrongWay) {
    return (
      <div class="banner alarm">
        {state.missedGate ? hud.missedGate : hud.wrongWay}
        <small>
          {hud.wayBack} <ActionCap action="reset" />
        </small>
      </div>
    );
  }
  if (state.inDanger === field.player) return <div class="banner danger">{hud.inDanger}</div>;
  return state.lastLap && state.lap === field.laps ? <div class="banner">{hud.finalLap}</div> : null;
}

export function Hud({ app }: { app: App }): VNode | null {
  const { stage } = app;
  const field = stage.field.value;
  const state = stage.state.value;
  const outline = stage.outline.value;
  if (!field || !state || !outline) return null;
  // The bench takes the place of the pause board.
  const driving = !stage.paused.value || app.bench.open.value;
  const boosts = outline.hasItems && (field.takenOver ? app.replays.shown?.replay : app.terms())?.items === true;
  const ghosts = stage.ghostMarks.value.flatMap((mark, i) =>
    mark.present ? [{ ...mark, colour: stage.ghosts.value[i]?.colour ?? 0 }] : [],
  );
  return (
    <div class="hud">
      <div class="corner left">
        <div class="plate counters">
          <Counter id="place" label={hud.place} value={state.place} of={field.drivers.length} />
          <Counter id="lap" label={hud.lap} value={state.lap} of={field.laps} />
        </div>
        {driving && field.drivers.length > 1 && <Standings field={field} state={state} />}
        {driving && <GhostSplits stage={stage} />}
        {driving && field.mode === "trial" && (
          <div class="plate">
            <Targets app={app} outline={outline} won={app.records.feats.value.medal} />
          </div>
        )}
      </div>
      <div class="corner right">
        <Clock app={app} field={field} state={state} />
        <button
          type="button"
          class="plate pause-button"
          aria-label={text.keys.pause}
          onClick={() => stage.setPaused(true)}
          // A tap makes no click while another finger is down.
          onTouchEnd={({ touches }) => touches.length > 0 && stage.setPaused(true)}
        />
      </div>
      <div class="banners" role="status">
        {driving && <Banner field={field} state={state} />}
      </div>
      {boosts && <BoostGauge state={state} />}
      <Minimap outline={outline} carts={state.carts} drivers={field.drivers} own={field.player} ghosts={ghosts} />
      {driving && !app.bench.open.value && state.frame < LEGEND_FRAMES && (
        <div class="plate hud-keys">
          <KeyLegend />
        </div>
      )}
      {driving && <TouchControls input={app.input} boost={boosts} />}
    </div>
  );
}
