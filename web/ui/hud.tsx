// What is shown while driving. The middle of the screen stays clear.
import type { VNode } from "preact";
import type { App } from "../app.ts";
import type { Field, RaceState } from "../engine.ts";
import { text } from "../text.ts";
import { Minimap } from "./map.tsx";
import { driverName, KeyLegend, Livery } from "./parts.tsx";
import { TouchControls } from "./touch.tsx";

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
        return (
          driver && (
            <li key={cart} class={cart === field.player ? "own" : undefined}>
              <span class="rank">{place + 1}</span>
              <Livery driver={driver} />
              <span class="name">{driverName(driver)}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}

function Clock({ state }: { state: RaceState }): VNode {
  return (
    <div class="plate clock">
      <b data-testid="time">{state.time}</b>
      <div>
        <span class="caption">{hud.best}</span>
        <span data-testid="best-lap">{state.bestLap || hud.noTime}</span>
      </div>
      {state.lastLap && (
        <div class={state.lastLapGap.startsWith("+") ? "slower" : "faster"}>
          <span class="caption">{state.lastLapGap || hud.lastLap}</span>
          <span>{state.lastLap}</span>
        </div>
      )}
    </div>
  );
}

function Banner({ field, state }: Readout): VNode | null {
  if (state.phase === "flag") return <div class="banner chequered">{hud.finished(state.place)}</div>;
  if (field.mode === "race" && state.frame < GO_FRAMES) {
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
          {hud.wayBack} <kbd>{text.keys.resetKey}</kbd>
        </small>
      </div>
    );
  }
  return state.lastLap && state.lap === field.laps ? <div class="banner">{hud.finalLap}</div> : null;
}

export function Hud({ app }: { app: App }): VNode | null {
  const { stage } = app;
  const field = stage.field.value;
  const state = stage.state.value;
  const outline = stage.outline.value;
  if (!field || !state || !outline) return null;
  const driving = !stage.paused.value;
  return (
    <div class="hud">
      <div class="corner left">
        <div class="plate counters">
          <Counter id="place" label={hud.place} value={state.place} of={field.drivers.length} />
          <Counter id="lap" label={hud.lap} value={state.lap} of={field.laps} />
        </div>
        {driving && field.drivers.length > 1 && <Standings field={field} state={state} />}
      </div>
      <div class="corner right">
        <Clock state={state} />
        <button
          type="button"
          class="plate pause-button"
          aria-label={text.keys.pause}
          onClick={() => stage.setPaused(true)}
        />
      </div>
      <div class="banners" role="status">
        {driving && <Banner field={field} state={state} />}
      </div>
      <Minimap stage={stage} outline={outline} />
      {driving && state.frame < LEGEND_FRAMES && (
        <div class="plate hud-keys">
          <KeyLegend />
        </div>
      )}
      {driving && <TouchControls input={app.input} />}
    </div>
  );
}
