// What is shown while several people drive: a small HUD over each view, and one map between them or in the spare quarter.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Field, Outline, Size } from "../engine/exports.ts";
import { ActionCap } from "../input/hints.tsx";
import { TouchControls } from "../input/touch.tsx";
import { cssColour, driverName, Livery } from "../kit/parts.tsx";
import { Banner } from "../play/banner.tsx";
import { BoostGauge, Counters, LastLap, PauseButton, RaceMap, Standings, Time } from "../play/gauges.tsx";
import { useGiveWay } from "../play/give-way.ts";
import { Prompt } from "../play/prompt.tsx";
import { useRace } from "../play/race-hooks.ts";
import type { PartyNeeds } from "./needs.ts";
import { DeviceLegend } from "./parts.tsx";

const LEGEND_FRAMES = 120;

/** The canvas fills the window, unless the tuning bench is open. */
function useCanvasSize(): Size {
  const canvas = document.getElementById("canvas") as HTMLCanvasElement;
  const measure = (): Size => ({ width: canvas.clientWidth, height: canvas.clientHeight });
  const [size, setSize] = useState(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize(measure()));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  return size;
}

function ViewHud({ needs, field, person }: { needs: PartyNeeds; field: Field; person: number }): VNode | null {
  const { loop } = needs;
  const driver = field.drivers[field.people[person] ?? 0];
  const device = needs.party.members.value[person]?.device;
  const starting = useRace(loop, (state) => state.frame < LEGEND_FRAMES);
  const driving = !loop.paused.value || needs.navigation.name.value === "bench";
  if (!driver || !device) return null;
  const own = { loop, person, suffix: `-${person + 1}` };
  return (
    <section class="view-hud" aria-label={driverName(driver)} style={{ "--own": cssColour(driver) }}>
      <div class="plate tally">
        <Livery driver={driver} />
        <Counters {...own} field={field} />
        <div class="watch">
          <Time {...own} />
          <LastLap {...own} />
        </div>
        {field.boosts && <BoostGauge {...own} rules={field.rules} />}
      </div>
      <div class="banners">
        {driving && <Banner {...own} resetKey={<ActionCap action="reset" device={device} />} />}
      </div>
      {driving && <Prompt {...own} device={device} />}
      {driving && device === "touch" && <TouchControls input={needs.input} boost={field.boosts} />}
      {driving && starting && device !== "touch" && (
        <div class="plate view-keys">
          <DeviceLegend device={device} />
        </div>
      )}
    </section>
  );
}

export function SplitHud({ needs, field, outline }: { needs: PartyNeeds; field: Field; outline: Outline }): VNode {
  const { loop } = needs;
  const size = useCanvasSize();
  const hud = useGiveWay(loop);
  const { columns, rows } = needs.engine.splitScreen(field.people.length, size.width, size.height);
  const spare = columns * rows > field.people.length;
  const map = <RaceMap loop={loop} field={field} outline={outline} />;
  return (
    <div
      ref={hud}
      class={`hud split-hud across-${columns} down-${rows}`}
      style={{ width: `${size.width}px`, height: `${size.height}px`, "--columns": columns, "--rows": rows }}
    >
      {field.people.map((_, person) => (
        <ViewHud key={person} needs={needs} field={field} person={person} />
      ))}
      {spare ? (
        <div class="spare">
          <Standings loop={loop} field={field} />
          {map}
        </div>
      ) : (
        map
      )}
      <PauseButton loop={loop} />
    </div>
  );
}
