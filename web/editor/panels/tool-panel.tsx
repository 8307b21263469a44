// The settings of the tool in hand, and of what is selected.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EDITOR_LIMITS, ITEMS, PAINT_COLOURS, PAINTS, PROPS, type ThingKind } from "../../engine/exports.ts";
import { css } from "../colours.ts";
import type { Editor } from "../editor.ts";
import type { Selected } from "../open-document.ts";
import { words } from "../text.ts";
import { canTurn, curveInHand, degreesOfThing } from "../tools/handles.ts";
import { beginSideRoad, curveToFinish, finishCurve } from "../tools/road-tool.ts";
import { duplicateSelected, removeSelected, reverseLap, roadWidth, setRoadWidth, turnTo } from "../tools/selection.ts";
import { LEAST_BRUSH_METRES, MOST_STEADYING_PX } from "../tools/toolbox.ts";
import { Amount, Button, Options } from "./controls.tsx";
import { hasIcon, Icon } from "./icons.tsx";
import { TrafficSettings } from "./traffic-panel.tsx";

interface Props {
  editor: Editor;
}

const SLIDER_METRES = 24;
const PICTURE_PX = 96;
const { panel } = words;

function RoadWidth({ editor }: Props): VNode {
  const { leastRoadMetres, mostRoadMetres } = EDITOR_LIMITS;
  return (
    <Amount
      label={panel.width}
      unit="m"
      value={roadWidth(editor)}
      least={leastRoadMetres}
      most={mostRoadMetres}
      slidesTo={SLIDER_METRES}
      step={0.5}
      onChange={(metres) => setRoadWidth(editor, metres)}
    />
  );
}

function FinishCurve({ editor }: Props): VNode | null {
  const curve = curveToFinish(editor);
  if (curve === null) return null;
  return <Button label={curve === 0 ? panel.closeLap : panel.endRoad} kind="lit" onClick={() => finishCurve(editor)} />;
}

function RoadSettings({ editor }: Props): VNode {
  const { doc } = editor;
  return (
    <>
      <RoadWidth editor={editor} />
      <div class="editor-buttons">
        <FinishCurve editor={editor} />
        {curveInHand(editor) === null && <Button label={panel.sideRoad} onClick={() => beginSideRoad(editor)} />}
        {curveInHand(editor) === null && <Button label={panel.reverse} onClick={() => reverseLap(editor)} />}
        {doc.curves.value.length > 0 && editor.extending.value === null && (
          <Button
            label={panel.clear}
            onClick={() =>
              doc.edit((document) => {
                for (let curve = doc.curves.value.length; curve-- > 0; ) document.removeCurve(curve);
              })
            }
          />
        )}
      </div>
    </>
  );
}

function PointSettings({ editor, of: { curve, index, at } }: Props & { of: Selected & { kind: "point" } }): VNode {
  const { doc } = editor;
  return (
    <>
      <RoadWidth editor={editor} />
      <div class="editor-buttons">
        <FinishCurve editor={editor} />
        <Button
          label={panel.everywhere}
          onClick={() => doc.edit((document) => document.setWidth(curve, -1, at.metres))}
        />
        {!at.automatic && (
          <Button label={panel.smooth} onClick={() => doc.edit((document) => document.setHandle(curve, index, null))} />
        )}
        <Button icon="bin" label={panel.remove} shortcut={words.keys.remove} onClick={() => removeSelected(editor)} />
        {curve > 0 && (
          <Button label={panel.removeRoad} onClick={() => doc.edit((document) => document.removeCurve(curve))} />
        )}
      </div>
    </>
  );
}

function ThingSettings({ editor, of: { id, at } }: Props & { of: Selected & { kind: "thing" } }): VNode {
  const { doc } = editor;
  const loose = [...ITEMS, ...PROPS].some((kind) => kind === at.kind);
  const size = (label: string, side: "lengthMetres" | "widthMetres"): VNode => {
    const resize = (metres: number): void => {
      const sized = { ...at, [side]: metres };
      doc.edit((document) => document.sizeThing(id, sized.lengthMetres, sized.widthMetres), `size ${id}`);
    };
    const most = EDITOR_LIMITS.mostRoadMetres;
    return (
      <Amount
        label={label}
        unit="m"
        value={at[side]}
        least={1}
        most={most}
        slidesTo={SLIDER_METRES}
        step={0.5}
        onChange={resize}
      />
    );
  };
  return (
    <>
      {canTurn(at) && (
        <Amount
          label={panel.angle}
          unit="°"
          value={Math.round(degreesOfThing(editor, at))}
          least={0}
          most={360}
          slidesTo={359}
          step={1}
          onChange={(degrees) => turnTo(editor, degrees)}
        />
      )}
      {(at.kind === "ramp" || at.kind === "boost") && [
        size(panel.length, "lengthMetres"),
        size(panel.width, "widthMetres"),
      ]}
      <div class="editor-buttons">
        {loose && at.degrees !== null && <Button label={panel.alongRoad} onClick={() => turnTo(editor, null)} />}
        {at.kind === "start" && <Button label={panel.reverse} onClick={() => reverseLap(editor)} />}
        {at.kind !== "start" && <Button label={panel.duplicate} onClick={() => duplicateSelected(editor)} />}
        {!at.automatic && (
          <Button
            icon={at.kind === "start" ? undefined : "bin"}
            label={at.kind === "start" ? panel.automaticStart : panel.remove}
            shortcut={words.keys.remove}
            onClick={() => removeSelected(editor)}
          />
        )}
      </div>
    </>
  );
}

function SelectionSettings({ editor, of }: Props & { of: Selected }): VNode {
  if (of.kind === "point") return <PointSettings editor={editor} of={of} />;
  if (of.kind === "traffic") return <TrafficSettings editor={editor} of={of} />;
  if (of.kind === "thing") return <ThingSettings editor={editor} of={of} />;
  return (
    <Options
      label={panel.crossing}
      options={panel.overs}
      value={of.at.over}
      onChange={(over) => editor.doc.edit((document) => document.setCrossing(of.index, over))}
    />
  );
}

function PaintSettings({ editor: { toolbox } }: Props): VNode {
  const tool = toolbox.tool.value;
  return (
    <>
      {tool === "eraser" ? (
        <Options
          label={words.tools.eraser}
          options={panel.erases}
          value={toolbox.erasesRoad.value ? "all" : "paint"}
          onChange={(what) => {
            toolbox.erasesRoad.value = what === "all";
          }}
        />
      ) : (
        <Options
          label={panel.paint}
          kind="paints"
          options={words.paints}
          value={toolbox.paint.value}
          picture={(paint) => (
            <i class="editor-swatch" style={{ backgroundColor: css(PAINT_COLOURS[PAINTS.indexOf(paint)] ?? 0) }} />
          )}
          onChange={(paint) => {
            toolbox.paint.value = paint;
          }}
        />
      )}
      {tool !== "fill" && (
        <Amount
          label={panel.size}
          unit="m"
          value={toolbox.habit.metres}
          least={LEAST_BRUSH_METRES}
          most={EDITOR_LIMITS.mostBrushMetres}
          slidesTo={SLIDER_METRES}
          step={0.5}
          onChange={(metres) => toolbox.changeHabit({ metres })}
        />
      )}
      {tool === "brush" && (
        <Amount
          label={panel.steadying}
          value={toolbox.steadyingPx.value}
          least={0}
          most={MOST_STEADYING_PX}
          slidesTo={MOST_STEADYING_PX}
          step={1}
          onChange={(pixels) => {
            toolbox.steadyingPx.value = pixels;
          }}
        />
      )}
      {(tool === "brush" || tool === "line") && (
        <Options
          label={panel.where}
          options={panel.places}
          value={toolbox.habit.on}
          onChange={(on) => toolbox.changeHabit({ on })}
        />
      )}
    </>
  );
}

function ThingPicture({ editor, kind }: Props & { kind: ThingKind }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const bitmap = editor.preview.sprites.value[kind]?.bitmap;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const margin = kind.startsWith("small_") ? PICTURE_PX / 6 : 0;
    if (!pen || !bitmap) return;
    pen.clearRect(0, 0, PICTURE_PX, PICTURE_PX);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, margin, margin, PICTURE_PX - 2 * margin, PICTURE_PX - 2 * margin);
  }, [bitmap, kind]);
  return hasIcon(kind) ? <Icon name={kind} /> : <canvas ref={canvas} width={PICTURE_PX} height={PICTURE_PX} />;
}

function Things({ editor }: Props): VNode {
  const { toolbox, doc } = editor;
  return (
    <Options
      label={panel.thing}
      kind="things"
      options={words.things}
      value={toolbox.thing.value}
      picture={(kind) => <ThingPicture editor={editor} kind={kind} />}
      onChange={(kind) => {
        toolbox.thing.value = kind;
        doc.selection.value = null;
      }}
    />
  );
}

function titleOf({ toolbox }: Editor, selected: Selected | null): string {
  if (selected?.kind === "point") return panel.point(selected.index + 1);
  if (selected?.kind === "crossing") return panel.crossing;
  if (selected?.kind === "traffic") return words.traffic.kinds[selected.plan.kind];
  if (selected) return words.things[selected.at.kind];
  return toolbox.tool.value === "place" ? words.things[toolbox.thing.value] : words.tools[toolbox.tool.value];
}

export function ToolPanel({ editor }: Props): VNode {
  const tool = editor.toolbox.tool.value;
  const selected = editor.doc.selected.value;
  return (
    <section class="editor-tool" aria-label={panel.title}>
      {tool === "place" && <Things editor={editor} />}
      <h2 class={selected || tool === "place" ? undefined : "tool-name"} aria-live="polite">
        {titleOf(editor, selected)}
      </h2>
      {selected && <SelectionSettings editor={editor} of={selected} />}
      {!selected && tool === "road" && <RoadSettings editor={editor} />}
      {!selected && tool === "move" && (
        <div class="editor-buttons">
          <Button
            label={panel.reverse}
            disabled={editor.preview.paths.value.length === 0}
            onClick={() => reverseLap(editor)}
          />
        </div>
      )}
      {!selected && tool === "traffic" && <TrafficSettings editor={editor} of={null} />}
      {["brush", "line", "fill", "eraser"].includes(tool) && <PaintSettings editor={editor} />}
    </section>
  );
}
