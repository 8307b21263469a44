// The settings of the tool in hand, and of what is selected.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { duplicateSelected, removeSelected, reverseLap, roadWidth, setRoadWidth, turnTo } from "./actions.ts";
import { css } from "./colours.ts";
import { Amount, Button, Options } from "./controls.tsx";
import type { Selected } from "./desk.ts";
import type { Editor } from "./editor.ts";
import { ITEMS, PAINTS, PROPS, type ThingKind } from "./engine.ts";
import { canTurn, curveInHand, degreesOfThing } from "./grips.ts";
import { hasIcon, Icon } from "./icons.tsx";
import { LEAST_BRUSH_METRES, MOST_STEADYING_PX } from "./kit.ts";
import { beginSideRoad, curveToFinish, finishCurve } from "./road-tool.ts";
import { words } from "./text.ts";

interface Props {
  editor: Editor;
}

const SLIDER_METRES = 24;
const PICTURE_PX = 96;
const { panel } = words;

function RoadWidth({ editor }: Props): VNode {
  const { leastRoadMetres, mostRoadMetres } = editor.desk.limits;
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
  const { desk } = editor;
  return (
    <>
      <RoadWidth editor={editor} />
      <div class="editor-buttons">
        <FinishCurve editor={editor} />
        {curveInHand(editor) === null && <Button label={panel.sideRoad} onClick={() => beginSideRoad(editor)} />}
        {curveInHand(editor) === null && <Button label={panel.reverse} onClick={() => reverseLap(editor)} />}
        {desk.curves.value.length > 0 && editor.extending.value === null && (
          <Button
            label={panel.clear}
            onClick={() =>
              desk.edit((document) => {
                for (let curve = desk.curves.value.length; curve-- > 0; ) document.removeCurve(curve);
              })
            }
          />
        )}
      </div>
    </>
  );
}

function PointSettings({ editor, of: { curve, index, at } }: Props & { of: Selected & { kind: "point" } }): VNode {
  const { desk } = editor;
  return (
    <>
      <RoadWidth editor={editor} />
      <div class="editor-buttons">
        <FinishCurve editor={editor} />
        <Button
          label={panel.everywhere}
          onClick={() => desk.edit((document) => document.setWidth(curve, -1, at.metres))}
        />
        {!at.automatic && (
          <Button
            label={panel.smooth}
            onClick={() => desk.edit((document) => document.setHandle(curve, index, null))}
          />
        )}
        <Button icon="bin" label={panel.remove} shortcut={words.keys.remove} onClick={() => removeSelected(editor)} />
        {curve > 0 && (
          <Button label={panel.removeRoad} onClick={() => desk.edit((document) => document.removeCurve(curve))} />
        )}
      </div>
    </>
  );
}

function ThingSettings({ editor, of: { id, at } }: Props & { of: Selected & { kind: "thing" } }): VNode {
  const { desk } = editor;
  const loose = [...ITEMS, ...PROPS].some((kind) => kind === at.kind);
  const size = (label: string, side: "lengthMetres" | "widthMetres"): VNode => {
    const resize = (metres: number): void => {
      const sized = { ...at, [side]: metres };
      desk.edit((document) => document.sizeThing(id, sized.lengthMetres, sized.widthMetres), `size ${id}`);
    };
    const most = desk.limits.mostRoadMetres;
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
  if (of.kind === "thing") return <ThingSettings editor={editor} of={of} />;
  return (
    <Options
      label={panel.crossing}
      options={panel.overs}
      value={of.at.over}
      onChange={(over) => editor.desk.edit((document) => document.setCrossing(of.index, over))}
    />
  );
}

function PaintSettings({ editor: { kit, desk, engine } }: Props): VNode {
  const tool = kit.tool.value;
  const palette = engine.palette();
  return (
    <>
      {tool === "eraser" ? (
        <Options
          label={words.tools.eraser}
          options={panel.erases}
          value={kit.erasesRoad.value ? "all" : "paint"}
          onChange={(what) => {
            kit.erasesRoad.value = what === "all";
          }}
        />
      ) : (
        <Options
          label={panel.paint}
          kind="paints"
          options={words.paints}
          value={kit.paint.value}
          picture={(paint) => (
            <i class="editor-swatch" style={{ backgroundColor: css(palette[PAINTS.indexOf(paint)] ?? 0) }} />
          )}
          onChange={(paint) => {
            kit.paint.value = paint;
          }}
        />
      )}
      {tool !== "fill" && (
        <Amount
          label={panel.size}
          unit="m"
          value={kit.habit.metres}
          least={LEAST_BRUSH_METRES}
          most={desk.limits.mostBrushMetres}
          slidesTo={SLIDER_METRES}
          step={0.5}
          onChange={(metres) => kit.changeHabit({ metres })}
        />
      )}
      {tool === "brush" && (
        <Amount
          label={panel.steadying}
          value={kit.steadyingPx.value}
          least={0}
          most={MOST_STEADYING_PX}
          slidesTo={MOST_STEADYING_PX}
          step={1}
          onChange={(pixels) => {
            kit.steadyingPx.value = pixels;
          }}
        />
      )}
      {(tool === "brush" || tool === "line") && (
        <Options
          label={panel.where}
          options={panel.places}
          value={kit.habit.on}
          onChange={(on) => kit.changeHabit({ on })}
        />
      )}
    </>
  );
}

function ThingPicture({ editor, kind }: Props & { kind: ThingKind }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const bitmap = editor.feedback.sprites.value[kind]?.bitmap;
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
  const { kit, desk } = editor;
  return (
    <Options
      label={panel.thing}
      kind="things"
      options={words.things}
      value={kit.thing.value}
      picture={(kind) => <ThingPicture editor={editor} kind={kind} />}
      onChange={(kind) => {
        kit.thing.value = kind;
        desk.selection.value = null;
      }}
    />
  );
}

function titleOf({ kit }: Editor, selected: Selected | null): string {
  if (selected?.kind === "point") return panel.point(selected.index + 1);
  if (selected?.kind === "crossing") return panel.crossing;
  if (selected) return words.things[selected.at.kind];
  return kit.tool.value === "place" ? words.things[kit.thing.value] : words.tools[kit.tool.value];
}

export function ToolPanel({ editor }: Props): VNode {
  const tool = editor.kit.tool.value;
  const selected = editor.desk.selected.value;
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
            disabled={editor.feedback.paths.value.length === 0}
            onClick={() => reverseLap(editor)}
          />
        </div>
      )}
      {tool !== "road" && tool !== "move" && tool !== "place" && <PaintSettings editor={editor} />}
    </section>
  );
}
