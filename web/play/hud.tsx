// What is shown while driving. The middle of the screen stays clear.
import type { ComponentChildren, VNode } from "preact";
import type { Field } from "../engine/exports.ts";
import { ActionCap } from "../input/hints.tsx";
import { TouchControls } from "../input/touch.tsx";
import { KeyLegend } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import { Banner } from "./banner.tsx";
import type { GameLoop } from "./game-loop.ts";
import { BoostGauge, Counters, LastLap, PauseButton, RaceMap, Standings, Time } from "./gauges.tsx";
import { GhostSplits } from "./ghost-parts.tsx";
import { useGiveWay } from "./give-way.ts";
import { RecordTime, Targets } from "./prizes.tsx";
import { Prompt } from "./prompt.tsx";
import { type Own, useRace } from "./race-hooks.ts";
import type { Uses } from "./services.ts";

type Needs = Uses<"loop" | "input" | "navigation" | "records" | "drives">;

const LEGEND_FRAMES = 240;

/** Ahead and behind differ in sign, arrow and lightness, as well as in colour. */
function Split({ gap }: { gap: string }): VNode {
  return (
    <div class={`split ${gap.startsWith("-") ? "ahead" : "behind"}`}>
      <span class="caption">{text.trial.split}</span>
      <span data-testid="split">{gap}</span>
    </div>
  );
}

function Clock({ needs, field, ...own }: Own & { needs: Needs; field: Field }): VNode {
  const state = useRace(own.loop, ({ bestLap, split, counts }) => ({ bestLap, split, counts }));
  const alone = field.drivers.length === 1;
  const record = needs.records.toBeat.value;
  return (
    <div class="plate clock">
      <Time {...own} />
      <div>
        <span class="caption">{text.hud.best}</span>
        <span data-testid="best-lap">{state?.bestLap || text.hud.noTime}</span>
      </div>
      {alone && record && !record.outdated && !needs.records.feats.value.lapRecord && (
        <div>
          <span class="caption">{text.records.record}</span>
          <RecordTime record={record} />
        </div>
      )}
      {alone && state?.split && <Split gap={state.split} />}
      <LastLap {...own} />
      {!state?.counts && !field.inRoom && <span class="unofficial">{text.records.unofficial}</span>}
    </div>
  );
}

function Legend({ loop }: { loop: GameLoop }): VNode | null {
  if (!useRace(loop, ({ frame }) => frame < LEGEND_FRAMES)) return null;
  return (
    <div class="plate hud-keys">
      <KeyLegend inRoom={loop.field.value?.inRoom} />
    </div>
  );
}

/** `goals` take the place of the medals' times. */
export function Hud({ needs, goals }: { needs: Needs; goals: ComponentChildren }): VNode | null {
  const { loop } = needs;
  const hud = useGiveWay(loop);
  const field = loop.field.value;
  const outline = loop.outline.value;
  if (!field || !outline) return null;
  // The bench takes the place of the pause board.
  const driving = !loop.paused.value || needs.navigation.name.value === "bench";
  const own = { loop, person: 0, suffix: "" };
  return (
    <div ref={hud} class="hud">
      <div class="corner left">
        <div class="plate counters">
          <Counters {...own} field={field} />
        </div>
        {driving && field.drivers.length > 1 && <Standings loop={loop} field={field} />}
        {driving && <GhostSplits loop={loop} />}
        {goals && <div class="plate">{goals}</div>}
        {driving && !goals && field.mode === "trial" && (
          <div class="plate">
            <Targets needs={needs} outline={outline} won={needs.records.feats.value.medal} />
          </div>
        )}
      </div>
      <div class="corner right">
        <Clock {...own} needs={needs} field={field} />
        <PauseButton loop={loop} />
      </div>
      <div class="banners">{driving && <Banner {...own} resetKey={<ActionCap action="reset" />} />}</div>
      {driving && <Prompt {...own} />}
      {field.boosts && (
        <BoostGauge {...own} rules={field.rules}>
          <ActionCap action="boost" />
        </BoostGauge>
      )}
      <RaceMap loop={loop} field={field} outline={outline} />
      {driving && !(needs.navigation.name.value === "bench") && <Legend loop={loop} />}
      {driving && <TouchControls input={needs.input} boost={field.boosts} />}
    </div>
  );
}
