// The kind and the timetable of a thing that moves, and the race clock at which the map shows the traffic.

import type { VNode } from "preact";
import { EDITOR_LIMITS, type TrafficPlan } from "../../engine/exports.ts";
import type { Editor } from "../editor.ts";
import { words } from "../text.ts";
import { type SelectedStop, travels } from "../tools/traffic-tool.ts";
import { Amount, Button, Options } from "./controls.tsx";

const { panel, traffic } = words;
const { mostTrafficSeconds, mostTrafficSpeed } = EDITOR_LIMITS;
const SLIDER_SECONDS = 40;

export function TrafficSettings({ editor, of }: { editor: Editor; of: SelectedStop | null }): VNode {
  const { doc, toolbox, preview } = editor;
  const change = (changes: Partial<TrafficPlan>): void => {
    const series = `traffic ${of?.index} ${Object.keys(changes)}`;
    if (of) doc.edit((document) => document.setTraffic(of.index, { ...of.plan, ...changes }), series);
  };
  const amount = (label: string, value: number, unit: string, onChange: (value: number) => void): VNode => {
    const most = unit === "s" ? mostTrafficSeconds : mostTrafficSpeed;
    const range = { least: 0, most, slidesTo: Math.min(most, SLIDER_SECONDS), step: 0.1 };
    return <Amount label={label} unit={unit} value={value} {...range} onChange={onChange} />;
  };
  return (
    <>
      <Options
        label={traffic.kind}
        options={traffic.kinds}
        value={of?.plan.kind ?? toolbox.traffic.value}
        onChange={(kind) => {
          toolbox.traffic.value = kind;
          change({ kind });
        }}
      />
      {doc.traffic.value.length > 0 &&
        amount(traffic.clock, toolbox.clock.value, "s", (seconds) => {
          toolbox.clock.value = seconds;
          void preview.catchUp();
        })}
      {of && (
        <>
          {amount(traffic.after, of.plan.after, "s", (after) => change({ after }))}
          {amount(traffic.every, of.plan.every, "s", (every) => change({ every }))}
          {travels(of.plan.kind) && amount(traffic.speed, of.plan.speed, "m/s", (speed) => change({ speed }))}
          <div class="editor-buttons">
            <Button label={panel.reverse} onClick={() => change({ points: of.plan.points.toReversed() })} />
            <Button
              icon="bin"
              label={panel.remove}
              onClick={() => {
                doc.edit((document) => document.setTraffic(of.index, { ...of.plan, points: [] }));
                doc.selection.value = null;
              }}
            />
          </div>
        </>
      )}
    </>
  );
}
